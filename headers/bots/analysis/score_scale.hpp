#pragma once

#include "core/score.hpp"
#include "engine/engine.hpp"

#include <string_view>

namespace heatmate {

// Every score that a person or a GUI sees is on the scale of Lichess's analysis, for which the
// formula of winning chances was made. Only the search and the bots' own choices use the engine's.

/// A score of Heatmate's engine on that scale.
Score on_lichess_scale(Score score);
engine::Report on_lichess_scale(engine::Report report);

/// The same for an installed engine, by its `id name`. Lichess shows Stockfish's scores as they
/// are, and so are those of any engine that is not known to differ.
engine::Report on_lichess_scale(engine::Report report, std::string_view engine_name);

} // namespace heatmate
