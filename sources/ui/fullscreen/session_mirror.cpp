#include "ui/fullscreen/session_mirror.hpp"

#include "bots/levels.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "rules/legality.hpp"
#include "ui/fullscreen/controls.hpp"
#include "ui/game/game_scene.hpp"
#include "ui/review/report.hpp"
#include "ui/view/wording.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace heatmate::ui {

namespace {

struct Absorber {
    ScreenState& state;

    void note(const std::string& message) const {
        constexpr std::size_t most_messages = 8;
        if (state.messages.size() == most_messages)
            state.messages.erase(state.messages.begin());
        state.messages.push_back(printable(message));
    }

    void operator()(const Notice& notice) const { note(notice.text); }
    void operator()(const Warning& warning) const { note("Warning: " + warning.text); }
    void operator()(const Page& page) const { state.page = page; }
    void operator()(const Answer& answer) const { note(line_for(answer)); }
    void operator()(const Refused& refused) const { note(line_for(refused)); }
    void operator()(const Ended& ended) const { note(line_for(ended)); }
    void operator()(const Moved& /*moved*/) const {
        std::erase_if(state.messages, [](const std::string& message) {
            return !message.starts_with("Warning") && !message.starts_with("Tally");
        });
    }

    void operator()(const BoardShown& shown) const {
        if (!state.scene || state.scene->position != shown.scene.position)
            state.selected.reset();
        state.scene = shown.scene;
    }

    void operator()(const Reviewed& reviewed) const {
        state.messages.clear();
        note(accuracy_line(*reviewed.review));
        for (const Color side : both_colors)
            note(name_of(side) + ": " + counts_text(*reviewed.review, side));
        if (const auto remarks = mate_remarks(*reviewed.review); !remarks.empty())
            note(shortened("Mates: " + join(remarks, "; "), 150));
    }

    void operator()(const Asked& asked) const {
        const std::vector<Choice>& choices = asked.question.choices;
        const auto usual = std::ranges::find(
            choices, key_for(asked.question, asked.question.default_answer), &Choice::key);
        state.highlighted_choice = usual == choices.end()
                                       ? std::nullopt
                                       : std::optional<std::size_t>(usual - choices.begin());
    }
};

std::vector<Button> buttons_named(std::initializer_list<std::string> commands) {
    std::vector<Button> buttons;
    for (const std::string& command : commands)
        buttons.push_back({capitalized(command), command});
    return buttons;
}

std::vector<Button> buttons_for(const Question& question) {
    std::vector<Button> buttons;
    if (question.title.empty() && question.kind != Question::Kind::promotion)
        for (const Choice& choice : question.choices)
            buttons.push_back({choice.label, choice.key});
    if (question.choices.empty() && !is_one_of(question.default_answer, {"", "back"}))
        buttons.push_back({"OK", ""});
    if (question.choices.empty() || question.choices.back().key != "q")
        buttons.push_back({question.kind == Question::Kind::promotion ? "Cancel" : "Back", "back"});
    return buttons;
}

std::vector<Button> buttons_for(const GameController& game) {
    if (game.timeline().is_looking_back() || game.recorded_result())
        return buttons_named({"start", "back", "next", "end", "review", "play", "flip", "menu"});
    if (game.is_over())
        return buttons_named({"start", "back", "next", "end", "review", "undo", "rematch", "menu"});
    if (game.seats().has_person())
        return buttons_named({"undo", "redo", "hint", "flip", "draw", "resign", "new", "menu"});
    std::vector<Button> buttons =
        buttons_named({game.is_paused() ? "go" : "pause", "step", "undo", "flip", "new", "menu"});
    const Milliseconds pace = std::max(game.pace(), Milliseconds{50});
    buttons.insert(buttons.begin() + 2, {{"Slower", "pace " + seconds_text(pace * 2)},
                                         {"Faster", "pace " + seconds_text(pace / 2)}});
    return buttons;
}

std::optional<Slider> slider_for(const Seats& seats) {
    constexpr int deepest_on_slider = 10;
    if (!seats.lone_person())
        return std::nullopt;
    const PlayerSpec& bot = seats.players()[opposite(*seats.lone_person())];
    return bot.kind == PlayerKind::depth ? Slider{"depth", deepest_on_slider, bot.number}
                                         : Slider{"level", level_count, bot.number};
}

bool person_may_move(const Session& session) {
    const GameController& game = *session.game();
    if (const Question* question = session.question())
        return question->kind == Question::Kind::move;
    return game.seats().is_person(game.board().side_to_move()) && !game.coaching().is_busy() &&
           (!game.is_over() || game.timeline().is_looking_back());
}

} // namespace

void absorb(ScreenState& state, const Event& event) {
    std::visit(Absorber{state}, event);
}

void mirror(ScreenState& state, const Session& session) {
    const GameController* game = session.game();
    const std::optional<Scene> shown =
        std::exchange(state.scene, game != nullptr ? std::optional(scene_of(*game)) : std::nullopt);
    if (shown && state.scene && shown->position == state.scene->position) {
        state.scene->marked = shown->marked;
        state.scene->heatmap = shown->heatmap;
    }
    state.question =
        session.question() != nullptr ? std::optional(*session.question()) : std::nullopt;
    state.prompt = printable(session.prompt());
    const bool shows_thoughts =
        game != nullptr && game->thoughts() && game->display().shows_thinking;
    state.thoughts = shows_thoughts ? thoughts_text(game->game().board(), *game->thoughts()) : "";
    if (shows_thoughts)
        state.prompt = state.prompt.substr(0, state.prompt.find(';'));
    state.buttons = state.question ? buttons_for(*state.question) : buttons_for(*game);
    state.buttons.push_back({"?", std::string(keys_line)});
    state.moves =
        game != nullptr && person_may_move(session) ? legal_moves(game->board()) : MoveList();
    state.slider = game != nullptr ? slider_for(game->seats()) : std::nullopt;
    state.review = game != nullptr ? game->coaching().review_of(game->game()) : nullptr;
}

} // namespace heatmate::ui
