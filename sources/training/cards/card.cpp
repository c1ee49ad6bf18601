#include "training/cards/card.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"

namespace heatmate::training {

std::string name_of(Kind kind) {
    return EnumArray<Kind, const char*, all_kinds.size()>{"mistake", "puzzle", "opening", "ending",
                                                          "lesson"}[kind];
}

std::optional<Color> side_named(std::string_view word) {
    for (const Color side : both_colors)
        if (to_lower(word) == adjective_of(side))
            return side;
    return std::nullopt;
}

std::optional<Kind> kind_named(std::string_view word) {
    for (const Kind kind : all_kinds)
        if (is_one_of(to_lower(word), {name_of(kind), name_of(kind) + "s"}))
            return kind;
    return std::nullopt;
}

} // namespace heatmate::training
