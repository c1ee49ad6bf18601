#include "coach/mate_by_checks.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"

namespace heatmate::coach {

namespace {

class Hunt {
public:
    explicit Hunt(Board& board) : board_(board) {}

    std::optional<MoveList> mate_within(int moves) {
        for (const Move move : moves > 0 && --patience_ > 0 ? legal_moves(board_) : MoveList()) {
            board_.play(move);
            auto rest = is_in_check(board_) ? longest_defence(moves - 1) : std::nullopt;
            board_.undo();
            if (rest) {
                rest->insert(rest->begin(), move);
                return rest;
            }
        }
        return std::nullopt;
    }

private:
    /// None if the king gets away.
    std::optional<MoveList> longest_defence(int moves) {
        const MoveList answers = legal_moves(board_);
        if (answers.size() > 2)
            return std::nullopt;
        MoveList longest;
        for (const Move answer : answers) {
            board_.play(answer);
            auto rest = mate_within(moves);
            board_.undo();
            if (!rest)
                return std::nullopt;
            rest->insert(rest->begin(), answer);
            longest = rest->size() > longest.size() ? *rest : longest;
        }
        return longest;
    }

    Board& board_;
    int patience_ = 5000;
};

} // namespace

std::optional<engine::Variation> mate_by_checks_on(Board board) {
    constexpr int longest_hunt = 8;
    Hunt hunt(board);
    for (int moves = 1; moves <= longest_hunt; ++moves)
        if (auto line = hunt.mate_within(moves))
            return engine::Variation{Score::mating_in(moves), *std::move(line)};
    return std::nullopt;
}

} // namespace heatmate::coach
