// The sentences on a mistake.

#include "coach/wording/explanations.hpp"
#include "coach/wording/narrator.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/attacks.hpp"
#include "rules/outcome.hpp"

namespace heatmate::coach {

namespace {

Text sentence_from(const Text& text) {
    std::vector<Span> spans = text.spans();
    spans.front().written = capitalized(spans.front().written);
    spans.front().spoken = capitalized(spans.front().spoken);
    Text sentence;
    for (Span& span : spans)
        sentence += Text(std::move(span));
    return sentence + ".";
}

class MistakeWriter {
public:
    MistakeWriter(const Board& board, const MoveVerdict& verdict)
        : before_(board), after_(board_after(board, verdict.move)), verdict_(verdict),
          reason_(*verdict.reason), narrator_(board, verdict.move) {}

    Text harm() const {
        if (reason_.kind == MistakeReason::Kind::draws)
            return "It draws by " + name_of(outcome_on(after_)->reason) + ".";
        if (reason_.kind == MistakeReason::Kind::allows_mate)
            return allowed_mate();
        return join_texts(
            {cause(), consequence(),
             reason_.reply ? narrator_.failed_defence(after_, *reason_.reply) : Text()},
            " ");
    }

    Text whole() const {

        const Text trap = narrator_.failed_defence(before_, reason_.better);
        if (reason_.is_a_miss())
            return join_texts({better("It misses "), trap, after_the_miss()}, " ");
        const Text told = harm();
        const Text instead = better("Better was ");
        if (told.empty())
            return join_texts({bare_line(), instead, trap}, " ");
        return join_texts({told, instead,
                           (reason_.better.wins || is_even_trade()) &&
                                   !(reason_.reply && reason_.reply->failed_defence)
                               ? trap
                               : Text()},
                          " ");
    }

private:
    Text allowed_mate() const {
        if (!reason_.reply)
            return "It " + summary_of(reason_) + ".";
        const Text mate = narrator_.mate_with_line(after_, *reason_.reply->wins) + ".";
        if (reason_.cause && reason_.cause->kind == Cause::Kind::ignores_threat)
            return "It does not meet the threat, and allows " + mate;
        return join_texts({cause(), "It allows " + mate}, " ");
    }

    Text cause() const {
        using enum Cause::Kind;
        if (!reason_.cause)
            return reason_.concession
                       ? "It " + narrator_.feature(*reason_.concession, before_.side_to_move()) +
                             "."
                       : Text();
        const auto& [kind, piece, square] = *reason_.cause;
        const Text name = piece ? narrator_.the(*piece) : Text();
        switch (kind) {
        case ignores_threat:
            return "It does not meet " + name_of(after_.side_to_move()) + "'s threat of " +
                   move_text(after_, reason_.reply->move()) + ".";
        case leaves_attacked: return sentence_from(name + " was under attack, and still is");
        case gives_up_guard: return sentence_from(name + " was guarding " + square_text(square));
        case blocks_guard:
            return "It cuts " + name + " off from guarding " + square_text(square) + ".";
        case opens_line: return "It opens a line for " + name + ".";
        case exposes: return "It opens a line to " + name + ".";
        case steps_into_tactic: break;
        }
        return "On " + square_text(piece->square) + " " + name + " is a target.";
    }

    /// The moved piece is simply taken, and the exchange on its square goes badly.
    Text lost_on_the_spot(const Text& reply) const {
        const Tactic& tactic = *reason_.reply->wins;
        const Text piece = "the " + name_of(after_.at(verdict_.move.to)->kind());
        if (before_.victim_of(verdict_.move) != nullptr)
            return (reason_.is_a_miss() ? "It also gives up " : "It gives up ") +
                   material_in_words(tactic.gain) + ", since " + name_of(after_.side_to_move()) +
                   " takes back with " + reply + ".";
        const Text place = "On " + square_text(verdict_.move.to) + " " + piece;
        if (!is_attacked(after_, verdict_.move.to, before_.side_to_move()))
            return place + " is not guarded, and " + reply + " takes it for nothing.";
        return place + " is not safe: " + reply + " " + narrator_.tactic(after_, tactic) + ".";
    }

