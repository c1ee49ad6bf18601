#include "engine/neural/kernels.hpp"

#include "engine/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#if defined(__x86_64__)
#include <cpuid.h>
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace heatmate::engine::network {

namespace {

void update_plainly(NeuronRow& sums, NeuronRows added, NeuronRows removed) {
    for (const NeuronRow* row : added)
        for (int neuron = 0; neuron < width; ++neuron)
            sums.values[neuron] =
                static_cast<std::int16_t>(sums.values[neuron] + row->values[neuron]);
    for (const NeuronRow* row : removed)
        for (int neuron = 0; neuron < width; ++neuron)
            sums.values[neuron] =
                static_cast<std::int16_t>(sums.values[neuron] - row->values[neuron]);
}

/// The activations of both sides' hidden neurons.
struct alignas(64) Activations {
    std::array<std::uint8_t, 2 * width> values;

    /// A block's four activations as one number.
    std::uint32_t block(std::size_t number) const {
        std::uint32_t four = 0;
        std::memcpy(&four, &values[number * block_width], sizeof(four));
        return four;
    }
};

Activations activations_of(const NeuronRow& ours, const NeuronRow& theirs) {
    Activations activations;
    std::ranges::transform(ours.values, activations.values.begin(), activation_of);
    std::ranges::transform(theirs.values, activations.values.begin() + width, activation_of);
    return activations;
}

FirstSums weigh_plainly(const NeuronRow& ours, const NeuronRow& theirs,
                        const FirstWeights& weights) {
    const Activations activations = activations_of(ours, theirs);
    FirstSums sums{};
    for (int block = 0; block < blocks; ++block) {
        if (activations.block(block) == 0)
            continue;
        for (int neuron = 0; neuron < first_width; ++neuron)
            for (int place = 0; place < block_width; ++place)
                sums[neuron] += activations.values[block * block_width + place] *
                                weights[block].values[neuron][place];
    }
    return sums;
}

/// Holds as many sums as sixteen registers do while all rows pass, so that each is stored once.
/// It is inlined into a kernel, and so gets that kernel's instructions.
template <typename Lanes>
[[gnu::always_inline]] inline void update_in_registers(NeuronRow& sums, NeuronRows added,
                                                       NeuronRows removed) {
    constexpr int registers = 16;
    constexpr int lanes = sizeof(Lanes) / sizeof(std::int16_t);
    static_assert(width % (registers * lanes) == 0);
    for (int first = 0; first < width; first += registers * lanes) {
        std::array<Lanes, registers> held;
        Lanes weights;
#pragma GCC unroll 16
        for (int index = 0; index < registers; ++index)
            std::memcpy(&held[index], &sums.values[first + index * lanes], sizeof(Lanes));
        for (const NeuronRow* row : added) {
#pragma GCC unroll 16
            for (int index = 0; index < registers; ++index) {
                std::memcpy(&weights, &row->values[first + index * lanes], sizeof(Lanes));
                held[index] += weights;
            }
        }
        for (const NeuronRow* row : removed) {
#pragma GCC unroll 16
            for (int index = 0; index < registers; ++index) {
                std::memcpy(&weights, &row->values[first + index * lanes], sizeof(Lanes));
                held[index] -= weights;
            }
        }
#pragma GCC unroll 16
        for (int index = 0; index < registers; ++index)
            std::memcpy(&sums.values[first + index * lanes], &held[index], sizeof(Lanes));
    }
}

#if defined(__x86_64__)

constexpr std::uint64_t one_in_each_byte = 0x0101010101010101;

/// For each byte, the places of its set bits, one to a byte.
constexpr auto places_of_bits = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned byte = 1; byte < table.size(); ++byte)
        table[byte] = table[byte & (byte - 1)] << 8 | std::countr_zero(byte);
    return table;
}();

[[gnu::target("avx2")]] void update_by_avx2(NeuronRow& sums, NeuronRows added, NeuronRows removed) {
    using Lanes [[gnu::vector_size(32)]] = std::uint16_t;
    update_in_registers<Lanes>(sums, added, removed);
}

[[gnu::target("avx2")]] __m256i vector_at(const void* address) {
    return _mm256_load_si256(static_cast<const __m256i*>(address));
}

/// `activation_of` for sixteen sums. The multiplication rounds, and drops fifteen bits.
[[gnu::target("avx2")]] __m256i activate_sixteen(const std::int16_t* sums) {
    const __m256i value =
        _mm256_min_epi16(_mm256_max_epi16(vector_at(sums), _mm256_setzero_si256()),
                         _mm256_set1_epi16(hidden_scale - 1));
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(value, 6), value);
}

/// Multiplies a block's activations by the weights of eight neurons, and adds up each four.
[[gnu::target("avx2")]] __m256i weigh_eight(__m256i activations, const void* weights) {
    return _mm256_madd_epi16(_mm256_maddubs_epi16(activations, vector_at(weights)),
                             _mm256_set1_epi16(1));
}

