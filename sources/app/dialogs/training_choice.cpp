#include "app/dialogs/training_choice.hpp"

#include "app/shared/my_rating.hpp"
#include "core/text.hpp"
#include "online/source.hpp"
#include "training/cards/game_phase.hpp"
#include "training/deck.hpp"
#include "training/due_cards.hpp"
#include "training/exercises/chapters.hpp"

#include <algorithm>
#include <numeric>

namespace heatmate::app {

namespace {

using training::CardKind;

void ask_side_of(AppContext& context, const std::filesystem::path& file) {
    std::vector<DialogOption> options;
    for (const Color side : both_colors)
        options.push_back(
            {{adjective_of(side).substr(0, 1), name_of(side)}, [&context, file, side] {
                 context.go(OpenPractice{{CardKind::opening, file, "", side}});
             }});
    options.push_back({{"both", "Both"}, [&context, file] {
                           context.go(OpenPractice{{CardKind::opening, file}});
                       }});
    context.dialog().choose({.prompt = "Is it your repertoire for White (w), Black (b), or both?"},
                            std::move(options));
}

void ask_for_file(AppContext& context) {
    context.dialog().ask({.prompt = "A repertoire as PGN, or Lichess's puzzles as CSV",
                          .default_answer = "back",
                          .kind = Question::Kind::file},
                         [&context](const std::string& answer) -> std::optional<Error> {
                             const std::filesystem::path file =
                                 context.config().folders.resolve(answer);
                             if (const auto readable = open_without_waiting(file); !readable)
                                 return readable.error();
                             if (training::kind_of_file(file) == CardKind::opening)
                                 ask_side_of(context, file);
                             else
                                 context.go(OpenPractice{{CardKind::puzzle, file}});
                             return std::nullopt;
                         });
}

std::optional<Error> practise_theme(AppContext& context, const std::string& theme) {
    // A file of puzzles has themes of its own, which only training knows.
    if (!training::theme_named(theme) && (parse_integer(theme) || theme.size() < 3))
        return Error{in_quotes(theme) + " is neither a choice nor a theme"};
    const bool is_ending =
        !training::theme_named(theme) && !training::phase_named(theme) &&
        std::ranges::any_of(chapters_of(CardKind::ending), [&](const training::Chapter& chapter) {
            return chapter.is_about(theme);
        });
    context.go(OpenPractice{
        {.kind = is_ending ? std::optional(CardKind::ending) : std::nullopt, .theme = theme}});
    return std::nullopt;
}

std::optional<Error> practise_chapter(AppContext& context, CardKind kind, std::string_view number) {
    const auto count = static_cast<int>(chapters_of(kind).size());
    const auto chapter = parse_in_range(number, 1, count);
    if (!chapter)
        return Error{"the " + name_of(kind) + "s are numbered from 1 to " + std::to_string(count)};
    context.go(OpenPractice{.filter = {kind}, .first_chapter = *chapter - 1});
    return std::nullopt;
}

void train(AppContext& context, std::string_view argument) {
    const auto [word, rest] = split_first_word(argument);
    const std::optional<CardKind> kind = training::kind_named(word);
    std::optional<Error> complaint;
    if (to_lower(argument) == "file")
        ask_for_file(context);
    else if ((kind == CardKind::lesson || kind == CardKind::ending) && parse_integer(rest))
        complaint = practise_chapter(context, *kind, rest);
    else if (kind || argument.empty())
        context.go(OpenPractice{{.kind = kind, .theme = std::string(rest)}});
    else
        complaint = practise_theme(context, std::string(argument));
    if (complaint)
        context.complain(*complaint);
}

void open_repertoire(AppContext& context, std::string_view side) {
    if (!side.empty() && !side_named(side))
        return context.say("Type repertoire white, or repertoire black.");
    context.go(OpenRepertoire{side_named(side)});
}

void prepare_for(AppContext& context, std::string_view name) {
    if (const auto [word, rest] = split_first_word(name);
        is_one_of(word, {"for", "against"}) && !rest.empty())
        name = rest;
    if (online::looks_like_source(name))
        return context.go(OpenSync{std::string(name), OpenSync::Purpose::prepare});
    if (!name.empty())
        return context.go(OpenRepertoire{.opponent = std::string(name)});
    context.dialog().ask({.prompt = "Whom will you play? A name from your library, or lichess:NAME",
                          .default_answer = "back",
                          .takes_own_words = true},
                         [&context](const std::string& answer) {
                             prepare_for(context, answer);
                             return std::optional<Error>();
                         });
}

} // namespace

int total_of(const DueCounts& counts) {
    return std::reduce(counts.begin(), counts.end());
}

std::string due_detail(int count) {
    return count == 0 ? "" : std::to_string(count) + " due";
}

Fraction chapters_done(CardKind kind, const training::TrainingLog& log) {
    const std::vector<training::Chapter>& chapters = chapters_of(kind);
    const auto done = std::ranges::count_if(chapters, [&](const training::Chapter& chapter) {
        return log.has_answered(chapter.steps.back().card);
    });
    return {static_cast<int>(done), static_cast<int>(chapters.size())};
}

std::string label_of(CardKind kind) {
    return EnumArray<CardKind, const char*, training::all_card_kinds.size()>{
        "My own mistakes", "Puzzles", "My openings", "Endings", "First lessons"}[kind];
}

CommandRows<AppContext> sync_command() {
    return {{"sync", "[SOURCE]", "fetch new games: lichess:NAME, chesscom:NAME, or an address",
             CommandEffect::covers, [](AppContext& context, std::string_view source) {
                 context.go(OpenSync{std::string(source)});
             }}};
}

CommandRows<AppContext> repertoire_commands() {
    return {{"repertoire", "[white|black]", "build your openings, and find their gaps",
             CommandEffect::covers, open_repertoire},
            {"prepare", "[NAME]",
             "what a player in the library plays, and where that meets your repertoire",
             CommandEffect::covers, prepare_for}};
}

CommandRows<AppContext> train_command() {
    return {{"train", "[WHAT]",
             "today's session; or puzzles, fork, streak, lesson 3, ending 2, file",
             CommandEffect::covers, train}};
}

void ask_what_to_practise(AppContext& context, const DueCounts& due) {
    std::vector<DialogOption> options;
    for (const CardKind kind : training::all_card_kinds)
        options.push_back({{std::to_string(options.size() + 1),
                            label_of(kind),
                            {name_of(kind), name_of(kind) + "s"},
                            due_detail(due[kind])},
                           [&context, kind] { context.go(OpenPractice{{kind}}); }});
    options.push_back(
        {{"f", "A file of openings or puzzles", {"file"}}, [&context] { ask_for_file(context); }});
    options.push_back({{"s", "A streak of ever harder puzzles", {"streak"}}, [&context] {
                           context.go(OpenPractice{{.theme = std::string(training::streak_theme)}});
                       }});
    options.push_back({{"r", "Build my repertoire, or prepare for an opponent", {"repertoire"}},
                       [&context] { context.go(OpenRepertoire{}); }});
    context.dialog().choose({.title = "Practise one kind",
                             .prompt = "Your choice, or a theme such as fork",
                             .default_answer = "2"},
                            std::move(options), {}, [&context](const std::string& answer) {
                                return practise_theme(context, answer);
                            });
}

} // namespace heatmate::app
