#include "app/dialogs/loading.hpp"
#include "app/dialogs/studies.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "storage/game_picker.hpp"

#include <utility>

namespace heatmate::app {

namespace {

void show_opened(Notebook& notebook) {
    const PgnGame& game = notebook.draft().game();
    const auto& [white, black] = notebook.table().names.values;
    const std::string title = white.empty() && black.empty()
                                  ? title_in(game.tags)
                                  : (white.empty() ? "someone" : white) + " against " +
                                        (black.empty() ? "someone" : black);
    notebook.show();
    if (const auto& source = notebook.source())
        notebook.context().say("Game " + std::to_string(notebook.number()) + " of " + source->name +
                               (title.empty() ? "" : ": " + shortened(title, 80)) + ".");
    notebook.context().say(by_ear(notebook.table().picture().status));
}

GameShelf shelf_of(Notebook& notebook) {
    return {*notebook.source(), [&notebook](PickedGame picked) {
                notebook.turn_to(std::move(picked));
                show_opened(notebook);
                return Complaint();
            }};
}

bool has_source(Notebook& notebook) {
    if (!notebook.source())
        notebook.context().say("This game is not from a file. Type load FILE, or studies.");
    return notebook.source().has_value();
}

void turn_to_game(Notebook& notebook, std::string_view argument) {
    if (!has_source(notebook))
        return;
    const std::string word = to_lower(argument);
    const auto number = word == "next"                                  ? notebook.number() + 1
                        : is_one_of(word, {"prev", "previous", "back"}) ? notebook.number() - 1
                                                                        : parse_integer(word);
    if (!number)
        return notebook.context().say("Type game and a number, next or prev.");
    if (*number < 1 || (word == "next" && notebook.draft().is_last_of_file()))
        return notebook.context().say(*number < 1 ? "The first game is number 1."
                                                  : "This is the last game.");
    const auto if_bad = word == "next" ? GameSource::IfBad::take_next : GameSource::IfBad::fail;
    if (const Complaint complaint = shelf_of(notebook).take(notebook.context(), *number, if_bad))
        notebook.context().complain(*complaint);
}

void offer_games(Notebook& notebook, std::string_view wanted) {
    if (has_source(notebook))
        if (const Complaint complaint =
                shelf_of(notebook).offer(notebook.context(), std::string(wanted)))
            notebook.context().complain(*complaint);
}

/// A script that loads a file must not be asked anything, so it gets a page.
void list_other_games(Notebook& notebook) {
    if (notebook.context().is_full_screen())
        return offer_games(notebook, "");
    const auto games = notebook.source()->list(1, GameShelf::games_per_page);
    Page page{"The games in " + notebook.source()->name, {}};
    for (const auto& [number, caption, spoken] : games ? *games : std::vector<ListedGame>())
        page.entries.push_back({std::to_string(number), {caption, spoken}});
    page.entries.push_back(
        {"", "Type game N or game next; games lists all, and games NAME looks for one."});
    notebook.context().tell(std::move(page));
}

void train_lines(Notebook& notebook, std::string_view side) {
    Context& context = notebook.context();
    const bool has_file = notebook.source() && !notebook.source()->path.empty();
    training::Wish wish{training::Kind::opening,
                        has_file ? notebook.source()->path : notebook.draft().stored_path()};
    wish.side = side_named(side);
    if (has_file)
        wish.edited_games = notebook.unsaved_games();
    if (!side.empty() && !wish.side)
        context.say("Type train white, or train black.");
    else if (wish.file.empty())
        context.say(
            "There is no stored study to practise yet. Play the moves of your lines first.");
    else if (wish.edited_games.empty())
        context.go(ToPractice{wish});
    else {
        context.say("Your edits are practised now. Later sittings read the file, so save them.");
        context.go(ToPractice{wish});
    }
}

void open_anew(Notebook& notebook, StudyPlan plan) {
    notebook.open(std::move(plan));
    introduce(notebook);
}

void choose_study(Notebook& notebook, std::string_view /*unused*/) {
    ask_for_study(notebook.context(),
                  [&notebook](StudyPlan plan) { open_anew(notebook, std::move(plan)); });
}

} // namespace

void introduce(Notebook& notebook) {
    show_opened(notebook);
    if (notebook.source() && notebook.number() == 1 && !notebook.draft().is_last_of_file())
        list_other_games(notebook);
}

void load_into(Notebook& notebook, std::string_view text) {
    const auto on_fen = [&notebook](const Board& board) {
        open_anew(notebook, {.picked = {{.start = board.setup()}}});
    };
    const auto on_pgn = [&notebook](const GameSource& source) {
        const auto on_game = [&](PickedGame picked) {
            open_anew(notebook, {std::move(picked), source});
            return Complaint();
        };
        return GameShelf{source, on_game}.take(notebook.context(), 1, GameSource::IfBad::take_next);
    };
    if (const Complaint complaint = take_fen_or_pgn(
            notebook.context(), text, notebook.table().board().variant(), on_fen, on_pgn))
        notebook.context().warn(complaint->message);
}

CommandRows<Notebook> shelving_commands() {
    using enum Effect;
    return {
        {"save", "[FILE]", "write it as PGN; into its own file, this game alone", adjusts,
         save_study},
        {"load open", "FILE", "open a PGN file, or a FEN", adjusts, load_into},
        {"game", "N|next|prev", "another game of the file", adjusts, turn_to_game},
        {"games", "[NAME]", "choose among them", adjusts, offer_games},
        {"studies", "", "choose among your stored studies", adjusts, choose_study},
        {"train practise practice", "[white|black]", "practise its file as a repertoire", covers,
         train_lines},
        {"new", "", "a new study", adjusts,
         [](Notebook& notebook, std::string_view) { open_anew(notebook, {}); }},
    };
}

} // namespace heatmate::app
