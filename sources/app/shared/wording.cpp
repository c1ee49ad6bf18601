#include "app/shared/wording.hpp"

#include "core/game_result.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <span>

namespace heatmate::app {

Text fixed_line_for(const MoveError& refusal) {
    constexpr EnumArray<MoveError::Kind, std::string_view, 3> openings{
        "Not understood: ", "Illegal move: ", "Ambiguous move: "};
    return std::string(openings[refusal.kind]) + refusal.reason;
}

Text fixed_line_for(const Board& board, const SelectedPiece& piece) {
    std::vector<Text> moves;
    for (const std::string& san : alternatives_in_san(board, piece.moves))
        moves.push_back(move_text(san));
    return "It can play " + list_texts(moves, "or") + ".";
}

Text fixed_line_for(const Outcome& outcome) {
    return {"Result: " + to_string(outcome.result()) + " (" + name_of(outcome.reason) + ")",
            "The game is over. " + outcome_in_words(outcome) + "."};
}

Text change_text(int points) {
    return {" (" + with_sign(points, 0) + ")",
            (points < 0 ? ", down " : ", up ") + std::to_string(std::abs(points))};
}

std::string track_record_text(const TrackRecord& record) {
    return counted(record.wins, "win") + ", " + counted(record.draws, "draw") + ", " +
           counted(record.losses, "loss", "losses");
}

Text thoughts_text(const Board& board, const engine::Report& report) {
    constexpr std::size_t plies_shown = 6;
    const engine::Variation& line = report.lines.front();
    return "depth " + std::to_string(report.depth) + ", " +
           evaluation_text(line.score.seen_by(board.side_to_move())) + ": " +
           line_text(board, std::span(line.moves).first(std::min(plies_shown, line.moves.size())));
}

} // namespace heatmate::app
