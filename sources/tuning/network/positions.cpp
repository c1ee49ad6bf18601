#include "tuning/network/positions.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/playouts.hpp"
#include "tuning/game_file.hpp"
#include "tuning/network/record_file.hpp"
#include "tuning/progress.hpp"
#include "tuning/self_play.hpp"

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <stdexcept>
#include <vector>

namespace heatmate::tuning {

namespace {

/// Two bytes for each position. It takes up to one new position in sixteen for an old one, which
/// costs only the time to make another.
class SeenPositions {
public:
    SeenPositions(std::span<const Record> known, std::int64_t room)
        : bits_(16 * std::max<std::int64_t>(room, std::ssize(known))) {
        for (const Record& record : known)
            add(record);
    }

    /// Says whether it is new.
    bool add(const Record& record) {
        auto bit = bits_[record.hash() % bits_.size()];
        const bool is_new = !bit;
        bit = true;
        return is_new;
    }

private:
    std::vector<bool> bits_;
};

std::vector<MoveList> games_in(const std::filesystem::path& path, const Task& task) {
    std::vector<MoveList> games;
    for_each_game(path, task, [&](const PgnGame& game) {
        if (game.start == standard_setup())
            games.push_back(game.moves());
    });
    if (games.empty() && !task.is_cancelled())
        throw std::runtime_error(path.string() + " has no game from the standard position");
    return games;
}

MoveList opening_from(const std::vector<MoveList>& games, Random& random) {
    if (games.empty() || random.below(7) == 0)
        return random_opening(random);
    MoveList moves = random.pick(games);
    moves.resize(random.below(moves.size() + 1));
    return moves;
}

std::vector<Record> records_of_game(const std::vector<MoveList>& games, Random& random) {
    const MoveList opening = opening_from(games, random);
    const std::vector<Setup> positions = engine::quiet_positions_after(opening, random.next_seed());
    return {positions.begin(), positions.end()};
}

} // namespace

void make_positions(const PositionsPlan& plan, const Task& task) {
    const auto games = plan.games ? games_in(*plan.games, task) : std::vector<MoveList>();
    RecordWriter file(plan.file, Contents::positions);
    SeenPositions seen(RecordReader(plan.file, Contents::positions).records(), plan.positions);
    Progress progress(task, file.size(), plan.positions);
    const std::uint64_t first_seed = scrambled(static_cast<std::uint64_t>(plan.seed)) + file.size();
    std::mutex mutex;
    const auto add_and_go_on = [&](std::vector<Record> records) {
        const std::scoped_lock lock(mutex);
        std::erase_if(records, [&](const Record& record) { return !seen.add(record); });
        records.resize(
            std::clamp<std::int64_t>(plan.positions - file.size(), 0, std::ssize(records)));
        file.append(records);
        progress.reach(file.size());
        return file.size() < plan.positions && !task.is_cancelled();
    };
    in_parallel(plan.threads, [&](int thread) {
        Random random(Seed{scrambled(scrambled(first_seed) + thread)});
        while (add_and_go_on(records_of_game(games, random))) {
        }
    });
    task.report(plan.file.string() + " holds " + counted(file.size(), "position"));
}

} // namespace heatmate::tuning
