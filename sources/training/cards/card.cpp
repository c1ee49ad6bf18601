#include "training/cards/card.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"

namespace heatmate::training {

std::string name_of(CardKind kind) {
    return EnumArray<CardKind, const char*, all_card_kinds.size()>{"mistake", "puzzle", "opening",
                                                                   "ending", "lesson"}[kind];
}

std::optional<CardKind> kind_named(std::string_view word) {
    const std::string singular =
        to_lower(word.substr(0, word.size() - (to_lower(word).ends_with('s') ? 1 : 0)));
    for (const CardKind kind : all_card_kinds)
        if (singular == name_of(kind))
            return kind;
    return std::nullopt;
}

} // namespace heatmate::training
