#include "coach/themes/theme.hpp"

#include "core/text.hpp"

namespace heatmate::coach {

namespace {

struct ThemeNames {
    const char* code;
    const char* words;
};

constexpr EnumArray<Theme, ThemeNames, theme_count> theme_names{{{
    {"hangingPiece", "a hanging piece"},
    {"fork", "a fork"},
    {"pin", "a pin"},
    {"skewer", "a skewer"},
    {"discoveredAttack", "a discovered attack"},
    {"doubleCheck", "a double check"},
    {"trappedPiece", "a trap"},
    {"deflection", "a deflection"},
    {"attraction", "a decoy"},
    {"capturingDefender", "the capture of a defender"},
    {"intermezzo", "an in-between move"},
    {"promotion", "a promotion"},
    {"mate", "a mate"},
    {"backRankMate", "a back-rank mate"},
    {"smotheredMate", "a smothered mate"},
    {"arabianMate", "an Arabian mate"},
    {"anastasiaMate", "Anastasia's mate"},
    {"hookMate", "a hook mate"},
    {"dovetailMate", "a dovetail mate"},
    {"bodenMate", "Boden's mate"},
    {"kingSafety", "the king's safety"},
    {"development", "development"},
    {"pawnStructure", "the pawn structure"},
    {"passedPawn", "a passed pawn"},
    {"activity", "the pieces' activity"},
    {"badTrade", "a bad trade"},
    {"opposition", "the opposition"},
    {"pawnRace", "a pawn race"},
}}};

} // namespace

std::string code_of(Theme theme) {
    return theme_names[theme].code;
}

std::optional<Theme> parse_theme(std::string_view code) {
    for (std::size_t index = 0; index < theme_count; ++index)
        if (to_lower(theme_names.values[index].code) == to_lower(code))
            return static_cast<Theme>(index);
    return std::nullopt;
}

std::string name_of(Theme theme) {
    return theme_names[theme].words;
}

} // namespace heatmate::coach
