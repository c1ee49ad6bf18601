#include "app/menu/menu.hpp"
#include "app/shared/my_rating.hpp"
#include "core/text.hpp"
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
    context.dialog().ask(
        {.prompt = "A repertoire as PGN, or Lichess's puzzles as CSV", .default_answer = "back"},
        [&context](const std::string& answer) -> std::optional<Error> {
            const std::filesystem::path file = context.config().folders.resolve(answer);
            if (const auto readable = open_without_waiting(file); !readable)
                return readable.error();
            if (training::kind_of_file(file) == CardKind::opening)
                ask_side_of(context, file);
            else
                context.go(OpenPractice{{CardKind::puzzle, file}});
            return std::nullopt;
        });
}

auto due_now(AppContext& context) {
    return count_due(training_config_of(context),
                     std::chrono::floor<std::chrono::seconds>(context.config().date()));
}

std::string due_detail(int count) {
    return count == 0 ? "" : std::to_string(count) + " due";
}

} // namespace

std::string due_in_all(AppContext& context) {
    const auto counts = due_now(context).values;
    return due_detail(std::reduce(counts.begin(), counts.end()));
}

void ask_what_to_practise(AppContext& context) {
    constexpr EnumArray<CardKind, const char*, training::all_card_kinds.size()> labels{
        "My own mistakes", "Puzzles", "My openings", "Endings", "First lessons"};
    const auto counts = due_now(context);
    std::vector<DialogOption> options;
    for (const CardKind kind : training::all_card_kinds)
        options.push_back({{std::to_string(options.size() + 1),
                            labels[kind],
                            {name_of(kind), name_of(kind) + "s"},
                            due_detail(counts[kind])},
                           [&context, kind] { context.go(OpenPractice{{kind}}); }});
    options.push_back(
        {{"f", "A file of openings or puzzles", {"file"}}, [&context] { ask_for_file(context); }});
    context.dialog().choose(
        {.title = "Practise one kind",
         .prompt = "Your choice, or a theme such as fork",
         .default_answer = "2"},
        std::move(options), {}, [&context](const std::string& answer) -> std::optional<Error> {
            // A file of puzzles has themes of its own, which only training knows.
            if (!training::theme_named(answer) && (parse_integer(answer) || answer.size() < 3))
                return Error{in_quotes(answer) + " is neither a choice nor a theme"};
            const bool is_ending = !training::theme_named(answer) &&
                                   !training::phase_named(answer) &&
                                   std::ranges::any_of(chapters_of(CardKind::ending),
                                                       [&](const training::Chapter& chapter) {
                                                           return chapter.is_about(answer);
                                                       });
            context.go(
                OpenPractice{{.kind = is_ending ? std::optional(CardKind::ending) : std::nullopt,
                              .theme = answer}});
            return std::nullopt;
        });
}

} // namespace heatmate::app
