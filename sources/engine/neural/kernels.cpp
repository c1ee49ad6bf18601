#include "engine/neural/kernels.hpp"

#include "engine/network.hpp"

#include <algorithm>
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

std::int32_t weigh_plainly(const NeuronRow& ours, const NeuronRow& theirs,
                           std::span<const NeuronRow, 2> weights) {
    std::uint32_t total = 0;
    for (const int side : {0, 1}) {
        const NeuronRow& sums = side == 0 ? ours : theirs;
        for (int neuron = 0; neuron < width; ++neuron) {
            const auto clipped = std::clamp<std::int16_t>(sums.values[neuron], 0, hidden_scale);
            total += static_cast<std::int16_t>(clipped * weights[side].values[neuron]) * clipped;
        }
    }
    return static_cast<std::int32_t>(total);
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

[[gnu::target("avx2")]] void update_by_avx2(NeuronRow& sums, NeuronRows added, NeuronRows removed) {
    using Lanes [[gnu::vector_size(32)]] = std::uint16_t;
    update_in_registers<Lanes>(sums, added, removed);
}

/// (clipped * weight) * clipped: the first product fits into 16 bits, and the second widens.
[[gnu::target("avx2")]] __m256i weigh_sixteen(const NeuronRow& sums, const NeuronRow& weights,
                                              int first) {
    const __m256i sum = _mm256_load_si256(reinterpret_cast<const __m256i*>(&sums.values[first]));
    const __m256i weight =
        _mm256_load_si256(reinterpret_cast<const __m256i*>(&weights.values[first]));
    const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(sum, _mm256_setzero_si256()),
                                             _mm256_set1_epi16(hidden_scale));
    return _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weight), clipped);
}

[[gnu::target("avx2")]] std::int32_t weigh_by_avx2(const NeuronRow& ours, const NeuronRow& theirs,
                                                   std::span<const NeuronRow, 2> weights) {
    __m256i totals = _mm256_setzero_si256();
#pragma GCC unroll 16
    for (int first = 0; first < width; first += 16)
        totals =
            _mm256_add_epi32(totals, _mm256_add_epi32(weigh_sixteen(ours, weights[0], first),
                                                      weigh_sixteen(theirs, weights[1], first)));
    __m128i half =
        _mm_add_epi32(_mm256_castsi256_si128(totals), _mm256_extracti128_si256(totals, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32)));
}

[[gnu::target("avx512bw")]] void update_by_avx512(NeuronRow& sums, NeuronRows added,
                                                  NeuronRows removed) {
    using Lanes [[gnu::vector_size(64)]] = std::uint16_t;
    update_in_registers<Lanes>(sums, added, removed);
}

[[gnu::target("avx512bw")]] __m512i weigh_thirty_two(const NeuronRow& sums,
                                                     const NeuronRow& weights, int first) {
    const __m512i clipped = _mm512_min_epi16(
        _mm512_max_epi16(_mm512_load_si512(&sums.values[first]), _mm512_setzero_si512()),
        _mm512_set1_epi16(hidden_scale));
    return _mm512_madd_epi16(_mm512_mullo_epi16(clipped, _mm512_load_si512(&weights.values[first])),
                             clipped);
}

[[gnu::target("avx512bw")]] std::int32_t weigh_by_avx512(const NeuronRow& ours,
                                                         const NeuronRow& theirs,
                                                         std::span<const NeuronRow, 2> weights) {
    using Lanes [[gnu::vector_size(64)]] = std::uint32_t;
    Lanes totals{};
    for (int first = 0; first < width; first += 32)
        totals += Lanes(weigh_thirty_two(ours, weights[0], first)) +
                  Lanes(weigh_thirty_two(theirs, weights[1], first));
    std::uint32_t total = 0;
    for (int lane = 0; lane < 16; ++lane)
        total += totals[lane];
    return static_cast<std::int32_t>(total);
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

/// (clipped * weight) * clipped: the first product fits into 16 bits, and the second widens.
int32x4_t weigh_eight(const NeuronRow& sums, const NeuronRow& weights, int first) {
    const int16x8_t clipped = vminq_s16(vmaxq_s16(vld1q_s16(&sums.values[first]), vdupq_n_s16(0)),
                                        vdupq_n_s16(hidden_scale));
    const int16x8_t weighed = vmulq_s16(clipped, vld1q_s16(&weights.values[first]));
    return vmlal_high_s16(vmull_s16(vget_low_s16(weighed), vget_low_s16(clipped)), weighed,
                          clipped);
}

std::int32_t weigh_by_neon(const NeuronRow& ours, const NeuronRow& theirs,
                           std::span<const NeuronRow, 2> weights) {
    // Unsigned, because the compiler takes an overflow of signed lanes for impossible.
    uint32x4_t totals = vdupq_n_u32(0);
    for (int first = 0; first < width; first += 8)
        totals += vreinterpretq_u32_s32(weigh_eight(ours, weights[0], first)) +
                  vreinterpretq_u32_s32(weigh_eight(theirs, weights[1], first));
    return static_cast<std::int32_t>(vaddvq_u32(totals));
}

#endif

std::vector<SimdKernel> find_kernels() {
    std::vector<SimdKernel> kernels;
#if defined(__x86_64__)
    if (can_use(bit_AVX512BW, avx512_registers))
        kernels.push_back({"AVX-512", update_by_avx512, weigh_by_avx512});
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
