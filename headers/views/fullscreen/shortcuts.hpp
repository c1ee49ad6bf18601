#pragma once

#include "views/fullscreen/screen_state.hpp"
#include "views/terminal/input_decoder.hpp"

#include <optional>
#include <string>

namespace heatmate::views {

/// The command that a key runs in a scene, as the table of commands has it.
std::optional<intent::RunCommand> command_for(const KeyPress& key, const Scene& scene);

/// The name of the key that presses a button, such as "Ctrl-U". Empty if there is none.
std::string key_for(const Button& button, const ScreenState& state);

/// The part of the help that teaches the keys and the mouse of the full screen.
TextPage keys_page(const Scene& scene);

} // namespace heatmate::views
