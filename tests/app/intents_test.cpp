#include "notation/san.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/club_player.hpp"
#include "support/screen_fixture.hpp"
#include "views/line/speech.hpp"

#include <set>
#include <string>
#include <vector>

namespace heatmate::app {

namespace {

/// What to type in place of an intent.
struct IntentFormatter {
    const Scene& scene;

    std::string operator()(const intent::TypedLine& typed) const { return typed.line; }
    std::string operator()(const intent::ChooseAnswer& chosen) const { return chosen.key; }
    std::string operator()(const intent::DismissQuestion& /*unused*/) const {
        if (scene.question || scene.tab == Tab::learn)
            return "back";
        return scene.tab == Tab::play                     ? "menu"
               : scene.command_named("cancel") != nullptr ? "cancel"
                                                          : "done";
    }
    std::string operator()(const intent::Quit& /*unused*/) const { return "quit"; }
    std::string operator()(const intent::PlayMove& attempt) const { return to_uci(attempt.move); }
    std::string operator()(const intent::RunCommand& invocation) const {
        // At the menu, the word alone is the menu's own entry.
        return invocation == intent::RunCommand{"help"} && scene.question &&
                       scene.question->explains_topics
                   ? "help here"
                   : invocation.command + " " + invocation.argument;
    }
    std::string operator()(const intent::GoToPly& visit) const {
        if (visit.ply == 0)
            return "start";
        const ScoreSheet::ListedMove& move = scene.board_state->sheet.moves[visit.ply - 1];
        return "goto " + move_label(move.number, move.mover);
    }
};

/// What a click or a key leads to: each answer, each command with two of its arguments, and two
/// moves.
std::vector<Intent> intents_on_offer(ScreenFixture& desk) {
    std::vector<Intent> intents;
    const auto add = [&](const Intent& intent) {
        const auto is_alike = [&](const Intent& other) {
            const auto* command = std::get_if<intent::RunCommand>(&other);
            return other.index() == intent.index() &&
                   !std::holds_alternative<intent::ChooseAnswer>(other) &&
                   (command == nullptr ||
                    command->command == std::get<intent::RunCommand>(intent).command);
        };
        if (std::ranges::count(intents, intent) == 0 &&
            std::ranges::count_if(intents, is_alike) < 2)
            intents.push_back(intent);
    };
    const views::ScreenFrame frame = desk.frame();
    for (const views::ScreenFrame::ClickRegion& hotspot : frame.hotspots)
        if (const auto* intent = std::get_if<Intent>(&hotspot.target))
            add(*intent);
        else if (const auto* tool = std::get_if<views::click::DraggableTool>(&hotspot.target))
            add(tool->intent);
    for (const CommandSpec* command : desk.state().scene.commands)
        for (const Shortcut& shortcut : command->shortcuts)
            if (desk.state().dialog() == nullptr && !desk.state().scene.question)
                add(intent::RunCommand{command->name(), std::string(shortcut.argument)});
    for (const LegalDestinations& reach : desk.state().scene.destinations)
        if (!reach.targets.empty())
            add(intent::PlayMove{{reach.from, reach.targets.back()}});
    return intents;
}

/// The lines that lead from the menu to each screen and each kind of dialog.
std::vector<std::vector<std::string>> ways_to_every_screen() {
    const std::string ending = "6k1/P4ppp/8/8/8/8/8/4K2R w K";
    return {{},
            {"new bot"},
            {"settings"},
            {"5", ending, "2", "h", "1"},
            {"5", ending, "1", "a8"},
            {"5", ending, "1", "h1"},
            {"5", ending, "1", "Kd2", "draw"},
            {"5", ending, "1", "Kd2", "Kf8", "back"},
            {"5", ending, "1", "a8=Q"},
            {"a", "e4 e5 (c5) Nf3", "back 2"},
            {"a", "f3 e5 g4 Qh4", "mistake"},
            {"a", "setup"},
            {"n"},
            {"n", "solution"},
            {"learn"},
            {"g"},
            {"i"}};
}

/// Opens a screen by typing at the menu, and shows it.
void go_along(ScreenFixture& desk, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        desk.session().handle(intent::TypedLine{line});
        desk.let_pass({});
    }
}

/// Only the list of games and the insights need a home with games in it.
SessionConfig config_for(const std::vector<std::string>& lines, std::optional<ClubPlayer>& ann) {
    const bool needs_games = lines.size() == 1 && is_one_of(lines.front(), {"g", "i"});
    SessionConfig config = needs_games ? ann.emplace().config() : on_full_screen();
    config.settings.engine = "depth:1";
    return config;
}

TEST_CASE("Every action on offer has a typed spelling that does the same", "[long]") {
    const std::vector<std::string> lines = GENERATE(from_range(ways_to_every_screen()));
    const auto outcome_of = [&](const Intent& intent) {
        std::optional<ClubPlayer> ann;
        SessionFixture session(GoToMenu{}, config_for(lines, ann));
        session.type(lines);
        session.session().handle(intent);
        const std::string printed = session.settle();
        return printed + session.session().scene().prompt;
    };
    std::optional<ClubPlayer> ann;
    ScreenFixture desk{GoToMenu{}, {}, config_for(lines, ann)};
    go_along(desk, lines);
    const std::vector<Intent> intents = intents_on_offer(desk);
    CHECK(intents.size() >= 3);
    for (const Intent& intent : intents) {
        const std::string spelling = std::visit(IntentFormatter{desk.state().scene}, intent);
        INFO(join(lines, "; ") << ": " << spelling);
        CHECK(outcome_of(intent) == outcome_of(intent::TypedLine{spelling}));
    }
}

TEST_CASE("Every widget of every screen can be spoken, in sentences with nothing drawn") {
    std::set<std::size_t> kinds;
    const auto check = [&](const Widget& widget) {
        const std::vector<std::string> sentences = views::spoken_widget(widget);
        if (!sentences.empty())
            kinds.insert(widget.index());
        for (const std::string& sentence : sentences) {
            INFO(sentence);
            CHECK(sentence.find_first_of("|#[]<>") == std::string::npos);
            CHECK(std::string_view(".?!").find(sentence.back()) != std::string_view::npos);
        }
    };
    for (const std::vector<std::string>& lines : ways_to_every_screen()) {
        std::optional<ClubPlayer> ann;
        ScreenFixture desk{GoToMenu{}, {}, config_for(lines, ann)};
        go_along(desk, lines);
        const Scene& scene = desk.state().scene;
        for (const Panel& panel : scene.panels)
            std::ranges::for_each(panel.widgets, check);
        if (scene.question && scene.question->form)
            check(*scene.question->form);
        desk.session().handle(intent::RunCommand{"help", "rules"});
        for (const Event& event : desk.session().take_events())
            if (const auto* page = std::get_if<TextPage>(&event))
                check(TextPage{page->title, {page->entries.front()}});
    }
    CHECK(kinds.size() == std::variant_size_v<Widget>);
}

} // namespace

} // namespace heatmate::app
