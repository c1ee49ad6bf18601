#include "engine/board/move_generator.hpp"

namespace heatmate::engine {

int count_moves(const Position& position) {
    struct Counter {
        int count = 0;

        void add(Square /*from*/, Bitboard targets, PackedMove::MoveKind /*kind*/) {
            count += targets.count();
        }
        void add_pawns(Bitboard targets, int /*step*/, PackedMove::MoveKind /*kind*/) {
            count += targets.count();
        }
    } counter;
    generate_into<MoveGenType::all>(counter, position);
    return counter.count;
}

std::vector<PackedMove> legal_moves(const Position& position) {
    std::vector<PackedMove> moves;
    for_each_move<MoveGenType::all>(position, [&](PackedMove move) { moves.push_back(move); });
    return moves;
}

bool is_playable(const Position& position, PackedMove move) {
    struct Finder {
        PackedMove wanted;
        bool has_found = false;

        void add(Square /*from*/, Bitboard targets, PackedMove::MoveKind kind) {
            has_found |= targets.has(wanted.to()) && kind == wanted.kind();
        }
        void add_pawns(Bitboard targets, int /*step*/, PackedMove::MoveKind kind) {
            add(wanted.from(), targets, kind);
        }
    } finder{move};
    if (move.exists())
        generate_into<MoveGenType::all>(finder, position, move.from());
    return finder.has_found;
}

PackedMove packed(const Position& position, Move move) {
    PackedMove found;
    for_each_move<MoveGenType::all>(
        position, [&](PackedMove legal) { found = legal.unpacked() == move ? legal : found; },
        move.from);
    return found;
}

} // namespace heatmate::engine
