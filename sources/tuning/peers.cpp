#include "tuning/peers.hpp"

#include "core/hash.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/running_mean.hpp"
#include "core/text.hpp"
#include "rules/game.hpp"
#include "storage/player_rating.hpp"
#include "training/insights/archive.hpp"
#include "training/insights/findings.hpp"
#include "training/insights/peers.hpp"
#include "tuning/game_file.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

using training::GameSummary;
using training::MistakePattern;

/// The reviewed sides of players of about one rating.
struct RatingBand {
    Rating rating;
    std::vector<GameSummary> games{};
    std::vector<Rating> ratings{};
};

GameSummary summary_for(const PgnGame& game, Color side, const training::SummaryCache& cache) {
    const training::SummaryCache::Key key{
        hash_of(to_uci(game.moves()), hash_of(training::review_version, index_of(side)))};
    if (auto known = cache.find(key))
        return *std::move(known);
    GameSummary summary = training::summary_of(game,
                                               *coach::review_game({game.start, game.moves()}, {},
                                                                   coach::NodeBudget::survey,
                                                                   training::focus_on(game, side)),
                                               side);
    cache.keep(key, summary);
    return summary;
}

/// Fills the bands from every second game, beginning with the first if `parity` is 1.
void fill_bands(std::span<RatingBand> bands, const PeerSample& sample, int parity,
                const TaskControl& task) {
    constexpr int half_width = 100;
    struct SideToReview {
        PgnGame game;
        Color side;
        RatingBand* band;
        std::size_t place;
    };
    std::vector<SideToReview> sides;
    int number = 0;
    for_each_game(sample.games, task, [&](const PgnGame& game) {
        if (++number % 2 != parity)
            return;
        const ByColor<Rating> ratings = coach::ratings_in(game.tags, Rating{});
        for (const Color side : both_colors)
            for (RatingBand& band : bands) {
                if (std::abs(points_of(ratings[side]) - points_of(band.rating)) > half_width ||
                    std::ssize(band.games) >= sample.sides ||
                    !counts_for(side, board_at_end({game.start, game.moves()})))
                    continue;
                sides.push_back({game, side, &band, band.games.size()});
                band.games.emplace_back();
                band.ratings.push_back(ratings[side]);
            }
    });
    const training::SummaryCache cache(sample.cache);
    for_each_in_parallel(sides.size(), [&](std::size_t index) {
        if (task.is_cancelled())
            return;
        const auto& [game, side, band, place] = sides[index];
        band->games[place] = summary_for(game, side, cache);
        if (index % 500 == 499)
            task.report(std::to_string(index + 1) + " of " + counted(std::ssize(sides), "side"));
    });
    if (task.is_cancelled())
        throw std::runtime_error("stopped; nothing was written");
    if (std::ranges::any_of(bands, [](const RatingBand& band) { return band.games.empty(); }))
        throw std::runtime_error("not every rating got a game");
}

/// The rate with which as many games would show a pattern as do, found by bisection.
double fitted_rate(const RatingBand& band, MistakePattern pattern) {
    const auto surplus_at = [&](double rate) {
        double surplus = 0;
        for (const GameSummary& game : band.games)
            surplus += 1 - std::exp(-rate * game.opportunities_for(pattern)) -
                       (game.case_of(pattern) ? 1 : 0);
        return surplus;
    };
    double low = 0;
    double high = 2;
    while (high - low > 1e-6)
        (surplus_at((low + high) / 2) < 0 ? low : high) = (low + high) / 2;
    return low;
}

double mistake_rate(const RatingBand& band) {
    double mistakes = 0;
    double moves = 0;
    for (const GameSummary& game : band.games) {
        mistakes += game.count_from(coach::MoveClassification::mistake);
        moves += game.moves();
    }
    return mistakes / moves;
}

double mean_accuracy(const RatingBand& band, std::optional<training::GamePhase> phase) {
    RunningMean mean;
    for (const GameSummary& game : band.games)
        if (const auto accuracy =
                phase ? game.figures.phases[*phase].accuracy : game.figures.accuracy)
            mean.add(*accuracy);
    return mean.value();
}

using BandFigure = std::function<double(const RatingBand&)>;

/// The ratio of a figure in two samples, over all ratings. For a rare pattern it stays near one.
double factor_between(const std::vector<RatingBand>& scored,
                      const std::vector<RatingBand>& unscored, const BandFigure& figure) {
    constexpr double prior = 15;
    double seen = prior;
    double expected = prior;
    for (std::size_t index = 0; index < scored.size(); ++index) {
        const auto sides = static_cast<double>(unscored[index].games.size());
        seen += sides * figure(unscored[index]);
        expected += sides * figure(scored[index]);
    }
    return seen / expected;
}

std::vector<RatingBand> peer_bands_of(const PeerSample& sample, const TaskControl& task) {
    std::vector<RatingBand> bands(training::peer_ratings.size());
    std::ranges::transform(training::peer_ratings, bands.begin(),
                           [](Rating rating) { return RatingBand{rating}; });
    fill_bands(bands, sample, 0, task);
    return bands;
}

std::string sizes_of(const std::vector<RatingBand>& bands) {
    std::vector<std::string> sizes(bands.size());
    std::ranges::transform(bands, sizes.begin(), [](const RatingBand& band) {
        return std::to_string(band.games.size());
    });
    return listed(sizes);
}

