
#include "cli/subcommand.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <iterator>

namespace heatmate::cli {

const std::vector<Subcommand>& subcommand_table() {
    static const std::vector table{
        menu_subcommand(),       play_subcommand(),    study_subcommand(),    uci_subcommand(),
        match_subcommand(),      analyze_subcommand(), review_subcommand(),   import_subcommand(),
        find_subcommand(),       explore_subcommand(), insights_subcommand(), train_subcommand(),
        repertoire_subcommand(), sync_subcommand(),    online_subcommand(),   login_subcommand(),
        logout_subcommand(),     convert_subcommand(), perft_subcommand(),    bench_subcommand(),
        reference_subcommand()};
    return table;
}

const std::vector<CommandLineFlag>& common_flags() {
    static const std::vector<CommandLineFlag> flags{
        {"--seed", "N", "make every random choice repeatable"},
        {"--help", "", "show this help"},
        {"--version", "", "show the version"},
    };
    return flags;
}

std::vector<CommandLineFlag> flags_of(const Subcommand& subcommand) {
    std::vector<CommandLineFlag> flags = subcommand.flags;
    std::ranges::copy(common_flags(), std::back_inserter(flags));
    return flags;
}

std::span<const Subcommand> named_subcommands() {
    return std::span(subcommand_table()).subspan(1);
}

void report(platform::Console& console, std::string_view message) {
    console.out.flush();
    console.errors << "heatmate: " << printable(message) << '\n';
}

} // namespace heatmate::cli
