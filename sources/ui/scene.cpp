
#include "ui/scene.hpp"

#include "core/unicode.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

namespace heatmate::ui {

std::string ScoreSheet::labelled(std::size_t index) const {
    return move_label(number_of(index), mover_of(index)) + " " + sans[index];
}

std::vector<std::string> ScoreSheet::rows(std::size_t count) const {
    constexpr std::size_t column_width = 8;
    std::vector<std::string> rows;
    for (std::size_t index = 0; index < count; ++index) {
        const bool is_white = mover_of(index) == Color::white;
        if (is_white || index == 0)
            rows.push_back(right_aligned(std::to_string(number_of(index)), 3) + ". " +
                           padded(is_white ? sans[index] : "...", column_width));
        if (!is_white)
            rows.back() += sans[index];
    }
    return rows;
}

Scene scene_of(const Board& board, Color bottom) {
    const Color mover = board.side_to_move();
    Scene scene{.position = board.setup(), .bottom = bottom, .status = name_of(mover) + " to move"};
    if (is_in_check(board)) {
        scene.checked_king = board.king_square(mover);
        scene.status += ", in check";
    }
    for (const Color color : both_colors)
        scene.seats[color] = {.captured = captured_by(board, color),
                              .lead = material_lead(board, color)};
    return scene;
}

} // namespace heatmate::ui
