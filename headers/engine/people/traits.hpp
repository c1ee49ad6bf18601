#pragma once

#include "engine/people_model.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace heatmate::engine::people {

/// Traits that differ in a few numbers, each from 0 to below its size. A larger one counts as the
/// largest.
template <int... Sizes>
class TraitTable {
public:
    /// It takes the next free rows.
    constexpr explicit TraitTable(int& rows) : first_(rows) { rows += (Sizes * ...); }

    template <typename... Indices>
    constexpr Trait operator()(Indices... indices) const {
        int row = 0;
        ((row = row * Sizes + std::clamp(static_cast<int>(indices), 0, Sizes - 1)), ...);
        return static_cast<Trait>(first_ + row);
    }

private:
    int first_;
};

inline constexpr int kinds = 6;
/// A kind of man, or none.
inline constexpr int kinds_or_none = kinds + 1;
inline constexpr int no_man = kinds;
/// The mover's kinds, and then the other side's.
inline constexpr int sided_kinds = 2 * kinds;

inline constexpr std::array band_edges{8, 18, 30, 45, 65, 90, 125, 175, 250, 350, 550, 900, 5000};
inline constexpr int bands = band_edges.size() + 1;
inline constexpr int signed_bands = 2 * bands - 1;

/// Sorts hundredths of a pawn into bands, which are finer where people tell more apart.
constexpr int band_of(int centipawns) {
    int band = 0;
    for (const int edge : band_edges)
        band += centipawns >= edge ? 1 : 0;
    return band;
}

constexpr int signed_band_of(int centipawns) {
    return bands - 1 + band_of(centipawns) - band_of(-centipawns);
}

/// Every trait there is. Squares are seen from the mover's end. A change here needs a new training.
struct TraitTables {
    int rows = first_trait_row;

    // The player. One of each step up to the rating is set, so that neighbours share most.
    TraitTable<40> rating_step{rows};
    TraitTable<4> pace{rows};

    // The position.
    TraitTable<sided_kinds, square_count> man_on_square{rows};
    TraitTable<2, kinds, square_count> last_arrival{rows};
    TraitTable<2, kinds_or_none> last_victim{rows};
    TraitTable<sided_kinds, 3> man_under_attack{rows};
    TraitTable<4, 4> castling_rights{rows};
    TraitTable<2, 2> check_and_variant{rows};
    TraitTable<25> phase{rows};
    TraitTable<24> age{rows};
    TraitTable<12> quiet_moves{rows};
    TraitTable<16> choice{rows};
    TraitTable<signed_bands> material{rows};
    TraitTable<signed_bands> prospect{rows};
    TraitTable<bands> danger{rows};
    TraitTable<3, bands> lead_of_best{rows};

    // Where a move goes.
    TraitTable<kinds, square_count> arrival{rows};
    TraitTable<kinds, square_count> departure{rows};
    TraitTable<kinds, 3, 4> direction_and_length{rows};
    TraitTable<8> special_kind{rows};
    TraitTable<kinds, 2, 8> distance_to_king{rows};
    TraitTable<kinds, 2, 3> approach_to_king{rows};
    TraitTable<sided_kinds, 5, 5> neighbour_on_arrival{rows};
    TraitTable<sided_kinds, 3, 3> neighbour_on_departure{rows};
    TraitTable<2, 8> passed_pawn{rows};
    TraitTable<kinds, 2, 2> pawns_on_file{rows};
    TraitTable<kinds, 2, 7> mobility{rows};

    // What it takes, attacks and leaves.
    TraitTable<kinds, kinds_or_none, 2> victim{rows};
    TraitTable<kinds, 9> exchange{rows};
    TraitTable<kinds, 5, 2> foes_on_arrival{rows};
    TraitTable<kinds, 5, 2> foes_on_departure{rows};
    TraitTable<2, 4, 4> crowd{rows};
    TraitTable<4, 5> check{rows};
    TraitTable<kinds, kinds, 2> attack{rows};
    TraitTable<kinds, 2> discovery{rows};
    TraitTable<3, kinds, kinds> attack_through{rows};
    TraitTable<2, kinds, 2> protection{rows};
    TraitTable<kinds, 2, 2> man_left_to_take{rows};
    TraitTable<kinds, 4> pressure_on_king{rows};
    TraitTable<2> threatens_mate{rows};

    // How it follows from the moves before.
    TraitTable<2, 2, 8> distance_to_last{rows};
    TraitTable<kinds, 4> same_man_again{rows};
    TraitTable<kinds, 2, 2> answer_to_last{rows};
    TraitTable<2, 2, 2> sequel{rows};
    TraitTable<3> repetition{rows};

    // What comes of it.
    TraitTable<4, bands + 1> gap_to_best{rows};
    TraitTable<4, 8> rank{rows};
    TraitTable<signed_bands> gain_at_sight{rows};
    TraitTable<signed_bands> surprise_in_depth{rows};
    TraitTable<signed_bands> threat{rows};
    TraitTable<2, 2, 2> answer_to_threat{rows};
    TraitTable<kinds, 3, 4> refutation_path{rows};
    TraitTable<kinds_or_none, 2, 2, 2> refutation_kind{rows};
};

inline constexpr TraitTables trait;

} // namespace heatmate::engine::people
