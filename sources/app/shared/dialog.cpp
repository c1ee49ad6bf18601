#include "app/shared/dialog.hpp"

#include "app/shared/context.hpp"
#include "core/text.hpp"

#include <utility>

namespace heatmate::app {

void Dialog::ask(Question question, AnswerHandler on_answer, Action on_back) {
    question.is_modal = true;
    context_.tell(question);
    pending_ = {std::move(question), std::move(on_answer), std::move(on_back)};
}

void Dialog::choose(Question question, std::vector<DialogOption> options, Action on_back,
                    AnswerHandler on_other) {
    for (const DialogOption& option : options)
        question.choices.push_back(option.choice);
    auto on_answer = [question, options = std::move(options), on_other = std::move(on_other)](
                         const std::string& answer) -> std::optional<Error> {
        for (const DialogOption& option : options) {
            if (option.choice.key == answer) {
                option.act();
                return std::nullopt;
            }
        }
        return on_other ? on_other(answer) : not_a_choice(question, answer);
    };
    ask(std::move(question), std::move(on_answer), std::move(on_back));
}

void Dialog::confirm(const std::string& prompt, Action on_yes, const Action& on_no,
                     DefaultAnswer usual) {
    Question question = yes_or_no(prompt);
    question.default_answer = usual == DefaultAnswer::yes ? "yes" : "no";
    const std::vector<AnswerChoice> choices = std::exchange(question.choices, {});
    choose(question, {{choices[0], std::move(on_yes)}, {choices[1], on_no ? on_no : [] {}}}, on_no);
}

void Dialog::attach(DialogForm form) {
    pending_->question.form = form.describe();
    pending_->form = std::move(form);
}

std::optional<Error> Dialog::fill_in(std::string_view key, std::string_view value) {
    std::optional<Error> complaint = pending_->form->set(key, value);
    pending_->question.form = pending_->form->describe();
    return complaint;
}

void Dialog::submit() {
    std::exchange(pending_, std::nullopt)->form->submit();
}

void Dialog::handle(const Intent& intent) {
    OpenDialog pending = *std::exchange(pending_, std::nullopt);
    std::optional<Error> complaint;
    if (const auto* chosen = std::get_if<intent::ChooseAnswer>(&intent))
        complaint = pending.on_answer(chosen->key);
    else if (const auto* typed = std::get_if<intent::TypedLine>(&intent))
        complaint = pending.on_answer(typed->line);
    else if (!std::holds_alternative<intent::DismissQuestion>(intent))
        complaint = Error{"answer the question first, or go back"};
    else if (pending.on_back)
        pending.on_back();
    if (complaint) {
        context_.complain(*complaint);
        pending_ = std::move(pending);
    }
}

Question yes_or_no(const std::string& prompt) {
    return {.prompt = prompt + " (yes or no)",
            .choices = {{"y", "Yes", {"accept", "ok"}}, {"n", "No", {"decline"}}},
            .default_answer = "no"};
}

std::string help_with(const Question& question) {
    std::vector<std::string> words;
    for (const AnswerChoice& choice : question.choices)
        words.push_back(choice.key.size() > 1 ? choice.key : to_lower(choice.label));
    const AnswerChoice* usual = question.choice_named(question.default_answer);
    return (question.help.empty() ? "" : question.help + " ") +
           (words.empty()            ? "Type your answer"
            : question.title.empty() ? "Type " + listed(words, "or")
                                     : "Type the number or letter of a choice") +
           ", and press Enter. " +
           (question.default_answer.empty()
                ? ""
                : "Enter alone means " +
                      (usual != nullptr ? usual->label : question.default_answer) + ". ") +
           "back leaves the question, and quit the program.";
}

Error not_a_choice(const Question& question, std::string_view answer) {
    std::vector<std::string> keys;
    for (const AnswerChoice& choice : question.choices)
        keys.push_back(choice.key);
    return {in_quotes(answer) + " is not a choice here: type " + listed(keys, "or")};
}

} // namespace heatmate::app
