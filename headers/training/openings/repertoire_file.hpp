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

/// Adds each game of a file to the repertoire of its side, as `sides_of` finds it. With a theme, it
/// takes only the games that have its words in their tags. A bad game is told, and left out.
std::optional<Error> read_repertoire(const TrainingFile& file, const ExerciseFilter& filter,
                                     const PgnOptions& pgn_options,
                                     const ByColor<Repertoire*>& into,
                                     const std::function<void(const std::string&)>& tell);

} // namespace heatmate::training
