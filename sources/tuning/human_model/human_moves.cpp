#include "tuning/human_model/human_moves.hpp"

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "rules/clock.hpp"
#include "tuning/game_file.hpp"
#include "tuning/progress.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <fstream>
#include <stdexcept>

namespace heatmate::tuning {

using engine::human_model::ShallowScores;
using engine::human_model::TimeControlClass;

namespace {

/// Lichess classifies a time control by the time for forty moves.
TimeControlClass time_control_class_of(const PgnGame& game) {
    using std::chrono::minutes;
    const auto control = parse_time_control_tag(tag_value(game.tags, "TimeControl"));
    const Milliseconds time = control ? control->base + 40 * control->increment : minutes{60};
    if (time < minutes{8})
        return time < minutes{3} ? TimeControlClass::bullet : TimeControlClass::blitz;
    return time < minutes{25} ? TimeControlClass::rapid : TimeControlClass::classical;
}

void search_positions_of(RatedGame& game) {
    Board board = *Board::from_setup(game.line.start);
    game.shallow_scores.clear();
    for (const Move move : game.line.moves) {
        game.shallow_scores.push_back(engine::human_model::shallow_scores_of(board.setup()));
        board.play(move);
    }
}

/// A hash of a game's moves, so that another game's cached searches are not taken for this one's.
std::uint64_t fingerprint_of(const RatedGame& game) {
    std::uint64_t print = game.line.moves.size();
    for (const Move move : game.line.moves)
        print = mix_bits(print + move.from.index() * square_count + move.to.index());
    return print;
}

template <typename Item>
void write_items(std::ostream& file, const Item* items, std::size_t count = 1) {
    file.write(reinterpret_cast<const char*>(items),
               static_cast<std::streamsize>(count * sizeof(Item)));
}

template <typename Item>
void read_items(std::istream& file, Item* items, std::size_t count = 1) {
    file.read(reinterpret_cast<char*>(items), static_cast<std::streamsize>(count * sizeof(Item)));
}

void write_shallow_scores(std::ostream& file, const RatedGame& game) {
    const std::uint64_t print = fingerprint_of(game);
    write_items(file, &print);
    for (const auto& shallow_scores : game.shallow_scores) {
        const auto count = static_cast<std::uint16_t>(shallow_scores.size());
        write_items(file, &count);
        write_items(file, shallow_scores.data(), count);
    }
}

bool read_shallow_scores(std::istream& file, RatedGame& game) {
    std::uint64_t print = 0;
    read_items(file, &print);
    if (print != fingerprint_of(game))
        return false;
    game.shallow_scores.resize(game.line.moves.size());
    for (auto& shallow_scores : game.shallow_scores) {
        std::uint16_t count = 0;
        read_items(file, &count);
        shallow_scores.resize(count);
        read_items(file, shallow_scores.data(), count);
    }
    return file.good();
}

std::int64_t plies_in(std::span<const RatedGame> games) {
    std::int64_t plies = 0;
    for (const RatedGame& game : games)
        plies += std::ssize(game.line.moves);
    return plies;
}

} // namespace

Rating HumanMove::rating() const {
    return game->ratings[mover_after(ply, game->line.start.side_to_move)];
}

HumanMoveFeatures::HumanMoveFeatures(const HumanMove& human_move) {
    const auto& [start, moves] = human_move.game->line;
    GameLine so_far{start,
                    {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(human_move.ply)}};
    if (human_move.lacks_history)
        so_far = {engine::human_model::end_of(so_far), {}};
    description =
        engine::human_model::describe(so_far, human_move.game->shallow_scores[human_move.ply]);
    for (const auto feature : describe_player(human_move.rating(), human_move.game->pace))
        description.position.push_back(feature);
    played =
        std::ranges::find(description.moves, moves[human_move.ply]) - description.moves.begin();
}

std::vector<RatedGame> read_rated_games(std::span<const std::filesystem::path> files,
                                        const TaskControl& task) {
    std::vector<RatedGame> games;
    for (const auto& path : files)
        for_each_game(path, task, [&](const PgnGame& game) {
            const auto white =
                parse_in_range(tag_value(game.tags, "WhiteElo"), 1, most_rating_points);
            const auto black =
                parse_in_range(tag_value(game.tags, "BlackElo"), 1, most_rating_points);
            if (white && black && !game.main_line.moves.empty())
                games.push_back({{game.start, game.moves()},
                                 {Rating{*white}, Rating{*black}},
                                 time_control_class_of(game)});
        });
    return games;
}

void search_positions_of(std::span<RatedGame> games, const std::filesystem::path& kept, int threads,
                         const TaskControl& task) {
    const std::int64_t total = plies_in(games);
    std::streamoff sound_bytes = 0;
    for (std::ifstream old(kept, std::ios::binary);
         !games.empty() && read_shallow_scores(old, games.front()); games = games.subspan(1))
        sound_bytes = old.tellg();
    if (games.empty())
        return;
    std::ofstream file(kept, std::ios::binary | std::ios::app);
    std::filesystem::resize_file(kept, sound_bytes);
    std::int64_t done = total - plies_in(games);
    ProgressReporter progress(task, done, total);
    while (!games.empty() && !task.is_cancelled()) {
        const auto batch = games.first(std::min<std::size_t>(games.size(), 100));
        std::atomic<std::size_t> next = 0;
        in_parallel(threads, [&](int /*thread*/) {
            for (std::size_t index = next++; index < batch.size(); index = next++)
                search_positions_of(batch[index]);
        });
        for (const RatedGame& game : batch)
            write_shallow_scores(file, game);
        if (!file.flush())
            throw std::runtime_error("cannot write " + kept.string());
        progress.update(done += plies_in(batch));
        games = games.subspan(batch.size());
    }
}

} // namespace heatmate::tuning
