#pragma once

#include "core/appearance.hpp"
#include "notation/piece_letters.hpp"
#include "rules/clock.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// Whether the human-like bots pause before moving, as a person would, or move at once.
enum class BotTempo : std::uint8_t { human, instant };

/// The value of the `opponent` setting that means a bot matched to the player's current rating.
inline constexpr std::string_view matched_opponent = "mine";

/// The value of the `opponent` setting until the user has chosen a bot.
inline constexpr std::string_view suggested_opponent = "suggested";

/// How the coach writes moves: as "Nf3", or as "knight to f3".
enum class MoveWording : std::uint8_t { notation, words };

/// The user's preferences, as kept in the settings file.
struct Settings {
    std::string name = "Player";
    DisplayStyle style = DisplayStyle::ascii;
    ColorPreference color = ColorPreference::automatic;
    /// The bot that was last played, as the command line names it.
    std::string opponent{suggested_opponent};
    std::optional<TimeControl> clock;
    OnOff fullscreen = OnOff::off;
    /// Whether to ask before a blunder is played.
    OnOff guard = OnOff::off;
    PieceLetters letters = PieceLetters::english;
    /// The engine that analyses positions in a study.
    std::string engine = "engine";
    BotTempo tempo = BotTempo::human;
    /// The player's names in imported games.
    std::vector<std::string> me{};
    /// Whether the engine's evaluation is shown from the start when a human plays at a terminal.
    OnOff score = OnOff::on;
    MoveWording moves = MoveWording::notation;
    PieceLook pieces = PieceLook::automatic;
    BoardTheme theme = BoardTheme::blue;
    /// Whether the terminal's bell rings when an online opponent has moved after a wait.
    OnOff sound = OnOff::on;
    /// The folders of the Syzygy tablebases.
    std::string tablebases = "none";
    /// The values with which the forms for a new game were last sent, by the keys of their fields.
    std::map<std::string, std::string> last_form{};

    Appearance appearance() const { return {style, color, fullscreen, pieces, theme}; }
    bool operator==(const Settings&) const = default;
};

/// Describes one setting and converts its value to and from text. The settings file, the
/// command-line flags and the menu all use it.
struct SettingField {
    std::string_view key;
    std::string_view meaning;
    /// The setting's allowed values; empty if it takes free text.
    std::vector<std::string> choices;
    std::string (*read)(const Settings&);
    /// Changes the setting, or says what is wrong with the value.
    std::optional<Error> (*write)(Settings&, std::string_view);

    /// Whether the setting only remembers a choice that is made elsewhere, as by the `bell`
    /// command of an online game. Neither the list of settings nor `set` offers it.
    bool is_memory() const { return key == "opponent" || key == "last-form" || key == "sound"; }
};

const std::vector<SettingField>& setting_fields();
/// Finds the setting with this key; null if there is none.
const SettingField* find_setting(std::string_view key);

} // namespace heatmate
