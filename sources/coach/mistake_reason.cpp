#include "coach/mistake_reason.hpp"

#include "coach/positional_reason.hpp"
#include "coach/tactics.hpp"
#include "coach/themes/combination.hpp"
#include "rules/attacks.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// A missed mate that is longer than this is too hard to be instructive.
constexpr int longest_mate_to_tell = 6;
/// A point of material must show as this many centipawns, or it is not why the move is bad.
constexpr int least_score_per_point = 40;

std::vector<Theme> themes_of(const Combination& combination) {
    std::vector<Theme> themes;
    for (const ThemeMatch& match : combination.matches)
        themes.push_back(match.theme);
    return themes;
}

/// Looks for mate, material loss or perpetual check in the two lines of a verdict.
class ReasonFinder {
public:
    ReasonFinder(const Board& board, const MoveVerdict& verdict)
        : before_(board), after_(board), verdict_(verdict), played_(verdict.played_line()) {
        after_.play(verdict.move);
    }

    std::optional<MistakeReason> about_mate() const {
        const Score best = verdict_.best.score;
        const Score reply = verdict_.reply.score;
        // An engine's line may stop short of a long mate that it has proved.
        const bool is_long = reply.is_mating() && reply.moves_to_mate() > longest_mate_to_tell / 2;
        if (!best.is_mated() && (is_long || ends_in_mate(after_, verdict_.reply)))
            return allowing_mate();
        if (const auto outcome = outcome_on(after_);
            outcome && !outcome->winner && verdict_.judgement != MoveClassification::sound)
            return MistakeReason{.kind = MistakeReason::Kind::draws,
                                 .text = "draws by " + name_of(outcome->reason),
                                 .plies = 1};
        const bool still_mates_soon =
            reply.is_mated() &&
            (reply.moves_to_mate() < best.moves_to_mate() || best.moves_to_mate() > 1);
        const bool is_worth_telling = best.moves_to_mate() <= longest_mate_to_tell ||
                                      verdict_.judgement >= MoveClassification::mistake;
        if (!still_mates_soon && is_worth_telling && ends_in_mate(before_, verdict_.best))
            return missing(MistakeReason::Kind::misses_mate,
                           "misses mate in " + std::to_string(best.moves_to_mate()),
                           combination_in(before_, verdict_.best.moves));
        return std::nullopt;
    }

    std::optional<MistakeReason> about_material() const {
        const int kept = material_swing(before_, played_);
        const int possible = gain_in_best_line();
        const int score_lost = verdict_.best.score.centipawns() + verdict_.reply.score.centipawns();
        if (kept >= possible ||
            score_lost <
                least_score_per_point * std::min(possible - kept, points_of(PieceKind::knight)))
            return std::nullopt;
        Combination suffered = combination_in(after_, verdict_.reply.moves);
        if (kept >= 0)
            std::erase_if(suffered.matches, [](const ThemeMatch& match) {
                return match.theme == Theme::hanging_piece;
            });
        const Combination forgone =
            possible > 0 ? combination_in(before_, verdict_.best.moves) : Combination();
        const bool is_loss =
            kept < 0 ? -kept >= possible || forgone.matches.empty() || !suffered.matches.empty()
                     : forgone.matches.empty() && !suffered.matches.empty();
        MistakeReason reason =
            is_loss ? allowing(MistakeReason::Kind::loses, loss_by(suffered), suffered)
                    : missing(MistakeReason::Kind::misses_gain, miss_of(forgone), forgone);
        reason.allowed = themes_of(suffered);
        reason.missed = takes_same_piece(forgone) ? std::vector<Theme>() : themes_of(forgone);
        return reason;
    }

    std::optional<MistakeReason> about_perpetual_check() const {
        Board board = after_;
        for (const Move move : verdict_.reply.moves) {
            board.play(move);
            if (board.side_to_move() == before_.side_to_move() && !is_in_check(board))
                return std::nullopt;
        }
        if (verdict_.reply.score != Score() || verdict_.reply.moves.size() < 3)
            return std::nullopt;
        return MistakeReason{.kind = MistakeReason::Kind::draws,
                             .text = "allows a draw by endless checks",
                             .allowed = {Theme::king_safety},
                             .pieces = {before_.king_square(before_.side_to_move())},
                             .plies = played_.size()};
    }

    /// Whether so little material is at stake that a positional reason may matter more.
    bool costs_a_pawn_at_most() const {
        return gain_in_best_line() - material_swing(before_, played_) <= 1;
    }

private:
    /// The best line's material gain. Material given up late in the line is a choice, and does not
    /// count as a loss.
    int gain_in_best_line() const {
        const std::span<const Move> line = verdict_.best.moves;
        return std::max(
            material_swing(before_, line),
            std::min(material_swing(before_, line.first(std::min<std::size_t>(line.size(), 4))),
                     0));
    }

