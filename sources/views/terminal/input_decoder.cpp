
#include "views/terminal/input_decoder.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace heatmate::views {
namespace {

using Code = KeyPress::Code;

constexpr char escape_byte = '\x1b';
constexpr std::size_t longest_sequence = 64;
constexpr std::string_view end_of_paste = "\x1b[201~";

constexpr bool is_control_byte(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
}

std::optional<Input> cursor_key(char final) {
    constexpr std::array codes{Code::up,   Code::down, Code::right,   Code::left,
                               Code::home, Code::end,  Code::back_tab};
    const std::size_t index = std::string_view("ABCDHFZ").find(final);
    return index < codes.size() ? std::optional<Input>(KeyPress{codes[index]}) : std::nullopt;
}

/// In application mode a key of the keypad sends its character 64 higher, after SS3.
std::optional<Input> shifted_key(char final) {
    if (final == 'M')
        return KeyPress{Code::enter};
    if (final == 'X' || (final >= 'j' && final <= 'y'))
        return KeyPress{Code::character, final == 'X' ? U'=' : static_cast<char32_t>(final - 64)};
    return cursor_key(final);
}

std::optional<Input> numbered_key(std::string_view parameters) {
    switch (parse_in_range(parameters.substr(0, parameters.find(';')), 1, 8).value_or(0)) {
    case 1:
    case 7: return KeyPress{Code::home};
    case 4:
    case 8: return KeyPress{Code::end};
    case 3: return KeyPress{Code::erase};
    case 5: return KeyPress{Code::page_up};
    case 6: return KeyPress{Code::page_down};
    default: return std::nullopt;
    }
}

/// The terminal counts columns and rows from 1.
std::optional<Input> mouse_report(int buttons, int column, int row,
                                  MouseEvent::Action press_or_release) {
    constexpr int modifier_bits = 4 | 8 | 16;
    const ScreenPoint at{column - 1, row - 1};
    switch (buttons & ~modifier_bits) {
    case 0: return MouseEvent{press_or_release, at};
    case 2: return MouseEvent{press_or_release, at, MouseEvent::Button::right};
    case 3: return MouseEvent{MouseEvent::Action::release, at};
    case 32: return MouseEvent{MouseEvent::Action::drag, at};
    case 34: return MouseEvent{MouseEvent::Action::drag, at, MouseEvent::Button::right};
    case 64: return MouseEvent{MouseEvent::Action::wheel_up, at};
    case 65: return MouseEvent{MouseEvent::Action::wheel_down, at};
    default: return std::nullopt;
    }
}

/// The parameters of a sequence, with -1 for any that is no number.
std::vector<int> numbers_in(std::string_view parameters) {
    std::vector<int> numbers;
    for (const std::string& part : split(parameters, ';'))
        numbers.push_back(parse_in_range(part, 0, 9999).value_or(-1));
    return numbers.empty() ? std::vector{-1} : numbers;
}

std::optional<Input> sgr_mouse_report(std::string_view parameters, char final) {
    const std::vector<int> numbers = numbers_in(parameters);
    if (numbers.size() != 3 || std::ranges::count(numbers, -1) > 0)
        return std::nullopt;
    return mouse_report(numbers[0], numbers[1], numbers[2],
                        final == 'M' ? MouseEvent::Action::press : MouseEvent::Action::release);
}

} // namespace

std::optional<Input> InputDecoder::feed(char byte) {
    if (state_ == DecoderState::paste)
        return in_paste(byte);
    if (byte == escape_byte)
        return enter(DecoderState::escape);
    // The old mouse report spells column 95 as Delete, and a column past 223 as zero.
    if (state_ == DecoderState::old_mouse && (byte == '\x7f' || byte == '\0'))
        return in_old_mouse(byte);
    // A control key breaks off any sequence, so that a stray start cannot swallow the keyboard.
    if (is_control_byte(byte)) {
        const bool ends_string = state_ == DecoderState::string && byte == '\a';
        return ends_string ? enter(DecoderState::ground) : in_ground(byte);
    }
    switch (state_) {
    case DecoderState::utf8: return in_utf8(byte);
    case DecoderState::escape: return after_escape(byte);
    case DecoderState::late_escape: return byte == '[' ? after_escape(byte) : in_ground(byte);
    case DecoderState::sequence: return in_sequence(byte);
    case DecoderState::single_shift: enter(DecoderState::ground); return shifted_key(byte);
    case DecoderState::old_mouse: return in_old_mouse(byte);
    case DecoderState::string: return in_string(byte);
    default: return in_ground(byte);
    }
}

