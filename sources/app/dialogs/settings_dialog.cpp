#include "app/dialogs/settings_dialog.hpp"

#include "app/dialogs/new_game.hpp"
#include "app/shared/game_view.hpp"
#include "core/text.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

constexpr std::array style_samples{"wK wQ wN   bK bQ bN", "K  Q  N    k  q  n",
                                   "♔  ♕  ♘    ♚  ♛  ♞", "sentences, for a screen reader"};

void ask_for_value(AppContext& context, const SettingField& field) {
    Question question{.prompt = std::string(field.meaning) + ", or back",
                      .default_answer = field.read(context.settings())};
    if (!field.choices.empty()) {
        question.title = field.meaning;
        question.prompt = "Your choice, or back";
    }
    for (const std::string& choice : field.choices)
        question.choices.push_back(
            {.key = std::to_string(question.choices.size() + 1),
             .label = choice,
             .detail = field.key == "style" ? style_samples.at(question.choices.size()) : "",
             .spoken = choice});
    context.dialog().ask(
        question,
        [&context, &field](const std::string& answer) {
            const auto number = parse_in_range(answer, 1, static_cast<int>(field.choices.size()));
            std::optional<Error> complaint =
                context.change_setting(field.key, number ? field.choices[*number - 1] : answer);
            if (!complaint && is_one_of(field.key, {"style", "color", "theme"}))
                preview_board(context);
            if (!complaint && field.key == "style" &&
                context.settings().style == DisplayStyle::speech)
                context.say("The speech style has no board. To get it back, type 2 and then 1.");
            if (!complaint)
                show_settings(context);
            return complaint;
        },
        [&context] { show_settings(context); });
}

/// A sentence on what a setting does, where its name does not say it all.
std::string hint_on(std::string_view key) {
    static const std::map<std::string_view, std::string> hints{
        {"name", "Type a name, and press Enter."},
        {"style", "letters and unicode change the small pieces. speech is for screen readers, and "
                  "has no board."},
        {"clock", "Minutes, plus the seconds added for each move. Or type any, such as 20+10."},
        {"fullscreen", "off goes back to the plain menu. There, f brings the full screen again."},
        {"guard", "The coach warns you before a blunder. A game with a warning is not rated."},
        {"letters", "The letters that you type for the pieces, such as S for a knight in German."},
        {"engine",
         "engine is Heatmate's own. Or type the command of a UCI engine, such as stockfish."},
        {"tablebases", "With these files, the coach and the engine know endings exactly. Type a "
                       "folder, or none."},
        {"tempo", "human: the bots take their time, as people do."},
        {"me", "Type your names on Lichess or Chess.com, so that imported games count as yours."},
        {"pieces", "auto shows images where the terminal can. image tries in tmux too."},
        {"theme", "All four can be read with red-green colour blindness."},
        {"moves", "notation writes Nf3, and words writes knight to f3."}};
    return hints.contains(key) ? hints.at(key) : "";
}

Form settings_form(const Settings& settings) {
    Form form{"Settings", {}, "Done", Form::Sample::pieces};
    for (const SettingField& field : setting_fields()) {
        if (field.is_memory())
            continue;
        FormField& shown = form.fields.emplace_back(FormField{std::string(field.key),
                                                              split(field.meaning, ',').front(),
                                                              field.read(settings),
                                                              {},
                                                              hint_on(field.key)});
        for (const std::string& choice : field.choices)
            shown.options.push_back({choice, choice});
        if (field.key == "clock")
            shown.options = clock_options();
    }
    return form;
}

} // namespace

void preview_board(AppContext& context) {
    if (!context.config().is_watched)
        return;
    BoardState board_state = board_state_of(Cursor(), {});
    board_state.status = "This is how it looks.";
    board_state.captions.emplace_back(LinkedText::Overflow::cut, std::vector<Paragraph>());
    context.tell(std::move(board_state));
}

void show_settings(AppContext& context) {
    std::vector<DialogOption> options;
    for (const SettingField& field : setting_fields())
        if (!field.is_memory())
            options.push_back({{std::to_string(options.size() + 1),
                                std::string(field.meaning),
                                {std::string(field.key)},
                                field.read(context.settings())},
                               [&context, &field] { ask_for_value(context, field); }});
    context.dialog().choose(
        {.title = "Settings", .prompt = "Setting to change", .default_answer = "back"},
        std::move(options));
    context.dialog().attach({[&context] { return settings_form(context.settings()); },
                             [&context](std::string_view key, std::string_view value) {
                                 const SettingField* field = find_setting(key);
                                 return field != nullptr && !field->is_memory()
                                            ? context.change_setting(key, value)
                                            : Error{in_quotes(key) + " is not a setting"};
                             },
                             [] {}});
}

} // namespace heatmate::app
