#include "app/study/engine_lines.hpp"

#include "app/shared/wording.hpp"
#include "coach/accuracy.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace heatmate::app {

namespace {

/// The search time while the lines are on the screen. A user who has not moved on by then has
/// likely stopped looking.
constexpr Milliseconds time_to_watch{30'000};
constexpr Milliseconds time_to_answer{1000};
/// The first depths come faster than anyone reads, and their frames would hold up the next key.
constexpr Milliseconds time_to_settle{15};
constexpr std::size_t plies_of_a_line = 12;

PlayerSpec engine_of_settings(AppContext& context) {
    const auto player = parse_analysis_engine(context.settings().engine);
    if (!player)
        context.warn_once("the setting engine: " + player.error().message);
    return player ? *player : PlayerSpec{PlayerKind::engine};
}

EngineLines::AnalysisSoFar found_in(const engine::Report& report, const Board& start) {
    EngineLines::AnalysisSoFar found{report.depth};
    for (const auto& [score, moves] : report.lines) {
        EngineLines::ScoredLine line{score.seen_by(start.side_to_move()), moves, {}};
        line.moves.resize(std::min(moves.size(), plies_of_a_line));
        Board board = start;
        for (const Move move : line.moves) {
            const bool has_number = line.words.empty() || board.side_to_move() == Color::white;
            line.words.push_back(has_number ? move_label(board) + " " : "");
            line.words.back() += play_as_san(board, move);
        }
        found.lines.push_back(std::move(line));
    }
    return found;
}

Paragraph paragraph_of(const EngineLines::ScoredLine& line, std::size_t rank) {
    const auto invocation = [rank](const std::string& plies) {
        return intent::RunCommand{"line", std::to_string(rank) + plies};
    };
    Paragraph paragraph{{{right_aligned(to_string(line.score), 5), Tone::strong, invocation(""),
                          score_in_words(line.score) + ":"}}};
    for (const std::string& word : line.words)
        paragraph.words.push_back({word, Tone::plain,
                                   invocation(" " + std::to_string(paragraph.words.size())),
                                   san_in_words(split_words(word).back()) + ","});
    return paragraph;
}

/// "White [######....] Black".
std::string bar_text(Score score) {
    constexpr int cells = 20;
    const auto white = std::lround(coach::win_percent(score) * cells / 100);
    return "White [" + std::string(white, '#') + std::string(cells - white, '.') + "] Black";
}

} // namespace

EngineLines::EngineLines(GameView& view)
    : view_(view), player_(engine_of_settings(view.context)),
      is_on_(view.context.config().has_keyboard), engine_(player_, std::max(core_count() - 1, 1)),
      job_(view.context.mailbox()) {
    view_.scores_positions = is_on_;
}

void EngineLines::ask(int count, int time_factor) {
    is_on_ = true;
    count_ = count;
    if (!has_legal_move(view_.board()))
        return view_.context.say(
            "There is no move: " + outcome_in_words(*outcome_on(view_.board())) + ".");
    view_.context.tell(RevealPanel{PanelId::engine});
    is_asked_ = !is_on_screen();
    start(time_factor * (is_asked_ ? time_to_answer : time_to_watch));
}

void EngineLines::turn_off() {
    drop();
    is_on_ = view_.scores_positions = false;
    found_ = {};
    score_.reset();
}

void EngineLines::pause() {
    if (is_asked_)
        tell();
    if (job_.is_busy())
        drop();
}

void EngineLines::tick() {

    if (const PositionSetup here = view_.board().setup(); std::exchange(position_, here) != here) {
        drop();
        found_ = {};
    }
    view_.scores_positions = is_on_ && !is_on_screen();
    if (is_on_screen() && std::exchange(is_asked_, false))
        drop();
    const bool follows_cursor = is_on_ && is_on_screen() && !view_.coach_state.is_busy() &&
                                view_.context.dialog().question() == nullptr;
    if (follows_cursor && !has_searched_ && has_legal_move(view_.board()))
        start(time_to_watch);
    else if (!follows_cursor && !is_asked_)
        pause();
}

void EngineLines::add_to(Scene& scene) const {
    Panel& panel = scene.panels.emplace_back(
        Panel{.title = "Engine", .place = Panel::Place::tabbed, .id = PanelId::engine});
    if (!is_on_) {
        panel.widgets = {Prose{"The engine is off.", Tone::faint},
                         ButtonRow{"", {button_for("Turn it on", "engine", "on")}}};
        return;
    }
    if (is_on_screen()) {
        BoardState& board_state = *scene.board_state;
        const std::optional<Score> score =
            has_legal_move(view_.board()) ? score_
            : board_state.checked_king
                ? Score::mated_in(0).seen_by(board_state.position.side_to_move)
                : Score();
        board_state.score = view_.shows_score ? score : std::nullopt;
        board_state.chances = coach::win_percent(score.value_or(Score())) / 100;
    }
    std::vector<Paragraph> rows;
    for (const ScoredLine& line : found_.lines)
        rows.push_back(paragraph_of(line, rows.size() + 1));
    // The rows are kept while they are empty, so that nothing below them jumps.
    rows.resize(count_);
    ButtonRow controls{
        padded(found_.lines.empty() ? "" : "depth " + std::to_string(found_.depth), 8),
        {button_for("-", "lines", std::to_string(std::max(count_ - 1, 1))),
         button_for("+", "lines", std::to_string(std::min(count_ + 1, most_lines))),
         button_for("Off", "engine", "off")}};
    if (!found_.lines.empty() && !job_.is_busy())
        controls.buttons.push_back(button_for("Deeper", "deeper"));
    panel.widgets = {LinkedText(LinkedText::Overflow::cut, std::move(rows)), std::move(controls)};
    if (player_.kind == PlayerKind::external)
        panel.note = shortened(display_name(player_), 16);
}

void EngineLines::start(Milliseconds time) {
    has_searched_ = true;
    job_.start(
        {},
        [this, request = AnalysisEngine::AnalysisRequest{view_.cursor.played(), count_, time},
         board = view_.board()](const JobControl& control, const Job::Post& post) -> Action {
            const auto show = [&](const engine::Report& report) {
                post([this, found = found_in(report, board)] {
                    if (!found.lines.empty())
                        score_ = (found_ = found).lines.front().score;
                });
            };
            // An external engine may start slowly. If each move of the cursor stopped it, it would
            // never be ready.
            std::optional<BotFailure> failure = engine_.get_ready(closing_.get_token());
            if (!failure && !control.stop.stop_requested()) {
                const auto report = engine_.analyse(
                    request, control.stop, [&, began = steady_now()](const engine::Report& so_far) {
                        if (steady_now() - began >= time_to_settle)
                            show(so_far);
                    });
                report ? show(*report) : void(failure = report.error());
            }
            return [this, failure] { finish(failure); };
        });
}

void EngineLines::drop() {
    job_.cancel();
    has_searched_ = false;
}

void EngineLines::finish(const std::optional<BotFailure>& failure) {
    if (failure) {
        view_.context.warn(failure->message + "; the lines are off");
        is_asked_ = false;
        turn_off();
    } else if (is_asked_) {
        tell();
    }
}

void EngineLines::tell() {
    constexpr std::size_t plies_to_say = 4;
    constexpr std::size_t plies_to_write = 8;
    is_asked_ = false;
    if (found_.lines.empty())
        return view_.context.say("Stopped.");
    TextPage page{display_name(player_) + " at depth " + std::to_string(found_.depth), {}};
    for (const ScoredLine& line : found_.lines) {
        const auto first = [&](std::size_t plies) {
            return line_text(view_.board(),
                             std::span(line.moves).first(std::min(plies, line.moves.size())));
        };
        page.entries.push_back(
            {"Line " + std::to_string(page.entries.size() + 1),
             {padded(to_string(line.score), 7) + first(plies_to_write).written(),
              first(plies_to_say).spoken() + ". " + score_in_words(line.score)}});
    }
    page.entries.push_back({"", {bar_text(found_.lines.front().score), ""}});
    view_.context.tell(Narration{{std::move(page)}});
}

} // namespace heatmate::app
