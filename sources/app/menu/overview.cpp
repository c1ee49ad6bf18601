#include "app/menu/overview.hpp"

#include "app/shared/game_view.hpp"
#include "app/shared/my_rating.hpp"
#include "library/index/date.hpp"
#include "library/library.hpp"
#include "library/query.hpp"
#include "training/insights/archive.hpp"
#include "training/insights/review_cache.hpp"

namespace heatmate::app {

namespace {

constexpr std::size_t most_unfinished_shown = 5;

std::optional<Overview::LatestGame> if_unreviewed(const std::filesystem::path& path,
                                                  const training::ReviewCache& cache) {
    std::vector<std::string> complaints;
    const auto game = summarize_saved_game(path, complaints);
    const std::optional<Color> side = game ? game->summary.human_side() : std::nullopt;
    if (!side || game->record.main_line.moves.size() < 2 ||
        cache.find({game->record.start, game->record.moves()}, {}))
        return std::nullopt;
    return {{game->summary, *side, static_cast<int>(game->record.main_line.moves.size() + 1) / 2}};
}

BoardState last_board_of(const SavedGameSummary& game) {
    const auto stored = read_stored_game(game.path);
    BoardState board = board_state_of(stored ? cursor_after(stored->game.line()) : Cursor(), {});
    board.bottom = game.human_side().value_or(Color::white);
    return board;
}

void add_games(Overview& overview, library::Library& games, const DataPaths& folders,
               coach::NodeBudget effort) {
    const library::PlayedGames played = games.play_history();
    std::vector<std::string> complaints;
    overview.unfinished_count = played.unfinished.size();
    for (const std::string& name :
         std::span(played.unfinished)
             .first(std::min(played.unfinished.size(), most_unfinished_shown)))
        if (const auto game = summarize_saved_game(folders.games / name, complaints))
            overview.unfinished.push_back(game->summary);
    overview.game_count = games.find({}, 0, 0).count;
    for (const library::FoundGame& latest :
         games.find({.folders = {library::GameFolder::played}}, 0, 1).games)
        overview.last_played = time_of(latest);
    if (!overview.unfinished.empty())
        overview.board = last_board_of(overview.unfinished.front());
    if (played.finished.empty())
        return;
    // A game that was left unfinished since then matters more.
    std::error_code ignored;
    const std::filesystem::path latest = folders.games / played.finished.front();
    if (overview.unfinished.empty() ||
        last_write_time(latest, ignored) >=
            last_write_time(overview.unfinished.front().path, ignored))
        overview.unreviewed = if_unreviewed(latest, {folders, effort});
    if (overview.unreviewed)
        overview.board = last_board_of(overview.unreviewed->summary);
}

void add_training(Overview& overview, const training::TrainingConfig& config) {
    const auto log = training::TrainingLog::open(config.folders.progress(), config.wall_clock);
    if (!log)
        return;
    overview.due = count_due(config, log->now());
    overview.lessons = chapters_done(training::CardKind::lesson, *log);
    if (!log->puzzle_history().empty())
        overview.puzzle_rating = log->puzzle_rating();
    if (const auto progress = read_progress(config.folders.progress()))
        overview.rating = rating_from(*progress, config.wall_clock());
}

void add_arrived_games(Overview& overview, const training::ArchiveConfig& config,
                       const training::WallClock& clock, const std::stop_token& stop) {
    constexpr int most_summed_up = 20;
    const auto state = online::SyncState::read(config.folders);
    overview.has_sources = state && !state->sources.empty();
    if (!state || !state->arrival || clock() - state->arrival->time > std::chrono::days{1})
        return;
    Overview::ArrivedGames& arrived =
        overview.arrived.emplace(Overview::ArrivedGames{*state->arrival});
    const training::Archive archive(config, stop);
    for (std::int64_t count = 0; const training::ArchivedGame* game : archive.games()) {
        if (game->found.game_folder != library::GameFolder::imported ||
            ++count > arrived.arrival.games)
            continue;
        arrived.record.add(game->found.row.result, game->side);
        arrived.is_being_reviewed =
            arrived.is_being_reviewed || (count <= most_summed_up && !game->summary);
        if (count <= most_summed_up && game->summary) {
            arrived.accuracy +=
                (game->summary->figures.accuracy - arrived.accuracy) / ++arrived.reviewed;
            arrived.blunders += game->summary->count_from(coach::MoveClassification::blunder);
        }
    }
}

} // namespace

Overview read_overview(const training::TrainingConfig& config, coach::NodeBudget effort,
                       const JobControl& control) {
    const std::vector<std::string>& my_names = config.my_names;
    Overview overview;
    library::Library games(config.folders, control, library::folders_without_studies);
    add_games(overview, games, config.folders, effort);
    add_training(overview, config);
    overview.imported_rating = games.my_latest_rating(my_names);

    const library::Query last_week{
        .since = library::days_before(library::date_of(config.wall_clock()), 6)};
    for (const auto& [wins, draws, losses] : games.my_record(last_week, my_names))
        overview.week = {overview.week.wins + wins, overview.week.draws + draws,
                         overview.week.losses + losses};
    const Rating strength = strength_from(overview.rating, overview.imported_rating)
                                .value_or(initial_player_rating.rating());
    add_arrived_games(
        overview,
        {config.folders, my_names, training::ArchiveConfig::Player::user, effort, strength},
        config.wall_clock, control.stop);
    return overview;
}

} // namespace heatmate::app
