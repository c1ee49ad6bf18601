#include "training/insights/archive.hpp"

#include "coach/annotation.hpp"
#include "core/hash.hpp"

#include <algorithm>

namespace heatmate::training {

ReviewCache archive_cache(const DataPaths& folders, coach::NodeBudget effort) {
    return {folders, std::min(effort, coach::NodeBudget::survey)};
}

coach::MovesToReview focus_on(const PgnGame& game, Color side) {
    return {side, coach::evaluations_in(game)};
}

Expected<ReviewedGame> reviewed(const ArchivedGame& game, const ArchiveConfig& config,
                                const std::stop_token& stop) {
    auto record = library::GameReader().read(game.found);
    if (!record)
        return record.error();
    auto review =
        archive_cache(config.folders, config.effort)
            .review({record->start, record->moves()}, focus_on(*record, game.side), {stop});
    if (!review)
        return Error{"the review was stopped"};
    review->ratings = coach::ratings_in(record->tags, game.rating);
    return ReviewedGame{*std::move(record), *std::move(review)};
}

Archive::Archive(ArchiveConfig config, const std::stop_token& stop)
    : config_(std::move(config)),
      summaries_(config_.folders.cache.empty() ? "" : config_.folders.cache / "summaries") {
    // Rounded, so that a summary stays valid while the rating moves a little.
    const Rating usual{(points_of(config_.rating) + 100) / 200 * 200};
    library::Query query{.mine = library::MyGamesFilter{config_.names}};
    if (config_.player == ArchiveConfig::Player::guest)
        query.folders = {library::GameFolder::imported};
    library::FoundGames all =
        library::Library(config_.folders, {stop}, library::folders_without_studies)
            .find(query, 0, library::all_games);
    games_.reserve(all.games.size());
    for (library::FoundGame& found : all.games)
        if (const auto side = found.my_side(config_.names);
            side && found.row.counted[*side] == library::CountsInStats::yes &&
            found.row.play_status != library::PlayedGameStatus::is_resumable) {
            const Rating rating = found.row.rating(*side).value_or(usual);
            ArchivedGame& game = games_.emplace_back(ArchivedGame{std::move(found), *side, rating});
            game.summary = summaries_.find(key_of(game));
        }
}

GameSelection Archive::games() const {
    GameSelection all(games_.size());
    std::ranges::transform(games_, all.begin(), [](const ArchivedGame& game) { return &game; });
    return all;
}

std::optional<Error> Archive::review(const GameSelection& games, const JobControl& job_control) {
    const std::ptrdiff_t count = count_unreviewed(games);
    std::optional<Error> first_error;
    std::int64_t done = 0;
    for (const ArchivedGame* chosen : games) {
        ArchivedGame& game = games_[chosen - games_.data()];
        if (game.summary)
            continue;
        job_control.on_progress(done, static_cast<int>(100 * done / count));
        const auto result = reviewed(game, config_, job_control.stop);
        if (job_control.stop.stop_requested())
            break;
        if (result)
            game.summary = summary_of(result->record, result->review, game.side);
        const auto error = result ? summaries_.keep(key_of(game), *game.summary) : result.error();
        first_error = first_error ? first_error : error;
        ++done;
    }
    return first_error;
}

SummaryCache::Key Archive::key_of(const ArchivedGame& game) const {
    std::uint64_t key = mix_bits(review_conditions() + static_cast<std::uint64_t>(config_.effort));
    const auto add = [&key](auto value) {
        key = mix_bits(key + static_cast<std::uint64_t>(value));
    };
    add(game.side);
    add(points_of(game.rating));
    add(game.found.content_hash);
    for (const library::GameLocation& copy : game.found.copies)
        add(copy.content_hash);
    return SummaryCache::Key{key};
}

std::ptrdiff_t count_unreviewed(const GameSelection& games) {
    return std::ranges::count_if(games, [](const ArchivedGame* game) { return !game->summary; });
}

} // namespace heatmate::training
