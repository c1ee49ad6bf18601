#include "ui/fullscreen/panel_drawing.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "ui/review/report.hpp"
#include "ui/view/palette.hpp"
#include "ui/view/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::ui {

namespace {

constexpr Ink strong{.bold = true};
constexpr Ink inverted{.reverse = true};

/// The command that shows the position after so many plies.
std::string line_to_view(const ScoreSheet& sheet, std::size_t plies) {
    if (plies == 0)
        return "start";
    return "goto " + std::to_string(sheet.number_of(plies - 1)) +
           (sheet.mover_of(plies - 1) == Color::black ? "..." : "");
}

/// Fills a box from the top and from the bottom; the moves get what is left between.
class Panel {
public:
    Panel(Frame& frame, const ScreenState& state, const Box& box)
        : frame_(frame), state_(state), scene_(*state.scene), left_(box.corner.column),
          width_(box.width), top_(box.corner.row), bottom_(top_ + box.height) {}

    void draw() {
        draw_seat(opposite(scene_.bottom), take_top(2));
        draw_seat(scene_.bottom, take_bottom(2));
        if (state_.slider && !state_.review)
            draw_slider(*state_.slider, take_bottom(1));
        write(take_bottom(1), scene_.status, strong);
        if (scene_.score)
            write(take_bottom(1), score_text(*scene_.score));
        if (scene_.heatmap) {
            draw_candidates(*scene_.heatmap);
            return;
        }
        for (const std::string& line : wrapped(scene_.opening, width_))
            write(take_top(1), line);
        if (state_.review && bottom_ - top_ > 4)
            draw_graph(*state_.review, std::min((bottom_ - top_) / 2, 10));
        draw_moves();
        // The moves leave these rows free, so that they do not jump when a bot begins to think.
        const std::vector<std::string> thoughts = wrapped(state_.thoughts, width_);
        for (std::size_t line = 0;
             line < std::min<std::size_t>(thoughts.size(), 2) && !state_.thoughts.empty(); ++line)
            write(bottom_ - 2 + static_cast<int>(line), padded(thoughts[line], width_));
    }

private:
    int take_top(int rows) { return std::exchange(top_, top_ + rows); }
    int take_bottom(int rows) { return bottom_ -= rows; }
    void write(int row, std::string_view text, const Ink& ink = {}) {
        frame_.canvas.write({left_, row}, shortened(text, width_), ink);
    }

    void draw_seat(Color color, int row) {
        const SeatCard& seat = scene_.seats[color];
        const std::string clock = seat.clock ? " " + clock_face(*seat.clock) + " " : "";
        write(row, shortened(name_of(color) + ": " + seat.name, width_ - clock.size()), strong);
        frame_.canvas.write({left_ + width_ - static_cast<int>(clock.size()), row}, clock,
                            color == scene_.position.side_to_move ? inverted : Ink());
        write(row + 1, (seat.captured.empty() ? "  " : "  took ") + captures_text(seat));
    }

    void draw_slider(const Slider& slider, int row) {
        const std::string other = slider.command == "level"
                                      ? "depth " + std::to_string(std::clamp(slider.value, 1, 10))
                                      : "level " + std::to_string(std::clamp(slider.value, 1, 10));
        const std::string value = slider.value == 0 ? "-" : std::to_string(slider.value);
        Point point = frame_.write_link(
            {left_, row}, padded(capitalized(slider.command) + " " + value, 9), other);
        const int step_width = std::clamp((width_ - 9) / slider.highest, 1, 3);
        const auto [filled, knob, empty] =
            state_.has_unicode ? std::array{"━", "●", "─"} : std::array{"=", "O", "-"};
        for (int step = 1; step <= slider.highest; ++step) {
            const char* track = step < slider.value ? filled : empty;
            for (int part = 0; part < step_width; ++part)
                point = frame_.write_link(point, part == 0 && step == slider.value ? knob : track,
                                          slider.command + " " + std::to_string(step));
        }
    }

    void draw_candidates(const HeatmapView& heatmap) {
        write(take_top(1), "The heatmap bot's top three:");
        for (const HeatmapView::Candidate& candidate : heatmap.candidates)
            for (const std::string& line : wrapped(candidate_text(candidate), width_, 2))
                if (top_ < bottom_)
                    write(take_top(1), line);
    }

    /// `fill` is how far up the cell White's share reaches.
    Cell graph_cell(double fill, bool is_shown) const {
        constexpr std::u32string_view blocks = U" ▁▂▃▄▅▆▇█";
        const Ink ink = is_shown ? Ink{palette::warm, palette::dark_square}
                                 : Ink{palette::white_share, palette::black_share};
        if (!state_.has_unicode || state_.depth == ColorDepth::none)
            return {is_shown ? U'|' : fill >= 0.5 ? U'#' : U' ', ink};
        // A full cell is painted as background, which leaves no seams between rows.
        return fill >= 1 ? Cell{U' ', {.ground = ink.text}}
                         : Cell{blocks[std::lround(std::max(fill, 0.0) * 8)], ink};
    }

    void draw_graph(const coach::Review& review, int rows) {
        const int first_row = take_top(rows);
        const std::vector<double> heights = graph_heights(review, width_);

        std::size_t earlier_plies = 0;
        for (int column = 0; column < width_; ++column) {
            const std::size_t plies = ((column + 1) * review.scores.size() - 1) / width_;
            const bool is_shown =
                scene_.sheet.shown <= plies && (column == 0 || scene_.sheet.shown > earlier_plies);
            earlier_plies = plies;
            for (int row = 0; row < rows; ++row)
                frame_.canvas.put({left_ + column, first_row + row},
                                  graph_cell(heights[column] * rows - (rows - 1 - row), is_shown));
            frame_.hotspots.push_back(
                {{{left_ + column, first_row}, 1, rows}, line_to_view(scene_.sheet, plies)});
        }
    }

    void draw_moves() {
        constexpr int number_width = 5;
        constexpr int move_width = 11;
        const ScoreSheet& sheet = scene_.sheet;
        const int rows = bottom_ - top_ - (bottom_ - top_ > 4 ? 2 : 0);
        const auto row_of = [&](std::size_t plies) {
            return plies == 0 ? 0 : sheet.number_of(plies - 1) - sheet.first_number;
        };
        const int first_row = std::max(
            std::min(row_of(sheet.shown) - rows / 2, row_of(sheet.sans.size()) - rows + 1), 0);
        for (std::size_t plies = 1; plies <= sheet.sans.size(); ++plies) {
            const int row = row_of(plies) - first_row;
            if (row < 0 || row >= rows)
                continue;
            frame_.canvas.write({left_, top_ + row},
                                right_aligned(std::to_string(sheet.number_of(plies - 1)), 3) + ".");
            constexpr EnumArray<coach::Judgement, const char*, 4> marks{"", "?!", "?", "??"};
            const std::string text =
                " " + sheet.sans[plies - 1] +
                (state_.review ? marks[state_.review->verdicts[plies - 1].judgement] : "") + " ";
            frame_.write_link(
                {left_ + number_width + move_width * index_of(sheet.mover_of(plies - 1)),
                 top_ + row},
                text, line_to_view(sheet, plies), plies == sheet.shown ? inverted : Ink());
        }
    }

    Frame& frame_;
    const ScreenState& state_;
    const Scene& scene_;
    int left_;
    int width_;
    int top_;
    int bottom_;
};

} // namespace

void draw_panel(Frame& frame, const ScreenState& state, const Box& box) {
    Panel(frame, state, box).draw();
}

} // namespace heatmate::ui
