#pragma once

#include "app/shared/table.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// What the library's games play in the position on a table. Studies are no evidence, and do not
/// count.
class Explorer {
public:
    explicit Explorer(Table& table) : table_(table) {}

    /// `explore`, with "all", "mine", "white", "black", "off" or nothing.
    void order(std::string_view argument);
    bool is_on() const { return is_on_; }
    /// Adds its panel, while it is on.
    void retouch(Picture& picture) const;

private:
    const std::vector<library::Continuation>& continuations() const;
    void tell();

    Table& table_;
    std::shared_ptr<library::Library> library_;
    std::string scope_ = "all";
    bool is_on_ = false;
    /// A picture is drawn more often than the position changes.
    mutable std::optional<PositionKey> explored_;
    mutable std::vector<library::Continuation> continuations_;
};

} // namespace heatmate::app
