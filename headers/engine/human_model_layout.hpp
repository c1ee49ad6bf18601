#pragma once

#include "core/rating.hpp"
#include "core/setup.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

/// The architecture and file format of the human move model, shared by the engine and its trainer.
///
/// A position and each of its moves are described by sparse input features, such as "a knight lands
/// where a pawn can take it". Each feature has an embedding, which is a row of weights. With `.`
/// for the dot product:
///
///     position_hidden = relu(the sum of the position's embeddings)
///     move_bias       = position_hidden times the matrix at `first_move_bias_row`
///     query           = position_hidden times the matrix at `first_query_row`
///     move_hidden     = relu(move_bias + the sum of the move's embeddings)
///     head            = relu(the matrix at `first_head_row` times move_hidden)
///     logit           = query . move_hidden + `head_output_row` . head
///
/// The moves' probabilities are the softmax of their logits. In a common opening position, each
/// move's logit first gets an `OpeningBias`.
namespace heatmate::engine::human_model {

/// The number of weights in each row of the human move model. Its file holds only such rows, one
/// signed byte per weight.
inline constexpr int row_width = 128;
/// The quantisation scale of the human move model: the integer that stands for a weight of 1.0.
inline constexpr int weight_scale = 128;
/// The number of neurons in the small hidden layer that adds to each move's logit.
inline constexpr int head_width = 32;

inline constexpr int first_move_bias_row = 0;
inline constexpr int first_query_row = first_move_bias_row + row_width;
inline constexpr int first_head_row = first_query_row + row_width;
inline constexpr int head_output_row = first_head_row + head_width;
inline constexpr int first_embedding_row = head_output_row + 1;
int row_count();

/// The weights of the human move model that is compiled into the engine, in the layout of its file.
std::span<const std::int8_t> compiled();

/// An input feature of the human move model. Its value is the row number of its embedding.
enum class InputFeature : std::uint16_t {};
using InputFeatures = std::vector<InputFeature>;

/// A move's scores from several shallow searches, in centipawns for the side that makes it.
struct ShallowScores {
    std::int16_t static_eval;
    std::int16_t after_captures;
    std::int16_t after_reply;
    /// The move's score from the deepest of the shallow searches. Only the most promising moves and
    /// the forcing moves get one, while the node budget lasts.
    std::int16_t in_depth;
    /// The move's score if the opponent were to answer with a null move, which measures the move's
    /// threat.
    std::int16_t after_null_reply;
    /// The opponent's best reply to the move, as the bits of a `PackedMove`.
    std::uint16_t reply;
};

/// The position that a game has reached.
PositionSetup end_of(const GameLine& game);

/// Returns the shallow-search scores of each legal move, followed by those of the null move. This
/// is the slow part of the human move model, so the trainer stores the result.
std::vector<ShallowScores> shallow_scores_of(const PositionSetup& setup);

/// A position and its legal moves, encoded as input features of the human move model.
struct EncodedPosition {
    InputFeatures position;
    MoveList moves;
    /// The input features of all moves, concatenated, and the offset at which each move's features
    /// end.
    InputFeatures of_moves;
    std::vector<int> ends;

    std::span<const InputFeature> features_of(std::size_t move) const {
        return std::span(of_moves).first(ends[move]).subspan(move == 0 ? 0 : ends[move - 1]);
    }
};

EncodedPosition describe(const GameLine& game, std::span<const ShallowScores> shallow_scores);

/// Lichess's classes of time control. The human move model is trained on all of them, and queried
/// for rapid.
enum class TimeControlClass : std::uint8_t { bullet, blitz, rapid, classical };

/// The input features for a player's rating and time control. They are added to the position's
/// features.
InputFeatures describe_player(Rating rating, TimeControlClass pace);

/// The network's logit for each of the position's moves.
std::vector<double> network_logits(const EncodedPosition& encoded, Rating rating);

/// What is added to the logit of one move in one common opening position. People choose openings by
/// fashion and by what they were taught, which no feature of the board tells.
struct OpeningBias {
    static constexpr int last_move = 10;
    static constexpr int scale = 20;
    static constexpr std::size_t rating_count = 4;
    /// A hash of the position and the move.
    enum class Id : std::uint32_t {};

    Id id{};
    /// The bias, times `scale`, at the ratings 900, 1300, 1700 and 2100.
    std::array<std::int8_t, rating_count> by_rating{};

    static Id id_of(const PositionSetup& setup, Move move);
    /// The weight of each of the four values at a rating, for a linear interpolation.
    static std::array<double, rating_count> weights_at(Rating rating);
    double at(Rating rating) const;
};

/// The biases that are compiled into the engine, sorted by id. In their file, a record whose id is
/// their number comes first.
std::span<const OpeningBias> compiled_opening_biases();

} // namespace heatmate::engine::human_model
