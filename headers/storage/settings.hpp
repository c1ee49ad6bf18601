#pragma once

#include "core/appearance.hpp"
#include "notation/piece_letters.hpp"
#include "rules/clock.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// Whether the bots that play like people also take their time.
enum class BotTempo : std::uint8_t { human, instant };

/// As the last opponent: a bot of the player's own rating, whatever that is by then.
inline constexpr std::string_view my_match = "mine";

/// What a player has chosen about the program.
struct Settings {
    std::string name = "Player";
    Style style = Style::ascii;
    ColorMode color = ColorMode::automatic;
    /// The bot that was last played, as the command line names it.
    std::string opponent = "heatmap";
    std::optional<TimeControl> clock;
    OnOff fullscreen = OnOff::off;
    /// Whether to ask before a blunder is played.
    OnOff guard = OnOff::off;
    PieceLetters letters = PieceLetters::english;
    /// The one that gives the lines in a study.
    std::string engine = "engine";
    BotTempo tempo = BotTempo::human;
    /// The player's names in imported games.
    std::vector<std::string> me{};
    /// Whether a person's game at a terminal begins with the score on show.
    OnOff score = OnOff::on;

    Appearance appearance() const { return {style, color, fullscreen}; }
    bool operator==(const Settings&) const = default;
};

/// One setting as text, for the file, the flags and the menu alike.
struct SettingField {
    std::string_view key;
    std::string_view meaning;
    /// The values that it takes; none if it takes free text.
    std::vector<std::string> choices;
    std::string (*read)(const Settings&);
    /// Changes the setting, or says what is wrong with the value.
    std::optional<Error> (*write)(Settings&, std::string_view);
};

const std::vector<SettingField>& setting_fields();
/// The field with this key, or null.
const SettingField* find_setting(std::string_view key);

} // namespace heatmate
