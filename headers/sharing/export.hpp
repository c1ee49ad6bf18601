#pragma once

#include "core/appearance.hpp"
#include "core/expected.hpp"
#include "notation/pgn/cursor.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::sharing {

/// The forms in which a game is shown to others: a web page, a diagram, or an animation.
enum class ExportFormat : std::uint8_t { html, svg, gif };

/// How the boards of an export look.
struct BoardLook {
    Color bottom = Color::white;
    BoardTheme theme{};
};

inline constexpr std::size_t longest_animation = 600;

/// The format that has this name or file ending, without the dot.
std::optional<ExportFormat> export_format_named(std::string_view name);

/// The format that a file's ending asks for, or none for PGN. It is an error if the ending is that
/// of a picture or a document that Heatmate cannot write.
Expected<std::optional<ExportFormat>> export_format_of(const std::filesystem::path& file);

/// The contents of a file in that format. A diagram shows the cursor's position, and the others
/// its whole game.
Expected<std::string> exported(const Cursor& cursor, ExportFormat format, BoardLook look);
/// The same for a game that nobody is looking at. A diagram shows its end, and White is at the
/// bottom unless the tag `Orientation` says otherwise.
Expected<std::string> exported(const PgnGame& game, ExportFormat format, BoardTheme theme);

} // namespace heatmate::sharing
