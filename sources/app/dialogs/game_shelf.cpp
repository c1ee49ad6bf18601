#include "app/dialogs/loading.hpp"
#include "core/text.hpp"
#include "storage/game_picker.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

constexpr std::size_t games_per_page = 15;

/// The games from a number on that have some text in one of their tags.
struct ShelfPage {
    std::int64_t first = 1;
    std::string wanted{};

    bool shows(const ScannedGame& game) const {
        const auto has_wanted = [text = to_lower(wanted)](const Tag& tag) {
            return to_lower(tag.value).find(text) != std::string::npos;
        };
        return game.number >= first &&
               (wanted.empty() || std::ranges::any_of(game.tags, has_wanted));
    }
};

/// One game more than fits, if there is one.
std::vector<Choice> choices_on(const ShelfPage& page, std::istream& input) {
    std::vector<Choice> choices;
    PgnScanner scanner(input, PgnScanner::Scope::main_lines);
    for (std::optional<ScannedGame> game;
         choices.size() <= games_per_page && (game = scanner.next_game());)
        if (page.shows(*game))
            choices.push_back({std::to_string(game->number), caption_of(*game)});
    return choices;
}

Complaint take_from(const GameShelf& shelf, Context& context, std::int64_t number) {
    const auto input = shelf.read();
    if (!input)
        return input.error();
    PgnScanner scanner(**input);
    auto read = read_numbered_game(scanner, number, shelf.name, {context.settings().letters});
    if (!read)
        return Error{(*input)->bad() ? "reading was stopped"
                                     : "cannot open the game: " + read.error().message};
    for (const PgnError& doubt : read->doubts)
        context.warn(doubt.message(shelf.name));
    return shelf.on_game(read->game);
}

Complaint show_page(const GameShelf& shelf, Context& context, const ShelfPage& page) {
    const auto input = shelf.read();
    if (!input)
        return input.error();
    std::vector<Choice> choices = choices_on(page, **input);
    if ((*input)->bad())
        return Error{"reading was stopped"};
    if (page.wanted.empty() && page.first == 1 && choices.size() <= 1)
        return take_from(shelf, context, 1);
    if (choices.empty())
        return Error{"no game has " + in_quotes(page.wanted) + " in its tags"};
    ShelfPage next{1, page.wanted};
    if (choices.size() > games_per_page)
        next.first = *parse_integer(std::exchange(choices.back(), {"m", "More", {"next"}}).key);
    context.dialog().ask(
        {.title = "The games in " + shelf.name,
         .prompt = "Number of the game, a name to look for, or back",
         .choices = choices,
         .default_answer = choices.front().key},
        [shelf, &context, next](const std::string& answer) {
            if (const auto number = parse_in_range(answer, 1, std::numeric_limits<int>::max()))
                return take_from(shelf, context, *number);
            return show_page(shelf, context, answer == "m" ? next : ShelfPage{1, answer});
        });
    return std::nullopt;
}

} // namespace

Complaint GameShelf::offer(Context& context) const {
    return show_page(*this, context, {});
}

} // namespace heatmate::app
