#pragma once

#include "core/expected.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::ui {

/// One answer that a question offers.
struct Choice {
    std::string key;
    std::string label;
    /// Other words for it, in small letters.
    std::vector<std::string> synonyms{};
};

/// What the program waits to be told. Menus are questions too.
struct Question {
    /// With a title the choices are listed under it; without one the prompt must name them.
    std::string title{};
    std::string prompt;
    std::vector<Choice> choices{};
    /// What Enter alone means.
    std::string default_answer{};
    /// What the board has to do with it, for a view in which one can point.
    enum class Kind : std::uint8_t { plain, move, promotion };
    Kind kind = Kind::plain;
};

/// What is wrong with an answer, if anything. The question is then asked again.
using Complaint = std::optional<Error>;
using AnswerHandler = std::function<Complaint(const std::string&)>;
using Action = std::function<void()>;

/// The key of the choice that an answer names by key, label or synonym; else the answer itself.
std::string key_for(const Question& question, std::string_view answer);
/// The complaint about an answer that is none of the choices.
Error not_a_choice(const Question& question, std::string_view answer);

} // namespace heatmate::ui
