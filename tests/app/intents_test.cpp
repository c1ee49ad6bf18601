#include "notation/san.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/screen_fixture.hpp"

#include <string>
#include <vector>

namespace heatmate::app {

namespace {

/// What to type in place of an intent.
struct IntentFormatter {
    const Scene& scene;

    std::string operator()(const intent::TypedLine& typed) const { return typed.line; }
    std::string operator()(const intent::ChooseAnswer& chosen) const { return chosen.key; }
    std::string operator()(const intent::DismissQuestion& /*unused*/) const { return "back"; }
    std::string operator()(const intent::Quit& /*unused*/) const { return "quit"; }
    std::string operator()(const intent::PlayMove& attempt) const { return to_uci(attempt.move); }
    std::string operator()(const intent::RunCommand& invocation) const {
        return invocation.command + " " + invocation.argument;
    }
    std::string operator()(const intent::GoToPly& visit) const {
        if (visit.ply == 0)
            return "start";
        const ScoreSheet::ListedMove& move = scene.board_state->sheet.moves[visit.ply - 1];
        return "goto " + move_label(move.number, move.mover);
    }
};

/// All that a click or a key leads to, and one move of each piece.
std::vector<Intent> intents_on_offer(ScreenFixture& desk) {
    std::vector<Intent> intents;
    const auto add = [&](const Intent& intent) {
        if (std::ranges::count(intents, intent) == 0)
            intents.push_back(intent);
    };
    const views::ScreenFrame frame = desk.frame();
    for (const views::ScreenFrame::ClickRegion& hotspot : frame.hotspots)
        if (const auto* intent = std::get_if<Intent>(&hotspot.target))
            add(*intent);
        else if (const auto* tool = std::get_if<views::DraggableTool>(&hotspot.target))
            add(tool->intent);
    for (const KeyBinding& binding : desk.state().scene.keys)
        if (binding.intent)
            add(*binding.intent);
    for (char32_t letter = U'a'; letter <= U'z'; ++letter) {
        views::ScreenState state = desk.state();
        if (const auto intent = views::handle_input(
                views::KeyPress{views::KeyPress::Code::control, letter}, state, frame))
            add(*intent);
    }
    for (const LegalDestinations& reach : desk.state().scene.destinations)
        if (!reach.targets.empty())
            add(intent::PlayMove{{reach.from, reach.targets.back()}});
    return intents;
}

TEST_CASE("Every intent on offer has a typed spelling that does the same") {
    const std::string ending = "6k1/P4ppp/8/8/8/8/8/4K2R w K";
    const std::vector<std::string> lines = GENERATE_COPY(values<std::vector<std::string>>({
        {},
        {"2"},
        {"5", ending, "2", "h", "1"},
        {"5", ending, "1", "a8"},
        {"5", ending, "1", "h1"},
        {"5", ending, "1", "Kd2", "draw"},
        {"5", ending, "1", "Kd2", "Kf8", "back"},
        {"5", ending, "1", "a8=Q"},
        {"a", "e4 e5 (c5) Nf3", "back 2"},
        {"a", "setup"},
        {"n"},
        {"n", "solution"},
    }));
    const auto outcome_of = [&](const Intent& intent) {
        SessionFixture session(GoToMenu{}, on_full_screen());
        session.type(lines);
        session.session().handle(intent);
        const std::string printed = session.settle();
        return printed + session.session().scene().prompt;
    };
    ScreenFixture desk{GoToMenu{}, {}, on_full_screen()};
    for (const std::string& line : lines)
        desk.type(line);
    const std::vector<Intent> intents = intents_on_offer(desk);
    CHECK(intents.size() >= 3);
    for (const Intent& intent : intents) {
        const std::string spelling = std::visit(IntentFormatter{desk.state().scene}, intent);
        INFO(join(lines, "; ") << ": " << spelling);
        CHECK(outcome_of(intent) == outcome_of(intent::TypedLine{spelling}));
    }
}

} // namespace

} // namespace heatmate::app