    MistakeReason allowing_mate() const {
        MistakeReason reason = allowing(
            MistakeReason::Kind::allows_mate,
            "allows mate in " + std::to_string(verdict_.reply.score.moves_to_mate()),
            ends_in_mate(after_, verdict_.reply) ? combination_in(after_, verdict_.reply.moves)
                                                 : Combination());
        if (reason.allowed.empty())
            reason.allowed = {Theme::mate};
        return reason;
    }

    static void explain_by(MistakeReason& reason, const ThemeMatch& chief) {
        const bool is_unnamed = !is_mate(chief.theme) || chief.theme == Theme::mate;
        reason.how = is_unnamed ? chief.how : chief.name + ", in which " + chief.how;
        reason.pieces = chief.pieces;
    }

    MistakeReason allowing(MistakeReason::Kind kind, std::string text,
                           const Combination& combination) const {
        MistakeReason reason{kind, std::move(text), themes_of(combination)};
        reason.plies = combination.plies > 0
                           ? combination.plies + 1
                           : std::max<std::size_t>(settled_part(before_, played_).size(), 1);
        if (!combination.matches.empty())
            explain_by(reason, combination.matches.front());
        for (Square& square : reason.pieces)
            square = after_.at(square)->square_after(before_.ply()).value_or(verdict_.move.from);
        return reason;
    }

    MistakeReason missing(MistakeReason::Kind kind, std::string text,
                          const Combination& combination) const {
        MistakeReason reason{kind, std::move(text), {}, themes_of(combination)};
        reason.plies = combination.plies > 0 ? combination.plies
                                             : settled_part(before_, verdict_.best.moves).size();
        if (!combination.matches.empty() && !takes_same_piece(combination))
            explain_by(reason, combination.matches.front());
        return reason;
    }

    /// Taking the same piece in a worse way is not missing it.
    bool takes_same_piece(const Combination& forgone) const {
        return !forgone.matches.empty() && forgone.matches.front().theme == Theme::hanging_piece &&
               forgone.matches.front().pieces.front() == verdict_.move.to;
    }

    std::string loss_by(const Combination& suffered) const {
        const std::string material_lost = material_won_in(before_, played_);
        if (suffered.matches.empty())
            return "loses " + material_lost;
        const ThemeMatch& chief = suffered.matches.front();
        if (chief.theme != Theme::hanging_piece)
            return (chief.theme == Theme::pin || chief.theme == Theme::skewer ? "walks into "
                                                                              : "allows ") +
                   chief.name;
        const Piece& victim = *after_.at(chief.pieces.front());
        if (before_.victim_of(verdict_.move) != nullptr && victim.square() == verdict_.move.to)
            return "loses " + material_lost;
        if (chief.how.empty())
            return "leaves " + describe(victim) + " undefended";
        const bool is_greatest_loss =
            material_lost.starts_with("a " + name_of(victim.kind()) + " for ");
        return "lets " + describe(victim) + " be taken" +
               (is_greatest_loss ? ", and loses " + material_lost : "");
    }

    std::string miss_of(const Combination& forgone) const {
        if (!forgone.matches.empty() && !takes_same_piece(forgone))
            return "misses " + forgone.matches.front().name;
        return "misses a line that wins " + material_won_in(before_, verdict_.best.moves);
    }

    const Board& before_;
    Board after_;
    const MoveVerdict& verdict_;
    MoveList played_;
};

} // namespace

std::optional<MistakeReason> find_mistake_reason(const Board& board, const MoveVerdict& verdict) {
    const ReasonFinder finder(board, verdict);
    std::optional<MistakeReason> reason = finder.about_mate();
    if (reason || verdict.judgement == MoveClassification::sound)
        return reason;
    reason = finder.about_material();
    if (reason && (!reason->allowed.empty() || !reason->missed.empty()))
        return reason;
    if (auto checks = finder.about_perpetual_check())
        return checks;
    std::optional<MistakeReason> positional = positional_reason(board, verdict);
    if (!reason || !positional)
        return reason ? reason : positional;
    // An attack or a passed pawn can cost a piece. The rest explain no more than a pawn.
    const Theme theme =
        (positional->is_a_miss() ? positional->missed : positional->allowed).front();
    if (!finder.costs_a_pawn_at_most() && theme != Theme::king_safety &&
        theme != Theme::passed_pawn && theme != Theme::pawn_race)
        return reason;
    // What the better line takes is no gain where the move takes something too.
    if (positional->is_a_miss() == reason->is_a_miss() &&
        !(positional->is_a_miss() && board.victim_of(verdict.move) != nullptr)) {
        positional->text += positional->is_a_miss()
                                ? ", which wins " + material_won_in(board, verdict.best.moves)
                                : ", and " + reason->text;
        positional->plies = std::max(positional->plies, reason->plies);
    }
    return positional;
}

} // namespace heatmate::coach
