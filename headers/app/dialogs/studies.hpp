#pragma once

#include "app/shared/context.hpp"

namespace heatmate::app {

/// Claims and reads a stored study.
Expected<StudyPlan> plan_to_go_on_with(const std::filesystem::path& study);

/// Lists the stored studies, the last changed first, and hands over the one that is chosen.
void ask_for_study(Context& context, const std::function<void(StudyPlan)>& on_study);

} // namespace heatmate::app
