#include "core/move.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace heatmate {

std::string to_uci(Move move) {
    std::string text = name_of(move.from) + name_of(move.to);
    if (move.promotion)
        text += letter_of(ColoredPiece{Color::black, *move.promotion});
    return text;
}

std::string to_uci(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves)
        text += (text.empty() ? "" : " ") + to_uci(move);
    return text;
}

std::optional<Move> parse_uci(std::string_view text) {
    if (text.size() != 4 && text.size() != 5)
        return std::nullopt;
    const auto from = parse_square(text.substr(0, 2));
    const auto to = parse_square(text.substr(2, 2));
    const auto promotion = text.size() == 5 ? parse_kind(text[4]) : std::nullopt;
    if (!from || !to || (text.size() == 5 && !promotion))
        return std::nullopt;
    return Move{*from, *to, promotion};
}

} // namespace heatmate
