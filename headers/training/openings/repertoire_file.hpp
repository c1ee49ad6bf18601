#pragma once

#include "core/color.hpp"
#include "notation/pgn/parser.hpp"
#include "training/cards/journal.hpp"
#include "training/openings/repertoire.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace heatmate::training {

/// Adds a file's games to the repertoire of their side: the one that the person has named, or else
/// that of their `Orientation` tag, or else the likely one. With a text, it takes only the games
/// that have it in a tag. A bad game is told, and left out.
std::optional<Error> read_repertoire(const KeptFile& file, std::string_view wanted,
                                     const Dialect& dialect, const ByColor<Repertoire*>& into,
                                     const std::function<void(const std::string&)>& tell);

} // namespace heatmate::training
