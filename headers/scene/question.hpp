#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// One answer that a question offers.
struct Choice {
    std::string key;
    std::string label;
    /// Other words for it, in small letters.
    std::vector<std::string> synonyms{};
    /// What stands beside the label in a list.
    std::string detail{};
    /// For a listener, if the label and the detail would be hard to follow.
    std::string spoken{};
    /// That of the group which it begins, in a long menu.
    std::string heading{};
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
    /// Whether nothing else can be done until it is answered or dismissed.
    bool is_modal = false;
    /// Whether even "back" and "quit" are just text.
    bool takes_any_text = false;
    /// For the eye, below the title.
    std::string banner{};
    /// What `help` says here, beside how to answer.
    std::string help{};

    /// The choice that an answer names by key, label or synonym, or null.
    const Choice* choice_named(std::string_view answer) const;
};

} // namespace heatmate
