#include "coach/peer_stats.hpp"

#include "engine/human_model.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

constexpr Rating beginner{900};

void add_once(MoveList& moves, Move move) {
    if (std::ranges::count(moves, move) == 0)
        moves.push_back(move);
}

void add_likely(MoveList& moves, const engine::HumanModel& people, Rating rating) {
    constexpr double least_chance = 0.08;
    for (const auto& [move, chance] : people.at(rating))
        if (chance >= least_chance)
            add_once(moves, move);
}

double share_playing(const MoveList& moves, const auto& chances) {
    double share = 0;
    for (const auto& [move, chance] : chances)
        share += std::ranges::count(moves, move) > 0 ? chance : 0;
    return share;
}

std::string players_rated(Rating rating) {
    return "players rated about " + std::to_string((points_of(rating) + 50) / 100 * 100);
}

} // namespace

void survey_likely_moves(CoachEngine& coach_engine, const GameLine& game, MoveVerdict& verdict) {
    constexpr double unlikely = 0.2;
    const bool is_blamed = verdict.judgement != MoveClassification::sound;
    if (verdict.best.moves.empty() || (!is_blamed && verdict.best.moves.front() != verdict.move))
        return;
    const engine::HumanModel people(game);
    if (!is_blamed && people.chance_of(verdict.move, beginner) >= unlikely)
        return;
    MoveList moves{verdict.best.moves.front()};
    for (const Rating rating : {beginner, average_rating, master_rating})
        add_likely(moves, people, rating);
    verdict.good_moves = {moves.front()};
    if (is_blamed) {
        verdict.bad_moves = {verdict.move};
        std::erase(moves, verdict.move);
    }
    if (moves.size() == 1)
        return;
    const std::vector<engine::Variation> lines =
        coach_engine.lines_of(game, moves, RelativeSearchEffort::brief);
    for (const engine::Variation& line : lines) {
        const MoveClassification judgement =
            judgement_of(drop_between(lines.front().score, line.score));
        if (judgement != MoveClassification::inaccuracy && line.moves.front() != moves.front())
            add_once(judgement == MoveClassification::sound ? verdict.good_moves
                                                            : verdict.bad_moves,
                     line.moves.front());
    }
}

PeerStats peer_stats_of(const GameLine& game, const MoveVerdict& verdict, Rating rating) {
    const engine::HumanModel people(game);
    const auto own = people.at(rating);
    return {
        .rating = rating,
        .same_move_share = share_playing({verdict.move}, own),
        .mistake_share = share_playing(verdict.bad_moves, own),
        .stronger_good_share = share_playing(verdict.good_moves, people.at(rating + stronger_by)),
    };
}

std::string remark_on(const MoveVerdict& verdict, const PeerStats& peers) {
    constexpr double tempting = 0.5;
    if (verdict.judgement == MoveClassification::sound)
        return peers.is_hard_to_find() ? "Well found: few " + players_rated(peers.rating) +
                                             " would, and most go wrong here."
                                       : "";
    // A tactic that most players fall for is worth learning, so the remark points it out.
    const bool is_trap = verdict.reason && verdict.reason->reply && verdict.reason->reply->wins &&
                         !verdict.reason->is_a_miss() &&
                         verdict.reason->reply->wins->key_theme() != nullptr;
    return is_trap && peers.same_move_share > tempting
               ? "The trap is worth knowing: most " + players_rated(peers.rating) + " fall into it."
               : "";
}

engine::Variation natural_line(CoachEngine& coach_engine, const GameLine& game) {
    constexpr int as_good = 15;
    engine::Variation best = coach_engine.best_line(game);
    if (best.moves.empty() || best.score.is_mate())
        return best;
    const Move likeliest = engine::HumanModel(game).at(master_rating).front().move;
    if (likeliest == best.moves.front())
        return best;
    const std::vector<engine::Variation> lines =
        coach_engine.lines_of(game, {best.moves.front(), likeliest}, RelativeSearchEffort::usual);
    for (const engine::Variation& line : lines)
        if (line.moves.front() == likeliest &&
            lines.front().score.centipawns() - line.score.centipawns() <= as_good)
            return line;
    return best;
}

} // namespace heatmate::coach
