#pragma once

#include "app/shared/guest.hpp"
#include "app/shared/report.hpp"

#include <vector>

namespace heatmate::app {

/// Shows the turning points of a reviewed game, one at a time, and then tells the game's story.
class Review final : public Guest {
public:
    explicit Review(Table& table) : Guest(table), plies_(tour_of(*table.review(), table.pupil)) {}

    const Commands& commands() const override;
    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;

private:
    void show_next();
    void add_the_rest();

    std::vector<std::size_t> plies_;
    std::size_t shown_ = 0;
};

} // namespace heatmate::app
