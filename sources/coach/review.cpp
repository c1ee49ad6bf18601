#include "coach/review.hpp"

#include "bots/book/opening_book.hpp"
#include "coach/move_analysis.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace heatmate::coach {

namespace {

/// The number of moves that one fresh engine analyses, last move first, so that its transposition
/// table knows what follows. The runs are independent, so the result does not depend on the
/// threads.
constexpr std::size_t run_of_moves = 8;

/// With a focus on one side, only what may be its mistakes is worth a closer look.
bool is_worth_a_look(const MovesToReview& focus, Color mover, Score best, Score played) {

    // Another engine's scores are surer than those of a first look.
    const double least_drop = focus.scores.empty() ? 5 : near_mistake;
    return !focus.side ||
           (focus.side == mover && (drop_between(best, played) >= least_drop ||
                                    judgement_of(best, played) >= MoveClassification::mistake));
}

MoveAnalysis::SecondLook second_look_for(const MovesToReview& focus) {
    return focus.side ? MoveAnalysis::SecondLook::brief : MoveAnalysis::SecondLook::full;
}

void examine_run(GameReview& review, std::size_t first, CoachEngine& coach_engine,
                 const MovesToReview& focus, const std::function<void()>& on_move) {
    // A review of one side has a small budget, and puts more of it into the first look.
    const RelativeSearchEffort look =
        focus.side ? RelativeSearchEffort::careful : RelativeSearchEffort::quick;
    std::size_t ply = std::min(first + run_of_moves, review.verdicts.size());
    engine::Variation reply =
        coach_engine.reply_to(review.line_before(ply - 1), review.game.moves[ply - 1], look);
    while (ply-- > first) {
        const GameLine before = review.line_before(ply);
        const MoveAnalysis analysis{
            before, review.game.moves[ply], coach_engine.best_line(before, look),
            reply,  review.verdicts.size(), second_look_for(focus)};
        review.verdicts[ply] =
            is_worth_a_look(focus, review.mover_of(ply), analysis.best.score, -reply.score)
                ? examine(coach_engine, analysis)
                : MoveVerdict{analysis.move, analysis.best, analysis.reply};
        reply = review.verdicts[ply].best;
        on_move();
    }
}

void examine_suspects(GameReview& review, std::size_t first, CoachEngine& coach_engine,
                      const MovesToReview& focus, const std::function<void()>& on_move) {
    for (std::size_t ply = std::min(first + run_of_moves, review.verdicts.size()); ply-- > first;
         on_move()) {
        const Color mover = review.mover_of(ply);
        const Move move = review.game.moves[ply];
        // The given scores begin after the first move.
        const Score before =
            ply == 0
                ? coach_engine.best_line(review.line_before(0), RelativeSearchEffort::quick).score
                : focus.scores[ply - 1].seen_by(mover);
        const Score after = focus.scores[ply].seen_by(mover);
        review.verdicts[ply] = {move, {before, {}}, {-after, {}}};
        if (is_worth_a_look(focus, mover, before, after)) {
            MoveAnalysis analysis = quick_analysis_of(coach_engine, review.line_before(ply), move);
            analysis.moves_to_analyse = review.verdicts.size();
            analysis.second_look = second_look_for(focus);
            review.verdicts[ply] = examine(coach_engine, std::move(analysis));
        }
    }
}

std::optional<BotFailure> examine_all(GameReview& review, const PlayerSpec& engine,
                                      const JobControl& job_control, NodeBudget effort,
                                      const MovesToReview& focus) {
    const std::stop_token& stop = job_control.stop;
    const std::size_t moves = review.verdicts.size();
    std::atomic<std::size_t> next_run = 0;
    std::mutex mutex;
    std::size_t done = 0;
    std::vector<bool> is_run_done(moves / run_of_moves + 1);
    std::size_t told = 0;
    std::optional<BotFailure> failure;
    const auto count_move = [&] {
        const std::scoped_lock lock(mutex);
        ++done;
        job_control.on_progress(static_cast<std::int64_t>(done),
                                static_cast<int>(100 * done / moves));
    };
    in_parallel(std::min(core_count(), static_cast<int>(moves / run_of_moves) + 1),
                [&](int /*thread*/) {
                    for (std::size_t first = 0;
                         (first = run_of_moves * next_run++) < moves && !stop.stop_requested();) {
                        CoachEngine coach_engine(engine, effort, stop);
                        (focus.scores.empty() ? examine_run : examine_suspects)(
                            review, first, coach_engine, focus, count_move);
                        const std::scoped_lock lock(mutex);
                        if (!failure)
                            failure = coach_engine.failure();
                        if (failure || stop.stop_requested())
                            return;
                        is_run_done[first / run_of_moves] = true;
                        for (; told < moves && is_run_done[told / run_of_moves]; ++told)
                            focus.on_verdict(told, review.verdicts[told]);
                    }
                });
    return failure;
}

} // namespace

