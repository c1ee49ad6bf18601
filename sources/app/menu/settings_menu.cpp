#include "app/menu/menu.hpp"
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
            if (!complaint && is_one_of(field.key, {"style", "color"}))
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

} // namespace

void preview_board(AppContext& context) {
    if (!context.config().is_watched)
        return;
    BoardState board_state = board_state_of(Cursor(), {});
    board_state.status = "This is how it looks.";
    board_state.panels.emplace_back(Panel::Overflow::cut, std::vector<Paragraph>());
    context.tell(std::move(board_state));
}

void show_settings(AppContext& context) {
    std::vector<DialogOption> options;
    for (const SettingField& field : setting_fields())
        if (field.key != "opponent")
            options.push_back({{std::to_string(options.size() + 1),
                                std::string(field.meaning),
                                {std::string(field.key)},
                                field.read(context.settings())},
                               [&context, &field] { ask_for_value(context, field); }});
    context.dialog().choose(
        {.title = "Settings", .prompt = "Setting to change", .default_answer = "back"},
        std::move(options));
}

} // namespace heatmate::app
