#include "storage/settings.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

namespace heatmate {
namespace {

constexpr std::array style_words{"ascii", "letters", "unicode", "speech"};
constexpr std::array color_words{"auto", "always", "never"};
constexpr std::array tempo_words{"human", "instant"};
constexpr std::array wording_words{"notation", "words"};
constexpr std::array pieces_words{"auto", "image", "blocks", "glyphs", "letters"};
constexpr std::array theme_words{"blue", "wood", "grey", "contrast"};
constexpr std::array switch_words{"off", "on"};

/// Other spellings of "on", "off" and "grey".
std::string usual_word(std::string_view value) {
    const std::string word = to_lower(value);
    return is_one_of(word, {"yes", "true", "1"})   ? "on"
           : is_one_of(word, {"no", "false", "0"}) ? "off"
           : word == "gray"                        ? "grey"
                                                   : word;
}

/// A setting whose values are the enumerators that `Words` names, in order.
template <auto Member, const auto& Words>
SettingField one_of_field(std::string_view key, std::string_view meaning) {
    const auto read = [](const Settings& settings) {
        return std::string(Words[index_of(settings.*Member)]);
    };
    const auto write = [](Settings& settings, std::string_view value) -> std::optional<Error> {
        const auto found = std::ranges::find(Words, usual_word(value));
        if (found == Words.end())
            return Error{in_quotes(value) + " is not " +
                         listed({Words.begin(), Words.end()}, "or")};
        settings.*Member =
            static_cast<std::decay_t<decltype(settings.*Member)>>(found - Words.begin());
        return std::nullopt;
    };
    return {key, meaning, {Words.begin(), Words.end()}, read, write};
}

template <std::string Settings::*Member>
SettingField text_field(std::string_view key, std::string_view meaning) {
    const auto write = [](Settings& settings, std::string_view value) -> std::optional<Error> {
        constexpr std::size_t longest = 255;
        const std::string text = printable(value);
        if (text.empty() || text.size() > longest)
            return Error{"it takes 1 to " + std::to_string(longest) + " bytes of text"};
        settings.*Member = text;
        return std::nullopt;
    };
    return {key, meaning, {}, [](const Settings& settings) { return settings.*Member; }, write};
}

std::string read_clock_setting(const Settings& settings) {
    return settings.clock ? to_string(*settings.clock) : "none";
}

std::optional<Error> write_clock_setting(Settings& settings, std::string_view value) {
    if (is_one_of(to_lower(value), {"none", "off", "no"})) {
        settings.clock.reset();
        return std::nullopt;
    }
    const auto control = parse_time_control(value);
    if (!control)
        return control.error();
    settings.clock = *control;
    return std::nullopt;
}

std::string read_my_names(const Settings& settings) {
    return settings.me.empty() ? "none" : join(settings.me, "; ");
}

/// Semicolons separate the names, since a name may contain a comma.
std::optional<Error> write_my_names(Settings& settings, std::string_view value) {
    settings.me.clear();
    for (const std::string& name : split(printable(value), ';'))
        if (!is_one_of(trim(name), {"", "none"}) &&
            std::ranges::count(settings.me, trim(name)) == 0)
            settings.me.emplace_back(trim(name));
    return std::nullopt;
}

std::string read_last_form(const Settings& settings) {
    std::vector<std::string> fields;
    for (const auto& [key, value] : settings.last_form)
        fields.push_back(key + " " + replace_all(value, ";", ","));
    return fields.empty() ? "none" : join(fields, "; ");
}

std::optional<Error> write_last_form(Settings& settings, std::string_view text) {
    settings.last_form.clear();
    for (const std::string& field : split(printable(text), ';'))
        if (const auto [key, value] = split_first_word(trim(field)); !value.empty())
            settings.last_form.emplace(key, value);
    return std::nullopt;
}

} // namespace

const std::vector<SettingField>& setting_fields() {
    static const std::vector<SettingField> fields{
        text_field<&Settings::name>("name", "Your name"),
        one_of_field<&Settings::style, style_words>("style", "Board style"),
        one_of_field<&Settings::color, color_words>("color", "Colour"),
        {"clock", "Clock for new games, such as 5+3", {}, read_clock_setting, write_clock_setting},
        one_of_field<&Settings::fullscreen, switch_words>("fullscreen",
                                                          "Full screen, with the mouse"),
        one_of_field<&Settings::guard, switch_words>("guard", "Ask before a blunder"),
        one_of_field<&Settings::letters, letters_codes>("letters", "Language of the piece letters"),
        text_field<&Settings::opponent>("opponent", "Last opponent"),
        text_field<&Settings::engine>("engine", "Engine for analysis"),
        one_of_field<&Settings::tempo, tempo_words>("tempo", "Time that the bots take"),
        {"me", "Your names in imported games, parted by ;", {}, read_my_names, write_my_names},
        one_of_field<&Settings::score, switch_words>("score", "Show the score during a game"),
        one_of_field<&Settings::moves, wording_words>("moves", "How the coach writes moves"),
        one_of_field<&Settings::pieces, pieces_words>("pieces", "Pieces in the full screen"),
        one_of_field<&Settings::theme, theme_words>("theme", "Colours of the board"),
        one_of_field<&Settings::sound, switch_words>("sound", "The bell in an online game"),
        text_field<&Settings::tablebases>("tablebases", "Folder of Syzygy tablebases"),
        {"last-form", "The last form for a new game", {}, read_last_form, write_last_form},
    };
    return fields;
}

const SettingField* find_setting(std::string_view key) {
    const auto found = std::ranges::find(setting_fields(), key, &SettingField::key);
    if (key == "colour")
        return find_setting("color");
    return found == setting_fields().end() ? nullptr : &*found;
}

} // namespace heatmate
