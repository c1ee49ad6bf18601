#include "tuning/network/examples.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>

namespace heatmate::tuning {

Examples::Examples(std::span<const std::filesystem::path> files, std::int64_t most, Seed seed)
    : seed_(seed) {
    constexpr std::size_t most_held_out = 200'000;
    for (const std::filesystem::path& path : files) {
        const auto all = files_.emplace_back(path, Contents::labels).records();
        const auto used = all.first(std::min<std::size_t>(all.size(), most));
        const std::size_t held = std::min(used.size() / 100, most_held_out);
        most -= std::ssize(used);
        std::ranges::copy(used.first(held), std::back_inserter(held_out_));
        size_ += std::ssize(parts_.emplace_back(used.subspan(held)));
    }
    if (held_out_.empty())
        throw std::runtime_error("there are too few labels to train on");
}

// A game's positions lie side by side, and a network that meets them in a short time learns the
// game by heart. Leaps of one length, which has no factor in common with the size, spread them over
// the whole epoch and land on each once.
std::vector<Record> Examples::round_after(std::int64_t seen) const {
    constexpr std::int64_t longest_round = 1 << 22;
    Random random(Seed{scrambled(scrambled(static_cast<std::uint64_t>(seed_)) + seen / size_)});
    auto leap = static_cast<std::int64_t>(random.below(size_));
    while (std::gcd(leap, size_) != 1)
        ++leap;
    std::vector<Record> round(std::min(longest_round, size_ - seen % size_));
    for (std::int64_t step = seen % size_; Record & record : round)
        record = record_at(++step * leap % size_);
    return round;
}

const Record& Examples::record_at(std::int64_t place) const {
    auto part = parts_.begin();
    for (; place >= std::ssize(*part); ++part)
        place -= std::ssize(*part);
    return (*part)[place];
}

} // namespace heatmate::tuning
