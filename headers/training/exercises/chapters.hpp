#pragma once

#include "training/exercises/exercise.hpp"

#include <string>
#include <vector>

namespace heatmate::training {

/// One built-in lesson or endgame, made of one or a few exercises.
struct Chapter {
    std::string name;
    std::vector<Exercise> steps{};
    /// The rating at which an ending is worth learning.
    std::optional<Rating> level{};

    /// Whether the chapter's name contains `theme`, ignoring case and punctuation.
    bool is_about(std::string_view theme) const {
        return theme_key(name).find(theme_key(theme)) != std::string::npos;
    }
};

/// The built-in lessons or endgames, in the order in which they are learned.
const std::vector<Chapter>& chapters_of(CardKind kind);

} // namespace heatmate::training
