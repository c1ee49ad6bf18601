#pragma once

#include "core/enum_array.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace heatmate::engine {

/// The groups of features, such as material or mobility, by which the evaluation is explained to
/// the user.
enum class EvalTerm : std::uint8_t {
    material,
    placement,
    mobility,
    development,
    bishop_pair,
    pieces,
    open_files,
    pawns,
    passed_pawns,
    king_shelter,
    king_attack,
    threats,
    tempo
};

inline constexpr std::size_t term_count = index_of(EvalTerm::tempo) + 1;

/// The features of the hand-crafted evaluation. Each has a small table of weights, and a position's
/// score is the sum of count times weight.
enum class EvalFeature : std::uint8_t {
    material,
    piece_with_pawns,
    piece_with_rams,
    piece_twins,
    placement,
    near_own_king,
    near_enemy_king,
    knight_mobility,
    bishop_mobility,
    rook_mobility,
    queen_mobility,
    contested_squares,
    space,
    undeveloped,
    castling_rights,
    bishop_pair,
    outpost,
    minor_behind_pawn,
    bishop_pawns,
    bishop_rams,
    long_diagonal,
    rook_file,
    isolated,
    doubled,
    backward,
    supported,
    phalanx,
    free_pawns,
    candidate,
    passer,
    passer_clear_path,
    passer_supported,
    passer_own_king,
    passer_enemy_king,
    passer_rook_behind,
    passer_unstoppable,
    shelter,
    storm,
    king_lines,
    flank_defence,
    zone_attacks,
    zone_pressure,
    weak_zone,
    safe_check,
    risky_check,
    flank_attacks,
    king_flights,
    aligned_with_king,
    attacked_piece,
    hanging,
    pawn_push_threat,
    queen_harassed,
    tempo
};

/// The name and size of one evaluation feature's table, which has `rows` times `columns` weights.
struct EvalFeatureTableShape {
    std::string_view name;
    EvalTerm term;
    int rows;
    int columns;
    /// A description of what the rows and columns of the feature's weight table stand for.
    std::string_view meaning;
};