[[gnu::target("avx2,popcnt")]] FirstSums
weigh_by_avx2(const NeuronRow& ours, const NeuronRow& theirs, const FirstWeights& weights) {
    Activations activations;
    // The numbers of the blocks that are not zero. They are listed eight at a time, since a branch
    // for each block would often be mispredicted.
    static_assert(blocks <= 256, "a block's number must fit into a byte");
    std::array<std::uint8_t, blocks> active;
    std::size_t count = 0;
#pragma GCC unroll 32
    for (int first = 0; first < 2 * width; first += 32) {
        const std::int16_t* sums = &(first < width ? ours : theirs).values[first % width];
        // Packing interleaves its two operands, which the permutation undoes.
        const __m256i bytes = _mm256_permute4x64_epi64(
            _mm256_packus_epi16(activate_sixteen(sums), activate_sixteen(sums + 16)), 0xD8);
        std::memcpy(&activations.values[first], &bytes, sizeof(bytes));
        const unsigned bits = _mm256_movemask_ps(
            _mm256_castsi256_ps(_mm256_cmpgt_epi32(bytes, _mm256_setzero_si256())));
        const std::uint64_t eight = places_of_bits[bits] + first / block_width * one_in_each_byte;
        std::memcpy(&active[count], &eight, sizeof(eight));
        count += std::popcount(bits);
    }
    __m256i low = _mm256_setzero_si256();
    __m256i high = low;
#pragma GCC unroll 2
    for (const std::size_t block : std::span(active).first(count)) {
        const __m256i four = _mm256_set1_epi32(static_cast<int>(activations.block(block)));
        low = _mm256_add_epi32(low, weigh_eight(four, weights[block].values.data()));
        high = _mm256_add_epi32(high, weigh_eight(four, &weights[block].values[8]));
    }
    FirstSums sums;
    std::memcpy(sums.data(), &low, sizeof(low));
    std::memcpy(&sums[8], &high, sizeof(high));
    return sums;
}

[[gnu::target("avx512bw")]] void update_by_avx512(NeuronRow& sums, NeuronRows added,
                                                  NeuronRows removed) {
    using Lanes [[gnu::vector_size(64)]] = std::uint16_t;
    update_in_registers<Lanes>(sums, added, removed);
}

/// Whether the processor has an extension, given as its bit in leaf 7 of CPUID, and the system
/// saves its registers, given as their bits in XCR0. `__builtin_cpu_supports` would tell the same,
/// but needs a runtime library that cross compilers for macOS lack.
[[gnu::target("xsave")]] bool can_use(unsigned extension, unsigned registers) {
    std::array<unsigned, 4> answer{};
    auto& [eax, ebx, ecx, edx] = answer;
    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) != 0 && (ecx & bit_OSXSAVE) != 0 &&
           (_xgetbv(0) & registers) == registers &&
           __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & extension) != 0;
}

constexpr unsigned avx_registers = 0x06;
constexpr unsigned avx512_registers = 0xE6;

#elif defined(__aarch64__)

void update_by_neon(NeuronRow& sums, NeuronRows added, NeuronRows removed) {
    using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
    update_in_registers<Lanes>(sums, added, removed);
}

FirstSums weigh_by_neon(const NeuronRow& ours, const NeuronRow& theirs,
                        const FirstWeights& weights) {
    const Activations activations = activations_of(ours, theirs);
    // Listed without a branch, which would often be mispredicted.
    std::array<int, blocks> active;
    std::size_t count = 0;
    for (int block = 0; block < blocks; ++block) {
        active[count] = block;
        count += activations.block(block) != 0 ? 1 : 0;
    }
    std::array<int32x4_t, first_width / 4> totals{};
    for (const int block : std::span(active).first(count)) {
        const int8x16_t four = vreinterpretq_s8_u32(vdupq_n_u32(activations.block(block)));
        for (std::size_t part = 0; part < totals.size(); ++part) {
            const int8x16_t sixteen = vld1q_s8(weights[block].values[4 * part].data());
            const int16x8_t pairs = vpaddq_s16(vmull_s8(vget_low_s8(four), vget_low_s8(sixteen)),
                                               vmull_high_s8(four, sixteen));
            totals[part] = vpadalq_s16(totals[part], pairs);
        }
    }
    return std::bit_cast<FirstSums>(totals);
}

#endif

std::vector<SimdKernel> find_kernels() {
    std::vector<SimdKernel> kernels;
#if defined(__x86_64__)
    if (can_use(bit_AVX512BW, avx512_registers))
        kernels.push_back({"AVX-512", update_by_avx512, weigh_by_avx2});
    if (can_use(bit_AVX2, avx_registers))
        kernels.push_back({"AVX2", update_by_avx2, weigh_by_avx2});
#elif defined(__aarch64__)
    kernels.push_back({"NEON", update_by_neon, weigh_by_neon});
#endif
    kernels.push_back({"plain", update_plainly, weigh_plainly});
    return kernels;
}

} // namespace

const std::vector<SimdKernel>& usable_kernels() {
    static const std::vector<SimdKernel> kernels = find_kernels();
    return kernels;
}

} // namespace heatmate::engine::network
