#pragma once

#include "core/rating.hpp"
#include "core/setup.hpp"

#include <cstdint>
#include <span>
#include <vector>

/// The model of people: all that the engine and its trainer must agree on.
///
/// A position and each of its moves are described by traits, such as "a knight lands where a pawn
/// can take it". Each trait has a row of weights. With `+` for "negative numbers become zero":
///
///     situation = (the sum of the position's rows)+
///     mood      = situation times the rows from `first_mood_row`
///     taste     = situation times the rows from `first_taste_row`
///     look      = (mood + the sum of the move's rows)+
///     liking    = taste . look + the `verdict_row` . (each row from `first_critic_row` . look)+
///
/// A move's chance is in proportion to e to the power of its liking.
namespace heatmate::engine::people {

/// The model's file is rows of so many signed bytes, and nothing else.
inline constexpr int row_width = 128;
/// What 1.0 is in those bytes.
inline constexpr int weight_one = 128;
inline constexpr int critics = 32;

inline constexpr int first_mood_row = 0;
inline constexpr int first_taste_row = first_mood_row + row_width;
inline constexpr int first_critic_row = first_taste_row + row_width;
inline constexpr int verdict_row = first_critic_row + critics;
inline constexpr int first_trait_row = verdict_row + 1;
int row_count();

/// The model that the engine was compiled with, as in its file.
std::span<const std::int8_t> compiled();

/// The number of its row.
enum class Trait : std::uint16_t {};
using Traits = std::vector<Trait>;

/// What a short search says of a move, in hundredths of a pawn for the side that makes it.
struct Outlook {
    std::int16_t at_sight;
    std::int16_t after_captures;
    std::int16_t after_reply;
    /// Only for the most promising moves and the forcing ones, while the nodes last.
    std::int16_t in_depth;
    /// Were the other side to pass.
    std::int16_t if_ignored;
    /// The best answer, in the engine's own form.
    std::uint16_t reply;
};

/// The position that a game has reached.
Setup end_of(const GameLine& game);

/// One for each legal move, and a last one for passing. This is the slow part of the model, so
/// the trainer keeps it.
std::vector<Outlook> look_ahead(const Setup& setup);

struct Description {
    Traits position;
    MoveList moves;
    /// Those of all moves, one after another, and where those of each end.
    Traits of_moves;
    std::vector<int> ends;

    std::span<const Trait> traits_of(std::size_t move) const {
        return std::span(of_moves).first(ends[move]).subspan(move == 0 ? 0 : ends[move - 1]);
    }
};

Description describe(const GameLine& game, std::span<const Outlook> outlooks);

/// As Lichess sorts games by their clocks. The model learns from all, and is asked about rapid.
enum class Pace : std::uint8_t { bullet, blitz, rapid, classical };

/// These count among the position's traits.
Traits describe_player(Rating rating, Pace pace);

} // namespace heatmate::engine::people
