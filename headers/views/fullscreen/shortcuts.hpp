#pragma once

#include "scene/event.hpp"
#include "scene/scene.hpp"
#include "views/terminal/input_decoder.hpp"

#include <optional>

namespace heatmate::views {

/// The scene's own meaning for a key, or null.
const KeyBinding* binding_of(const Key& key, const Scene& scene);
/// The usual meaning of a key, in a scene with a board.
std::optional<Intent> shortcut_of(const Key& key, const Scene& scene);
/// Those keys that do something in a scene. Without a board it has them all.
Page keys_page(const Scene& scene);

} // namespace heatmate::views
