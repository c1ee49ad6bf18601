#pragma once

#include "engine/human_model_layout.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace heatmate::engine::human_model {

/// A family of input features of the human move model, indexed by a few integers, each from 0 to
/// below its size. An index that is too large is clamped.
template <int... Sizes>
class InputFeatureGroup {
public:
    /// Reserves the next free rows of the embedding table for this family, and advances `rows` past
    /// them.
    constexpr explicit InputFeatureGroup(int& rows) : first_(rows) { rows += (Sizes * ...); }

    template <typename... Indices>
    constexpr InputFeature operator()(Indices... indices) const {
        int row = 0;
        ((row = row * Sizes + std::clamp(static_cast<int>(indices), 0, Sizes - 1)), ...);
        return static_cast<InputFeature>(first_ + row);
    }

private:
    int first_;
};

inline constexpr int kinds = 6;
/// The number of piece kinds, plus one for "no piece".
inline constexpr int kinds_or_none = kinds + 1;
inline constexpr int no_piece = kinds;
/// The number of piece kinds counted by colour: first those of the side to move, then the
/// opponent's.
inline constexpr int sided_kinds = 2 * kinds;

inline constexpr std::array band_edges{8, 18, 30, 45, 65, 90, 125, 175, 250, 350, 550, 900, 5000};
inline constexpr int bands = band_edges.size() + 1;
inline constexpr int signed_bands = 2 * bands - 1;

/// Maps centipawns to a band (a bucket). The bands are narrowest for small values, where people
/// notice finer differences.
constexpr int band_of(int centipawns) {
    int band = 0;
    for (const int edge : band_edges)
        band += centipawns >= edge ? 1 : 0;
    return band;
}

constexpr int signed_band_of(int centipawns) {
    return bands - 1 + band_of(centipawns) - band_of(-centipawns);
}

/// All input features of the human move model. Squares are seen from the side to move. Any change
/// here requires retraining the model.
struct InputFeatureGroups {
    int rows = first_embedding_row;

    // Features of the player. The rating is thermometer-coded: every step up to it is set, so that
    // similar ratings share most features.
    InputFeatureGroup<40> rating_step{rows};
    InputFeatureGroup<4> pace{rows};

    // Features of the position.
    InputFeatureGroup<sided_kinds, square_count> piece_on_square{rows};
    InputFeatureGroup<2, kinds, square_count> last_arrival{rows};
    InputFeatureGroup<2, kinds_or_none> last_victim{rows};
    InputFeatureGroup<sided_kinds, 3> piece_under_attack{rows};
    InputFeatureGroup<4, 4> castling_rights{rows};
    InputFeatureGroup<2, 2> check_and_variant{rows};
    InputFeatureGroup<25> phase{rows};
    InputFeatureGroup<24> move_number{rows};
    InputFeatureGroup<12> quiet_moves{rows};
    InputFeatureGroup<16> legal_move_count{rows};
    InputFeatureGroup<signed_bands> material{rows};
    InputFeatureGroup<signed_bands> best_score{rows};
    InputFeatureGroup<bands> danger{rows};
    InputFeatureGroup<3, bands> lead_of_best{rows};

    // Features of where a move starts and ends.
    InputFeatureGroup<kinds, square_count> arrival{rows};
    InputFeatureGroup<kinds, square_count> departure{rows};
    InputFeatureGroup<kinds, 3, 4> direction_and_length{rows};
    InputFeatureGroup<8> special_kind{rows};
    InputFeatureGroup<kinds, 2, 8> distance_to_king{rows};
    InputFeatureGroup<kinds, 2, 3> approach_to_king{rows};
    InputFeatureGroup<sided_kinds, 5, 5> neighbour_on_arrival{rows};
    InputFeatureGroup<sided_kinds, 3, 3> neighbour_on_departure{rows};
    InputFeatureGroup<2, 8> passed_pawn{rows};
    InputFeatureGroup<kinds, 2, 2> pawns_on_file{rows};
    InputFeatureGroup<kinds, 2, 7> mobility{rows};

    // Features of what a move captures, attacks and leaves undefended.
    InputFeatureGroup<kinds, kinds_or_none, 2> victim{rows};
    InputFeatureGroup<kinds, 9> exchange{rows};
    InputFeatureGroup<kinds, 5, 2> enemies_on_arrival{rows};
    InputFeatureGroup<kinds, 5, 2> enemies_on_departure{rows};
    InputFeatureGroup<2, 4, 4> attackers{rows};
    InputFeatureGroup<4, 5> check{rows};
    InputFeatureGroup<kinds, kinds, 2> attack{rows};
    InputFeatureGroup<kinds, 2> discovery{rows};
    InputFeatureGroup<3, kinds, kinds> attack_through{rows};
    InputFeatureGroup<2, kinds, 2> protection{rows};
    InputFeatureGroup<kinds, 2, 2> piece_left_hanging{rows};
    InputFeatureGroup<kinds, 4> pressure_on_king{rows};
    InputFeatureGroup<2> threatens_mate{rows};

    // Features of how a move relates to the previous moves.
    InputFeatureGroup<2, 2, 8> distance_to_last{rows};
    InputFeatureGroup<kinds, 4> same_piece_again{rows};
    InputFeatureGroup<kinds, 2, 2> answer_to_last{rows};
    InputFeatureGroup<2, 2, 2> follow_up{rows};
    InputFeatureGroup<3> repetition{rows};

    // Features of a move's shallow-search scores and of its refutation.
    InputFeatureGroup<4, bands + 1> gap_to_best{rows};
    InputFeatureGroup<4, 8> rank{rows};
    InputFeatureGroup<signed_bands> static_gain{rows};
    InputFeatureGroup<signed_bands> surprise_in_depth{rows};
    InputFeatureGroup<signed_bands> threat{rows};
    InputFeatureGroup<2, 2, 2> answer_to_threat{rows};
    InputFeatureGroup<kinds, 3, 4> refutation_path{rows};
    InputFeatureGroup<kinds_or_none, 2, 2, 2> refutation_kind{rows};
};

inline constexpr InputFeatureGroups feature;

} // namespace heatmate::engine::human_model
