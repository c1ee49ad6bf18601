#pragma once

#include "scene/event.hpp"

#include <string>
#include <vector>

namespace heatmate::views {

/// An event in the speech style: whole sentences, one to a line, with nothing drawn.
std::vector<std::string> spoken(const Event& event);

/// A widget in the speech style. A table becomes a list, and a chart the sentence that it carries.
std::vector<std::string> spoken_widget(const Widget& widget);

/// Closes a text with a full stop, unless it is empty or ends like a sentence already.
std::string as_sentence(const std::string& text);

/// A row of a table as a sentence, without the spaces that line its columns up.
std::string row_as_sentence(const std::string& term, const std::string& text);

} // namespace heatmate::views