KeyPress InputDecoder::decide_for_escape() {
    enter(DecoderState::late_escape);
    return {Code::escape};
}

std::optional<Input> InputDecoder::enter(DecoderState state) {
    state_ = state;
    pending_.clear();
    return std::nullopt;
}

std::optional<Input> InputDecoder::in_ground(char byte) {
    enter(DecoderState::ground);
    if (byte == '\r' || byte == '\n')
        return KeyPress{Code::enter};
    if (byte == '\x7f' || byte == '\b')
        return KeyPress{Code::backspace};
    if (byte == '\t')
        return KeyPress{Code::tab};
    if (is_control_byte(byte))
        return KeyPress{Code::control, static_cast<char32_t>(byte + 'a' - 1)};
    state_ = DecoderState::utf8;
    return in_utf8(byte);
}

std::optional<Input> InputDecoder::in_utf8(char byte) {
    if (!pending_.empty() && (byte & 0xC0) != 0x80)
        return in_ground(byte);
    pending_ += byte;
    if (pending_.size() < utf8_length(pending_.front()))
        return std::nullopt;
    std::string_view bytes = pending_;
    const KeyPress key{Code::character, take_character(bytes)};
    enter(DecoderState::ground);
    return key;
}

std::optional<Input> InputDecoder::after_escape(char byte) {
    if (byte == '[')
        return enter(DecoderState::sequence);
    if (byte == 'O')
        return enter(DecoderState::single_shift);
    const bool opens_string = std::string_view("]P^_X").find(byte) != std::string_view::npos;
    // This ends a string.
    if (byte == '\\')
        return enter(DecoderState::ground);
    // A letter with Alt is still that letter: to drop it could make another move of the rest.
    return opens_string ? enter(DecoderState::string) : in_ground(byte);
}

std::optional<Input> InputDecoder::in_sequence(char byte) {
    if (byte < '@' || byte > '~') {
        if (pending_.size() < longest_sequence)
            pending_ += byte;
        return std::nullopt;
    }
    const std::string parameters = pending_;
    enter(DecoderState::ground);
    if (byte == '~')
        return parameters == "200" ? enter(DecoderState::paste) : numbered_key(parameters);
    if (byte == 'M' && parameters.empty())
        return enter(DecoderState::old_mouse);
    // The Linux console's function keys have one more letter.
    if (byte == '[')
        return enter(DecoderState::single_shift);
    if (parameters.starts_with('<'))
        return byte == 'M' || byte == 'm' ? sgr_mouse_report(parameters.substr(1), byte)
                                          : std::nullopt;
    if (byte == 'I')
        return TerminalReply{TerminalReply::Kind::focus};
    if (byte == 't')
        return TerminalReply{TerminalReply::Kind::window, numbers_in(parameters)};
    if (parameters.starts_with('?') && (byte == 'c' || byte == 'S'))
        return TerminalReply{byte == 'c' ? TerminalReply::Kind::device_attributes
                                         : TerminalReply::Kind::sixel_limits,
                             numbers_in(parameters.substr(1))};
    return cursor_key(byte);
}

/// The only string that means anything is kitty's consent to images.
std::optional<Input> InputDecoder::in_string(char byte) {
    if (pending_.size() < longest_sequence)
        pending_ += byte;
    return pending_ == "Gi=1;OK"
               ? std::optional<Input>(TerminalReply{TerminalReply::Kind::kitty_graphics})
               : std::nullopt;
}

/// Terminals without the SGR form send three bytes, each 32 above its number.
std::optional<Input> InputDecoder::in_old_mouse(char byte) {
    pending_ += byte;
    if (pending_.size() < 3)
        return std::nullopt;
    const auto number = [&](int index) { return static_cast<unsigned char>(pending_[index]) - 32; };
    auto report = std::min(number(1), number(2)) < 1
                      ? std::nullopt
                      : mouse_report(number(0), number(1), number(2), MouseEvent::Action::press);
    enter(DecoderState::ground);
    return report;
}

std::optional<Input> InputDecoder::in_paste(char byte) {
    pending_ += byte;
    if (pending_.size() > longest_paste + end_of_paste.size())
        pending_.erase(longest_paste, 1);
    if (!pending_.ends_with(end_of_paste))
        return std::nullopt;
    PasteEvent paste{pending_.substr(0, pending_.size() - end_of_paste.size())};
    enter(DecoderState::ground);
    return paste;
}

} // namespace heatmate::views
