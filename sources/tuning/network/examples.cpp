#include "tuning/network/examples.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace heatmate::tuning {

Examples::Examples(std::span<const std::filesystem::path> files, std::int64_t most, Seed seed)
    : seed_(seed) {
    constexpr std::int64_t most_held_out = 200'000;
    for (const std::filesystem::path& path : files) {
        RecordReader& file = files_.emplace_back(path, Contents::labels);
        const std::int64_t used = std::min(file.size(), most);
        const std::int64_t held = std::min(used / 100, most_held_out);
        most -= used;
        std::ranges::copy(file.read(0, held), std::back_inserter(held_out_));
        for (std::int64_t first = held; first + block_size <= used; first += block_size)
            blocks_.push_back({files_.size() - 1, first});
    }
    if (blocks_.empty())
        throw std::runtime_error("there are too few labels to train on");
}

std::vector<Record> Examples::round_after(std::int64_t seen) {
    // 128 MB, from so many games that a batch has hardly two records of one.
    constexpr std::size_t blocks_in_round = 16'384;
    const std::uint64_t seed = scrambled(static_cast<std::uint64_t>(seed_));
    std::vector<Block> order = blocks_;
    Random(Seed{scrambled(seed + seen / size())}).shuffle(order);
    const auto rest = std::span(order).subspan(seen % size() / block_size);
    std::vector<Record> round;
    round.reserve(std::min(rest.size(), blocks_in_round) * block_size);
    for (const Block block : rest.first(std::min(rest.size(), blocks_in_round))) {
        const std::vector<Record> records = files_[block.file].read(block.first, block_size);
        round.insert(round.end(), records.begin(), records.end());
    }
    Random(Seed{scrambled(~seed + seen)}).shuffle(round);
    return round;
}

} // namespace heatmate::tuning