inline constexpr EnumArray<EvalFeature, EvalFeatureTableShape, index_of(EvalFeature::tempo) + 1>
    feature_shapes{{{
        {"material", EvalTerm::material, 1, 5, "pawn to queen"},
        {"piece_with_pawns", EvalTerm::material, 4, 9, "knight to queen; own pawns"},
        {"piece_with_rams", EvalTerm::material, 4, 6,
         "knight to queen; pawns that block each other"},
        {"piece_twins", EvalTerm::material, 1, 4, "two of a kind, knight to queen"},
        {"placement", EvalTerm::placement, 6, 64,
         "kind; square, mirrored to put one's king on the right"},
        {"near_own_king", EvalTerm::placement, 5, 120,
         "kind; ranks ahead of the king, by files aside"},
        {"near_enemy_king", EvalTerm::placement, 5, 120, "the same for the other king"},
        {"knight_mobility", EvalTerm::mobility, 1, 9, "squares"},
        {"bishop_mobility", EvalTerm::mobility, 1, 14, "squares"},
        {"rook_mobility", EvalTerm::mobility, 1, 15, "squares"},
        {"queen_mobility", EvalTerm::mobility, 1, 28, "squares"},
        {"contested_squares", EvalTerm::mobility, 1, 1, "squares that the enemy holds only weakly"},
        {"space", EvalTerm::mobility, 1, 8, "safe central squares behind pawns, by pieces left"},
        {"undeveloped", EvalTerm::development, 1, 5, "minor pieces on the back rank"},
        {"castling_rights", EvalTerm::development, 1, 2, "wing"},
        {"bishop_pair", EvalTerm::bishop_pair, 1, 9, "own pawns"},
        {"outpost", EvalTerm::pieces, 2, 2, "knight, bishop; held by a pawn"},
        {"minor_behind_pawn", EvalTerm::pieces, 1, 2, "knight, bishop"},
        {"bishop_pawns", EvalTerm::pieces, 2, 9, "own, enemy; pawns on its shade"},
        {"bishop_rams", EvalTerm::pieces, 1, 1, "blocked own pawns on its shade"},
        {"long_diagonal", EvalTerm::pieces, 1, 1, "a bishop that sees across the centre"},
        {"rook_file", EvalTerm::open_files, 2, 4, "rook, queen; open, half open, closed, blocked"},
        {"isolated", EvalTerm::pawns, 2, 4, "opposed; files from the edge"},
        {"doubled", EvalTerm::pawns, 2, 4, "isolated; files from the edge"},
        {"backward", EvalTerm::pawns, 2, 8, "opposed; rank"},
        {"supported", EvalTerm::pawns, 2, 8, "opposed; rank"},
        {"phalanx", EvalTerm::pawns, 2, 8, "opposed; rank"},
        {"free_pawns", EvalTerm::pawns, 1, 1, "pawns that can safely advance"},
        {"candidate", EvalTerm::passed_pawns, 2, 8, "supported; rank"},
        {"passer", EvalTerm::passed_pawns, 4, 8,
         "next square free, attacked, occupied, both; rank"},
        {"passer_clear_path", EvalTerm::passed_pawns, 2, 8,
         "whole path safe, next square held; rank"},
        {"passer_supported", EvalTerm::passed_pawns, 1, 8, "rank"},
        {"passer_own_king", EvalTerm::passed_pawns, 8, 8, "rank; distance to the next square"},
        {"passer_enemy_king", EvalTerm::passed_pawns, 8, 8, "rank; distance to the next square"},
        {"passer_rook_behind", EvalTerm::passed_pawns, 2, 8, "own, enemy; rank"},
        {"passer_unstoppable", EvalTerm::passed_pawns, 1, 1, "a bare king cannot catch it"},
        {"shelter", EvalTerm::king_shelter, 8, 8,
         "king's own file, by files from the edge; pawn's rank"},
        {"storm", EvalTerm::king_shelter, 8, 8,
         "blocked, by files from the edge; enemy pawn's rank"},
        {"king_lines", EvalTerm::king_shelter, 2, 16,
         "enemy queen; open squares in line with the king"},
        {"flank_defence", EvalTerm::king_shelter, 1, 2,
         "squares held on the king's flank; enemy queen"},
        {"zone_attacks", EvalTerm::king_attack, 8, 4,
         "queen on board, by attackers; knight to queen"},
        {"zone_pressure", EvalTerm::king_attack, 2, 20,
         "queen on board; attacks and holes together"},
        {"weak_zone", EvalTerm::king_attack, 2, 6, "queen on board; holes around the king"},
        {"safe_check", EvalTerm::king_attack, 8, 4,
         "queen on board, by attackers; knight to queen"},
        {"risky_check", EvalTerm::king_attack, 2, 4, "queen on board; knight to queen"},
        {"flank_attacks", EvalTerm::king_attack, 2, 12,
         "queen on board; attacks on the flank, halved"},
        {"king_flights", EvalTerm::king_attack, 2, 6,
         "a safe check is possible; the king's free squares"},
        {"aligned_with_king", EvalTerm::king_attack, 2, 6,
         "own, enemy; the one piece that masks a slider"},
        {"attacked_piece", EvalTerm::threats, 24, 5, "to move, by defended, by attacker; victim"},
        {"hanging", EvalTerm::threats, 2, 2, "to move; pawn, piece"},
        {"pawn_push_threat", EvalTerm::threats, 1, 2, "to move"},
        {"queen_harassed", EvalTerm::threats, 2, 3,
         "to move; knight, bishop or rook can attack her"},
        {"tempo", EvalTerm::tempo, 1, 1, "the move"},
    }}};

/// The offset of each feature's table in the array of all weights. The last element is the total
/// number of weights.
inline constexpr auto feature_offsets = [] {
    std::array<int, feature_shapes.values.size() + 1> offsets{};
    for (std::size_t index = 0; index < feature_shapes.values.size(); ++index)
        offsets[index + 1] = offsets[index] + feature_shapes.values[index].rows *
                                                  feature_shapes.values[index].columns;
    return offsets;
}();

inline constexpr int weight_count = feature_offsets.back();

/// An evaluation weight in centipawns, with a middlegame value and an endgame value.
struct EvalWeight {
    std::int16_t middlegame = 0;
    std::int16_t endgame = 0;
};

/// The game phase with all pieces on the board. With only kings and pawns, the phase is zero.
inline constexpr int full_phase = 24;
/// The endgame scale factor of a position that is not drawish at all.
inline constexpr int full_scale = 128;

} // namespace heatmate::engine
