#include "ui/fullscreen/controls.hpp"

#include "core/text.hpp"
#include "ui/view/square_look.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <variant>

namespace heatmate::ui {

namespace {

using Code = Key::Code;
using Typed = std::optional<std::string>;

struct Shortcut {
    Key key;
    std::string_view name;
    std::string_view line;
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

/// A click or Enter on a square: it picks a piece up, or puts it down.
Typed touch(Square square, ScreenState& state) {
    const auto from = std::exchange(state.selected, std::nullopt);
    if (state.moves.empty())
        return std::nullopt;
    const Setup& position = state.scene->position;
    const bool is_own =
        position.men[square] && position.men[square]->color == position.side_to_move;
    if (is_own && from != square)
        state.selected = square;
    // An illegal move is typed too, so that the player hears why.
    return from && !is_own ? Typed(to_uci(Move{*from, square})) : std::nullopt;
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
    return state.question && !state.question->choices.empty() &&
           (!state.question->title.empty() || state.question->kind == Question::Kind::promotion);
}

void move_pointer(Offset direction, ScreenState& state) {
    if (has_list_to_choose_from(state)) {
        const std::size_t count = state.question->choices.size();
        state.highlighted_choice =
            state.highlighted_choice
                ? (*state.highlighted_choice + count + direction.files - direction.ranks) % count
                : 0;
    } else if (state.scene) {
        const int sign = state.scene->bottom == Color::white ? 1 : -1;
        const Square first = "e2"_sq.seen_by(state.scene->position.side_to_move);
        state.cursor = state.cursor
                           ? state.cursor->shifted({sign * direction.files, sign * direction.ranks})
                                 .value_or(*state.cursor)
                           : state.selected.value_or(first);
    }
}

Typed on_enter(ScreenState& state) {
    if (has_list_to_choose_from(state) && state.highlighted_choice)
        return state.question->choices[*state.highlighted_choice].key;
    return state.cursor && !state.moves.empty() ? touch(*state.cursor, state) : "";
}

Typed on_escape(ScreenState& state) {
    if (!state.editor.is_empty())
        state.editor.clear();
    else if (state.selected)
        state.selected.reset();
    else if (state.question)
        return "back";
    else
        state.cursor.reset();
    return std::nullopt;
}

Typed on_game_key(const Key& key, const ScreenState& state) {
    if (const auto* const shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
        shortcut != shortcuts.end())
        return std::string(shortcut->line == "heatmap" && state.scene->heatmap ? "board"
                                                                               : shortcut->line);
    if (state.slider && key.code == Code::character &&
        (key.character == U'+' || key.character == U'-'))
        return state.slider->command + " " +
               std::to_string(std::clamp(state.slider->value + (key.character == U'+' ? 1 : -1), 1,
                                         state.slider->highest));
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
    return key == nullptr || key->code != Code::character || key->character == U' ' ||
           key->character == U'?';
}

std::optional<platform::Line> as_line(Typed typed) {
    return typed ? std::optional(platform::Line{std::move(*typed)}) : std::nullopt;
}

} // namespace

std::optional<platform::Line> Controls::handle(const Input& input, ScreenState& state,
                                               const Frame& frame) {
    if (state.page && steer_page(input, state, frame))
        return std::nullopt;
    if (const auto* mouse = std::get_if<Mouse>(&input))
        return as_line(on_mouse(*mouse, state, frame));
    if (const auto* paste = std::get_if<Paste>(&input)) {
        state.editor.paste(paste->text);
        return std::nullopt;
    }
    const Key key = std::get<Key>(input);
    if (key.code == Code::escape)
        return as_line(on_escape(state));
    if (!state.editor.is_empty())
        return state.editor.press(key);
    if (key.code == Code::enter)
        return as_line(on_enter(state));
    if (key == Key{Code::character, U'?'})
        return platform::Line{std::string(keys_line)};
    if (const auto direction = direction_of(key.code)) {
        move_pointer(*direction, state);
        return std::nullopt;
    }
    const Typed typed = state.scene && !state.question ? on_game_key(key, state) : std::nullopt;
    return typed ? as_line(typed) : state.editor.press(key);
}

std::optional<std::string> Controls::on_mouse(const Mouse& mouse, ScreenState& state,
                                              const Frame& frame) {
    const std::optional<Target> target = frame.target_at(mouse.at);
    const Square* square = target ? std::get_if<Square>(&*target) : nullptr;
    if (mouse.act == Mouse::Act::wheel_up || mouse.act == Mouse::Act::wheel_down)
        return state.scene && !state.question
                   ? Typed(mouse.act == Mouse::Act::wheel_up ? "back" : "next")
                   : std::nullopt;
    if (mouse.act == Mouse::Act::press) {
        pressed_ = target;
        was_selected_ = square != nullptr && state.selected == *square;
        state.cursor.reset();
        return square != nullptr && !was_selected_ ? touch(*square, state) : std::nullopt;
    }
    if (mouse.act == Mouse::Act::release)
        return on_release(target, state);
    state.cursor = holds_piece(state) && square != nullptr && target != pressed_
                       ? std::optional(*square)
                       : std::nullopt;
    return std::nullopt;
}

std::optional<std::string> Controls::on_release(const std::optional<Target>& target,
                                                ScreenState& state) {
    const Square* square = target ? std::get_if<Square>(&*target) : nullptr;
    const bool was_holding = holds_piece(state);
    const std::optional<Target> pressed = std::exchange(pressed_, std::nullopt);
    state.cursor.reset();
    if (was_holding && square != nullptr)
        return target != pressed || was_selected_ ? touch(*square, state) : std::nullopt;
    if (!pressed || !target || square != nullptr || std::holds_alternative<Square>(*pressed))
        return std::nullopt;
    // A button acts where it was pressed; along a slider or the moves, wherever it is let go.
    const auto& line = std::get<std::string>(*target);
    return split_first_word(line).first == split_first_word(std::get<std::string>(*pressed)).first
               ? Typed(line)
               : std::nullopt;
}

Page keys_page() {
    Page page{"Keys and mouse",
              {"Mouse\tclick a piece and a square, or drag; click any move",
               "Arrows, Enter\tthe same by keyboard; Escape lets go",
               "Typing\tany move or command; help lists the commands",
               "+ and -\tmove the slider; a click on its name turns level into depth"}};
    for (const Shortcut& shortcut : shortcuts)
        page.lines.push_back(std::string(shortcut.name) + "\t" + std::string(shortcut.meaning));
    page.lines.emplace_back("Ctrl-C\tmake the bot move now; otherwise quit, with the game saved");
    return page;
}

} // namespace heatmate::ui
