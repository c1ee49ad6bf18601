
#include "ui/context.hpp"

#include "core/text.hpp"
#include "storage/settings_file.hpp"

#include <algorithm>

namespace heatmate::ui {

Context::Context(Surroundings surroundings)
    : surroundings_(std::move(surroundings)), random_(surroundings_.seed) {
    for (const std::string& warning : surroundings_.warnings)
        warn(warning);
}

void Context::say_by_ear(std::string sentence) {
    if (settings().style == Style::speech)
        say(std::move(sentence));
}

void Context::warn(const std::string& text) {
    if (warnings_given_.insert(text).second)
        tell(Warning{text});
}

BotOptions Context::next_bot_options() {
    return {random_.next_seed(), surroundings_.book};
}

Complaint Context::change_setting(std::string_view key, std::string_view value) {
    const SettingField& field = *find_setting(key);
    if (Complaint complaint = field.write(surroundings_.settings, value))
        return complaint;
    if (!folders().settings_file.empty())
        if (const auto error = store_setting(folders().settings_file, key, field.read(settings())))
            warn(error->message);
    return std::nullopt;
}

void Context::ask(Question question, AnswerHandler on_answer, Action on_back) {
    tell(Asked{question});
    pending_ = {std::move(question), std::move(on_answer), std::move(on_back)};
}

void Context::choose(Question question, std::vector<Option> options, Action on_back,
                     AnswerHandler on_other) {
    for (const Option& option : options)
        question.choices.push_back(option.choice);
    auto on_answer = [question, options = std::move(options),
                      on_other = std::move(on_other)](const std::string& answer) -> Complaint {
        for (const Option& option : options) {
            if (option.choice.key == answer) {
                option.act();
                return std::nullopt;
            }
        }
        return on_other ? on_other(answer) : not_a_choice(question, answer);
    };
    ask(std::move(question), std::move(on_answer), std::move(on_back));
}

void Context::confirm(const std::string& prompt, Action on_yes, const Action& on_no,
                      AnswerHandler on_other) {
    choose({.prompt = prompt + " (yes or no)", .default_answer = "no"},
           {{{"y", "Yes", {"accept", "ok"}}, std::move(on_yes)}, {{"n", "No", {"decline"}}, on_no}},
           on_no, std::move(on_other));
}

void Context::answer(std::string_view line) {
    Pending pending = *std::exchange(pending_, std::nullopt);
    const Question& question = pending.question;
    const std::string key =
        key_for(question, trim(line).empty() ? question.default_answer : trim(line));
    const bool is_choice = std::ranges::count(question.choices, key, &Choice::key) > 0;
    if (is_one_of(to_lower(key), {"back", "cancel"})) {
        pending.on_back();
    } else if (!is_choice && is_one_of(to_lower(key), {"q", "quit", "exit"})) {
        go(Exit::quit);
    } else if (const Complaint complaint = pending.on_answer(key)) {
        say(capitalized(complaint->message) + ".");
        pending_ = std::move(pending);
    }
}

} // namespace heatmate::ui
