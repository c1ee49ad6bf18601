#pragma once

#include "uci/thinker.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::uci {

/// A value from `setoption`, checked against its option's type.
struct OptionValue {
    int number = 0;
    bool is_on = false;
    std::string text{};
};

struct Option {
    enum class Type : std::uint8_t { spin, check, button, string };

    std::string_view name;
    Type type;
    /// It may fail, and then changes nothing.
    std::optional<Error> (*apply)(Thinker&, const OptionValue&);
    int usual = 0;
    int lowest = 0;
    int highest = 0;
};

/// The one table from which `uci` lists the options and `setoption` finds them.
const std::vector<Option>& option_table();

/// "option name Hash type spin default 64 min 1 max 65536".
std::string declaration_of(const Option& option);

/// A `setoption` that has been checked, and is still to be applied.
struct OptionChange {
    const Option* option;
    OptionValue value;

    std::optional<Error> apply_to(Thinker& thinker) const { return option->apply(thinker, value); }
};

/// Reads what follows "setoption".
Expected<OptionChange> parse_option(std::string_view request);

/// It says how the next `position` is read, so unlike the others it cannot wait for its turn.
inline constexpr std::string_view chess960_option = "UCI_Chess960";

} // namespace heatmate::uci
