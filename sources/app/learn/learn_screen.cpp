#include "app/learn/learn_screen.hpp"

#include "app/commands/global_commands.hpp"
#include "app/dialogs/training_choice.hpp"
#include "app/shared/my_rating.hpp"
#include "training/deck.hpp"
#include "training/exercises/chapters.hpp"
#include "training/insights/advice.hpp"
#include "training/puzzles/puzzles.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

using training::CardKind;

intent::RunCommand to_train(std::string what) {
    return {"train", std::move(what)};
}

Text fraction_text(Fraction fraction) {
    return std::to_string(fraction.done) + " of " + std::to_string(fraction.total);
}

Panel session_panel(const training::Deck& deck, const DueCounts& due) {
    const int count = total_of(due);
    const Fraction lessons = chapters_done(CardKind::lesson, deck.training_log());
    const bool is_in_lessons = lessons.done < lessons.total &&
                               (lessons.done > 0 || deck.training_log().histories().empty());
    Menu menu{{{"", "Start today's session", to_train(""), "10 min"}}};
    if (is_in_lessons)
        menu.entries.push_back(
            {"", lessons.done == 0 ? "New to chess? The first lesson" : "The next lesson",
             to_train("lessons")});
    (lessons.done > 0 ? menu.entries.back() : menu.entries.front()).state =
        Button::State::suggested;
    return {"Today",
            {Prose{count == 0
                       ? "Nothing is due. A session mixes your own mistakes, openings and puzzles."
                       : counted(count, "exercise") + (count == 1 ? " is" : " are") +
                             " due. New ones follow."},
             Prose{}, std::move(menu)},
            Panel::Place::left};
}

/// The entry for the cards of a kind that come from the user: how many of them have been seen.
MenuEntry own_cards_entry(const training::Deck& deck, CardKind kind, int due) {
    const std::vector<training::Card> cards = deck.cards_of(kind);
    const auto seen = std::ranges::count_if(
        cards, [&](const training::Card& card) { return deck.training_log().has_answered(card); });
    const Fraction fraction{static_cast<int>(seen), static_cast<int>(cards.size())};
    if (cards.empty())
        return {"", label_of(kind), to_train(name_of(kind) + "s"), "none yet"};
    return {"", label_of(kind), to_train(name_of(kind) + "s"),
            due > 0 ? due_detail(due) : fraction_text(fraction), fraction};
}

Panel practice_panel(const training::Deck& deck, const DueCounts& due) {
    const GlickoRating rating = deck.training_log().puzzle_rating();
    const bool is_rated = !deck.training_log().puzzle_history().empty();
    const int best_streak = deck.training_log().best_streak();
    return {"Practise",
            {Menu{{own_cards_entry(deck, CardKind::mistake, due[CardKind::mistake]),
                   {"", label_of(CardKind::puzzle), to_train("puzzles"),
                    is_rated ? "rated " + rating_text(rating) : "at your level"},
                   {"", "A streak of puzzles", to_train("streak"),
                    best_streak > 0 ? "best " + std::to_string(best_streak) : "until you fail"},
                   own_cards_entry(deck, CardKind::opening, due[CardKind::opening]),
                   {"", "Build my repertoire", intent::RunCommand{"repertoire"}},
                   {"", "Prepare for an opponent", intent::RunCommand{"prepare"}},
                   {"", "A file of openings or puzzles", to_train("file")}}}},
            Panel::Place::left};
}

MenuEntry theme_entry(coach::Theme theme, const training::TrainingLog& log) {
    MenuEntry entry{"", capitalized(training::plural_of(theme)),
                    to_train("puzzles " + code_of(theme))};
    if (const auto [tried, solved] = log.results_for(theme); tried > 0) {
        entry.progress = {solved, tried};
        entry.detail = fraction_text(*entry.progress);
    }
    return entry;
}

Panel themes_panel(const training::TrainingLog& log) {
    const training::PuzzleCollection puzzles = training::PuzzleCollection::built_in();
    Menu menu;
    for (std::size_t index = 0; index < coach::theme_count; ++index)
        if (const auto theme = static_cast<coach::Theme>(index);
            puzzles.has_theme(code_of(theme)) && training::counted_as(theme) == theme)
            menu.entries.push_back(theme_entry(theme, log));
    return {"Puzzles by theme", {std::move(menu)}, Panel::Place::left, Panel::Height::fills};
}

std::string state_of(const training::Chapter& chapter, const training::TrainingLog& log) {
    const auto is_due = [&](const training::Exercise& step) {
        return log.has_answered(step.card) && log.is_due(step.card, log.now());
    };
    return std::ranges::any_of(chapter.steps, is_due)    ? "to repeat"
           : log.has_answered(chapter.steps.back().card) ? "done"
                                                         : "";
}

Panel chapters_panel(CardKind kind, const training::TrainingLog& log) {
    Menu menu;
    for (const training::Chapter& chapter : chapters_of(kind))
        menu.entries.push_back(
            {"", chapter.name,
             to_train(name_of(kind) + " " + std::to_string(menu.entries.size() + 1)),
             state_of(chapter, log)});
    return {.title = capitalized(name_of(kind)) + "s",
            .widgets = {std::move(menu)},
            .height = Panel::Height::fills,
            .note = fraction_text(chapters_done(kind, log)).written()};
}

} // namespace

const CommandTable<LearnScreen>& LearnScreen::command_table() {
    static const auto table =
        CommandTable<LearnScreen>()
            .add("Learn", train_command())
            .add("Learn", repertoire_commands())
            .add("Learn",
                 {{"back done", "", "to the screen before", CommandEffect::overrules,
                   [](LearnScreen& screen, std::string_view) { screen.context_.go(GoBack{}); }}});
    return table;
}

HelpOverview LearnScreen::help() const {
    return {"Choose what to practise. What you get wrong comes back sooner, and what you know, "
            "later. Your mistakes come from the games that you review.",
            "train repertoire prepare screen back"};
}

void LearnScreen::handle(const Intent& intent) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        command_table().run(*this, *invocation);
    else if (const auto* typed = std::get_if<intent::TypedLine>(&intent))
        command_table().run(*this, {"train", typed->line});
    else
        context_.go(GoBack{});
}

Scene LearnScreen::scene() const {
    return {.panels = panels_.empty() ? std::vector<Panel>{{"Today", {job_.progress()}}} : panels_,
            .buttons = {button_for("Next tab", "tab", "next"), {"Back", intent::DismissQuestion{}}},
            .prompt = "Learn: lessons, puzzles, a theme such as fork, or back"};
}

void LearnScreen::refresh() {
    job_.start(
        {"Reading your progress"},
        [this, config = training_config_of(context_)](const JobControl& control,
                                                      const auto&) -> Action {
            auto deck = training::Deck::open({}, config);
            if (!deck)
                return [this, error = deck.error()] {
                    panels_ = {{"Today", {Prose{capitalized(error.message) + ".", Tone::mistake}}}};
                    context_.tell(Narration{panels_.front().widgets});
                };
            deck->fail_forgotten_moves(control.stop);
            const DueCounts due = count_due(config, deck->training_log().now());
            const std::vector panels{session_panel(*deck, due), practice_panel(*deck, due),
                                     themes_panel(deck->training_log()),
                                     chapters_panel(CardKind::lesson, deck->training_log()),
                                     chapters_panel(CardKind::ending, deck->training_log())};
            return [this, panels] {
                panels_ = panels;
                context_.tell(narration_of({.title = "Learn", .panels = {panels[0], panels[1]}}));
            };
        });
}

} // namespace heatmate::app
