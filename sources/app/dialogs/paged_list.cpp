#include "app/dialogs/paged_list.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::app {

void PagedList::show(AppContext& context, std::size_t first) const {
    Question page = question;
    const std::size_t end = std::min(first + items_per_page, size);
    for (std::size_t index = first; index < end; ++index) {
        const Text text = caption(index);
        page.choices.push_back(
            {.key = std::to_string(index + 1), .label = text.written(), .spoken = text.spoken()});
    }
    if (end < size)
        page.choices.push_back({"m", "More", {"next"}});
    page.default_answer = size == 0 ? "back" : std::to_string(first + 1);
    context.dialog().ask(
        std::move(page),
        [*this, &context, end](const std::string& answer) -> std::optional<Error> {
            if (const auto number = parse_in_range(answer, 1, static_cast<int>(size)))
                return on_item(*number - 1);
            if (answer != "m")
                return on_other ? on_other(answer)
                                : Error{in_quotes(answer) + " is not the number of a game"};
            show(context, end < size ? end : 0);
            return std::nullopt;
        },
        on_back);
}

} // namespace heatmate::app
