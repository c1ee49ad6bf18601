#pragma once

#include "views/fullscreen/frame.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/terminal/input_decoder.hpp"

#include <optional>

namespace heatmate::views {

/// Applies a key, mouse event or paste to the screen state, and returns an intent once the input
/// completes one. `frame` is what the user was looking at. The full screen thus has no chess rules
/// and no commands of its own.
std::optional<Intent> handle_input(const Input& input, ScreenState& state,
                                   const ScreenFrame& frame);

std::optional<Intent> handle_key(const KeyPress& key, ScreenState& state, const ScreenFrame& frame);
std::optional<Intent> handle_mouse(const MouseEvent& mouse, ScreenState& state,
                                   const ScreenFrame& frame);
/// Handles a key that edits, completes or sends the input line.
std::optional<Intent> handle_typing(const KeyPress& key, ScreenState& state,
                                    const ScreenFrame& frame);

/// Renews the completions after the input line has changed, and filters the screen's list by it.
std::optional<Intent> after_edit(ScreenState& state);
/// Puts a completion into the input line, and sends the line if nothing more is needed.
std::optional<Intent> take_completion(std::size_t index, ScreenState& state);
/// The ways to finish the input line: commands with their help, or the names of files.
std::vector<Completion> completions_for(const ScreenState& state);

/// A click or Enter on a square: it picks a piece up, or puts it down.
std::optional<Intent> touch(Square square, ScreenState& state);
/// Scrolls a panel by some rows. In the screen's main list, it moves the selection.
void scroll(const ScreenFrame::ScrollArea& area, int rows, ScreenState& state);

} // namespace heatmate::views
