#pragma once

#include "core/move.hpp"
#include "rules/board.hpp"
#include "rules/position_key.hpp"

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::training {

enum class CardKind : std::uint8_t { mistake, puzzle, opening, ending, lesson };

inline constexpr std::array all_card_kinds{CardKind::mistake, CardKind::puzzle, CardKind::opening,
                                           CardKind::ending, CardKind::lesson};

/// The name of a kind of training card, such as "mistake".
std::string name_of(CardKind kind);
/// Parses the name of a kind of training card, singular or plural, ignoring case.
std::optional<CardKind> kind_named(std::string_view word);

/// A spaced-repetition card. It is identified by a position and a move, so that its history
/// survives transpositions and edits of its file.
struct Card {
    CardKind kind{};
    PositionKey position{};
    /// The card's move in UCI notation: the move to find, or for a mistake card the move to avoid.
    std::string move{};

    auto operator<=>(const Card&) const = default;
};

inline Card card_for(CardKind kind, const Board& board, Move move) {
    return {kind, key_of(board), to_uci(move)};
}

} // namespace heatmate::training
