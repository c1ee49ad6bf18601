#include "notation/pgn/pgn_game.hpp"

#include "core/text.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <utility>

namespace heatmate {

namespace {

auto is_named(std::string_view name) {
    return [name](const Tag& tag) {
        const auto small = [](char letter) {
            return is_upper(letter) ? letter - 'A' + 'a' : letter;
        };
        return std::ranges::equal(tag.name, name, {}, small, small);
    };
}

} // namespace

// Written out, since clang 14 crashes on a defaulted comparison of types that hold each other.
bool PgnLine::operator==(const PgnLine& other) const {
    return comments_before == other.comments_before && moves == other.moves &&
           comments_after == other.comments_after;
}

MoveList PgnGame::moves() const {
    MoveList moves;
    for (const PgnMove& played : main_line.moves)
        moves.push_back(*played.move);
    return moves;
}

std::string tag_value(const std::vector<Tag>& tags, std::string_view name) {
    const auto found = std::ranges::find_if(tags, is_named(name));
    return found == tags.end() ? "" : found->value;
}

void remove_tag(std::vector<Tag>& tags, std::string_view name) {
    std::erase_if(tags, is_named(name));
}

void set_tag(std::vector<Tag>& tags, const std::string& name, std::string value) {
    remove_tag(tags, name);
    tags.push_back({name, std::move(value)});
}

std::string title_in(const std::vector<Tag>& tags) {
    for (const std::string_view name : {"ChapterName", "Event"})
        if (std::string value = tag_value(tags, name); !is_one_of(value, {"", "?"}))
            return value;
    return "";
}

std::optional<Variant> variant_in(const std::vector<Tag>& tags) {
    std::string name = to_lower(tag_value(tags, "Variant"));
    std::erase_if(name, [](char letter) { return !is_letter(letter) && !is_digit(letter); });
    if (is_one_of(name, {"", "standard", "normal", "chess", "classical", "fromposition", "position",
                         "standardchess", "setup", "custom", "customposition", "odds", "oddschess",
                         "handicap", "thematic"}))
        return Variant::standard;
    if (is_one_of(name, {"chess960", "960", "frc", "fischerandom", "fischerrandom",
                         "fischerrandomchess", "freestyle", "freestylechess", "wildfr"}))
        return Variant::chess960;
    return std::nullopt;
}

PgnLine pgn_line_of(Board board, std::span<const Move> moves) {
    PgnLine line;
    for (const Move move : moves)
        line.moves.push_back({move, play_as_san(board, move)});
    return line;
}

std::string PgnError::message(std::string_view file) const {
    return std::string(file) + ":" + std::to_string(line) + ": game " + std::to_string(game) +
           (move.empty() ? "" : ", move " + move) + ": " + cause;
}

void play_or_pass(Board& board, const PgnMove& move) {
    if (move.move)
        board.play(*move.move);
    else
        board.pass();
}

std::vector<std::string>& PgnLine::closing_comments() {
    return moves.empty() ? comments_before : moves.back().comments;
}

} // namespace heatmate