    /// The move begins a trade, which the reply completes to the opponent's profit.
    Text bad_trade(const Text& reply) const {
        const Idea& idea = *reason_.reply;
        const Exchange& trade = *idea.trade;
        const Exchange rest = trade.without_trades();
        const auto minors =
            std::ranges::count_if(rest.won, [](PieceKind kind) { return points_of(kind) == 3; });
        if (minors == 2 && std::ranges::count(rest.given, PieceKind::rook) == 1)
            return "After " + reply + " it gives up " + material_in_words(rest) +
                   ", and the two pieces are worth more.";
        if (trade.points >= 2)
            return "It gives up " + material_in_words(trade) + ", since " +
                   name_of(after_.side_to_move()) + " takes back with " + reply + ".";
        if (trade.won.size() + trade.given.size() > 3)
            return "It allows " + reply + ", which " + narrator_.idea(after_, idea) + ".";
        const std::string pieces =
            trade.won.size() == 1 && std::ranges::count(trade.given, trade.won.front()) > 0
                ? name_of(trade.won.front()) + "s"
                : with_articles(trade.won) + " for " + with_articles(trade.given);
        const Text does = narrator_.effects(after_, idea);
        if (reason_.concession && reason_.concession->kind == Feature::Kind::trades_good_piece)
            return does.empty() ? Text() : "Then " + reply + " " + does + ".";
        return "It trades " + pieces +
               (does.empty() ? Text() : ", and " + reply + " then " + does) + ".";
    }

    Text consequence() const {
        if (!reason_.reply)
            return "";
        const Idea& idea = *reason_.reply;
        const Text reply = line_text(after_, std::span(idea.line.moves).first(1));
        if (idea.wins && idea.wins->is_plain_capture && idea.move().to == verdict_.move.to &&
            !idea.move().promotion)
            return lost_on_the_spot(reply);
        if (idea.failed_defence && idea.move().to == verdict_.move.to &&
            idea.failed_defence->move.to == verdict_.move.to && !is_even_trade())
            return reply + " simply takes the " + name_of(after_.at(verdict_.move.to)->kind()) +
                   ".";
        const Text does = narrator_.idea(after_, idea);
        if (before_.victim_of(verdict_.move) != nullptr && idea.move().to == verdict_.move.to &&
            !idea.wins && idea.trade && !reason_.is_a_miss())
            return bad_trade(reply);
        if (does.empty())
            return idea.failed_defence || reason_.cause ? "It allows " + reply + "." : Text();
        if (reason_.cause && reason_.cause->kind == Cause::Kind::ignores_threat &&
            !reason_.is_a_miss())
            return "That move " + does + ".";
        return reason_.cause || reason_.concession || reason_.is_a_miss()
                   ? "Now " + reply + " " + does + "."
                   : "It allows " + reply + ", which " + does + ".";
    }

    bool is_even_trade() const {
        return before_.victim_of(verdict_.move) != nullptr && reason_.reply &&
               !reason_.reply->wins && reason_.reply->trade && reason_.reply->trade->points == 0 &&
               reason_.reply->move().to == verdict_.move.to;
    }

    /// Whether the piece that moved stays on the board in the first moves of the better line.
    bool spares_the_piece() const {
        const Board later = board_along(before_, reason_.better.line.moves, 4);
        return std::ranges::any_of(
            later.pieces_in_play(before_.side_to_move()), [&](const Piece* piece) {
                return piece->square_after(before_.ply()) == verdict_.move.from;
            });
    }

    /// What follows a missed chance: a loss as well, or the reply that ends the chance.
    Text after_the_miss() const {
        if (!reason_.reply || reason_.reply->wins)
            return consequence();
        return reason_.reply->defence
                   ? "After " + line_text(after_, MoveList{reason_.reply->move()}) +
                         " that no longer works."
                   : Text();
    }

    Text avoidance_of(const Tactic& loss) const {
        if (loss.gain.has_promotion)
            return "stops the pawn";
        if (focus_of(after_, loss) == verdict_.move.to && spares_the_piece())
            return "keeps the " + name_of(before_.at(verdict_.move.from)->kind()) + " safe";
        if (loss.key_theme() != nullptr && reason_.better.defence)
            return "does not allow " + name_of(loss.key_theme()->theme);
        return material_swing(before_, reason_.better.line.moves) >= 0 ? "keeps the material" : "";
    }

