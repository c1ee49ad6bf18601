#include "coach/explain/what_if.hpp"

#include "coach/themes/attack_queries.hpp"
#include "core/hash.hpp"
#include "engine/human_model.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

namespace heatmate::coach {

engine::Variation WhatIf::best_line(const Board& board) {
    return recall(board.fen(), [&] { return search_({board.setup(), {}}); });
}

engine::Variation WhatIf::continued(const Board& board, const MoveList& moves) {
    engine::Variation line = best_line(board_along(board, moves, moves.size()));
    for (std::size_t ply = moves.size(); ply-- > 0;)
        line = joined_line(moves[ply], line);
    return line;
}

std::optional<Move> WhatIf::natural_answer(const Board& board, Move move) {
    if (!has_legal_move(board_after(board, move)))
        return std::nullopt;
    return likeliest_move(board.fen() + to_uci(move), {board.setup(), {move}}, rating_);
}

std::optional<Move> WhatIf::master_move(const Board& board) {
    return likeliest_move(board.fen() + "master", {board.setup(), {}}, master_rating);
}

std::optional<Move> WhatIf::likeliest_move(const std::string& question, const GameLine& game,
                                           Rating rating) {
    const engine::Variation answer = recall(question, [&] {
        return engine::Variation{{}, {engine::HumanModel(game).at(rating).front().move}};
    });
    return answer.moves.empty() ? std::nullopt : std::optional(answer.moves.front());
}

engine::Variation WhatIf::recall(const std::string& question,
                                 const std::function<engine::Variation()>& ask) {
    const std::uint64_t key = hash_of(question);
    if (const auto known = answers_.find(key); known != answers_.end())
        return known->second;
    return search_ ? answers_[key] = ask() : engine::Variation();
}

engine::Variation joined_line(Move move, const engine::Variation& reply) {
    engine::Variation line{
        reply.score.is_mated() ? Score::mating_in(reply.score.moves_to_mate() + 1) : -reply.score,
        {move}};
    line.moves.insert(line.moves.end(), reply.moves.begin(), reply.moves.end());
    return line;
}

engine::Variation rest_of(const engine::Variation& line) {
    return {line.score.is_mating() ? Score::mated_in(line.score.moves_to_mate() - 1) : -line.score,
            {line.moves.begin() + 1, line.moves.end()}};
}

bool can_play(const Board& board, Move move) {
    return board.at(move.from) != nullptr && board.at(move.from)->color() == board.side_to_move() &&
           is_legal(board, move);
}

bool loses_its_piece(const Board& board, Move move) {
    if (!can_play(board, move) || board.castling_wing(move))
        return false;
    const Piece* victim = board.victim_of(move);
    return exchange_gain(board_after(board, move), move.to) >
           (victim == nullptr ? 0 : worth_of(*victim));
}

Board after_passing(Board board) {
    board.pass();
    return board;
}

Board without_history(const Board& board) {
    return *Board::from_setup(board.setup());
}

Board board_along(Board board, std::span<const Move> line, std::size_t plies) {
    for (const Move move : line.first(std::min(plies, line.size())))
        board.play(move);
    return board;
}

} // namespace heatmate::coach
