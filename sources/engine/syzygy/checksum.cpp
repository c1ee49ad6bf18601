// The format hashes each 16 MiB of a file with CityHashCrc256, and those hashes together with
// CityHash128, both of version 1.0.3. Their steps and constants have no meaning but to mix bits.

#include "engine/syzygy/checksum.hpp"

#include "engine/syzygy/byte_reader.hpp"

#include <bit>
#include <string>
#include <vector>

namespace heatmate::engine::syzygy {

namespace {

using Word = std::uint64_t;

constexpr Word first_prime = 0xC3A5C85C97CB3127;
constexpr Word second_prime = 0xB492B66FBE98F273;
constexpr Word seed_mask = 0xC949D7C7509E6557;

constexpr Word folded(Word word) {
    return word ^ word >> 47;
}

constexpr Word mixed(Word one, Word other) {
    constexpr Word factor = 0x9DDFEA08EB382D69;
    return folded((other ^ folded((one ^ other) * factor)) * factor) * factor;
}

/// For each place of a byte in a word, what each value adds to the word's CRC-32C.
constexpr auto crc_parts = [] {
    std::array<std::array<std::uint32_t, 256>, sizeof(Word)> parts{};
    for (std::uint32_t value = 0; value < 256; ++value) {
        std::uint32_t crc = value;
        for (std::size_t place = parts.size(); place-- > 0; parts[place][value] = crc)
            for (int bit = 0; bit < 8; ++bit)
                crc = crc >> 1 ^ (crc % 2 == 0 ? 0 : 0x82F63B78);
    }
    return parts;
}();

Word crc_after(Word crc, Word word) {
    word ^= crc;
    std::uint32_t next = 0;
    for (std::size_t place = 0; place < crc_parts.size(); ++place)
        next ^= crc_parts[place][word >> 8 * place & 0xFF];
    return next;
}

/// The state of CityHashCrc256, which takes its input in rows of five words.
struct Lanes {
    static constexpr std::size_t row_size = 5 * sizeof(Word);
    enum class Round : std::uint8_t { light, full };

    std::array<Word, 6> sums;
    std::array<Word, 5> crcs;

    void take(std::string_view row, Round round) {
        constexpr std::array turns{41, 27, 41, 33, 25};
        const Word first = sums.front();
        for (std::size_t lane = 0; lane < crcs.size(); ++lane) {
            sums[lane] =
                little_endian<Word>(row, sizeof(Word) * lane) +
                (round == Round::light ? std::rotr(sums[lane + 1], turns[lane] - 1)
                                       : std::rotr(sums[lane + 1], turns[lane]) * first_prime);
            crcs[lane] = crc_after(crcs[lane], sums[lane]);
        }
        sums.back() = first;
    }
};

std::array<Word, 4> hash_of_chunk(std::string_view chunk) {
    constexpr std::size_t stripe = 6 * Lanes::row_size;
    const Word seed = chunk.size() < stripe ? ~static_cast<std::uint32_t>(chunk.size()) : 0;
    std::string padded;
    if (chunk.size() < stripe)
        chunk = padded.append(chunk).append(stripe - chunk.size(), '\0');
    const auto word = [chunk](std::size_t number) {
        return little_endian<Word>(chunk, sizeof(Word) * number);
    };
    const Word early = mixed(word(12) + first_prime, chunk.size());
    const Word late = word(15) * first_prime + chunk.size();
    Lanes lanes{
        {word(7) + first_prime, word(12) + first_prime, early, late, word(23) + seed, early + late},
        {seed}};
    const std::size_t striped = chunk.size() / stripe * stripe;
    // A last row that would be too short begins earlier.
    for (std::size_t start = 0; start < chunk.size(); start += Lanes::row_size)
        lanes.take(chunk.substr(std::min(start, chunk.size() - Lanes::row_size)),
                   start < striped && start / Lanes::row_size % 2 == 0 ? Lanes::Round::light
                                                                       : Lanes::Round::full);

    const auto& [sums, crcs] = lanes;
    const Word low_crcs = crcs[2] + (crcs[1] << 32);
    const Word high_crcs = crcs[4] + (crcs[3] << 32);
    const std::array<Word, 3> heads{mixed(sums[0], high_crcs), sums[1] + low_crcs,
                                    mixed(sums[2], crcs[0]) + crcs[3]};
    const std::array<Word, 3> tails{
        mixed(heads[0], mixed(sums[3], sums[4] + early)) + high_crcs + sums[4],
        mixed(heads[1], heads[2]) + heads[0],
        mixed(high_crcs + sums[4], crcs[3] + mixed(low_crcs, sums[5])) + heads[2]};
    const auto stirred = [](Word value) { return folded(value * first_prime) * first_prime; };
    const Word first = tails[0] + tails[1] + tails[2] + low_crcs;
    const Word second = stirred(heads[0] + tails[2]) + heads[1];
    const Word third = stirred(second) + heads[2];
    return {first, late + first + second, late + first + second + third,
            late + first + second + third + stirred(third + tails[0])};
}

} // namespace

/// CityHash128 takes its first two words as a seed. This is its way with up to 14 more.
Checksum checksum_of(std::string_view body) {
    constexpr std::size_t chunk_size = std::size_t{1} << 24;
    std::vector<Word> words;
    for (std::size_t start = 0; start < body.size(); start += chunk_size)
        for (const Word word : hash_of_chunk(body.substr(start, chunk_size)))
            words.push_back(word);
    const Word length = sizeof(Word) * (words.size() - 2);
    const Word last = words.back();
    const Word last_but_one = words[words.size() - 2];
    // Two streams, each with a running product and a running sum.
    std::array<Word, 2> products{words[0] ^ seed_mask, 0};
    std::array<Word, 2> sums{words[1], 0};
    if (body.size() <= chunk_size) {
        products = {folded(products[0] * second_prime) * second_prime,
                    sums[0] * second_prime +
                        (mixed(last_but_one, std::rotr(last + length, 16)) ^ last)};
        sums[1] = folded(products[0] + last_but_one);
    } else {
        products[1] = mixed(last + second_prime, products[0]);
        sums[1] = mixed(sums[0] + length, products[1] + last_but_one);
        products[0] += sums[1];
        for (std::size_t place = 2; place < words.size() - 2; ++place) {
            Word& product = products[place % 2];
            product = (product ^ folded(words[place] * second_prime) * second_prime) * second_prime;
            sums[place % 2] ^= product;
        }
    }
    const Word of_products = mixed(products[0], products[1]);
    const Word of_sums = mixed(sums[1], sums[0]);
    return {of_products ^ of_sums, mixed(of_sums, of_products)};
}

} // namespace heatmate::engine::syzygy
