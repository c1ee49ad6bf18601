#include "tuning/weight_fitting.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/evaluation.hpp"
#include "tuning/descent.hpp"
#include "tuning/network/dataset.hpp"
#include "tuning/weights_file.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <set>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

/// The predicted share of the points for a score: a lead of 150 centipawns expects 73%.
float expected_result(float centipawns) {
    constexpr float centipawns_per_logit = 150;
    return 1 / (1 + std::exp(-centipawns / centipawns_per_logit));
}

/// The weights of the hand-crafted evaluation as floats, with Adam's state for each.
class WeightTuner {
public:
    WeightTuner(std::span<const engine::EvalWeight> start, const WeightFittingOptions& options)
        : result_share_(options.result_share), threads_(options.threads) {
        for (const engine::EvalWeight weight : start)
            weights_.push_back(
                {static_cast<float>(weight.middlegame), static_cast<float>(weight.endgame)});
    }

    /// Takes one Adam step, of about `rate` centipawns. `epoch_share` is the batch's share of the
    /// training set.
    void learn(std::span<const TrainingRecord> batch, float rate, float epoch_share) {
        // The L2 penalty of a whole epoch, so it fades beside more data. It keeps a weight that is
        // seldom seen from learning noise. Material has none.
        constexpr float l2_penalty = 0.4F;
        constexpr int material_weights =
            engine::feature_offsets[index_of(engine::EvalFeature::material) + 1];
        std::vector<TaperedValues> gradients(threads_, TaperedValues(engine::weight_count));
        in_parallel(threads_, [&](int thread) {
            for (const TrainingRecord& record : part_of(batch, thread, threads_))
                add_gradient(record, gradients[thread]);
        });
        const AdamStep step(
            rate, ++steps_,
            {.weight_decay = 0, .max_weight = std::numeric_limits<std::int16_t>::max()});
        for (int index = 0; index < engine::weight_count; ++index) {
            for (const std::size_t phase : {0, 1}) {
                float& weight = weights_[index][phase];
                float gradient = index < material_weights ? 0 : l2_penalty * epoch_share * weight;
                for (const TaperedValues& part : gradients)
                    gradient += part[index][phase];
                step.apply(gradient, momentum_[index][phase], variance_[index][phase], weight);
            }
        }
    }

    double mean_squared_error(std::span<const TrainingRecord> records) const {
        double sum = 0;
        int count = 0;
        for (const TrainingRecord& record : records) {
            if (const auto prediction = predict(record)) {
                sum += std::pow(prediction->result - target_of(record), 2);
                ++count;
            }
        }
        return sum / std::max(count, 1);
    }

    std::vector<engine::EvalWeight> rounded_weights() const {
        std::vector<engine::EvalWeight> rounded;
        for (const auto& [middlegame, endgame] : weights_)
            rounded.push_back({static_cast<std::int16_t>(std::lround(middlegame)),
                               static_cast<std::int16_t>(std::lround(endgame))});
        return rounded;
    }

private:
    /// A middlegame number and an endgame number.
    using TaperedValue = std::array<float, 2>;
    using TaperedValues = std::vector<TaperedValue>;

    /// A weight that applies in a position, and how often: White's count minus Black's.
    struct WeightCount {
        int index;
        float count;
    };

    /// The evaluation of one position with the current weights.
    struct Prediction {
        std::vector<WeightCount> counts;
        /// The factors of the middlegame sum and the endgame sum in the position's score.
        TaperedValue taper;
        /// The expected result, from 0 for Black's win to 1 for White's.
        float result;
    };

    /// Returns nothing for a position whose score does not depend on the weights.
    std::optional<Prediction> predict(const TrainingRecord& record) const {
        const engine::EvalTrace trace = engine::trace_of(record.setup());
        if (trace.is_mop_up || trace.scale == 0)
            return std::nullopt;
        const float scale = static_cast<float>(trace.scale) / engine::full_scale;
        const float middlegame = static_cast<float>(trace.phase) / engine::full_phase;
        const TaperedValue taper{scale * middlegame, scale * (1 - middlegame)};
        std::vector<WeightCount> counts;
        for (int index = 0; index < engine::weight_count; ++index)
            if (trace.counts[index] != 0)
                counts.push_back({index, static_cast<float>(trace.counts[index])});
        float score = 0;
        for (const auto [index, count] : counts)
            score += count * (weights_[index][0] * taper[0] + weights_[index][1] * taper[1]);
        return Prediction{std::move(counts), taper, expected_result(score)};
    }

