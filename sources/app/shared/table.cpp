#include "app/shared/table.hpp"

#include "app/shared/report.hpp"
#include "app/shared/wording.hpp"
#include "bots/book/opening_book.hpp"
#include "core/text.hpp"
#include "rules/explanation.hpp"

#include <set>

namespace heatmate::app {

namespace {

void add_clocks(const Table& table, Picture& picture) {
    const Game& game = table.referee->game();
    const Game earlier = game_after(game, table.cursor.ply());
    for (const Color color : both_colors)
        picture.seats[color].clock = table.is_looking_back()
                                         ? earlier.time_left(color)
                                         : table.referee->time_left(color, table.context.now());
}

void add_verdicts(const coach::Review& review, Picture& picture) {
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        if (review.verdicts[ply].judgement != coach::Judgement::sound)
            picture.sheet.moves.at(ply).mark = mark_of(review.verdicts[ply].judgement);
    for (const Color color : both_colors)
        picture.seats[color].accuracy = review.accuracy[color];
}

} // namespace

GameResult Table::result() const {
    if (referee == nullptr)
        return cursor.game().result;
    return referee->outcome() ? result_for(referee->outcome()->winner) : recorded_result;
}

void Table::update_score() {
    if (is_over() || (!glances && review() == nullptr))
        score.reset();
    else if (const coach::Review* known = review())
        score = known->scores[cursor.ply()];
    else
        score = coaching.score_of(cursor.played()).seen_by(board().side_to_move());
}

Picture Table::picture() const {
    Picture picture = picture_of(cursor, names);
    picture.bottom = bottom;
    picture.highlight = highlight;
    picture.score = shows_score ? score : std::nullopt;
    picture.chances = coach::win_percent(score.value_or(Score())) / 100;
    if (board().variant() == Variant::chess960)
        picture.opening = "Chess960";
    else if (const Opening* opening = OpeningBook::shared()->opening_of(cursor.played()))
        picture.opening = opening->name;
    if (referee != nullptr && referee->game().time_control())
        add_clocks(*this, picture);
    if (const coach::Review* known = review())
        add_verdicts(*known, picture);
    if (is_looking_back())
        picture.status = picture.checked_king ? picture.status : "Looking back: " + picture.status;
    else if (is_over())
        picture.status = outcome_in_words(*referee->outcome());
    else if (recorded_result != GameResult::unfinished)
        picture.status = "The game ended " + to_string(recorded_result);
    if (retouch)
        retouch(picture);
    return picture;
}

Scene Table::scene() const {
    Scene scene{.picture = picture(), .prompt = coaching.status};
    if (const coach::Review* known = review())
        scene.graph = graph_of(*known);
    if (referee != nullptr && referee->game().time_control() && !referee->outcome()) {
        scene.clock = referee->time_left(referee->to_move(), context.now());
        scene.is_clock_running = referee->is_clock_running();
    }
    return scene;
}

void Table::show(Highlight pointed_out) {
    highlight = std::move(pointed_out);
    context.tell(picture());
}

void Table::show_reach(const ChosenPiece& piece) {
    std::vector<Square> targets;
    std::set<std::string> square_names;
    for (const Move move : piece.moves) {
        targets.push_back(move.to);
        square_names.insert(name_of(move.to));
    }
    show({targets});
    context.say(capitalized(describe(*board().at(piece.square))) + " can go to " +
                listed({square_names.begin(), square_names.end()}, "or") + ".");
}

void Table::visit(std::size_t ply, Highlight pointed_out) {
    cursor.go_to(ply);
    update_score();
    show(std::move(pointed_out));
    context.say(by_ear(cursor.last_move() == nullptr
                           ? "The first position"
                           : with_moves("The position after " + last_move_of(cursor)).spoken));
}

} // namespace heatmate::app
