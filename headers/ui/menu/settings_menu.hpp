#pragma once

#include "ui/context.hpp"

namespace heatmate::ui {

/// Lists the settings, and changes them one at a time until the person goes back.
void show_settings(Context& context);

} // namespace heatmate::ui
