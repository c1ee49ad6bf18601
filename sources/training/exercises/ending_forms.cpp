#include "training/exercises/ending_forms.hpp"

#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "training/exercises/ending_judge.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

Square square_in(EndingForm form, Square square) {
    const int file = index_of(square.file()) + form.shift;
    return Square(static_cast<File>(form.is_mirrored ? board_size - 1 - file : file), square.rank())
        .seen_by(form.side);
}

Color color_in(EndingForm form, Color color) {
    return color == Color::white ? form.side : opposite(form.side);
}

} // namespace

std::vector<int> shifts_of(const Exercise& ending) {
    std::vector<int> shifts{0};
    for (const std::string& word : split_words(tag_value(ending.tree.tags, "Shifts")))
        shifts.push_back(parse_in_range(word, -board_size, board_size).value());
    return shifts;
}

EndingForm random_form_of(const Exercise& ending, std::optional<Color> side, Random& random) {
    const std::vector<int> shifts = shifts_of(ending);
    return {random.pick(shifts), random.below(2) == 0, side.value_or(both_colors[random.below(2)])};
}

Exercise in_form(Exercise ending, EndingForm form) {
    const PositionSetup& written = ending.tree.start;
    PositionSetup start{.side_to_move = color_in(form, written.side_to_move)};
    for (const Square square : all_squares)
        if (const auto piece = written.pieces[square])
            start.pieces[square_in(form, square)] =
                ColoredPiece{color_in(form, piece->color), piece->kind};
    MoveList moves = ending.tree.moves();
    for (Move& move : moves)
        move = {square_in(form, move.from), square_in(form, move.to), move.promotion};
    ending.tree = {.start = start, .main_line = pgn_line_of(*Board::from_setup(start), moves)};
    return ending;
}

bool spoils_ending(const TrainingProblem& mistake) {
    return std::ranges::any_of(mistake.themes, [](const std::string& theme) {
        return theme == spoiled_win_theme || theme == spoiled_draw_theme;
    });
}

std::optional<Exercise> spoiled_ending_of(const TrainingProblem& mistake) {
    if (!spoils_ending(mistake) || !mistake.mistake || find_fault(mistake))
        return std::nullopt;
    const Board board = board_at_end(mistake.posed);
    const EndingGoal goal =
        mistake.has_theme(spoiled_win_theme) ? EndingGoal::win : EndingGoal::draw;
    return Exercise{.card = card_for(CardKind::ending, board, *mistake.mistake),
                    .tree = {.start = board.setup(),
                             .main_line = pgn_line_of(board, std::span(mistake.solution).first(1))},
                    .title = "An ending from a game of yours",
                    .task = "Here " + line_text(board, MoveList{*mistake.mistake}) + " let the " +
                            (goal == EndingGoal::win ? "win" : "draw") + " go. " + task_for(goal),
                    .goal = goal};
}

} // namespace heatmate::training
