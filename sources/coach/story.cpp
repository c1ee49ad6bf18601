#include "coach/story.hpp"

#include "coach/themes/weaknesses.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

namespace heatmate::coach {

namespace {

// Thresholds of the loser's Win%.
constexpr double still_alive = 30;
constexpr double winning = 70;

class StoryWriter {
public:
    StoryWriter(const GameReview& review, Color loser)
        : review_(review), loser_(loser), name_(name_of(loser)) {}

    /// The loser's last move in a position that was not yet lost, if the game ended in a lost
    /// position.
    std::optional<std::size_t> last_chance() const {
        for (std::size_t ply = review_.verdicts.size(); ply-- > 0;)
            if (review_.mover_of(ply) == loser_ && chances_at(ply) >= still_alive)
                return chances_at(review_.verdicts.size()) < still_alive ? std::optional(ply)
                                                                         : std::nullopt;
        return std::nullopt;
    }

    /// The turning point: the costliest mistake in the few moves up to `last_chance`.
    std::optional<std::size_t> turn() const {
        constexpr std::size_t plies_of_slide = 8;
        const auto last = last_chance();
        std::optional<std::size_t> worst;
        for (const std::size_t ply : review_.mistakes(loser_))
            if (last && ply <= *last && ply + plies_of_slide >= *last && chances_at(ply + 1) < 50 &&
                (!worst || review_.verdicts[ply].drop > review_.verdicts[*worst].drop))
                worst = ply;
        return worst;
    }

    Text turn_sentence() const {
        if (const auto ply = turn()) {
            const auto& reason = review_.verdicts[*ply].reason;
            return (chances_at(*ply) >= winning ? name_ + " was winning until "
                                                : "The game turned at ") +
                   move_at(*ply) + (reason ? ", which " + reason->text : "") + "; " +
                   move_text(board_at(*ply), review_.verdicts[*ply].best.moves.front()) +
                   " was better.";
        }
        if (const auto ply = last_chance())
            return name_ + " slipped behind by small steps, and was lost after " + move_at(*ply) +
                   ".";
        return "";
    }

    Text king_walk_sentence() const {
        constexpr int last_move_of_opening = 15;
        for (std::size_t ply = 0; ply < review_.verdicts.size(); ++ply) {
            const Board board = board_at(ply + 1);
            if (board.move_number() > last_move_of_opening)
                break;
            if (!is_king_in_the_open(board, loser_))
                continue;
            const std::size_t undeveloped = undeveloped_minors(board, loser_).size();
            return name_ + "'s king " + (is_in_check(board_at(ply)) ? "was driven" : "walked") +
                   " into the open with " + move_at(ply) +
                   (undeveloped == 4  ? ", while no piece was developed."
                    : undeveloped > 1 ? ", while " + the(undeveloped_minors(board, loser_)) +
                                            " were still at home."
                                      : ".");
        }
        return "";
    }

    Text end_sentence(const std::optional<ThemeMatch>& mate) const {
        const std::size_t end = review_.verdicts.size();
        if (mate)
            return "It ended with " + move_at(end - 1) +
                   (mate->theme == Theme::mate ? "" : ", " + mate->name) + ": " + mate->how + ".";
        const int deficit = -material_lead(board_at(end), loser_);
        if (chances_at(end) >= still_alive)
            return "The last position was not lost for " + name_ + ": " +
                   verdict_on(review_.scores[end]) + ".";
        if (review_.scores[end].is_mate() || deficit <= 0)
            return "At the end " + verdict_on(review_.scores[end]) + ".";
        return "At the end " + name_ + " was " + counted(deficit, "point") + " behind in material.";
    }

    Board board_at(std::size_t ply) const { return board_at_end(review_.line_before(ply)); }

private:
    double chances_at(std::size_t ply) const {
        return win_percent(review_.scores[ply].seen_by(loser_));
    }
    Text move_at(std::size_t ply) const {
        return line_text(board_at(ply), std::span(review_.game.moves).subspan(ply, 1));
    }

    const GameReview& review_;
    Color loser_;
    std::string name_;
};

} // namespace

GameNarrative story_of(const GameReview& review, Color loser) {
    const StoryWriter writer(review, loser);
    GameNarrative story{"", writer.turn()};
    const std::size_t end = review.verdicts.size();
    if (is_checkmate(writer.board_at(end)))
        story.mate = combination_in(writer.board_at(end - 1), std::span(review.game.moves).last(1))
                         .matches.front();
    story.text = join_texts(
        {writer.king_walk_sentence(), writer.turn_sentence(), writer.end_sentence(story.mate)},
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
