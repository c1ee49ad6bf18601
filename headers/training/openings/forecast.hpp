#pragma once

#include "engine/human_model.hpp"
#include "library/library.hpp"

#include <span>
#include <unordered_map>

namespace heatmate::training {

/// The chance of each move that an opponent may play: the human move model's, corrected by the
/// library's games where there are some. It remembers its answers. Not thread-safe.
class ReplyForecast {
public:
    /// The model alone.
    explicit ReplyForecast(Rating rating) : rating_(rating) {}
    /// The model, and the games of a library that match a query.
    ReplyForecast(Rating rating, std::shared_ptr<library::Library> library, library::Query games)
        : rating_(rating), library_(std::move(library)), games_(std::move(games)) {}

    Rating rating() const { return rating_; }
    /// All legal moves at the end of a line, the likeliest first.
    const std::vector<engine::LikelyMove>& at(const GameLine& line);
    /// Works out the answers for many lines at once, on all cores.
    void prepare(std::span<const GameLine> lines);

private:
    Rating rating_;
    std::shared_ptr<library::Library> library_;
    library::Query games_;
    std::unordered_map<PositionKey, std::vector<engine::LikelyMove>> answers_;
};

/// The forecast for the opponents of a player, whose colour `player` must give. It counts the
/// library's moves by others of that rating, and never the player's own.
ReplyForecast forecast_for_peers(std::shared_ptr<library::Library> library,
                                 library::MyGamesFilter player, Rating rating);

} // namespace heatmate::training
