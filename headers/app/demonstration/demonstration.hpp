#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/table.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate::app {

/// Steps through the lines behind what the coach said last, on a board of its own. For a script it
/// shows them all at once.
class Demonstration final : public Activity {
public:
    /// The coach must have an exhibit.
    explicit Demonstration(Table& table);

    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override { return {.picture = picture_}; }

private:
    struct Step {
        std::size_t exhibit;
        std::size_t plies;
    };

    void show_step();
    void leave();

    Table& table_;
    std::vector<Exhibit> exhibits_;
    std::vector<Step> steps_;
    std::size_t shown_ = 0;
    Picture picture_;
};

} // namespace heatmate::app
