#pragma once

#include "app/shared/context.hpp"

namespace heatmate::app {

/// Locks and reads the file of a saved study, and returns the plan for reopening it on the analysis
/// board.
Expected<StudyOptions> resume_study_plan(const std::filesystem::path& study);

/// Lists the saved studies, most recently changed first, and passes the chosen one to `on_study`.
void ask_for_study(AppContext& context, const std::function<void(StudyOptions)>& on_study);

} // namespace heatmate::app
