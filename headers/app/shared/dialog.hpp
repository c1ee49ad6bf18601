#pragma once

#include "app/shared/job.hpp"
#include "core/expected.hpp"
#include "scene/intent.hpp"
#include "scene/question.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::app {

class AppContext;

/// Handles the answer to a dialog: the key of the chosen option, or else the typed text. If it
/// returns an error, the question is asked again.
using AnswerHandler = std::function<std::optional<Error>(const std::string&)>;

/// One option of a dialog: the choice that is shown, and the action that runs when it is chosen.
struct DialogOption {
    AnswerChoice choice;
    Action act;
};

/// A form that answers a dialog, and the questions that would follow it, all at once.
struct DialogForm {
    std::function<Form()> describe;
    std::function<std::optional<Error>(std::string_view key, std::string_view value)> set;
    Action submit;
};

enum class DefaultAnswer : std::uint8_t { no, yes };

/// A modal question, which the user must answer or cancel before the activity goes on.
class Dialog {
public:
    explicit Dialog(AppContext& context) : context_(context) {}

    /// Asks the user a question. `on_back` is called if they cancel it without answering.
    void ask(Question question, AnswerHandler on_answer, Action on_back = {});
    /// Asks the user to choose one of `options`. Any other answer goes to `on_other`, if that is
    /// set.
    void choose(Question question, std::vector<DialogOption> options, Action on_back = {},
                AnswerHandler on_other = {});
    void confirm(const std::string& prompt, Action on_yes, const Action& on_no = {},
                 DefaultAnswer usual = DefaultAnswer::no);

    /// Offers a form instead of the question that has just been asked.
    void attach(DialogForm form);
    /// Whether a form is open, and the commands `set` and `submit` for it.
    bool has_form() const { return pending_ && pending_->form; }
    std::optional<Error> fill_in(std::string_view key, std::string_view value);
    void submit();

    /// The question that waits for an answer, or null.
    const Question* question() const { return pending_ ? &pending_->question : nullptr; }
    void handle(const Intent& intent);
    void withdraw() { pending_.reset(); }

private:
    struct OpenDialog {
        Question question;
        AnswerHandler on_answer;
        Action on_back;
        std::optional<DialogForm> form{};
    };

    AppContext& context_;
    std::optional<OpenDialog> pending_;
};

/// A yes-or-no question. Its choices are "y" and "n", and Enter means no.
Question yes_or_no(const std::string& prompt);

/// The help text that tells the user how to answer a question.
std::string help_with(const Question& question);

/// The error for an answer that matches none of a question's choices.
Error not_a_choice(const Question& question, std::string_view answer);

} // namespace heatmate::app
