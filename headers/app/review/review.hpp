#pragma once

#include "app/shared/guest.hpp"

#include <vector>

namespace heatmate::app {

/// Shows the turning points of a reviewed game, one at a time.
class Review final : public Guest {
public:
    explicit Review(Table& table) : Guest(table), plies_(table.review()->turning_points()) {}

    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;

private:
    std::vector<std::size_t> plies_;
    std::size_t shown_ = 0;
};

} // namespace heatmate::app
