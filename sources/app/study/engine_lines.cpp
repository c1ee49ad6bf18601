#include "app/study/engine_lines.hpp"

#include "app/shared/wording.hpp"
#include "coach/accuracy.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace heatmate::app {

namespace {

/// The search time in the full screen. A user who has not moved on by then has likely stopped
/// looking.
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
    Paragraph paragraph{
        {{right_aligned(to_string(line.score), 5), PanelWord::Emphasis::strong, invocation("")}}};
    for (const std::string& word : line.words)
        paragraph.words.push_back({word, PanelWord::Emphasis::plain,
                                   invocation(" " + std::to_string(paragraph.words.size()))});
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
      worker_(view.context.config().wake) {
    view_.scores_positions = is_on_ && !view_.context.is_full_screen();
}

void EngineLines::ask(int count, int time_factor) {
    is_on_ = true;
    count_ = count;
    if (!has_legal_move(view_.board()))
        return view_.context.say(
            "There is no move: " + outcome_in_words(*outcome_on(view_.board())) + ".");
    is_asked_ = !view_.context.is_full_screen();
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
    if (worker_.is_busy())
        drop();
}

void EngineLines::tick() {
    const AppContext& context = view_.context;
    if (const PositionSetup here = view_.board().setup(); std::exchange(position_, here) != here) {
        drop();
        found_ = {};
    }
    worker_.deliver();
    view_.scores_positions = is_on_ && !context.is_full_screen();
    const bool follows_cursor = is_on_ && context.is_full_screen() &&
                                !view_.coach_state.is_busy() &&
                                view_.context.dialog().question() == nullptr;
    if (follows_cursor && !has_searched_ && has_legal_move(view_.board()))
        start(time_to_watch);
    else if (!follows_cursor && !is_asked_)
        pause();
}

void EngineLines::decorate(BoardState& board_state) const {
    if (!is_on_ || !view_.context.is_full_screen())
        return;
    const std::optional<Score> score =
        has_legal_move(view_.board()) ? score_
        : board_state.checked_king ? Score::mated_in(0).seen_by(board_state.position.side_to_move)
                                   : Score();
    board_state.score = view_.shows_score ? score : std::nullopt;
    board_state.chances = coach::win_percent(score.value_or(Score())) / 100;

    const auto button = [](const char* label, intent::RunCommand invocation) {
        return PanelWord{label, PanelWord::Emphasis::plain, std::move(invocation)};
    };
    Paragraph heading{
        {{padded(shortened(display_name(player_), 10), 9), PanelWord::Emphasis::strong},
         button("[-]", {"lines", std::to_string(std::max(count_ - 1, 1))}),
         button("[+]", {"lines", std::to_string(std::min(count_ + 1, most_lines))})}};
    if (!found_.lines.empty())
        heading.words.push_back({"depth " + std::to_string(found_.depth)});
    if (!found_.lines.empty() && !worker_.is_busy())
        heading.words.push_back(button("[>]", {"deeper"}));
    std::vector<Paragraph> rows{heading};
    for (const ScoredLine& line : found_.lines)
        rows.push_back(paragraph_of(line, rows.size()));
    // The rows are kept while they are empty, so that the moves below do not jump.
    rows.resize(count_ + 1);
    board_state.panels.emplace(board_state.panels.begin(), Panel::Overflow::cut, std::move(rows));
}

void EngineLines::start(Milliseconds time) {
    drop();
    has_searched_ = true;
    request_ = {view_.cursor.played(), count_, time};
    if (!worker_.is_busy())
        launch();
}

void EngineLines::drop() {
    ++round_;
    request_.reset();
    has_searched_ = false;
    worker_.hurry();
}

void EngineLines::launch() {
    worker_.start([this, round = round_, request = *std::exchange(request_, std::nullopt),
                   board = view_.board()](const auto& stop, const auto& post) -> Action {
        const auto show = [&](const engine::Report& report) {
            post([this, round, found = found_in(report, board)] {
                if (round == round_ && !found.lines.empty())
                    score_ = (found_ = found).lines.front().score;
            });
        };
        // A step must not cut short the start of an outside engine, or it would never be ready.
        std::optional<BotFailure> failure = engine_.get_ready(closing_.get_token());
        if (!failure && !stop.stop_requested()) {
            const auto report = engine_.analyse(
                request, stop, [&, began = steady_now()](const engine::Report& so_far) {
                    if (steady_now() - began >= time_to_settle)
                        show(so_far);
                });
            report ? show(*report) : void(failure = report.error());
        }
        return [this, round, failure] {
            if (round == round_ || (failure && failure->could_not_play))
                finish(failure);
            else if (request_)
                launch();
        };
    });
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
            return numbered_line(view_.board(),
                                 std::span(line.moves).first(std::min(plies, line.moves.size())));
        };
        page.entries.push_back(
            {"Line " + std::to_string(page.entries.size() + 1),
             {padded(to_string(line.score), 7) + first(plies_to_write),
              with_moves(first(plies_to_say)).spoken + ". " + score_in_words(line.score)}});
    }
    page.entries.push_back({"", {bar_text(found_.lines.front().score), ""}});
    view_.context.tell(std::move(page));
}

} // namespace heatmate::app
