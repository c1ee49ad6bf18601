#include "bots/match/match.hpp"

#include "bots/book/opening_book.hpp"
#include "bots/match/openings.hpp"
#include "core/parallel.hpp"
#include "notation/pgn/game_record.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace heatmate {

namespace {

GameLine opening_for(const MatchPlan& plan, std::size_t pair) {
    const GameLine& line = plan.openings[pair % plan.openings.size()];
    const Seed seed{mix_bits(~static_cast<std::uint64_t>(plan.bots.seed)) + pair};
    return plan.varies_openings && pair >= plan.openings.size() ? with_more_moves(line, seed)
                                                                : line;
}

/// The players' names for the PGN. An engine's `id name` is preferred to its file name. If two
/// different players still have the same name, each gets its command-line form added.
ByColor<std::string> names_of(const ByColor<PlayerSpec>& players,
                              const ByColor<std::unique_ptr<Bot>>& bots) {
    ByColor<std::string> names;
    for (const Color color : both_colors)
        names[color] = bots[color]->own_name().empty() ? display_name(players[color])
                                                       : bots[color]->own_name();
    if (names[Color::white] == names[Color::black] &&
        players[Color::white] != players[Color::black])
        for (const Color color : both_colors)
            names[color] += " (" + to_string(players[color]) + ")";
    return names;
}

std::optional<MatchGame> play_match_game(const MatchPlan& plan, int index,
                                         const std::stop_token& stop) {
    const Color first = index % 2 == 0 ? Color::white : Color::black;
    // Each game has seeds of its own, so that it does not matter which thread plays it.
    Random random(Seed{mix_bits(static_cast<std::uint64_t>(plan.bots.seed)) + index});
    ByColor<std::unique_ptr<Bot>> bots;
    ByColor<PlayerSpec> players;
    players[first] = plan.first;
    players[opposite(first)] = plan.second;
    for (const Color color : {first, opposite(first)})
        bots[color] =
            make_bot(players[color], {random.next_seed(), plan.bots.book, plan.bots.imitations});
    const auto played = referee(game_along(opening_for(plan, index / 2), plan.clock),
                                {bots[Color::white].get(), bots[Color::black].get()}, stop);
    if (!played)
        return std::nullopt;

    PgnGame record = record_of(played->game);
    set_tag(record.tags, "Event", "Heatmate match");
    set_tag(record.tags, "Round", std::to_string(index + 1));
    for (const Color color : both_colors)
        set_tag(record.tags, name_of(color), names_of(players, bots)[color]);
    name_opening(record);
    const std::optional<Color> winner = played->game.outcome()->winner;
    return MatchGame{index + 1, std::move(record),
                     !winner           ? WinDrawOrLoss::draw
                     : winner == first ? WinDrawOrLoss::win
                                       : WinDrawOrLoss::loss,
                     played->incident, played->is_void};
}

} // namespace

MatchScore play_match(const MatchPlan& plan, std::stop_source stop, const MatchListener& on_game) {
    MatchScore match_score;
    std::atomic<int> next_index = 0;
    std::mutex mutex;
    std::map<int, MatchGame> finished;
    const auto hand_in = [&](MatchGame game) {
        const std::scoped_lock lock(mutex);
        finished.emplace(game.number, std::move(game));
        while (!stop.stop_requested() && finished.contains(match_score.games() + 1)) {
            const MatchGame next = std::move(finished.extract(match_score.games() + 1).mapped());
            match_score.add(next.score);
            on_game(next, match_score);
            if (plan.sprt && std::abs(match_score.log_likelihood_ratio(*plan.sprt)) >= Sprt::bound)
                stop.request_stop();
        }
    };
    in_parallel(std::min(plan.concurrency, plan.games), [&](int /*thread*/) {
        try {
            for (int index = next_index++; index < plan.games && !stop.stop_requested();
                 index = next_index++)
                if (auto game = play_match_game(plan, index, stop.get_token()))
                    hand_in(std::move(*game));
        } catch (...) {
            stop.request_stop();
            throw;
        }
    });
    return match_score;
}

} // namespace heatmate