    /// How the better move avoids the reply, where it does not plainly guard or flee.
    Text avoidance() const {
        const Idea& idea = reason_.better;
        if (is_even_trade() && !idea.trade && spares_the_piece())
            return reason_.reply->trade->won == std::vector{PieceKind::queen}
                       ? "keeps the queens on"
                   : reason_.reply->trade->won == std::vector{PieceKind::pawn}
                       ? "keeps the tension"
                       : "keeps the " + name_of(before_.at(verdict_.move.from)->kind());
        if (idea.defence && idea.defence->answer) {
            const Board instead = board_after(before_, idea.move());
            return "is ready to meet " + move_text(instead, idea.defence->against) + " with " +
                   move_text(board_after(instead, idea.defence->against), *idea.defence->answer);
        }
        if (reason_.kind == MistakeReason::Kind::allows_mate)
            return "avoids the mate";
        if (!reason_.reply)
            return idea.defence ? "meets the threat" : "";
        const Idea& reply = *reason_.reply;
        if (reply.wins)
            return avoidance_of(*reply.wins);
        if (idea.defence)
            return "takes the sting out of " + move_text(after_, reply.move());
        return reply.trade && before_.victim_of(idea.move()) == nullptr ? "avoids the trade" : "";
    }

    Text better(const char* opening) const {
        Idea idea = reason_.better;
        if (reason_.kind == MistakeReason::Kind::misses_mate)
            return opening + narrator_.mate_with_line(before_, *idea.wins) + ".";
        // Beside a mate, what the better move would lead to does not matter.
        if (reason_.kind == MistakeReason::Kind::allows_mate)
            idea.follow_up.clear();
        // A piece that could have been traded was in no danger.
        if (is_even_trade() && idea.defence && idea.move().from == verdict_.move.from)
            idea.defence.reset();
        const bool tells_defence = idea.defence && idea.defence->kind != Defence::Kind::other;
        const bool must_avoid =
            reason_.reply && !tells_defence &&
            (reason_.reply->wins || is_even_trade() || (idea.defence && !idea.is_concrete()));
        const Text does = narrator_.idea(
            before_, idea, Narrator::Lines::shown,
            must_avoid || narrator_.idea(before_, idea).empty() ? avoidance() : Text());
        if (does.empty())
            return opening + line_text(before_, improvement_in(verdict_)) + ".";
        return opening + move_text(before_, idea.move()) + ", which " + does + ".";
    }

    Text bare_line() const {
        const MoveList line = refutation_in(verdict_);
        if (verdict_.result_change)
            return line.size() > 1 ? "Play goes on " + rest_of_line(before_, line, 1) + "."
                                   : Text();
        return "The coach sees no simple reason" +
               (line.size() > 1 ? "; play goes on " + rest_of_line(before_, line, 1) : Text()) +
               ".";
    }

    const Board& before_;
    Board after_;
    const MoveVerdict& verdict_;
    const MistakeReason& reason_;
    Narrator narrator_;
};

Text with_result_change(const MoveVerdict& verdict, const Text& reasons) {
    if (!verdict.result_change || verdict.reason->kind == MistakeReason::Kind::draws)
        return reasons;
    const auto [before, after] = *verdict.result_change;
    return join_texts({"It turns a " + name_of(before) + " into a " + name_of(after) +
                           (after == engine::Wdl::cursed_win ? ", by the fifty-move rule." : "."),
                       reasons},
                      " ");
}

} // namespace

Text explanation_of_mistake(const Board& board, const MoveVerdict& verdict) {
    return with_result_change(verdict, MistakeWriter(board, verdict).whole());
}

Text harm_of(const Board& board, const MoveVerdict& verdict) {
    if (!verdict.reason)
        return "";
    // How the reply stops the better move would tell what that is.
    MoveVerdict discreet = verdict;
    if (discreet.reason->reply)
        discreet.reason->reply->defence.reset();
    if (discreet.reason->is_a_miss())
        discreet.reason->kind = MistakeReason::Kind::weakens;
    return with_result_change(verdict, MistakeWriter(board, discreet).harm());
}

std::string summary_of(const MistakeReason& reason) {
    using enum MistakeReason::Kind;
    const auto by_theme = [](const Tactic& tactic, const char* joint) {
        const ThemeMatch* match = tactic.key_theme();
        return material_in_words(tactic.gain) +
               (match != nullptr && match->ply == 0 ? joint + name_of(match->theme) : "");
    };
    switch (reason.kind) {
    case allows_mate: return "allows mate in " + std::to_string(reason.mate_in);
    case misses_mate: return "misses mate in " + std::to_string(reason.mate_in);
    case draws: return "draws at once";
    case loses:
        return reason.reply->wins->gain.has_promotion
                   ? "lets a pawn promote"
                   : "loses " + by_theme(*reason.reply->wins, " to ");
    case misses_gain:
        return reason.better.wins->gain.has_promotion
                   ? "misses a promotion"
                   : "misses the win of " + by_theme(*reason.better.wins, " by ");
    default: return "";
    }
}

} // namespace heatmate::coach
