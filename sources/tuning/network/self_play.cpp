#include "tuning/network/self_play.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/playouts.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"
#include "tuning/game_file.hpp"
#include "tuning/network/record_file.hpp"
#include "tuning/network/searched_game.hpp"
#include "tuning/progress.hpp"

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <stdexcept>
#include <vector>

namespace heatmate::tuning {

namespace {

/// A one-hash Bloom filter of positions, with two bytes for each. It mistakes up to one new
/// position in sixteen for an old one, which costs only the time to make another.
class SeenPositions {
public:
    SeenPositions(std::span<const TrainingRecord> known, std::int64_t room)
        : bits_(16 * std::max<std::int64_t>(room, std::ssize(known))) {
        for (const TrainingRecord& record : known)
            add(record);
    }

    /// Returns whether the position is new.
    bool add(const TrainingRecord& record) {
        auto bit = bits_[record.hash() % bits_.size()];
        const bool is_new = !bit;
        bit = true;
        return is_new;
    }

private:
    std::vector<bool> bits_;
};

std::vector<MoveList> games_in(const std::filesystem::path& path, const TaskControl& task) {
    std::vector<MoveList> games;
    for_each_game(path, task, [&](const PgnGame& game) {
        if (game.start == standard_setup())
            games.push_back(game.moves());
    });
    if (games.empty() && !task.is_cancelled())
        throw std::runtime_error(path.string() + " has no game from the standard position");
    return games;
}

/// Six to nine random plies from the standard position.
MoveList random_opening(Random& random) {
    constexpr std::size_t fewest_plies = 6;
    Board board;
    MoveList moves;
    for (std::size_t left = fewest_plies + random.below(4); left > 0 && !outcome_on(board);
         --left) {
        moves.push_back(random.pick(legal_moves(board)));
        board.play(moves.back());
    }
    return moves;
}

MoveList opening_from(const std::vector<MoveList>& games, Random& random) {
    if (games.empty() || random.below(7) == 0)
        return random_opening(random);
    MoveList moves = random.pick(games);
    moves.resize(random.below(moves.size() + 1));
    return moves;
}

std::vector<TrainingRecord> play_fast_game(const MoveList& opening, Random& random) {
    const std::vector<PositionSetup> positions =
        engine::sampled_positions_after(opening, random.next_seed());
    return {positions.begin(), positions.end()};
}

} // namespace

void generate_positions(const SelfPlayOptions& options, const TaskControl& task) {
    const auto games = options.games ? games_in(*options.games, task) : std::vector<MoveList>();
    const RecordFileKind kind =
        options.nodes > 0 ? RecordFileKind::labels : RecordFileKind::positions;
    RecordWriter file(options.file, kind);
    SeenPositions seen(RecordReader(options.file, kind).records(), options.positions);
    ProgressReporter progress(task, file.size(), options.positions);
    const std::uint64_t first_seed =
        mix_bits(static_cast<std::uint64_t>(options.seed)) + file.size();
    std::mutex mutex;
    const auto add_and_go_on = [&](std::vector<TrainingRecord> records) {
        const std::scoped_lock lock(mutex);
        std::erase_if(records, [&](const TrainingRecord& record) { return !seen.add(record); });
        records.resize(
            std::clamp<std::int64_t>(options.positions - file.size(), 0, std::ssize(records)));
        file.append(records);
        progress.update(file.size());
        return file.size() < options.positions && !task.is_cancelled();
    };
    in_parallel(options.threads, [&](int thread) {
        Random random(Seed{mix_bits(mix_bits(first_seed) + thread)});
        engine::Engine engine(engine::Megabytes{1});
        const auto play_game = [&] {
            const MoveList opening = opening_from(games, random);
            return options.nodes > 0 ? play_searched_game(engine, opening, options.nodes)
                                     : play_fast_game(opening, random);
        };
        while (add_and_go_on(play_game())) {
        }
    });
    task.report(options.file.string() + " holds " + counted(file.size(), "position"));
}

} // namespace heatmate::tuning
