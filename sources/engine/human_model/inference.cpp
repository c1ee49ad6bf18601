#include "engine/board/move_generator.hpp"
#include "engine/human_model.hpp"
#include "engine/human_model/input_features.hpp"
#include "platform/embed.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

// A test compares the size of the file with the number of rows.
HEATMATE_EMBED("heatmate_people", "sources/engine/human_model/people.bin");

namespace heatmate::engine {

namespace human_model {

using WeightRow = std::array<std::int8_t, row_width>;
extern const std::array<WeightRow, feature.rows> compiled_rows asm("heatmate_people");

std::span<const std::int8_t> compiled() {
    return {reinterpret_cast<const std::int8_t*>(&compiled_rows), sizeof(compiled_rows)};
}

namespace {

/// The activations of a layer. They are integers, so that every machine ranks the moves alike.
using Layer = std::array<int, row_width>;

Layer plus_rows(Layer layer, std::span<const InputFeature> features) {
    for (const InputFeature found : features)
        std::ranges::transform(layer, compiled_rows[index_of(found)], layer.begin(), std::plus());
    return layer;
}

Layer relu(Layer layer) {
    for (int& value : layer)
        value = std::max(value, 0);
    return layer;
}

Layer projected(const Layer& layer, int first_row) {
    Layer sums{};
    for (int input = 0; input < row_width; ++input)
        for (int output = 0; output < row_width; ++output)
            sums[output] += layer[input] * compiled_rows[first_row + input][output];
    for (int& sum : sums)
        sum /= weight_scale;
    return sums;
}

int dot(const Layer& layer, const auto& weights) {
    return std::inner_product(layer.begin(), layer.end(), weights.begin(), 0);
}

double logit_of(const Layer& move_hidden, const Layer& query) {
    int logit = dot(move_hidden, query);
    for (int neuron = 0; neuron < head_width; ++neuron)
        logit +=
            std::max(dot(move_hidden, compiled_rows[first_head_row + neuron]) / weight_scale, 0) *
            compiled_rows[head_output_row][neuron];
    return static_cast<double>(logit) / (weight_scale * weight_scale);
}

std::vector<double> logits_at(const EncodedPosition& encoded, Rating rating) {
    const Layer position_hidden = relu(plus_rows(plus_rows({}, encoded.position),
                                                 describe_player(rating, TimeControlClass::rapid)));
    const Layer move_bias = projected(position_hidden, first_move_bias_row);
    const Layer query = projected(position_hidden, first_query_row);
    std::vector<double> logits;
    for (std::size_t move = 0; move < encoded.moves.size(); ++move)
        logits.push_back(logit_of(relu(plus_rows(move_bias, encoded.features_of(move))), query));
    return logits;
}

std::vector<const OpeningBias*> biases_of(const PositionSetup& setup, const MoveList& moves) {
    const std::span<const OpeningBias> all = compiled_opening_biases();
    std::vector<const OpeningBias*> biases(moves.size());
    for (std::size_t index = 0; index < moves.size() && setup.move_number <= OpeningBias::last_move;
         ++index) {
        const OpeningBias::Id id = OpeningBias::id_of(setup, moves[index]);
        if (const auto found = std::ranges::lower_bound(all, id, {}, &OpeningBias::id);
            found != all.end() && found->id == id)
            biases[index] = &*found;
    }
    return biases;
}

std::vector<LikelyMove> likely_moves(const EncodedPosition& encoded,
                                     std::span<const OpeningBias* const> biases, Rating rating) {
    std::vector<LikelyMove> moves;
    double total = 0;
    for (const double logit : network_logits(encoded, rating)) {
        const OpeningBias* bias = biases[moves.size()];
        moves.push_back({encoded.moves[moves.size()],
                         std::exp(logit + (bias != nullptr ? bias->at(rating) : 0))});
        total += moves.back().chance;
    }
    for (LikelyMove& likely : moves)
        likely.chance /= total;
    return moves;
}

/// Lichess analyses few games that end in the opening, so the model has seen an early mate only
/// when it was missed.
MoveList early_mates_in(const PositionSetup& setup) {
    constexpr int last_early_move = 10;
    const Position position(setup);
    MoveList mates;
    for (const PackedMove move : legal_moves(position))
        if (const Position next = position.after(move);
            setup.move_number <= last_early_move && next.in_check() && legal_moves(next).empty())
            mates.push_back(move.unpacked());
    return mates;
}

/// Gives the favoured moves nine tenths of the probability, on top of their share of the rest.
void favour(const MoveList& favoured, std::vector<LikelyMove>& moves) {
    constexpr double share = 0.9;
    if (favoured.empty())
        return;
    for (auto& [move, chance] : moves)
        chance = (1 - share) * chance + (std::ranges::count(favoured, move) > 0
                                             ? share / static_cast<double>(favoured.size())
                                             : 0);
}

} // namespace

/// Few training games are of players below 800, so their logits are extrapolated linearly from
/// those at 1300 and 800.
std::vector<double> network_logits(const EncodedPosition& encoded, Rating rating) {
    constexpr Rating last_known{800};
    constexpr int stretch = 500;
    std::vector<double> logits = logits_at(encoded, std::max(rating, last_known));
    if (rating < last_known) {
        const double beyond =
            static_cast<double>(points_of(last_known) - points_of(rating)) / stretch;
        std::ranges::transform(
            logits, logits_at(encoded, last_known + stretch), logits.begin(),
            [beyond](double weak, double stronger) { return weak + beyond * (weak - stronger); });
    }
    return logits;
}

PositionSetup end_of(const GameLine& game) {
    Position position(game.start);
    for (const Move move : game.moves)
        position = position.after(packed(position, move));
    return position.setup();
}

} // namespace human_model

HumanModel::HumanModel(const GameLine& game)
    : encoded_(std::make_shared<human_model::EncodedPosition>(
          human_model::describe(game, human_model::shallow_scores_of(human_model::end_of(game))))),
      biases_(human_model::biases_of(human_model::end_of(game), encoded_->moves)),
      early_mates_(human_model::early_mates_in(human_model::end_of(game))) {}

std::vector<LikelyMove> HumanModel::at(Rating rating) const {
    std::vector<LikelyMove> moves = human_model::likely_moves(*encoded_, biases_, rating);
    human_model::favour(early_mates_, moves);
    std::ranges::stable_sort(moves, std::greater(), &LikelyMove::chance);
    return moves;
}

double HumanModel::chance_of(Move move, Rating rating) const {
    const std::vector<LikelyMove> moves = at(rating);
    const auto found = std::ranges::find(moves, move, &LikelyMove::move);
    return found == moves.end() ? 0 : found->chance;
}

} // namespace heatmate::engine
