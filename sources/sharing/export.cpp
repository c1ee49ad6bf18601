#include "sharing/export.hpp"

#include "core/text.hpp"
#include "drawing/formats.hpp"
#include "sharing/diagram.hpp"
#include "sharing/web_page.hpp"

namespace heatmate::sharing {

namespace {

/// The main line, a move at a time. It lingers on a move that has an arrow, and on the end.
Expected<std::string> animation_of(const PgnGame& game, BoardLook look) {
    using namespace std::chrono_literals;
    constexpr int square_pixels = 56;
    const std::size_t plies = game.main_line.moves.size();
    if (plies > longest_animation)
        return Error{"an animation has at most " + std::to_string(longest_animation) +
                     " half-moves, and this game has " + std::to_string(plies)};
    drawing::GifAnimation animation({board_size * square_pixels, board_size * square_pixels},
                                    square_pixels / drawing::square_size);
    for (Cursor cursor(game);; cursor.forward()) {
        const drawing::BoardDiagram diagram = diagram_at(cursor, look);
        const bool is_last = cursor.ply() == plies;
        animation.add(shapes_of(diagram), is_last                  ? 3500ms
                                          : diagram.arrows.empty() ? 800ms
                                                                   : 2000ms);
        if (is_last)
            return animation.file();
    }
}

} // namespace

std::optional<ExportFormat> export_format_named(std::string_view name) {
    const std::string word = to_lower(name);
    return is_one_of(word, {"html", "htm"}) ? std::optional(ExportFormat::html)
           : word == "svg"                  ? std::optional(ExportFormat::svg)
           : word == "gif"                  ? std::optional(ExportFormat::gif)
                                            : std::nullopt;
}

Expected<std::optional<ExportFormat>> export_format_of(const std::filesystem::path& file) {
    const std::string extension = file.extension().string();
    const std::string ending = to_lower(extension.empty() ? "" : extension.substr(1));
    if (is_one_of(ending,
                  {"png", "apng", "jpg", "jpeg", "webp", "bmp", "tif", "tiff", "avif", "heic",
                   "ico", "svgz", "eps", "pdf", "mp4", "webm", "mov", "doc", "docx"}))
        return Error{"Heatmate cannot write ." + ending +
                     " files. End the name with .svg for a diagram, .gif for an animation, .html "
                     "for a page, or .pgn"};
    return export_format_named(ending);
}

Expected<std::string> exported(const Cursor& cursor, ExportFormat format, BoardLook look) {
    if (format == ExportFormat::gif)
        return animation_of(cursor.game(), look);
    return format == ExportFormat::svg ? svg_of(diagram_at(cursor, look))
                                       : web_page_of(cursor.game(), look);
}

Expected<std::string> exported(const PgnGame& game, ExportFormat format, BoardTheme theme) {
    Cursor cursor(game);
    cursor.go_to(game.main_line.moves.size());
    return exported(
        cursor, format,
        {side_named(tag_value(game.tags, "Orientation")).value_or(Color::white), theme});
}

} // namespace heatmate::sharing
