#include "notation/pgn/pgn_game.hpp"

#include "core/text.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace heatmate {

namespace {

auto is_named(std::string_view name) {
    return [name](const PgnTag& tag) {
        const auto small = [](char letter) {
            return is_upper(letter) ? letter - 'A' + 'a' : letter;
        };
        return std::ranges::equal(tag.name, name, {}, small, small);
    };
}

template <typename Item>
void move_to_end_of(std::vector<Item>& target, std::vector<Item>& items) {
    std::ranges::move(items, std::back_inserter(target));
    items.clear();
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

std::string tag_value(const std::vector<PgnTag>& tags, std::string_view name) {
    const auto found = std::ranges::find_if(tags, is_named(name));
    return found == tags.end() ? "" : found->value;
}

bool is_placeholder(std::string_view value) {
    return value.find_first_not_of("?.:- ") == std::string_view::npos;
}

std::string known_tag_value(const std::vector<PgnTag>& tags,
                            std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (std::string value = tag_value(tags, name); !is_placeholder(value))
            return value;
    return "";
}

std::string tag_values_of(const std::vector<PgnTag>& tags) {
    std::string values;
    for (const PgnTag& tag : tags)
        values.append(tag.value).append(" ");
    return values;
}

void remove_tag(std::vector<PgnTag>& tags, std::string_view name) {
    std::erase_if(tags, is_named(name));
}

void set_tag(std::vector<PgnTag>& tags, const std::string& name, std::string value) {
    remove_tag(tags, name);
    tags.push_back({name, std::move(value)});
}

std::string title_in(const std::vector<PgnTag>& tags) {
    return known_tag_value(tags, {"ChapterName", "Event"});
}

std::optional<Variant> variant_in(const std::vector<PgnTag>& tags) {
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

void append_branches(PgnLine& line, std::vector<PgnLine> branches) {
    if (branches.empty())
        return;
    PgnLine main = std::move(branches.front());
    branches.erase(branches.begin());
    // Only a variation has room for comments around it, so they go to the nearest moves.
    move_to_end_of(line.closing_comments(), main.comments_before);
    move_to_end_of(main.moves.back().comments, main.comments_after);
    move_to_end_of(main.moves.front().variations, branches);
    move_to_end_of(line.moves, main.moves);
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
