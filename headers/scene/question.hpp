#pragma once

#include "scene/widget.hpp"

#include <cstdint>
#include <optional>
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
    /// Whether the choice only changes how things look, so that the speech style leaves it out.
    bool is_for_eyes = false;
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
    /// What answers a question besides its choices: any text, a move on the board, a promotion
    /// piece, or the name of a file.
    enum class Kind : std::uint8_t { plain, move, promotion, file };
    Kind kind = Kind::plain;
    /// Whether the user must answer or cancel the question before doing anything else.
    bool is_modal = false;
    /// Whether every typed line is taken as the answer, even "back" and "quit".
    bool takes_any_text = false;
    /// A decorative line below the title. The speech style leaves it out.
    std::string banner{};
    /// What the command `help` says at this question, in addition to how to answer it.
    std::string help{};
    /// The title for the speech style, if that differs.
    std::string spoken_title{};
    /// Whether the prompt itself says what Enter does.
    bool names_enter = false;
    /// Whether the answer may be a sentence of the user's own, which must then not be read as a
    /// command or a phrase.
    bool takes_own_words = false;
    /// Text for the user to edit into the answer, in a view that can put it into the input line.
    std::string draft{};
    /// Whether the question answers a typed "help TOPIC" itself.
    bool explains_topics = false;
    /// Whether the question only restates what the screen's panels offer, as the main menu does. A
    /// view that shows the panels leaves it out, and commands work while it is open.
    bool restates_panels = false;
    /// A form that answers this question and those that would follow it, all at once. A view that
    /// can show a form shows it instead of the question.
    std::optional<Form> form{};

    /// The choice that a typed answer names by its key, label or synonym, or null.
    const AnswerChoice* choice_named(std::string_view answer) const;
};

} // namespace heatmate
