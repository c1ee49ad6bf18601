#pragma once

#include "app/shared/context.hpp"

#include <cstddef>
#include <functional>
#include <string>

namespace heatmate::app {

/// A numbered list to choose from, shown a page at a time. Captions are computed only for the items
/// on the visible page.
struct PagedList {
    static constexpr std::size_t items_per_page = 12;

    Question question;
    std::size_t size = 0;
    std::function<Text(std::size_t index)> caption;
    std::function<std::optional<Error>(std::size_t index)> on_item;
    /// Handles an answer that is not the number of an item in the list.
    AnswerHandler on_other{};
    Action on_back{};

    void show(AppContext& context, std::size_t first = 0) const;
};

} // namespace heatmate::app
