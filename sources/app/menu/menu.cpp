#include "app/menu/menu.hpp"

#include "app/commands/global_commands.hpp"
#include "app/commands/shared_commands.hpp"
#include "app/dialogs/loading.hpp"
#include "app/dialogs/new_game.hpp"
#include "app/dialogs/settings_dialog.hpp"
#include "app/dialogs/studies.hpp"
#include "app/shared/phrases.hpp"
#include "notation/pgn/tokens.hpp"
#include "online/source.hpp"

namespace heatmate::app {

namespace {

/// The help topic in a line such as "help castling" or "how does the horse move".
std::optional<std::string> help_topic_in(const std::string& line) {
    std::vector<PhraseMeaning> meanings = meanings_of(line);
    meanings.push_back({line});
    for (const PhraseMeaning& meaning : meanings)
        if (meaning.typed.starts_with("help "))
            return std::string(split_first_word(meaning.typed).second);
    return std::nullopt;
}

} // namespace

void MainMenu::ask() {
    std::vector<DialogOption> options;
    const auto add_group = [&](const char* heading, std::vector<DialogOption> group) {
        group.front().choice.heading = heading;
        for (DialogOption& option : group)
            if (std::string& detail = option.choice.detail; !detail.empty())
                detail = "(" + detail + ")";
        options.insert(options.end(), group.begin(), group.end());
    };
    add_group("PLAY", playing_options());
    add_group("LEARN", learning_options());
    add_group("MY GAMES", game_options());
    add_group("MORE", other_options());
    context_.dialog().choose(
        {.title = "Heatmate. With a screen reader, type speech and press Enter.",
         .prompt = "Your choice",
         .default_answer = "2",
         .banner = "HEATMATE  -  play, see why, practise",
         .spoken_title = "Heatmate, main menu, in the speech style.",
         .explains_topics = true,
         .restates_panels = true},
        std::move(options), {},
        [this](const std::string& answer) { return take_unlisted_word(answer); });
}

std::vector<DialogOption> MainMenu::playing_options() {
    const bool is_standard = variant_ == Variant::standard;
    return {
        {{"1", "Player vs Player", {}, "o: on Lichess"}, [this] { context_.go(new_game()); }},
        {{"2", "Bot vs Player", {"play"}},
         [this] { ask_opponent_and_colour(context_, new_game()); }},
        {{"3", "Bot vs Bot", {"watch"}}, [this] { ask_two_bots(context_, new_game()); }},
        {{"4", "Continue a game", {"continue", "c", "resume"}},
         [this] { choose_game_to_continue(context_, job_, ""); }},

        clock_option(context_, context_.settings().clock, [] {}),
        {{"v", is_standard ? "Switch to Chess960" : "Switch to standard chess"},
         [=, this] { change_variant(is_standard ? Variant::chess960 : Variant::standard); }},
    };
}

std::vector<DialogOption> MainMenu::learning_options() {
    return {
        {{"n", "New to chess", {"lessons", "lesson"}},
         [this] { context_.go(OpenPractice{{training::CardKind::lesson}}); }},
        {{"t", "Train", {"training"}, due_detail(total_of(*due_))},
         [this] { context_.go(OpenPractice{}); }},
        {{"p", "Puzzles, openings, endings", {"practise", "practice"}},
         [this] { ask_what_to_practise(context_, *due_); }},
        {{"i", "Insights: what to work on", {"insights", "progress"}},
         [this] { context_.go(OpenInsights{}); }},
    };
}

std::vector<DialogOption> MainMenu::game_options() {
    return {
        {{"5", "Load a PGN file or a FEN", {"load", "l"}}, [this] { ask_what_to_load(); }},
        {{"6", "Review a finished game", {"review", "archive", "r"}},
         [this] { show_finished_games(context_, job_); }},
        {{"g",
          "Search and import",
          {"games", "my games", "library", "find", "search", "import"},
          "y: sync"},
         [this] { context_.go(OpenLibrary{}); }},

        {{"a", "Analysis board", {"analysis", "analyse", "analyze", "study"}},
         [this] { context_.go(StudyOptions{.picked = {{.start = new_game().game.start()}}}); }},
        {{"m", "My studies", {"studies"}},
         [this] {
             ask_for_study(context_, [this](StudyOptions plan) { context_.go(std::move(plan)); });
         }},
    };
}

std::vector<DialogOption> MainMenu::other_options() {
    const bool is_full = context_.settings().appearance().wants_full_screen();
    const bool has_glyphs = context_.settings().style == DisplayStyle::unicode;
    return {
        {{"f",
          is_full ? "Leave the full screen" : "Full screen, with the mouse",
          {"fullscreen", "full screen", "mouse"}},
         [this] { toggle_full_screen(context_); }},
        {{.key = "u",
          .label = has_glyphs ? "Plain pieces" : "Chess glyphs",
          .synonyms = {"unicode", "glyphs"},
          .is_for_eyes = true},
         [=, this] {
             context_.change_setting("style", has_glyphs ? "ascii" : "unicode");
             preview_board(context_);
         }},
        {{"7", "Settings", {"s"}}, [this] { show_settings(context_); }},
        {{"8", "Help", {"?", "h"}}, [this] { show_help(""); }},
        {{"q", "Quit", {"exit"}}, [this] { context_.go(SessionEnd::quit); }},
    };
}

NewGameOptions MainMenu::new_game() {
    return {.game = Game(first_board(context_, variant_), context_.settings().clock)};
}

void MainMenu::change_variant(Variant variant) {
    variant_ = variant;
    context_.say(variant == Variant::chess960
                     ? "The next game is Chess960: the back rank is shuffled."
                     : "The next game is standard chess.");
}

void MainMenu::ask_what_to_load() {
    context_.dialog().ask({.prompt = "A PGN file, or pasted PGN or FEN",
                           .default_answer = "back",
                           .kind = Question::Kind::file},
                          [this](const std::string& answer) {
                              return open_file_or_fen(context_, answer, OpenGameFor::play,
                                                      variant_);
                          });
}

void MainMenu::show_help(std::string_view topic) {
    TextPage page = help_on(topic, with_global_commands(game_commands_));
    if (topic.empty())
        page.entries.insert(page.entries.begin(),
                            {"", "In the menu, 2 plays a bot and n teaches the rules. In a game:"});
    context_.tell(std::move(page));
    context_.dialog().ask({.prompt = "Type rules to learn chess, or Enter for the menu",
                           .explains_topics = true,
                           .restates_panels = true},
                          [this](const std::string& answer) {
                              if (!answer.empty())
                                  show_help(help_topic_in(answer).value_or(answer));
                              return std::optional<Error>();
                          });
}

std::optional<Error> MainMenu::take_unlisted_word(const std::string& answer) {
    const std::string lower = to_lower(answer);
    const auto [word, rest] = split_first_word(lower);
    if (word == "help") {
        show_help(rest);
    } else if (const auto kind = training::kind_named(lower)) {
        context_.go(OpenPractice{{kind}});
    } else if (lower == "uci") {
        context_.go(SessionEnd::uci);
    } else if (is_one_of(lower, {"960", "chess960", "chess 960", "standard"})) {
        change_variant(lower == "standard" ? Variant::standard : Variant::chess960);

    } else if (is_one_of(lower, {"o", "online", "lichess"})) {
        context_.go(OpenOnline{});
    } else if (is_one_of(lower, {"y", "sync"})) {
        context_.go(OpenSync{});
    } else if (online::looks_like_source(answer)) {
        context_.go(OpenSync{answer});
    } else if (looks_like_pgn(answer)) {
        return open_file_or_fen(context_, answer, OpenGameFor::play);
    } else if (looks_like_clock(answer)) {
        return choose_clock(context_, answer, [] {});
    } else if (const auto topic = help_topic_in(answer)) {
        show_help(*topic);
    } else {
        return Error{in_quotes(answer) +
                     " is not on the menu: type one of its numbers or letters, such as 2 to play"};
    }
    return std::nullopt;
}

} // namespace heatmate::app
