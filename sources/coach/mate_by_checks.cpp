#include "coach/mate_by_checks.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"

namespace heatmate::coach {

namespace {

/// A depth-first search for mate that tries only checks.
class CheckingMateSearch {
public:
    explicit CheckingMateSearch(Board& board) : board_(board) {}

    std::optional<MoveList> mate_within(int moves) {
        for (const Move move : moves > 0 && --nodes_left_ > 0 ? legal_moves(board_) : MoveList()) {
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
    /// The defence that delays mate longest, or nothing if the king escapes.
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
    int nodes_left_ = 5000;
};

} // namespace

std::optional<engine::Variation> mate_by_checks_on(Board board) {
    constexpr int most_moves = 8;
    CheckingMateSearch search(board);
    for (int moves = 1; moves <= most_moves; ++moves)
        if (auto line = search.mate_within(moves))
            return engine::Variation{Score::mating_in(moves), *std::move(line)};
    return std::nullopt;
}

} // namespace heatmate::coach
