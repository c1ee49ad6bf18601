#include "core/text.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/square_look.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <variant>

namespace heatmate::views {

namespace {

using Code = Key::Code;
using Wish = std::optional<Intent>;

struct Shortcut {
    Key key;
    std::string_view name;
    std::string_view command;
    std::string_view meaning;
};

constexpr std::array shortcuts{
    Shortcut{{Code::control, U'u'}, "Ctrl-U", "undo", "undo"},
    Shortcut{{Code::control, U'r'}, "Ctrl-R", "redo", "redo"},
    Shortcut{{Code::control, U't'}, "Ctrl-T", "hint", "a hint"},
    Shortcut{{Code::control, U'f'}, "Ctrl-F", "flip", "flip the board"},
    Shortcut{{Code::control, U'o'}, "Ctrl-O", "draw", "offer a draw"},
    Shortcut{{Code::control, U'g'}, "Ctrl-G", "resign", "give up: resign"},
    Shortcut{{Code::control, U'n'}, "Ctrl-N", "new", "a new game"},
    Shortcut{{Code::control, U'e'}, "Ctrl-E", "score", "hide or show the evaluation bar"},
    Shortcut{{Code::tab}, "Tab", "heatmap", "the heatmap bot's view, on and off"},
    Shortcut{{Code::page_up}, "Page Up", "back", "one move back; the mouse wheel steps too"},
    Shortcut{{Code::page_down}, "Page Down", "next", "one move on"},
    Shortcut{{Code::home}, "Home", "start", "the first position"},
    Shortcut{{Code::end}, "End", "end", "the latest"},
};

Page keys_page() {
    Page page{"Keys and mouse",
              {{"Mouse", "click a piece and a square, or drag; click any move"},
               {"Arrows, Enter", "the same by keyboard; Escape lets go"},
               {"Typing", "any move or command; help lists the commands"},
               {"+ and -", "move the slider; a click on its name turns level into depth"}}};
    for (const Shortcut& shortcut : shortcuts)
        page.entries.push_back({std::string(shortcut.name), std::string(shortcut.meaning)});
    page.entries.push_back(
        {"Ctrl-C", "make the bot move now; otherwise quit, with the game saved"});
    return page;
}

/// A click or Enter on a square: it picks a piece up, or puts it down.
Wish touch(Square square, ScreenState& state) {
    const bool picks_up = state.reach_from(square) != nullptr && !state.is_target(square);
    const auto from = std::exchange(state.selected, std::nullopt);
    if (picks_up && from != square)
        state.selected = square;
    if (picks_up || state.reach_from(from) == nullptr)
        return std::nullopt;
    return intent::Attempt{{*from, square}};
}

std::optional<Offset> direction_of(Code code) {
    switch (code) {
    case Code::up: return Offset{0, 1};
    case Code::down: return Offset{0, -1};
    case Code::left: return Offset{-1, 0};
    case Code::right: return Offset{1, 0};
    default: return std::nullopt;
    }
}

bool has_list_to_choose_from(const ScreenState& state) {
    return state.scene.question && !state.scene.question->choices.empty() &&
           (!state.scene.question->title.empty() ||
            state.scene.question->kind == Question::Kind::promotion);
}

void move_pointer(Offset direction, ScreenState& state) {
    if (has_list_to_choose_from(state)) {
        const std::size_t count = state.scene.question->choices.size();
        state.highlighted_choice =
            state.highlighted_choice
                ? (*state.highlighted_choice + count + direction.files - direction.ranks) % count
                : 0;
    } else if (const auto& picture = state.scene.picture) {
        const int sign = picture->bottom == Color::white ? 1 : -1;
        const Square first = "e2"_sq.seen_by(picture->position.side_to_move);
        state.cursor = state.cursor
                           ? state.cursor->shifted({sign * direction.files, sign * direction.ranks})
                                 .value_or(*state.cursor)
                           : state.selected.value_or(first);
    }
}

Wish on_enter(ScreenState& state) {
    if (has_list_to_choose_from(state) && state.highlighted_choice)
        return intent::Choose{state.scene.question->choices[*state.highlighted_choice].key};
    return state.cursor && !state.scene.reaches.empty() ? touch(*state.cursor, state)
                                                        : intent::Typed{};
}

Wish on_escape(ScreenState& state) {
    if (!state.editor.is_empty())
        state.editor.clear();
    else if (state.selected)
        state.selected.reset();
    else if (state.scene.question)
        return intent::Dismiss{};
    else
        state.cursor.reset();
    return std::nullopt;
}

bool takes_game_keys(const Scene& scene) {
    return scene.picture && !scene.question;
}

Wish on_game_key(const Key& key, const Scene& scene) {
    if (key.code == Code::tab && scene.picture->highlight.heatmap)
        return intent::Order{"board"};
    if (const auto* const shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
        shortcut != shortcuts.end())
        return intent::Order{std::string(shortcut->command)};
    if (!scene.slider || key.code != Code::character ||
        (key.character != U'+' && key.character != U'-'))
        return std::nullopt;
    const int value = scene.slider->value + (key.character == U'+' ? 1 : -1);
    return scene.slider
        ->steps[std::clamp(value, 1, static_cast<int>(scene.slider->steps.size())) - 1];
}

Wish on_typing(const Key& key, ScreenState& state) {
    const auto line = state.editor.press(key);
    return line ? Wish(intent::Typed{line->text, line->is_too_long}) : std::nullopt;
}

Wish on_key(const Key& key, ScreenState& state) {
    if (key.code == Code::escape)
        return on_escape(state);
    if (!state.editor.is_empty())
        return on_typing(key, state);
    if (key == Key{Code::control, U'd'})
        return intent::Quit{};
    if (key.code == Code::enter)
        return on_enter(state);
    if (key == Key{Code::character, U'?'})
        state.page = keys_page();
    else if (const auto direction = direction_of(key.code))
        move_pointer(*direction, state);
    else if (Wish wish =
                 takes_game_keys(state.scene) ? on_game_key(key, state.scene) : std::nullopt)
        return wish;
    else
        return on_typing(key, state);
    return std::nullopt;
}

/// Says whether the page used the input up. A letter closes it and is typed as well.
bool steer_page(const Input& input, ScreenState& state, const Frame& frame) {
    constexpr int page_step = 10;
    int step = 0;
    const Key* key = std::get_if<Key>(&input);
    if (const auto* mouse = std::get_if<Mouse>(&input)) {
        if (mouse->act == Mouse::Act::drag || mouse->act == Mouse::Act::release)
            return true;
        step = mouse->act == Mouse::Act::wheel_up     ? -1
               : mouse->act == Mouse::Act::wheel_down ? 1
                                                      : 0;
    } else if (key != nullptr) {
        step = key->code == Code::page_up     ? -page_step
               : key->code == Code::page_down ? page_step
                                              : -direction_of(key->code).value_or(Offset()).ranks;
    }
    state.page_scroll = step == 0 ? 0 : std::clamp(state.page_scroll + step, 0, frame.most_scroll);
    if (step == 0)
        state.page.reset();
    if (key != nullptr && *key == Key{Code::control, U'd'})
        return false;
    return key == nullptr || key->code != Code::character || key->character == U' ' ||
           key->character == U'?';
}

/// A button acts where it was pressed; along a slider or the moves, wherever it is let go.
bool are_of_one_control(const Intent& pressed, const Intent& released) {
    const auto* first = std::get_if<intent::Order>(&pressed);
    const auto* second = std::get_if<intent::Order>(&released);
    return first != nullptr && second != nullptr
               ? first->command == second->command
               : pressed == released || (std::holds_alternative<intent::Visit>(pressed) &&
                                         pressed.index() == released.index());
}

bool holds_piece(const ScreenState& state) {
    return state.selected && state.pressed == Target(*state.selected);
}

Wish on_release(const std::optional<Target>& target, ScreenState& state) {
    const Square* square = target ? std::get_if<Square>(&*target) : nullptr;
    const bool was_holding = holds_piece(state);
    const std::optional<Target> pressed = std::exchange(state.pressed, std::nullopt);
    state.cursor.reset();
    if (was_holding && square != nullptr)
        return target != pressed || state.was_selected ? touch(*square, state) : std::nullopt;
    if (!pressed || !target || square != nullptr || pressed->index() != target->index())
        return std::nullopt;
    if (const auto* intent = std::get_if<Intent>(&*target))
        return are_of_one_control(std::get<Intent>(*pressed), *intent) ? Wish(*intent)
                                                                       : std::nullopt;
    state.page = keys_page();
    return std::nullopt;
}

Wish on_mouse(const Mouse& mouse, ScreenState& state, const Frame& frame) {
    const std::optional<Target> target = frame.target_at(mouse.at);
    const Square* square = target ? std::get_if<Square>(&*target) : nullptr;
    if (mouse.act == Mouse::Act::wheel_up || mouse.act == Mouse::Act::wheel_down)
        return takes_game_keys(state.scene)
                   ? Wish(intent::Order{mouse.act == Mouse::Act::wheel_up ? "back" : "next"})
                   : std::nullopt;
    if (mouse.act == Mouse::Act::press) {
        state.pressed = target;
        state.was_selected = square != nullptr && state.selected == *square;
        state.cursor.reset();
        return square != nullptr && !state.was_selected ? touch(*square, state) : std::nullopt;
    }
    if (mouse.act == Mouse::Act::release)
        return on_release(target, state);
    state.cursor = holds_piece(state) && square != nullptr && target != state.pressed
                       ? std::optional(*square)
                       : std::nullopt;
    return std::nullopt;
}

} // namespace

std::optional<Intent> steer(const Input& input, ScreenState& state, const Frame& frame) {
    if (state.page && steer_page(input, state, frame))
        return std::nullopt;
    Wish wish;
    if (const auto* mouse = std::get_if<Mouse>(&input))
        wish = on_mouse(*mouse, state, frame);
    else if (const auto* paste = std::get_if<Paste>(&input))
        state.editor.paste(paste->text);
    else
        wish = on_key(std::get<Key>(input), state);
    if (wish)
        state.messages.clear();
    return wish;
}

} // namespace heatmate::views
