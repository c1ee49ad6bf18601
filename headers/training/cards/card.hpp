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

inline constexpr std::array all_card_kinds{CardKind::mistake, CardKind::puzzle, CardKind::opening, CardKind::ending,
                                           CardKind::lesson};

/// "mistake".
std::string name_of(CardKind kind);
/// The same, or its plural, in any case.
std::optional<CardKind> kind_named(std::string_view word);

/// One thing to remember. It is known by a position and a move, so that its history outlasts
/// transpositions and the edits of a file.
struct Card {
    CardKind kind{};
    PositionKey position{};
    /// As UCI writes it: the move to find, or for a mistake the one to avoid.
    std::string move{};

    auto operator<=>(const Card&) const = default;
};

inline Card card_for(CardKind kind, const Board& board, Move move) {
    return {kind, key_of(board), to_uci(move)};
}

} // namespace heatmate::training
