#pragma once

#include "ui/context.hpp"

#include <string_view>

namespace heatmate::ui {

/// Takes in the rest of some PGN, which a terminal hands over line by line, and passes the whole
/// on. A complaint about it is told, and leads back.
void gather_pasted_pgn(Context& context, std::string_view first_line, const AnswerHandler& on_text,
                       const Action& on_back);

} // namespace heatmate::ui
