#include "training/insights/peers.hpp"

#include "training/insights/peer_figures.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::training {

namespace {

/// Interpolates a peer figure linearly between ratings, and extrapolates it a little beyond the
/// ends.
double peer_figure(PeerGroup peers, std::string_view code) {
    constexpr double furthest_beyond = 0.5;
    const Rating rating = peers.rating;
    const auto* const row = std::ranges::find(peer_figures, code, &PeerStatistic::code);
    if (row == peer_figures.end())
        return 0;
    const auto* const above =
        std::upper_bound(peer_ratings.begin() + 1, peer_ratings.end() - 1, rating);
    const double share = std::clamp(static_cast<double>(points_of(rating) - points_of(above[-1])) /
                                        (points_of(*above) - points_of(above[-1])),
                                    -furthest_beyond, 1 + furthest_beyond);
    const auto index = above - peer_ratings.begin();
    return std::max(std::lerp(row->values[index - 1], row->values[index], share), 0.0) *
           (peers.scores == ScoreSource::review ? row->unscored_factor : 1);
}

} // namespace

std::string accuracy_code(std::optional<GamePhase> phase) {
    return phase ? "accuracy " + name_of(*phase) : "accuracy";
}

double usual_accuracy(PeerGroup peers, std::optional<GamePhase> phase) {
    return peer_figure(peers, accuracy_code(phase));
}

double usual_rate(PeerGroup peers, MistakePattern pattern) {
    return peer_figure(peers, code_of(pattern)) / 100;
}

double usual_mistake_rate(PeerGroup peers) {
    return peer_figure(peers, "mistakes") / 100;
}

} // namespace heatmate::training
