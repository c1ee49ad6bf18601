#pragma once

#include "core/expected.hpp"
#include "platform/console.hpp"

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::cli {

enum class ExitStatus : std::uint8_t { done, failed, wrong_usage };

/// The exception that ends a subcommand, with an exit status and a message for standard error.
class CommandFailure : public std::runtime_error {
public:
    CommandFailure(ExitStatus status, const std::string& message)
        : std::runtime_error(message), status_(status) {}
    ExitStatus status() const { return status_; }

private:
    ExitStatus status_;
};

/// Writes a message to standard error, prefixed with the program's name.
void report(platform::Console& console, std::string_view message);

/// Returns the value of an `Expected`, or throws its error as a `CommandFailure`.
template <typename Value>
Value or_fail(Expected<Value> expected, ExitStatus status, std::string_view context = "") {
    if (!expected)
        throw CommandFailure(status, std::string(context) + expected.error().message);
    return *std::move(expected);
}

/// A command-line option, as the parser and the help text know it.
struct CommandLineFlag {
    /// The flag's name with its dashes, such as "--fen".
    std::string_view name;
    /// The flag's value as the help shows it: "FILE", or choices such as "pgn|fen|uci". Empty if
    /// the flag takes no value.
    std::string_view value;
    std::string_view summary;
};

// Command-line flags that several subcommands share.
inline constexpr CommandLineFlag style_flag{"--style", "ascii|letters|unicode|speech",
                                            "how the board is shown"};
inline constexpr CommandLineFlag color_flag{"--color", "auto|always|never", "when to use colour"};
inline constexpr CommandLineFlag letters_flag{"--letters", "en|de|es|fr|it|nl",
                                              "the language of the piece letters that are read"};
inline constexpr CommandLineFlag as_flag{"--as", "NAME", "take this player for you, this once"};
inline constexpr CommandLineFlag book_flag{"--book", "FILE",
                                           "a Polyglot opening book for the levels and the engine"};
inline constexpr CommandLineFlag tablebases_flag{"--tablebases", "FOLDER",
                                                 "the Syzygy tablebases to use"};
inline constexpr CommandLineFlag game_flag{"--game", "N", "which game of the file (default: 1)"};
inline constexpr CommandLineFlag chess960_flag{"--chess960", "", "Chess960, from a random start"};
inline constexpr CommandLineFlag position_flag{
    "--position", "N", "Chess960, from start 0 to 959; 518 is the usual one"};
inline constexpr CommandLineFlag clock_flag{
    "--clock", "CLOCK", "minutes + seconds, as 5+3, 10, 2s+0.02 or 40/90+30,30+30"};

constexpr bool is_file(std::string_view value) {
    return value == "FILE" || value == "[FILE]" || value == "[FILE...]";
}

class CommandLine;

/// A subcommand such as `heatmate perft`: its arguments, its help text and the function that runs
/// it.
struct Subcommand {
    /// The subcommand's name; empty for the main menu, which runs when no subcommand is given.
    std::string_view name;
    /// The names of the positional arguments. One in brackets is optional, and one with dots may be
    /// repeated.
    std::vector<std::string_view> operands;
    std::string_view summary;
    std::vector<CommandLineFlag> flags;
    ExitStatus (*run)(const CommandLine&, platform::Console&);
    /// Whether `--output` may name the subcommand's input file, which is safe if the input is read
    /// in full before the write.
    bool may_rewrite_file = false;
};

Subcommand menu_subcommand();
Subcommand play_subcommand();
Subcommand study_subcommand();
Subcommand uci_subcommand();
Subcommand match_subcommand();
Subcommand analyze_subcommand();
Subcommand review_subcommand();
Subcommand import_subcommand();
Subcommand find_subcommand();
Subcommand explore_subcommand();
Subcommand insights_subcommand();
Subcommand train_subcommand();
Subcommand repertoire_subcommand();
Subcommand sync_subcommand();
Subcommand online_subcommand();
Subcommand login_subcommand();
Subcommand logout_subcommand();
Subcommand convert_subcommand();
Subcommand perft_subcommand();
Subcommand bench_subcommand();
Subcommand reference_subcommand();

/// The table of all subcommands, which drives both argument parsing and help. The main menu comes
/// first.
const std::vector<Subcommand>& subcommand_table();
/// The flags that every subcommand takes.
const std::vector<CommandLineFlag>& common_flags();
/// All flags that a subcommand accepts: its own, then the common ones.
std::vector<CommandLineFlag> flags_of(const Subcommand& subcommand);
/// All subcommands except the main menu, which has no name.
std::span<const Subcommand> named_subcommands();

} // namespace heatmate::cli
