#include "training/cards/game_phase.hpp"

#include "core/text.hpp"
#include "rules/board.hpp"

#include <algorithm>

namespace heatmate::training {
namespace {

GamePhase phase_on(const Board& board) {
    constexpr int last_opening_move = 12;
    constexpr int most_endgame_pieces = 6;
    int pieces = 0;
    for (const Color side : both_colors)
        for (const Piece* piece : board.pieces_in_play(side))
            pieces += piece->kind() == PieceKind::pawn || piece->kind() == PieceKind::king ? 0 : 1;
    return pieces <= most_endgame_pieces              ? GamePhase::endgame
           : board.move_number() <= last_opening_move ? GamePhase::opening
                                                      : GamePhase::middlegame;
}

} // namespace

std::string name_of(GamePhase phase) {
    return EnumArray<GamePhase, const char*, all_phases.size()>{"opening", "middlegame",
                                                                "endgame"}[phase];
}

std::optional<GamePhase> phase_named(std::string_view word) {
    for (const GamePhase phase : all_phases)
        if (name_of(phase) == to_lower(word))
            return phase;
    return std::nullopt;
}

std::vector<GamePhase> phases_of(const GameLine& game) {
    Board board = *Board::from_setup(game.start);
    std::vector<GamePhase> phases{phase_on(board)};
    for (const Move move : game.moves) {
        board.play(move);
        phases.push_back(std::max(phase_on(board), phases.back()));
    }
    return phases;
}

} // namespace heatmate::training
