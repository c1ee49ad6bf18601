#include "core/text.hpp"
#include "core/unicode.hpp"
#include "rules/clock.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/palette.hpp"
#include "views/player_display.hpp"
#include "views/review_display.hpp"
#include "views/square_style.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace heatmate::views {

namespace {

constexpr TextStyle strong{.bold = true};
constexpr TextStyle inverted{.reverse = true};

/// Fills a box from the top and from the bottom; the moves get what is left between.
class Sidebar {
public:
    Sidebar(ScreenFrame& frame, const ScreenState& state, const ScreenRect& box)
        : frame_(frame), state_(state), board_state_(*state.scene.board_state),
          left_(box.corner.column), width_(box.width), top_(box.corner.row),
          bottom_(top_ + box.height) {}

    void draw_game() {
        if (!state_.scene.graph.empty() && !board_state_.highlight.heatmap)
            return draw_review();
        draw_player(opposite(board_state_.bottom), take_top(2));
        draw_player(board_state_.bottom, take_bottom(2));
        if (state_.scene.slider)
            draw_slider(*state_.scene.slider, take_bottom(1));
        write(take_bottom(1), board_state_.status, strong);
        if (board_state_.score)
            write(take_bottom(1), score_text(*board_state_.score));
        if (board_state_.highlight.heatmap) {
            draw_candidates(*board_state_.highlight.heatmap);
            return;
        }
        for (const std::string& line : wrapped(board_state_.opening, width_))
            write(take_top(1), line);
        draw_moves(bottom_ - top_ - (bottom_ - top_ > 4 ? 2 : 0));
        // The moves leave these rows free, so that they do not jump when a bot begins to think.
        const std::vector<std::string> thoughts = wrapped(state_.scene.thoughts, width_);
        for (std::size_t line = 0;
             line < std::min<std::size_t>(thoughts.size(), 2) && !state_.scene.thoughts.empty();
             ++line)
            write(bottom_ - 2 + static_cast<int>(line), padded(thoughts[line], width_));
    }

    /// Every row counts here, so a player gets one, and only if there is a name.
    void draw_with_panels() {
        constexpr int rows_for_graph = 20;
        for (const Color color : {opposite(board_state_.bottom), board_state_.bottom})
            if (const std::string& name = board_state_.seats[color].name; !name.empty())
                write(color == board_state_.bottom ? take_bottom(1) : take_top(1),
                      name_of(color) + ": " + name, strong);
        // The row is kept for it, so that the moves do not jump as the opening gets its name.
        write(take_bottom(1), board_state_.opening);
        if (!state_.scene.graph.empty() && bottom_ - top_ >= rows_for_graph)
            draw_graph(state_.scene.graph, (bottom_ - top_) / 5 | 1);
        draw_panels(frame_, state_, {{left_, top_}, width_, bottom_ - top_});
    }

private:
    /// The captures and the status give way to the graph and the moves.
    void draw_review() {
        constexpr int roomy = 20;
        const int height = bottom_ - top_;
        for (const Color color : {opposite(board_state_.bottom), board_state_.bottom})
            write(color == board_state_.bottom ? take_bottom(1) : take_top(1),
                  player_title(board_state_.seats[color], color, width_), strong);
        if (const auto& comparison = board_state_.highlight.comparison)
            draw_legend(frame_.canvas, {left_, take_bottom(1)}, *comparison,
                        state_.depth != ColorDepth::none);
        else
            write(take_bottom(1),
                  board_state_.score ? score_text(*board_state_.score) : board_state_.status);
        if (height >= roomy)
            write(take_top(1), board_state_.opening);
        draw_graph(state_.scene.graph, std::min(height / 4, 9) | 1);
        draw_moves(bottom_ - top_);
    }

    int take_top(int rows) { return std::exchange(top_, top_ + rows); }
    int take_bottom(int rows) { return bottom_ -= rows; }
    void write(int row, std::string_view text, const TextStyle& text_style = {}) {
        frame_.canvas.write({left_, row}, shortened(text, width_), text_style);
    }

    void draw_player(Color color, int row) {
        const PlayerInfo& seat = board_state_.seats[color];
        const std::string clock = seat.clock ? " " + clock_face(*seat.clock) + " " : "";
        write(row, shortened(name_of(color) + ": " + seat.name, width_ - clock.size()), strong);
        frame_.canvas.write({left_ + width_ - static_cast<int>(clock.size()), row}, clock,
                            color == board_state_.position.side_to_move ? inverted : TextStyle());
        draw_captures(frame_.canvas, {left_, row + 1}, seat, opposite(color),
                      state_.has_unicode && state_.depth != ColorDepth::none, state_.depth);
    }

