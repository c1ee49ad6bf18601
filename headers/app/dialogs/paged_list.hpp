#pragma once

#include "app/shared/context.hpp"

#include <cstddef>
#include <functional>
#include <string>

namespace heatmate::app {

/// A numbered list to choose from, a page at a time. Only what is on show is asked for its caption.
struct PagedList {
    static constexpr std::size_t items_per_page = 12;

    Question question;
    std::size_t size = 0;
    std::function<Text(std::size_t index)> caption;
    std::function<std::optional<Error>(std::size_t index)> on_item;
    /// It gets what is no number on the list.
    AnswerHandler on_other{};
    Action on_back{};

    void show(Context& context, std::size_t first = 0) const;
};

} // namespace heatmate::app
