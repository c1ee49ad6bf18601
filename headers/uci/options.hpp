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

/// Acts on what follows "setoption", and says what is wrong with it.
std::optional<Error> set_option(Thinker& thinker, std::string_view request);

} // namespace heatmate::uci
