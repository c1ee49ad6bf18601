#include "app/commands/shared_commands.hpp"
#include "app/dialogs/file_picker.hpp"
#include "app/dialogs/loading.hpp"
#include "app/dialogs/studies.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "online/source.hpp"
#include "sharing/export.hpp"
#include "storage/game_listing.hpp"

#include <utility>

namespace heatmate::app {

namespace {

void show_opened(StudyEditor& editor) {
    const PgnGame& game = editor.edited_game().game();
    const auto& [white, black] = editor.view().names.values;
    const std::string title = white.empty() && black.empty()
                                  ? title_in(game.tags)
                                  : (white.empty() ? "someone" : white) + " against " +
                                        (black.empty() ? "someone" : black);
    editor.show();
    if (const auto& source = editor.source())
        editor.context().narrate("Game " + std::to_string(editor.number()) + " of " + source->name +
                                 (title.empty() ? "" : ": " + shortened(title, 80)) + ".");
    editor.context().say(speech_only(editor.view().board_state().status));
}

GameChooser chooser_for(StudyEditor& editor) {
    return {*editor.source(), [&editor](GamePickedFromFile picked) {
                editor.turn_to(std::move(picked));
                show_opened(editor);
                return std::optional<Error>();
            }};
}

bool has_source(StudyEditor& editor) {
    if (!editor.source())
        editor.context().say("This game is not from a file. Type load FILE, or studies.");
    return editor.source().has_value();
}

void turn_to_game(StudyEditor& editor, std::string_view argument) {
    if (!has_source(editor))
        return;
    const std::string word = to_lower(argument);
    const auto number = word == "next"                                  ? editor.number() + 1
                        : is_one_of(word, {"prev", "previous", "back"}) ? editor.number() - 1
                                                                        : parse_integer(word);
    if (!number)
        return editor.context().say("Type game and a number, next or prev.");
    if (*number < 1 || (word == "next" && editor.edited_game().is_last_of_file()))
        return editor.context().say(*number < 1 ? "The first game is number 1."
                                                : "This is the last game.");
    const auto if_bad = word == "next" ? GameSource::OnUnreadableGame::take_next
                                       : GameSource::OnUnreadableGame::fail;
    if (const std::optional<Error> complaint =
            chooser_for(editor).take(editor.context(), *number, if_bad))
        editor.context().complain(*complaint);
}

void offer_games(StudyEditor& editor, std::string_view wanted) {
    if (has_source(editor))
        if (const std::optional<Error> complaint =
                chooser_for(editor).offer(editor.context(), std::string(wanted)))
            editor.context().complain(*complaint);
}

/// A script that loads a file must not be asked anything, so it gets a page.
void list_other_games(StudyEditor& editor) {

    const auto games = editor.source()->list(1, GameChooser::games_per_page);
    TextPage page{"The games in " + editor.source()->name, {}};
    for (const auto& [number, caption, spoken] : games ? *games : std::vector<ListedGame>())
        page.entries.push_back({std::to_string(number), {caption, spoken}});
    page.entries.push_back(
        {"", "Type game N or game next; games lists all, and games NAME looks for one."});
    editor.context().tell(Narration{{std::move(page)}});
}

void train_lines(StudyEditor& editor, std::string_view side) {
    AppContext& context = editor.context();
    if (const auto& subject = editor.repertoire().subject();
        subject && side_named(side).value_or(subject->side) == subject->side)
        return context.go(
            OpenPractice{{.kind = training::CardKind::opening, .side = subject->side}});
    const bool has_file = editor.source() && !editor.source()->path.empty();
    training::ExerciseFilter filter{training::CardKind::opening,
                                    has_file ? editor.source()->path
                                             : editor.edited_game().stored_path()};
    filter.side = side_named(side);
    if (has_file)
        filter.edited_games = editor.unsaved_games();
    if (!side.empty() && !filter.side)
        context.say("Type train white, or train black.");
    else if (filter.file.empty())
        context.say(
            "There is no stored study to practise yet. Play the moves of your lines first.");
    else if (filter.edited_games.empty())
        context.go(OpenPractice{filter});
    else {
        context.say("Your edits are practised now. Later sittings read the file, so save them.");
        context.go(OpenPractice{filter});
    }
}

void open_anew(StudyEditor& editor, StudyOptions plan) {
    editor.open(std::move(plan));
    introduce(editor);
}

/// Asks for the name of a file to save to, and suggests one that is free.
void export_study(StudyEditor& editor, std::string_view format) {
    const bool is_pgn = format.empty() || to_lower(format) == "pgn";
    if (!is_pgn && !sharing::export_format_named(format))
        return save_study(editor, format);
    const std::string ending = is_pgn ? "pgn" : to_lower(format);
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::current_path(ignored);
    std::filesystem::path name = folder / ("study." + ending);
    for (int number = 2; std::filesystem::exists(name, ignored); ++number)
        name = folder / ("study-" + std::to_string(number) + "." + ending);
    if (is_pgn && editor.source() && !editor.source()->path.empty())
        name = editor.source()->path;
    editor.context().dialog().ask(
        {.prompt = is_pgn ? "Save the game as PGN in the file" : "Save it in the file",
         .default_answer = name.string(),
         .kind = Question::Kind::file},
        [&editor, is_pgn, ending](const std::string& file) {
            save_study(editor, is_pgn || std::filesystem::path(file).has_extension()
                                   ? file
                                   : file + "." + ending);
            return std::optional<Error>();
        });
}

void choose_study(StudyEditor& editor, std::string_view /*unused*/) {
    ask_for_study(editor.context(),
                  [&editor](StudyOptions plan) { open_anew(editor, std::move(plan)); });
}

} // namespace

void introduce(StudyEditor& editor) {
    if (editor.repertoire().subject()) {
        editor.show();
        return editor.repertoire().introduce();
    }
    show_opened(editor);
    if (editor.source() && editor.number() == 1 && !editor.edited_game().is_last_of_file())
        list_other_games(editor);
}

void load_into(StudyEditor& editor, std::string_view text) {
    if (text.empty())
        return pick_file(
            editor.context(), "Open a PGN file",
            [&editor](const std::filesystem::path& file) { load_into(editor, file.string()); });
    if (online::looks_like_source(text))
        return editor.context().go(OpenSync{std::string(text)});
    const auto on_fen = [&editor](const Board& board) {
        open_anew(editor, {.picked = {{.start = board.setup()}}});
    };
    const auto on_pgn = [&editor](const GameSource& source) {
        const auto on_game = [&](GamePickedFromFile picked) {
            open_anew(editor, {std::move(picked), source});
            return std::optional<Error>();
        };
        return GameChooser{source, on_game}.take(editor.context(), 1,
                                                 GameSource::OnUnreadableGame::take_next);
    };
    if (const std::optional<Error> complaint = take_fen_or_pgn(
            editor.context(), text, editor.view().board().variant(), on_fen, on_pgn))
        editor.context().warn(complaint->message);
}

CommandRows<StudyEditor> study_file_commands() {
    using enum CommandEffect;
    return {
        {"save", "[FILE]", "write it as PGN, or as .html, .svg or .gif", needs_turn, save_study},
        {"export",
         "[html|svg|gif]",
         "the same, with the file's name asked for",
         needs_turn,
         export_study,
         {},
         {{ShortcutKey::ctrl_s}}},
        {"copy", "[pgn|fen]", "put the game or the position on the clipboard", looks,
         [](StudyEditor& editor, std::string_view what) {
             copy_to_clipboard(editor.view(), editor.edited_game().game(), what);
         }},
        {"load open", "[FILE]", "open a PGN file, or a FEN", adjusts, load_into},
        {"game", "N|next|prev", "another game of the file", adjusts, turn_to_game},
        {"games", "[NAME]", "choose among them", adjusts, offer_games},
        {"studies", "", "choose among your stored studies", adjusts, choose_study},
        {"train practise practice learn", "[white|black]", "practise its file as a repertoire",
         covers, train_lines},
        {"new",
         "",
         "a new study",
         adjusts,
         [](StudyEditor& editor, std::string_view) { open_anew(editor, {}); },
         {},
         {{ShortcutKey::ctrl_n}}},
    };
}

} // namespace heatmate::app
