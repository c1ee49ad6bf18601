#pragma once

#include "core/expected.hpp"
#include "scene/intent.hpp"
#include "scene/question.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::app {

class Context;

using Action = std::function<void()>;
/// Takes a choice's key, or else what was typed. If it returns an error, the question is asked
/// again.
using AnswerHandler = std::function<std::optional<Error>(const std::string&)>;

/// A choice, and what happens when it is taken.
struct Option {
    Choice choice;
    Action act;
};

/// A question that must be answered or dismissed before the activity goes on.
class Dialog {
public:
    explicit Dialog(Context& context) : context_(context) {}

    /// `on_back` follows the way out without an answer.
    void ask(Question question, AnswerHandler on_answer, Action on_back = {});
    /// Asks for one of `options`. Any other answer goes to `on_other`, if there is one.
    void choose(Question question, std::vector<Option> options, Action on_back = {},
                AnswerHandler on_other = {});
    void confirm(const std::string& prompt, Action on_yes, const Action& on_no = {});

    /// The question that waits for an answer, or null.
    const Question* question() const { return pending_ ? &pending_->question : nullptr; }
    void handle(const Intent& intent);
    void withdraw() { pending_.reset(); }

private:
    struct Pending {
        Question question;
        AnswerHandler on_answer;
        Action on_back;
    };

    Context& context_;
    std::optional<Pending> pending_;
};

/// Its choices are "y" and "n", and Enter is no.
Question yes_or_no(const std::string& prompt);

/// How to answer it.
std::string help_with(const Question& question);

/// The complaint about an answer that is none of the choices.
Error not_a_choice(const Question& question, std::string_view answer);

} // namespace heatmate::app
