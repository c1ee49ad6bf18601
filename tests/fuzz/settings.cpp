#include "bots/player.hpp"
#include "fuzz/fuzzing.hpp"
#include "storage/settings_file.hpp"

#include <sstream>
#include <string>
#include <string_view>

namespace heatmate {

/// Whatever a file sets must be a value that the setting takes again.
void fuzz(std::string_view bytes) {
    std::istringstream input{std::string(bytes)};
    const Settings settings = parse_settings(input, "settings").settings;
    Settings copy;
    for (const SettingField& field : setting_fields())
        require(is_safe_for_a_terminal(field.read(settings)) &&
                !field.write(copy, field.read(settings)));
    require(copy == settings);
    if (const auto player = parse_player(settings.opponent))
        require(!display_name(*player).empty() && *parse_player(to_string(*player)) == *player);
}

} // namespace heatmate