    void draw_slider(const SliderControl& slider, int row) {
        const int steps = static_cast<int>(slider.steps.size());
        ScreenPoint point =
            frame_.write_link({left_, row}, padded(slider.title.label, 9), slider.title.intent);
        const int step_width = std::clamp((width_ - 9) / steps, 1, 3);
        const auto [filled, knob, empty] =
            state_.has_unicode ? std::array{"━", "●", "─"} : std::array{"=", "O", "-"};
        for (int step = 1; step <= steps; ++step) {
            const char* track = step < slider.value ? filled : empty;
            for (int part = 0; part < step_width; ++part)
                point = frame_.write_link(point, part == 0 && step == slider.value ? knob : track,
                                          slider.steps[step - 1]);
        }
    }

    void draw_candidates(const HeatmapOverlay& heatmap) {
        write(take_top(1), heatmap.title);
        for (const std::string& candidate : heatmap.candidates)
            for (const std::string& line : wrapped(candidate, width_, 2))
                if (top_ < bottom_)
                    write(take_top(1), line);
    }

    /// `fill` is the part of the cell's height that White's share covers.
    TerminalCell graph_cell(double fill, bool is_shown, bool is_midline) const {
        constexpr std::u32string_view blocks = U" ▁▂▃▄▅▆▇█";
        const TextStyle text_style = is_shown
                                         ? TextStyle{palette::warm, palette::dark_square}
                                         : TextStyle{palette::white_share, palette::black_share};
        if (!state_.has_unicode || state_.depth == ColorDepth::none)
            return {is_shown ? U'|' : is_midline ? U'-' : fill >= 0.5 ? U'#' : U' ', text_style};
        if (fill > 0 && fill < 1)
            return {blocks[std::lround(fill * 8)], text_style};
        // A full cell is painted as background, which leaves no seams between rows.
        return {is_midline ? U'─' : U' ',
                fill >= 1 ? TextStyle{text_style.background, text_style.text} : text_style};
    }

    void draw_graph(std::span<const double> graph, int rows) {
        const int first_row = take_top(rows);
        std::vector<std::string> marks{""};
        for (const ScoreSheet::ListedMove& move : board_state_.sheet.moves)
            marks.push_back(move.mark);
        std::size_t earlier_plies = 0;
        for (int column = 0; column < width_; ++column) {
            const std::size_t plies = ply_in_column(graph, column, width_);
            const bool is_shown = board_state_.sheet.shown <= plies &&
                                  (column == 0 || board_state_.sheet.shown > earlier_plies);
            earlier_plies = plies;
            for (int row = 0; row < rows; ++row)
                frame_.canvas.put({left_ + column, first_row + row},
                                  graph_cell(graph[plies] * rows - (rows - 1 - row), is_shown,
                                             2 * row + 1 == rows));
            const ScreenPoint edge{
                left_ + column,
                first_row + std::min(static_cast<int>((1 - graph[plies]) * rows), rows - 1)};
            if (const auto paint = color_of_mark(mark_in_column(marks, column, width_)))
                frame_.canvas.put(edge, {state_.has_unicode ? U'●' : U'o',
                                         {paint, frame_.canvas.background_at(edge)}});
            frame_.hotspots.push_back(
                {{{left_ + column, first_row}, 1, rows}, intent::GoToPly{plies}});
        }
    }

    void draw_moves(int rows) {
        constexpr int number_width = 5;
        constexpr int move_width = 11;
        const ScoreSheet& sheet = board_state_.sheet;
        const auto row_of = [&](std::size_t plies) {
            return plies == 0 ? 0 : sheet.moves[plies - 1].number - sheet.moves.front().number;
        };
        const int first_row = std::max(
            std::min(row_of(sheet.shown) - rows / 2, row_of(sheet.moves.size()) - rows + 1), 0);
        for (std::size_t plies = 1; plies <= sheet.moves.size(); ++plies) {
            const ScoreSheet::ListedMove& move = sheet.moves[plies - 1];
            const int row = row_of(plies) - first_row;
            if (row < 0 || row >= rows)
                continue;
            frame_.canvas.write({left_, top_ + row},
                                right_aligned(std::to_string(move.number), 3) + ".");
            frame_.write_link(
                {left_ + number_width + move_width * index_of(move.mover), top_ + row},
                " " + move.san + move.mark + " ", intent::GoToPly{plies},
                TextStyle{.text = color_of_mark(move.mark),
                          .reverse =
                              plies == sheet.shown + (board_state_.highlight.comparison ? 1 : 0)});
        }
    }

    ScreenFrame& frame_;
    const ScreenState& state_;
    const BoardState& board_state_;
    int left_;
    int width_;
    int top_;
    int bottom_;
};

} // namespace

void draw_sidebar(ScreenFrame& frame, const ScreenState& state, const ScreenRect& box) {
    Sidebar sidebar(frame, state, box);
    const BoardState& board_state = *state.scene.board_state;
    board_state.panels.empty() || board_state.highlight.heatmap ? sidebar.draw_game()
                                                                : sidebar.draw_with_panels();
}

} // namespace heatmate::views
