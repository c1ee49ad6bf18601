#include "tuning/network/positions.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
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
    SeenPositions(RecordReader file, std::int64_t room) : bits_(16 * std::max(room, file.size())) {
        constexpr std::int64_t at_once = 65'536;
        for (std::int64_t first = 0; first < file.size(); first += at_once)
            for (const Record& record : file.read(first, at_once))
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

MoveList script_from(const std::vector<MoveList>& games, Random& random) {
    if (games.empty() || random.below(2) == 0)
        return random_opening(random);
    MoveList moves = random.pick(games);
    moves.resize(random.below(moves.size() + 1));
    return moves;
}

// A game's positions are much alike, and a label costs more than a move. So few of them are kept:
// as many labels from four times as many games gave a tenth less error.
constexpr std::size_t one_root_in = 4;

/// A full board has the most leaves, and most of them follow a blunder.
bool keeps_leaf(const Setup& leaf, Score score, Random& random) {
    constexpr std::int64_t halved_at = 500;
    const std::int64_t men =
        std::ranges::count_if(leaf.men.values, [](auto man) { return man.has_value(); });
    const std::int64_t one_in = 12 + men * men / 48;
    const std::int64_t lead = score.centipawns();
    return random.below(one_in + one_in * lead * lead / (halved_at * halved_at)) == 0;
}

std::vector<Record> records_of_game(engine::Engine& engine, const std::vector<MoveList>& games,
                                    std::uint64_t nodes, Random& random) {
    std::vector<Record> records;
    const engine::Control control{.on_quiet_leaf = [&](const Setup& leaf, Score score) {
        if (keeps_leaf(leaf, score, random))
            records.emplace_back(leaf);
    }};
    for (const Sample& root :
         follow_and_play_out(engine, script_from(games, random), nodes, control))
        if (random.below(one_root_in) == 0)
            records.emplace_back(root.position);
    return records;
}

} // namespace

void make_positions(const PositionsPlan& plan, const Task& task) {
    const auto games = plan.games ? games_in(*plan.games, task) : std::vector<MoveList>();
    RecordWriter file(plan.file, Contents::positions);
    SeenPositions seen(RecordReader(plan.file, Contents::positions), plan.positions);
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
        engine::Engine engine(engine::Megabytes{1});
        Random random(Seed{scrambled(scrambled(first_seed) + thread)});
        while (add_and_go_on(records_of_game(engine, games, plan.nodes, random))) {
        }
    });
    task.report(plan.file.string() + " holds " + counted(file.size(), "position"));
}

} // namespace heatmate::tuning
