#include "views/fullscreen/shortcuts.hpp"

#include "core/enum_array.hpp"

namespace heatmate::views {

namespace {

KeyPress press_of(ShortcutKey key) {
    using enum KeyPress::Code;
    constexpr EnumArray<ShortcutKey, KeyPress, 24> presses{
        {{{left},           {right},          {up},
          {down},           {home},           {end},
          {erase},          {escape},         {character, ' '},
          {character, '>'}, {character, '?'}, {character, '+'},
          {character, '-'}, {control, 'a'},   {control, 'e'},
          {control, 'f'},   {control, 'g'},   {control, 'n'},
          {control, 'o'},   {control, 'q'},   {control, 'r'},
          {control, 's'},   {control, 't'},   {control, 'u'}}}};
    return presses[key];
}

} // namespace

std::optional<intent::RunCommand> command_for(const KeyPress& key, const Scene& scene) {
    for (const CommandSpec* command : scene.commands)
        for (const Shortcut& shortcut : command->shortcuts)
            if (press_of(shortcut.key) == key)
                return intent::RunCommand{command->name(), std::string(shortcut.argument)};
    return std::nullopt;
}

std::string key_for(const Button& button, const ScreenState& state) {
    if (button.state == Button::State::suggested)
        return "Enter";
    if (button.intent == Intent(intent::DismissQuestion{}))
        return "Esc";
    const auto* wanted = std::get_if<intent::RunCommand>(&button.intent);
    const CommandSpec* command =
        wanted != nullptr ? state.scene.command_named(wanted->command) : nullptr;
    if (command == nullptr)
        return "";
    if (command->name() == "tab" && wanted->argument == "next")
        return "Tab";
    for (const Shortcut& shortcut : command->shortcuts)
        if (shortcut.argument == wanted->argument || state.list() != nullptr)
            return std::string(name_of(shortcut.key));
    return "";
}

TextPage keys_page(const Scene& scene) {
    TextPage page{"Keys and mouse", {}};
    if (scene.board_state)
        page.entries = {
            {"Mouse", "drag a piece, or click it and its square; click any move"},
            {"Left, Right", "step through the moves; Home and End go to the ends"},
            {"Tab", "the next panel, the board (arrows and Enter move pieces), the next tab"}};
    else
        page.entries = {
            {"Arrows, Enter", "choose in a list; in a form, Left and Right change a value"},
            {"Tab, Shift-Tab", "the next tab, and the one before"}};
    if (scene.command_named("arrow") != nullptr)
        page.entries.insert(
            page.entries.begin() + 1,
            {"Right button", "drag for an arrow, click for a circle; again removes it"});
    page.entries.insert(page.entries.end(),
                        {{"Typing", "always goes to the line at the bottom; Tab completes"},
                         {"Esc", "go back, losing nothing. In the footer, ^U is short for Ctrl-U"},
                         {"Ctrl-Q", "quit, with all saved; Ctrl-C first stops what is running"}});
    return page;
}

} // namespace heatmate::views
