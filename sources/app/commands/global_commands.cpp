#include "app/commands/global_commands.hpp"

#include "app/commands/help.hpp"
#include "app/dialogs/settings_dialog.hpp"
#include "notation/board_words.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

void show_help(CurrentScreen& screen, std::string_view topic) {
    screen.context.tell(is_one_of(topic, {"", "here"})
                            ? first_help(screen.help, screen.scene.commands)
                            : help_on(topic, screen.scene.commands));
}

void open_tab(CurrentScreen& screen, std::string_view argument) {
    const std::string word = to_lower(argument == "analyze" ? "analyse" : argument);
    const std::size_t count = all_tabs.size();
    const std::size_t open = index_of(screen.scene.tab);
    const auto* named = std::ranges::find(all_tabs, word, [](Tab tab) { return name_of(tab); });
    if (is_one_of(word, {"next", "previous"}))
        screen.context.go(OpenTab{all_tabs[(open + (word == "next" ? 1 : count - 1)) % count]});
    else if (named != all_tabs.end())
        screen.context.go(OpenTab{*named});
    else
        screen.context.say("The tabs are play, learn, games, analyse and progress.");
}

/// Tells what is on the screen once more, since a view that has just been chosen has not shown it.
void show_in_new_view(CurrentScreen& screen) {
    AppContext& context = screen.context;
    const std::optional<Question>& question = screen.scene.question;
    if (screen.scene.board_state)
        tell_board(context, *screen.scene.board_state);
    if (context.settings().style == DisplayStyle::speech &&
        (!screen.scene.board_state || screen.scene.appearance.wants_full_screen()))
        context.say("The speech style is on, and is kept; ascii or f brings a board back. Type "
                    "help in a game for its questions.");
    if (question && question->restates_panels)
        context.dialog().withdraw();
    else if (question && question->is_modal)
        context.tell(*question);
}

void change_style(CurrentScreen& screen, std::string_view argument) {
    if (const std::optional<Error> complaint = screen.context.change_setting("style", argument))
        screen.context.say(complaint->message + ".");
    else
        show_in_new_view(screen);
}

void switch_to_ascii(CurrentScreen& screen, std::string_view /*unused*/) {
    screen.context.change_setting("fullscreen", "off");
    change_style(screen, "ascii");
}

void switch_screen(CurrentScreen& screen, std::string_view /*unused*/) {
    toggle_full_screen(screen.context);
    show_in_new_view(screen);
}

void read_screen(CurrentScreen& screen, std::string_view /*unused*/) {
    const std::optional<Question>& question = screen.scene.question;
    screen.context.tell(question && question->form ? Narration{{*question->form}}
                                                   : narration_of(screen.scene));
}

void set_value(CurrentScreen& screen, std::string_view argument) {
    AppContext& context = screen.context;
    const auto [word, value] = split_first_word(argument);
    const std::string key = to_lower(word);
    const SettingField* field = find_setting(key);
    const bool has_form = context.dialog().has_form();
    if (!has_form && (field == nullptr || field->is_memory()))
        return context.say(in_quotes(word) + " is not a setting. Type settings for the list.");
    if (const auto complaint =
            has_form ? context.dialog().fill_in(key, value) : context.change_setting(key, value))
        context.complain(*complaint);
    else if (key == "style" && context.settings().style == DisplayStyle::speech)
        show_in_new_view(screen);
    else
        context.say(key + " is now " + std::string(value) + ".",
                    has_form ? Notice::Kind::narration : Notice::Kind::sentence);
}

void submit_form(CurrentScreen& screen, std::string_view /*unused*/) {
    if (screen.context.dialog().has_form())
        screen.context.dialog().submit();
    else
        screen.context.say("No form is open.");
}

} // namespace

void toggle_full_screen(AppContext& context) {
    const bool is_on = context.settings().appearance().wants_full_screen();
    context.change_setting("fullscreen", is_on ? "off" : "on");
    if (context.settings().style == DisplayStyle::speech)
        context.change_setting("style", "ascii");
}

Narration narration_of(const Scene& scene) {
    Narration narration{{Prose{scene.title}}};
    for (const Panel& panel : scene.panels) {
        if (!panel.title.empty() && !panel.widgets.empty())
            narration.widgets.emplace_back(Prose{panel.title + ":"});
        narration.widgets.insert(narration.widgets.end(), panel.widgets.begin(),
                                 panel.widgets.end());
    }
    narration.widgets.emplace_back(ButtonRow{"", scene.buttons});
    return narration;
}

void tell_board(AppContext& context, const BoardState& board_state) {
    context.tell(board_state);
    for (const Color color : both_colors)
        context.say(speech_only(side_in_words(board_state.position, color)));
    context.say(speech_only(
        board_state.status +
        (board_state.opening.empty() ? "" : ". The opening is " + board_state.opening)));
}

const CommandTable<CurrentScreen>& global_commands() {
    using enum CommandEffect;
    using enum ShortcutKey;
    static const auto table = CommandTable<CurrentScreen>().add(
        "Anywhere",
        {{"help ?",
          "[TOPIC]",
          "what matters here; help all lists everything",
          switches,
          show_help,
          {},
          {{question_mark}}},
         {"again", "", "what was last said", looks,
          [](CurrentScreen& screen, std::string_view) { screen.context.say_again(); }},
         {"screen", "", "read out all panels and buttons of this screen", looks, read_screen},
         {"tab", "NAME", "play, learn, games, analyse, progress, next or previous", switches,
          open_tab},
         {"f fullscreen", "", "the full screen, on or off", switches, switch_screen},
         {"speech", "", "the style for screen readers", switches,
          [](CurrentScreen& screen, std::string_view) { change_style(screen, "speech"); }},
         {"ascii", "", "the plain menu and board", switches, switch_to_ascii},
         {"style", "NAME", "ascii, letters, unicode or speech", switches, change_style},
         {"settings", "", "your name, the board, the coach", switches,
          [](CurrentScreen& screen, std::string_view) { show_settings(screen.context); }},
         {"set", "KEY VALUE", "change a field of the open form, or else a setting", adjusts,
          set_value},
         {"submit", "", "accept the open form", adjusts, submit_form},
         {"menu", "", "the main menu", overrules,
          [](CurrentScreen& screen, std::string_view) { screen.context.go(GoToMenu{}); }},
         {"quit exit q",
          "",
          "leave the program",
          overrules,
          [](CurrentScreen& screen, std::string_view) { screen.context.go(SessionEnd::quit); },
          {},
          {{ctrl_q}}}});
    return table;
}

} // namespace heatmate::app
