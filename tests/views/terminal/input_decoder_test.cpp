#include "support/catch.hpp"
#include "views/terminal/input_decoder.hpp"
#include "views/terminal/line_editor.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::views {

namespace {

using Inputs = std::vector<Input>;

Inputs decoded(std::string_view bytes, InputDecoder decoder = {}) {
    Inputs inputs;
    for (const char byte : bytes)
        if (const auto input = decoder.feed(byte))
            inputs.push_back(*input);
    return inputs;
}

std::vector<std::string> edited_lines(std::string_view bytes) {
    LineEditor editor;
    std::vector<std::string> lines;
    for (const Input& input : decoded(bytes))
        if (const auto line = editor.press(std::get<KeyPress>(input)))
            lines.push_back(line->text);
    return lines;
}

TEST_CASE("The old mouse report is one in every column") {
    CHECK(decoded("\x1b[M \x7f!") == Inputs{MouseEvent{MouseEvent::Action::press, {94, 0}}});
    CHECK(decoded("\x1b[M !\x7f") == Inputs{MouseEvent{MouseEvent::Action::press, {0, 94}}});
    CHECK(decoded(std::string("\x1b[M \0!", 6)).empty());
}

TEST_CASE("Arrow keys are read in both of xterm's cursor modes") {
    CHECK(decoded("\x1b[A\x1bOD") ==
          Inputs{KeyPress{KeyPress::Code::up}, KeyPress{KeyPress::Code::left}});
}

TEST_CASE("Mouse reports are read in the SGR form and in the old one") {
    CHECK(decoded("\x1b[<0;150;7M\x1b[<32;2;3M\x1b[<0;2;3m") ==
          Inputs{MouseEvent{MouseEvent::Action::press, {149, 6}},
                 MouseEvent{MouseEvent::Action::drag, {1, 2}},
                 MouseEvent{MouseEvent::Action::release, {1, 2}}});
    CHECK(decoded("\x1b[M !\"") == Inputs{MouseEvent{MouseEvent::Action::press, {0, 1}}});
}

TEST_CASE("An unknown sequence is dropped whole") {
    CHECK(decoded("\x1b[>62;4c\x1b]11;rgb:e4/e4/e4\x07\x1bP1$r0m\x1b\\").empty());
}

TEST_CASE("A sequence whose rest comes late types nothing") {
    InputDecoder decoder;
    decoder.feed('\x1b');
    CHECK(decoder.decide_for_escape() == KeyPress{KeyPress::Code::escape});
    CHECK(decoded("[B", decoder) == Inputs{KeyPress{KeyPress::Code::down}});
}

TEST_CASE("A paste is one input, line ends and all") {
    CHECK(decoded("\x1b[200~e4\re5\r\x1b[201~") == Inputs{PasteEvent{"e4\re5\r"}});
}

TEST_CASE("The arrow keys edit and recall the line") {
    CHECK(edited_lines("N3\x1b[Df\r\x1b[A\x7f"
                       "6\r") == std::vector<std::string>{"Nf3", "Nf6"});
}

TEST_CASE("The keypad types in application mode, and Alt drops no letter") {
    CHECK(edited_lines("\x1bNf\x1bOs\x1bOM\x1bOp\x1bOm\x1bOp\r") ==
          std::vector<std::string>{"Nf3", "0-0"});
}

TEST_CASE("Only the terminals of DEC are taken to have no colour") {
    const auto depth_of = [](const std::string& term) {
        return color_depth({.variables = {{"TERM", term}}, .output_is_terminal = true},
                           ColorPreference::automatic);
    };
    CHECK(depth_of("vte-256color") == ColorDepth::indexed);
    CHECK(depth_of("vt220") == ColorDepth::none);
}

} // namespace

} // namespace heatmate::views
