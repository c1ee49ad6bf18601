#pragma once

#include "core/color.hpp"
#include "notation/pgn/parser.hpp"
#include "training/cards/training_log.hpp"
#include "training/exercise_filter.hpp"
#include "training/openings/repertoire.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace heatmate::training {

/// Reads a PGN file, and adds each game to the opening repertoire of the colour that `sides_of`
/// gives it. If the filter has a theme, only games with its words in their tags are added. An
/// invalid game is reported through `warn` and skipped.
std::optional<Error> read_repertoire(const TrainingSourceFile& file, const ExerciseFilter& filter,
                                     const PgnReadOptions& pgn_options,
                                     const ByColor<Repertoire*>& into,
                                     const std::function<void(const std::string&)>& warn);

} // namespace heatmate::training
