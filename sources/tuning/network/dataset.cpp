#include "tuning/network/dataset.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>

namespace heatmate::tuning {

ShuffledDataset::ShuffledDataset(std::span<const std::filesystem::path> files, std::int64_t most,
                                 Seed seed)
    : seed_(seed) {
    constexpr std::size_t most_held_out = 200'000;
    for (const std::filesystem::path& path : files) {
        const auto all = files_.emplace_back(path, RecordFileKind::labels).records();
        const auto used = all.first(std::min<std::size_t>(all.size(), most));
        const std::size_t held = std::min(used.size() / 100, most_held_out);
        most -= std::ssize(used);
        std::ranges::copy(used.first(held), std::back_inserter(held_out_));
        size_ += std::ssize(parts_.emplace_back(used.subspan(held)));
    }
    if (held_out_.empty())
        throw std::runtime_error("there are too few labels to train on");
}

// A game's positions lie side by side, and a network that sees them close together memorises the
// game. A fixed stride that is coprime with the size spreads them over the whole epoch, and visits
// each record once.
std::vector<TrainingRecord> ShuffledDataset::chunk_after(std::int64_t seen) const {
    constexpr std::int64_t largest_chunk = 1 << 22;
    Random random(Seed{mix_bits(mix_bits(static_cast<std::uint64_t>(seed_)) + seen / size_)});
    auto stride = static_cast<std::int64_t>(random.below(size_));
    while (std::gcd(stride, size_) != 1)
        ++stride;
    std::vector<TrainingRecord> chunk(std::min(largest_chunk, size_ - seen % size_));
    for (std::int64_t step = seen % size_; TrainingRecord & record : chunk)
        record = record_at(++step * stride % size_);
    return chunk;
}

const TrainingRecord& ShuffledDataset::record_at(std::int64_t place) const {
    auto part = parts_.begin();
    for (; place >= std::ssize(*part); ++part)
        place -= std::ssize(*part);
    return (*part)[place];
}

} // namespace heatmate::tuning
