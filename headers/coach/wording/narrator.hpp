#pragma once

#include "coach/explain/idea.hpp"
#include "core/span_text.hpp"

namespace heatmate::coach {

/// Puts the coach's facts into words. Its phrases follow a move as their subject: "attacks the
/// king and the rook on a8 at once".
class Narrator {
public:
    /// The reader sees `board`, or the position after `move`. A piece is named with its square only
    /// if it stands there in both.
    explicit Narrator(const Board& board, std::optional<Move> move = {});

    /// The same narrator for a sentence that has named a piece already, and now calls it "it".
    Narrator about(PlacedPiece subject) const;

    Text the(PlacedPiece piece) const;
    Text the(std::span<const PlacedPiece> pieces) const;

    /// How many moves are named. A hint must not give any away.
    enum class Lines : std::uint8_t { hidden, first_moves, shown };

    /// What the first move of a tactic does and wins. `board` is where the tactic begins, and
    /// `attack` says what the move attacks, for a tactic that has no theme to say so.
    Text tactic(const Board& board, const Tactic& tactic, Lines lines = Lines::shown,
                const Text& attack = {}) const;
    /// What a move does, in a clause or two after `lead`. Empty if nothing can be said.
    Text idea(const Board& board, const Idea& idea, Lines lines = Lines::shown,
              const Text& lead = {}) const;
    /// What a move that wins nothing does, after `clauses` and apart from what it captures.
    Text effects(const Board& board, const Idea& idea, Lines lines = Lines::shown,
                 std::vector<Text> clauses = {}) const;
    /// A sentence on why the natural answer to a move fails. Empty if there is none to tell.
    Text failed_defence(const Board& board, const Idea& idea) const;
    /// A mate as a noun with its line: "mate in 1: 4. Qxf7#, with the help of the bishop on c4".
    Text mate_with_line(const Board& board, const Tactic& tactic) const;
    /// What follows a mating move: its pattern, or the pieces that help. It may be empty.
    Text mating_net(const ThemeMatch& match) const;
    Text theme(const Board& board, Move move, const ThemeMatch& match) const;
    /// `side` is the one that moves.
    Text feature(const Feature& feature, Color side) const;

private:
    Text prize(const Tactic& tactic, Lines lines) const;
    Text capture(const Board& board, const Tactic& tactic) const;
    static Text mate(const Board& board, const Tactic& tactic, Lines lines);
    Text concession(const Feature& feature, Color side) const;
    Text attack_on_targets(const Board& after, const Piece& piece,
                           std::span<const PlacedPiece> targets) const;
    Text attack(const Board& board, const Idea& idea, Lines lines) const;
    Text with_follow_up(const Board& board, const Idea& idea, Lines lines,
                        std::vector<Text> clauses) const;
    Text defence(const Board& board, const Idea& idea) const;

    PositionSetup before_;
    PositionSetup after_;
    std::optional<PlacedPiece> subject_;
};

/// Joins the clauses that are not empty: "takes the pawn, and attacks the rook".
Text join_clauses(std::vector<Text> clauses);

/// What an exchange wins: "a rook for a knight and a pawn". Even trades are left out.
std::string material_in_words(const Exchange& exchange);
/// Kinds of pieces with their articles: "a rook and two pawns".
std::string with_articles(const std::vector<PieceKind>& kinds);

/// The moves of a line from ply `first` on, with their numbers.
Text rest_of_line(const Board& board, std::span<const Move> line, std::size_t first);

} // namespace heatmate::coach
