#pragma once

#include "uci/engine_state.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::uci {

/// A value from `setoption`, checked against its option's type.
struct UciOptionValue {
    int number = 0;
    bool is_on = false;
    std::string text{};
};

/// One of the UCI options that Heatmate offers: its name, type, default and range.
struct UciOption {
    enum class Type : std::uint8_t { spin, check, button, string };

    std::string_view name;
    Type type;
    /// Applies a new value of the option to the engine, or returns an error if it cannot.
    std::optional<Error> (*apply)(EngineWithOptions&, const UciOptionValue&);
    int default_value = 0;
    int lowest = 0;
    int highest = 0;
};

/// The table of all UCI options. The `uci` command lists it, and `setoption` looks names up in it.
const std::vector<UciOption>& option_table();

/// Formats an option's UCI declaration, as in "option name Hash type spin default 64 min 1 max
/// 65536".
std::string declaration_of(const UciOption& option);

/// A `setoption` command that has been validated but not yet applied.
struct UciOptionChange {
    const UciOption* option;
    UciOptionValue value;

    std::optional<Error> apply_to(EngineWithOptions& state) const {
        return option->apply(state, value);
    }
};

/// Parses the arguments of a UCI "setoption" command.
Expected<UciOptionChange> parse_option(std::string_view request);

/// The name of the Chess960 option. It changes how the next `position` command is parsed, so it
/// takes effect at once, while other options are queued.
inline constexpr std::string_view chess960_option = "UCI_Chess960";

} // namespace heatmate::uci