GameLine GameReview::line_before(std::size_t ply) const {
    return {game.start,
            {game.moves.begin(), game.moves.begin() + static_cast<std::ptrdiff_t>(ply)}};
}

int GameReview::count(Color side, MoveClassification judgement) const {
    int count = 0;
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply)
        count += mover_of(ply) == side && verdicts[ply].judgement == judgement ? 1 : 0;
    return count;
}

std::vector<std::size_t> GameReview::mistakes(std::optional<Color> side) const {
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply)
        if (verdicts[ply].judgement >= MoveClassification::mistake &&
            side.value_or(mover_of(ply)) == mover_of(ply))
            plies.push_back(ply);
    return plies;
}

std::vector<std::size_t> GameReview::ranked_mistakes(std::optional<Color> side,
                                                     MoveClassification least) const {
    // A greater drop is no more instructive, and a mistake that everyone makes still teaches a
    // little.
    constexpr double decisive_drop = 35;
    constexpr double least_teaching = 0.1;
    std::vector<std::size_t> plies;
    std::vector<double> teaching(verdicts.size());
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply) {
        if (verdicts[ply].judgement < least || side.value_or(mover_of(ply)) != mover_of(ply))
            continue;
        plies.push_back(ply);
        teaching[ply] = std::min(verdicts[ply].drop, decisive_drop) *
                        (least_teaching + peer_stats_at(ply).stronger_good_share);
    }
    std::ranges::stable_sort(plies, std::greater(), [&](std::size_t ply) { return teaching[ply]; });
    return plies;
}

std::vector<std::size_t> GameReview::hard_good_moves() const {
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply)
        if (!verdicts[ply].is_noteworthy() && !verdicts[ply].bad_moves.empty() &&
            peer_stats_at(ply).is_hard_to_find())
            plies.push_back(ply);
    return plies;
}

void GameReview::remember_peer_stats() {
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply)
        if (verdicts[ply].is_noteworthy() || !verdicts[ply].bad_moves.empty())
            known_peer_stats[ply] = peer_stats_at(ply);
}

void GameReview::derive_opening_and_accuracy() {
    if (const Opening* known = OpeningBook::shared()->opening_of(game))
        opening = known->eco + " " + known->name;
    std::vector<double> chances(scores.size());
    std::ranges::transform(scores, chances.begin(), win_percent);
    accuracy = game_accuracy(chances, game.start.side_to_move);
}

PeerStats GameReview::peer_stats_at(std::size_t ply) const {
    if (const auto known = known_peer_stats.find(ply);
        known != known_peer_stats.end() && known->second.rating == ratings[mover_of(ply)])
        return known->second;
    return peer_stats_of(line_before(ply), verdicts[ply], ratings[mover_of(ply)]);
}

std::optional<GameReview> review_game(const GameLine& game, const JobControl& job_control,
                                      NodeBudget effort, const MovesToReview& focus) {
    Expected<GameReview> review = review_by({PlayerKind::engine}, game, job_control, effort, focus);
    return review ? std::optional(*std::move(review)) : std::nullopt;
}

Expected<GameReview> review_by(const PlayerSpec& engine, const GameLine& game,
                               const JobControl& job_control, NodeBudget effort,
                               const MovesToReview& focus) {
    GameReview review{.game = game, .verdicts = std::vector<MoveVerdict>(game.moves.size())};
    const auto failure = examine_all(review, engine, job_control, effort, focus);
    if (job_control.stop.stop_requested())
        return Error{"the review was stopped"};
    if (failure)
        return Error{failure->message};

    const engine::Variation first =
        game.moves.empty() ? CoachEngine(engine, effort, job_control.stop).best_line(game)
                           : review.verdicts.front().best;
    review.scores = {first.score.seen_by(review.mover_of(0))};
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply)
        review.scores.push_back(focus.scores.empty() ? review.verdicts[ply].reply.score.seen_by(
                                                           review.mover_of(ply + 1))
                                                     : focus.scores[ply]);
    review.derive_opening_and_accuracy();
    return review;
}

ByColor<Rating> ratings_in(const std::vector<PgnTag>& tags, Rating otherwise) {
    ByColor<Rating> ratings;
    for (const Color side : both_colors) {
        const auto points =
            parse_in_range(tag_value(tags, name_of(side) + "Elo"), 100, most_rating_points);
        ratings[side] = points ? rating_earned_at(tag_value(tags, "Site"), *points) : otherwise;
    }
    return ratings;
}

} // namespace heatmate::coach
