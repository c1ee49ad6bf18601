#include "app/dialogs/new_game.hpp"

namespace heatmate::app {

DialogOption clock_option(AppContext& context, const std::optional<TimeControl>& present,
                          const Action& then) {
    const std::string shown = present ? to_string(*present) : "none";
    const auto ask = [&context, shown, then] {
        context.dialog().ask(
            {.title = "Clock: minutes, plus the seconds added for each move",
             .prompt = "Any clock, or back",
             .choices = {{"none", "No clock"},
                         {"3+2", "Blitz"},
                         {"10+5", "Rapid"},
                         {"30+20", "Classical"}},
             .default_answer = shown},
            [&context, then](const std::string& answer) {
                return choose_clock(context, answer, then);
            },
            then);
    };
    return {{"k", "Clock", {}, shown}, ask};
}

std::vector<FormField::Option> clock_options() {
    std::vector<FormField::Option> options{{"none", "none"}};
    for (const char* clock : {"3+0", "3+2", "5+0", "10+0", "10+5", "15+10"})
        options.push_back({to_string(*parse_time_control(clock)), clock});
    return options;
}

std::optional<Error> choose_clock(AppContext& context, std::string_view text, const Action& then) {
    std::optional<Error> complaint = context.change_setting("clock", text);
    if (!complaint)
        then();
    return complaint;
}

} // namespace heatmate::app
