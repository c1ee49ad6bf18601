#include "training/insights/mistake_pattern.hpp"

#include "core/enum_array.hpp"

namespace heatmate::training {

const std::vector<MistakePattern>& all_patterns() {
    static const std::vector<MistakePattern> patterns = [] {
        using enum MistakePattern::Kind;
        std::vector<MistakePattern> all;
        for (const MistakePattern::Kind kind : {allows, misses})
            for (std::size_t index = 0; index < coach::theme_count; ++index)
                if (const auto theme = static_cast<coach::Theme>(index); counted_as(theme) == theme)
                    all.push_back({kind, theme});
        for (const GamePhase phase : all_phases)
            all.push_back({.kind = errs, .phase = phase});
        all.insert(all.end(), {{fails_to_convert}, {loses_on_time}});
        return all;
    }();
    return patterns;
}

std::string code_of(MistakePattern pattern) {
    constexpr EnumArray<MistakePattern::Kind, const char*, 5> kinds{
        "allows ", "misses ", "errs ", "lets a win go", "loses on time"};
    return kinds[pattern.kind] + (pattern.has_theme() ? code_of(pattern.theme)
                                  : pattern.kind == MistakePattern::Kind::errs
                                      ? name_of(pattern.phase)
                                      : "");
}

coach::Theme counted_as(coach::Theme theme) {
    return is_mate(theme) && theme != coach::Theme::back_rank_mate ? coach::Theme::mate : theme;
}

} // namespace heatmate::training
