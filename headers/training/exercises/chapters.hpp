#pragma once

#include "training/exercises/exercise.hpp"

#include <string>
#include <vector>

namespace heatmate::training {

/// One lesson or ending, of one exercise or a few.
struct Chapter {
    std::string name;
    std::vector<Exercise> steps{};

    /// Whether a theme is a part of its name.
    bool is_about(std::string_view theme) const {
        return theme_key(name).find(theme_key(theme)) != std::string::npos;
    }
};

/// The lessons or the endings, in the order in which they are learned.
const std::vector<Chapter>& chapters_of(CardKind kind);

} // namespace heatmate::training