std::string peer_rows(const std::vector<RatingBand>& bands,
                      const std::vector<RatingBand>& unscored) {
    std::string rows;
    const auto add = [&](const std::string& code, const BandFigure& figure) {
        std::vector<std::string> values(bands.size());
        std::ranges::transform(bands, values.begin(), [&](const RatingBand& band) {
            return with_decimals(figure(band), 3);
        });
        // How a game ended does not depend on its review.
        const double factor = code == training::code_of({MistakePattern::Kind::loses_on_time})
                                  ? 1
                                  : factor_between(bands, unscored, figure);
        rows += "    PeerStatistic{\"" + code + "\", {" + join(values, ", ") + "}, " +
                with_decimals(factor, 3) + "},\n";
    };
    add(training::accuracy_code({}),
        [](const RatingBand& band) { return mean_accuracy(band, {}); });
    for (const training::GamePhase phase : training::all_phases)
        add(training::accuracy_code(phase),
            [phase](const RatingBand& band) { return mean_accuracy(band, phase); });
    add("mistakes", [](const RatingBand& band) { return 100 * mistake_rate(band); });
    for (const MistakePattern pattern : training::all_patterns())
        add(code_of(pattern),
            [pattern](const RatingBand& band) { return 100 * fitted_rate(band, pattern); });
    return rows;
}

/// The findings on a player made of random games, of which twice the usual share show `doubled`.
std::vector<training::Finding> findings_on_stitched(const RatingBand& band, int games,
                                                    std::optional<MistakePattern> doubled,
                                                    Random& random) {
    std::vector<training::RatedSummary> pool;
    for (std::size_t index = 0; index < band.games.size(); ++index)
        pool.push_back({&band.games[index], band.ratings[index]});
    random.shuffle(pool);
    if (doubled) {
        const auto shows = [&](const training::RatedSummary& game) {
            return game.summary->case_of(*doubled).has_value();
        };
        const auto others = std::stable_partition(pool.begin(), pool.end(), shows);
        const auto cases = others - pool.begin();
        pool.erase(pool.begin() + std::min<std::ptrdiff_t>(
                                      cases, std::lround(2.0 * games * static_cast<double>(cases) /
                                                         static_cast<double>(pool.size()))),
                   others);
    }
    pool.resize(std::min<std::size_t>(pool.size(), games));
    random.shuffle(pool);
    return findings_in(pool, training::PeerSpeed::same);
}

} // namespace

std::string peer_figures_source(const PeerSample& scored, const PeerSample& unscored,
                                const TaskControl& task) {
    const std::vector<RatingBand> bands = peer_bands_of(scored, task);
    const std::vector<RatingBand> others = peer_bands_of(unscored, task);
    return "#pragma once\n\n// Written by `tuning peers`, from " + sizes_of(bands) +
           " sides of rated games with scores,\n// and " + sizes_of(others) +
           " without.\n\n#include \"training/insights/peers.hpp\"\n\n"
           "namespace heatmate::training {\n\n/// Figures of typical players by rating. A "
           "rate is per hundred opportunities.\n"
           "inline constexpr std::array peer_figures{\n" +
           peer_rows(bands, others) + "};\n\n} // namespace heatmate::training\n";
}

std::string findings_report(const PeerSample& sample, Rating rating, const TaskControl& task) {
    constexpr int players = 200;
    RatingBand band{rating};
    fill_bands({&band, 1}, sample, 1, task);
    const training::PeerGroup peers{rating, band.games.front().figures.scores};
    Random random(Seed{1});
    using enum training::Finding::Verdict;
    const auto told = [&](int games, std::optional<MistakePattern> doubled,
                          training::Finding::Verdict verdict = weakness) {
        const auto is_told = [&](const training::Finding& finding) {
            return finding.verdict == verdict &&
                   doubled.value_or(finding.pattern) == finding.pattern;
        };
        int count = 0;
        for (int player = 0; player < players; ++player)
            count +=
                std::ranges::any_of(findings_on_stitched(band, games, doubled, random), is_told)
                    ? 1
                    : 0;
        return (doubled ? code_of(*doubled) + " doubled" : "usual") + ", " +
               counted(games, "game") + ": " + std::to_string(count) + " of " +
               std::to_string(players) + " are told" +
               (verdict == strength ? " of a strength\n" : "\n");
    };
    std::string report =
        counted(std::ssize(band.games), "side") + ", with accuracy " +
        with_decimals(mean_accuracy(band, {}), 1) + " (usually " +
        with_decimals(training::usual_accuracy(peers, {}), 1) + ") and " +
        with_decimals(mistake_rate(band) / training::usual_mistake_rate(peers), 2) +
        " times the usual mistakes\n";
    for (const int games : {30, 300})
        report += told(games, std::nullopt) + told(games, std::nullopt, strength);
    for (const auto kind : {MistakePattern::Kind::allows, MistakePattern::Kind::misses})
        for (const auto theme :
             {coach::Theme::hanging_piece, coach::Theme::fork, coach::Theme::pin})
            report += told(100, MistakePattern{kind, theme});
    return report;
}

} // namespace heatmate::tuning
