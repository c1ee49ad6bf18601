#include "coach/story.hpp"

#include "coach/wording/explanations.hpp"
#include "coach/wording/narrator.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

// Thresholds of the loser's Win%.
constexpr double still_alive = 30;
constexpr double balanced = 42;
constexpr double winning = 72;

class StoryWriter {
public:
    StoryWriter(const GameReview& review, Color loser)
        : review_(review), loser_(loser), name_(name_of(loser)), end_(review.verdicts.size()) {}

    /// The turning point: the costliest of the loser's errors that was not made good. After it, the
    /// chances never come back to where they were, or to a balance.
    std::optional<std::size_t> turn() const {
        std::optional<std::size_t> turn;
        double greatest = 0;
        double best_later = 0;
        for (std::size_t ply = end_; ply-- > 0;) {
            // A gift that is given back at once is no recovery.
            best_later = std::max(
                best_later, std::min(chances_at(ply + 1), chances_at(std::min(ply + 2, end_))));
            const double lasting_drop = chances_at(ply) - std::max(best_later, chances_at(ply + 1));
            if (review_.mover_of(ply) == loser_ && review_.verdicts[ply].reason &&
                best_later < 55 && lasting_drop > greatest) {
                greatest = lasting_drop;
                turn = ply;
            }
        }
        return chances_at(end_) < balanced && greatest >= 7 ? turn : std::nullopt;
    }

    /// The loser's best position before the turn, if it was won and was let go in an earlier move.
    Text peak_sentence(std::optional<std::size_t> turn) const {
        std::optional<std::size_t> peak;
        for (const std::size_t ply : review_.mistakes(loser_))
            if (ply < turn.value_or(end_) && chances_at(ply) >= winning &&
                chances_at(ply + 1) < winning - 10 &&
                (!peak || review_.verdicts[ply].drop > review_.verdicts[*peak].drop))
                peak = ply;
        return peak ? name_ + " had a winning position, and let it go with " + mistake_at(*peak) +
                          "."
                    : Text();
    }

    Text turn_sentence(std::optional<std::size_t> turn) const {
        if (turn && chances_at(*turn) >= winning && !peak_sentence(turn).empty())
            return name_ + " was winning again until " + mistake_at(*turn) + ".";
        if (turn)
            return (chances_at(*turn) >= winning ? name_ + " was winning until "
                                                 : "The game turned at ") +
                   mistake_at(*turn) + ".";
        for (std::size_t ply = end_; chances_at(end_) < still_alive && ply-- > 0;)
            if (review_.mover_of(ply) == loser_ && chances_at(ply) >= still_alive)
                return name_ + " slipped behind by small steps, and was lost after " +
                       move_at(ply) + ".";
        return "";
    }

    Text last_chance_sentence(std::optional<std::size_t> turn) const {
        const std::vector<std::size_t> mistakes = review_.mistakes(loser_);
        const auto last = std::find_if(mistakes.rbegin(), mistakes.rend(), [&](std::size_t ply) {
            return turn && ply > *turn && chances_at(ply) >= still_alive;
        });
        if (last == mistakes.rend() || chances_at(end_) >= still_alive)
            return "";
        return "The last chance was to play " +
               line_text(board_at(*last), std::span(review_.verdicts[*last].best.moves).first(1)) +
               ".";
    }

    Text end_sentence(const std::optional<ThemeMatch>& mate,
                      std::optional<Termination> ending) const {
        if (mate)
            return "It ended with " + move_at(end_ - 1) +
                   Narrator(board_at(end_)).mating_net(*mate) + ".";
        const std::string how = ending == Termination::time_forfeit  ? name_ + " lost on time"
                                : ending == Termination::resignation ? name_ + " resigned"
                                                                     : "The game ended";
        const int deficit = -material_lead(board_at(end_), loser_);
        if (chances_at(end_) >= still_alive)
            return how + " in a position that was not lost: " + verdict_on(review_.scores[end_]) +
                   ".";
        if (review_.scores[end_].is_mate() || deficit <= 0)
            return how + " in a lost position: " + verdict_on(review_.scores[end_]) + ".";
        return how + (ending ? ", " : " with " + name_ + " ") + counted(deficit, "point") +
               " behind in material.";
    }

    Board board_at(std::size_t ply) const { return board_at_end(review_.line_before(ply)); }

private:
    double chances_at(std::size_t ply) const {
        return win_percent(review_.scores[ply].seen_by(loser_));
    }

    Text move_at(std::size_t ply) const {
        return line_text(board_at(ply), std::span(review_.game.moves).subspan(ply, 1));
    }

    /// A story is read beside the last position, so it names moves, and no piece on a square.
    Text mistake_at(std::size_t ply) const {
        const MistakeReason& reason = *review_.verdicts[ply].reason;
        const std::string summary = summary_of(reason);
        const Board board = board_at(ply);
        const Text reply =
            reason.reply ? move_text(board_at(ply + 1), reason.reply->move()) : Text();
        const Text better = move_text(board, reason.better.move());
        if (!summary.empty() && reason.is_a_miss())
            return move_at(ply) + ", which " + summary + " with " + better;
        return move_at(ply) +
               (!summary.empty()
                    ? ", which " + summary +
                          (reply.empty() ? Text()
                                         : (reason.is_about_mate() ? " with " : " after ") + reply)
                : reply.empty() ? Text()
                                : ", which allows " + reply) +
               "; better was " + better;
    }

    const GameReview& review_;
    Color loser_;
    std::string name_;
    std::size_t end_;
};

} // namespace

GameNarrative story_of(const GameReview& review, Color loser, std::optional<Termination> ending) {
    const StoryWriter writer(review, loser);
    GameNarrative story{"", writer.turn()};
    const std::size_t end = review.verdicts.size();
    if (is_checkmate(writer.board_at(end)))
        story.mate = combination_in(writer.board_at(end - 1), std::span(review.game.moves).last(1))
                         .matches.front();
    story.text = join_texts({writer.peak_sentence(story.turn), writer.turn_sentence(story.turn),
                             writer.last_chance_sentence(story.turn),
                             writer.end_sentence(story.mate, ending)},
                            " ");
    return story;
}

std::optional<Color> loser_of(const GameLine& game, GameResult result) {
    if (const Board board = board_at_end(game); is_checkmate(board))
        return board.side_to_move();
    const auto winner = winner_of(result);
    return winner ? std::optional(opposite(*winner)) : std::nullopt;
}

} // namespace heatmate::coach
