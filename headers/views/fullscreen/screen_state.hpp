#pragma once

#include "drawing/image.hpp"
#include "platform/terminal.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"
#include "views/terminal/line_editor.hpp"
#include "views/widgets/widget_layout.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::views {

/// One way to finish the line that is being typed.
struct Completion {
    /// The whole line once the completion is taken.
    std::string line;
    std::string label;
    std::string help{};
    /// Whether the line can be sent as it is, or needs an argument first.
    bool is_complete = true;
};

/// A piece on its way from one square to another.
struct Glide {
    Move move;
    /// The piece that it is about to capture, which stays in sight until then.
    std::optional<ColoredPiece> victim{};
    /// How much of the way it has gone, from 0 to 1.
    float progress = 0;
};

/// Everything that the full screen shows, as plain data: the session's scene, and what belongs to
/// the view alone, such as focus and scrolling.
struct ScreenState {
    platform::WindowSize size{};
    ColorDepth depth = ColorDepth::none;
    bool has_unicode = false;
    /// The size of a cell, if boards are shown as pictures.
    std::optional<drawing::PixelSize> picture_cell{};
    /// The folder that `~` stands for when a file name is completed.
    std::filesystem::path home{};

    // The output from the session.
    Scene scene{};
    std::vector<Notice> messages{};
    /// The open page of text, such as the help. It covers the screen until it is closed.
    std::optional<TextPage> page{};

    // The input line.
    LineEditor editor{};
    std::vector<Completion> completions{};
    std::optional<std::size_t> chosen_completion{};

    // The focus and the scrolling.
    /// The index of the row that has the focus. While it is empty, the suggested row has it.
    std::optional<int> focus{};
    std::size_t list_row = 0;
    /// Which of the tabbed panels is in front, and whether the arrow keys move inside it.
    int front_panel = 0;
    bool has_panel_focus = false;
    /// The first visible row of each panel, by its title.
    std::map<std::string, int> top_rows{};
    /// The panel that the user has scrolled. Until their next action, it need not keep its current
    /// row in view.
    std::optional<std::string> scrolled_panel{};

    // The board.
    std::optional<Square> selected{};
    /// The square under the keyboard's cursor, while the board has the focus.
    std::optional<Square> cursor{};
    /// The square that a dragged piece is over.
    std::optional<Square> hovered{};
    /// The move or square that the user clicked in a sentence, or is drawing with the right button.
    std::optional<Move> pointed_out{};
    /// What was under the pointer when the mouse button was pressed.
    std::optional<ClickTarget> pressed{};
    /// The mouse pointer's position, while it drags the selected piece.
    std::optional<ScreenPoint> drag{};
    /// Whether the pressed piece was already selected. Such a click deselects it, unless it turns
    /// into a drag.
    bool was_selected = false;
    /// The move that has just been made or taken back, while a picture shows it being made.
    std::optional<Glide> glide{};

    void take_in(const std::vector<Event>& events, Scene now);

    /// The question that is shown in a window over the screen, or null.
    const Question* dialog() const;
    /// The table that is the main list of the screen, or null.
    const Table* list() const;
    std::vector<const Panel*> panels_at(Panel::Place place) const;
    LayoutOptions layout_options(int width) const;

    /// The destinations of the piece on a square, or null if the user may not pick that piece up.
    const LegalDestinations* destinations_from(std::optional<Square> square) const;
    /// Whether the selected piece may move to this square.
    bool is_target(Square square) const;
};

} // namespace heatmate::views
