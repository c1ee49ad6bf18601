#pragma once

#include "scene/event.hpp"
#include "scene/scene.hpp"
#include "views/terminal/input_decoder.hpp"

#include <optional>

namespace heatmate::views {

/// The scene's own binding for a key, which overrides the usual shortcut, or null.
const KeyBinding* binding_of(const KeyPress& key, const Scene& scene);
/// The action of a standard keyboard shortcut, such as Ctrl-U for undo. The scene must have a
/// board.
std::optional<Intent> shortcut_of(const KeyPress& key, const Scene& scene);
/// The help page of the keyboard shortcuts that work in a scene. With no board on screen, all are
/// listed.
TextPage keys_page(const Scene& scene);

} // namespace heatmate::views
