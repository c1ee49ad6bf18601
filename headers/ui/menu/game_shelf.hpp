#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "ui/context.hpp"

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <string>

namespace heatmate::ui {

/// PGN to choose a game from. It is read from its start for each page, so it may be of any size.
struct GameShelf {
    /// For titles and errors.
    std::string name;
    std::function<Expected<std::unique_ptr<std::istream>>()> read;
    std::function<Complaint(const PgnGame&)> on_game;
    Action on_back;

    /// Hands over its only game, or else lists the games and asks for one.
    Complaint offer(Context& context) const;
};

} // namespace heatmate::ui
