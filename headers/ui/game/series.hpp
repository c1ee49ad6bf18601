#pragma once

#include "rules/outcome.hpp"

#include <string>

namespace heatmate::ui {

/// The tally of several games between two bots, who change colours after each.
class Series {
public:
    explicit Series(int games) : games_(games) {}

    bool is_single_game() const { return games_ == 1; }
    bool is_finished() const { return played() >= games_; }
    void record(const Outcome& outcome);
    /// The tally in words, given the names of the game that was recorded last.
    std::string tally(const ByColor<std::string>& names) const;

private:
    int played() const { return first_wins_ + second_wins_ + draws_; }
    static Color side_of_first(int game) { return game % 2 == 0 ? Color::white : Color::black; }

    int games_;
    int first_wins_ = 0;
    int second_wins_ = 0;
    int draws_ = 0;
};

} // namespace heatmate::ui
