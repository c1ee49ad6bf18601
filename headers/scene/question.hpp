#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// One answer that a question offers.
struct AnswerChoice {
    std::string key;
    std::string label;
    /// Other words that select this choice, in lower case.
    std::vector<std::string> synonyms{};
    /// Extra text that is shown beside the choice's label in a list.
    std::string detail{};
    /// The choice's text for the speech style, if the label and the detail would be hard to follow
    /// by ear.
    std::string spoken{};
    /// In a long menu, the heading of the group that begins with this choice.
    std::string heading{};
};

/// A question that the program waits for the user to answer. Menus are questions too.
struct Question {
    /// The question's title, under which the choices are listed. Without a title they are not
    /// listed, so the prompt must name them.
    std::string title{};
    std::string prompt;
    std::vector<AnswerChoice> choices{};
    /// The answer that is taken when the user just presses Enter.
    std::string default_answer{};
    /// Whether a question can be answered with the mouse on the board: not at all, by a move, or by
    /// picking a promotion piece.
    enum class Kind : std::uint8_t { plain, move, promotion };
    Kind kind = Kind::plain;
    /// Whether the user must answer or cancel the question before doing anything else.
    bool is_modal = false;
    /// Whether every typed line is taken as the answer, even "back" and "quit".
    bool takes_any_text = false;
    /// A decorative line below the title. The speech style leaves it out.
    std::string banner{};
    /// What the command `help` says at this question, in addition to how to answer it.
    std::string help{};

    /// The choice that a typed answer names by its key, label or synonym, or null.
    const AnswerChoice* choice_named(std::string_view answer) const;
};

} // namespace heatmate
