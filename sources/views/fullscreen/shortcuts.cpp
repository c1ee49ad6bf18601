#include "views/fullscreen/shortcuts.hpp"

#include <algorithm>
#include <array>

namespace heatmate::views {

namespace {

using Code = KeyPress::Code;

struct Shortcut {
    KeyPress key;
    std::string_view name;
    std::string_view command;
    std::string_view meaning;
    std::string_view argument{};
};

constexpr std::array shortcuts{
    Shortcut{{Code::control, U'u'}, "Ctrl-U", "undo", "undo"},
    Shortcut{{Code::control, U'r'}, "Ctrl-R", "redo", "redo"},
    Shortcut{{Code::control, U't'}, "Ctrl-T", "hint", "a hint"},
    Shortcut{{Code::control, U'f'}, "Ctrl-F", "flip", "flip the board"},
    Shortcut{{Code::control, U'o'}, "Ctrl-O", "draw", "offer a draw"},
    Shortcut{{Code::control, U'g'}, "Ctrl-G", "resign", "give up: resign", "ask"},
    Shortcut{{Code::control, U'n'}, "Ctrl-N", "new", "begin anew"},
    Shortcut{{Code::control, U'e'}, "Ctrl-E", "score", "hide or show the evaluation bar"},
    Shortcut{{Code::tab}, "Tab", "heatmap", "the heatmap bot's view, on and off"},
    Shortcut{{Code::page_up}, "Page Up", "back", "one move back; the mouse wheel steps too"},
    Shortcut{{Code::page_down}, "Page Down", "next", "one move on"},
    Shortcut{{Code::home}, "Home", "start", "the first position"},
    Shortcut{{Code::end}, "End", "end", "the last"},
};

bool is_on_offer(const Shortcut& shortcut, const Scene& scene) {
    return std::ranges::count(scene.commands, shortcut.command) > 0;
}

struct BoundKey {
    KeyPress key;
    std::string_view name;
};

constexpr EnumArray<KeyBinding::Key, BoundKey, 6> bound_keys{{{{{Code::left}, "Left"},
                                                               {{Code::right}, "Right"},
                                                               {{Code::up}, "Up"},
                                                               {{Code::down}, "Down"},
                                                               {{Code::character, U' '}, "Space"},
                                                               {{Code::character, U'>'}, ">"}}}};

} // namespace

const KeyBinding* binding_of(const KeyPress& key, const Scene& scene) {
    const auto found = std::ranges::find(
        scene.keys, key, [](const KeyBinding& binding) { return bound_keys[binding.key].key; });
    return found == scene.keys.end() ? nullptr : &*found;
}

std::optional<Intent> shortcut_of(const KeyPress& key, const Scene& scene) {
    if (key.code == Code::tab && scene.board_state->highlight.heatmap)
        return intent::RunCommand{"board"};
    if (const auto* const shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
        shortcut != shortcuts.end() && is_on_offer(*shortcut, scene))
        return intent::RunCommand{std::string(shortcut->command), std::string(shortcut->argument)};
    if (!scene.slider || key.code != Code::character ||
        (key.character != U'+' && key.character != U'-'))
        return std::nullopt;
    const int value = scene.slider->value + (key.character == U'+' ? 1 : -1);
    return scene.slider
        ->steps[std::clamp(value, 1, static_cast<int>(scene.slider->steps.size())) - 1];
}

TextPage keys_page(const Scene& scene) {
    TextPage page{"Keys and mouse",
                  {{"Mouse", "click a piece and a square, or drag; click any move"},
                   {"Typing", "any move or command; help lists the commands"}}};
    if (scene.keys.empty())
        page.entries.insert(page.entries.begin() + 1,
                            {"Arrows, Enter", "the same by keyboard; Escape lets go"});
    if (scene.slider || !scene.board_state)
        page.entries.push_back(
            {"+ and -", "move the slider; a click on its name turns level into depth"});
    for (const KeyBinding& binding : scene.keys)
        page.entries.push_back(
            {std::string(bound_keys[binding.key].name), std::string(binding.meaning)});
    for (const Shortcut& shortcut : shortcuts)
        if (!scene.board_state || is_on_offer(shortcut, scene))
            page.entries.push_back({std::string(shortcut.name), std::string(shortcut.meaning)});
    page.entries.push_back({"Ctrl-C", "make a bot move now; otherwise quit, with all saved"});
    return page;
}

} // namespace heatmate::views