    float target_of(const TrainingRecord& record) const {
        const float by_score = expected_result(static_cast<float>(record.centipawns()));
        const auto result = record.result();
        return result
                   ? std::lerp(by_score, static_cast<float>(index_of(*result)) / 2, result_share_)
                   : by_score;
    }

    void add_gradient(const TrainingRecord& record, TaperedValues& gradient) const {
        const auto prediction = predict(record);
        if (!prediction)
            return;
        const float result = prediction->result;
        const float slope = (result - target_of(record)) * result * (1 - result);
        for (const auto [index, count] : prediction->counts)
            for (const std::size_t phase : {0, 1})
                gradient[index][phase] += slope * prediction->taper[phase] * count;
    }

    float result_share_;
    int threads_;
    TaperedValues weights_;
    TaperedValues momentum_ = TaperedValues(engine::weight_count);
    TaperedValues variance_ = TaperedValues(engine::weight_count);
    std::int64_t steps_ = 0;
};

std::vector<engine::EvalWeight> starting_weights(const std::filesystem::path& header) {
    if (!std::filesystem::exists(header))
        return {engine::current_weights().begin(), engine::current_weights().end()};
    const auto weights = parse_weights_source(read_whole(header));
    if (!weights)
        throw std::runtime_error("cannot go on from " + header.string() + ": " +
                                 weights.error().message);
    return *weights;
}

/// Reports the damaged records of the files, and returns their hashes.
std::set<std::uint64_t> damaged_records_in(std::span<const std::filesystem::path> files,
                                           const TaskControl& task) {
    std::set<std::uint64_t> hashes;
    for (const std::filesystem::path& path : files) {
        const RecordReader file(path, RecordFileKind::labels);
        for (std::int64_t number = 1; const TrainingRecord& record : file.records()) {
            if (task.is_cancelled())
                return hashes;
            if (!record.is_valid()) {
                task.report(path.string() + ":" + std::to_string(number) +
                            ": left out: the record is damaged");
                hashes.insert(record.hash());
            }
            ++number;
        }
    }
    return hashes;
}

} // namespace

void fit_weights(const WeightFittingOptions& options, std::ostream& out, const TaskControl& task) {
    constexpr std::size_t batch_size = 16'384;
    constexpr std::size_t most_measured = 200'000;
    WeightTuner tuner(starting_weights(options.header), options);
    const ShuffledDataset dataset(options.labels, std::numeric_limits<std::int64_t>::max(), Seed{});
    const std::set<std::uint64_t> damaged = damaged_records_in(options.labels, task);
    if (task.is_cancelled())
        return;
    const auto undamaged = [&](std::span<const TrainingRecord> all) {
        std::vector<TrainingRecord> records(all.begin(), all.end());
        std::erase_if(
            records, [&](const TrainingRecord& record) { return damaged.contains(record.hash()); });
        return records;
    };
    const std::vector<TrainingRecord> held_out = undamaged(dataset.held_out());
    std::vector<TrainingRecord> measured = undamaged(dataset.chunk_after(0));
    measured.resize(std::min(measured.size(), most_measured));
    const auto print_errors = [&](int epoch) {
        out << "Epoch " << epoch << ": error "
            << with_decimals(tuner.mean_squared_error(measured), 6) << ", held out "
            << with_decimals(tuner.mean_squared_error(held_out), 6) << std::endl;
    };
    print_errors(0);
    std::int64_t seen = 0;
    for (int epoch = 1; epoch <= options.epochs && !task.is_cancelled(); ++epoch) {
        const float rate = cosine_rate(1.02, 0.02, static_cast<double>(epoch) / options.epochs);
        while (seen < epoch * dataset.size() && !task.is_cancelled()) {
            const std::vector<TrainingRecord> chunk = dataset.chunk_after(seen);
            seen += std::ssize(chunk);
            for (std::span<const TrainingRecord> rest = chunk; !rest.empty();) {
                const auto batch = rest.first(std::min(batch_size, rest.size()));
                tuner.learn(undamaged(batch), rate,
                            static_cast<float>(batch.size()) / static_cast<float>(dataset.size()));
                rest = rest.subspan(batch.size());
            }
        }
        write_whole(options.header, weights_source(tuner.rounded_weights(), options.command));
        print_errors(epoch);
    }
}

} // namespace heatmate::tuning
