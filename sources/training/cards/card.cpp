#include "training/cards/card.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"

namespace heatmate::training {

std::string name_of(Kind kind) {
    return EnumArray<Kind, const char*, all_card_kinds.size()>{"mistake", "puzzle", "opening",
                                                               "ending", "lesson"}[kind];
}

std::optional<Kind> kind_named(std::string_view word) {
    for (const Kind kind : all_card_kinds)
        if (is_one_of(to_lower(word), {name_of(kind), name_of(kind) + "s"}))
            return kind;
    return std::nullopt;
}

} // namespace heatmate::training
