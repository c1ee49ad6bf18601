#pragma once

#include "cli/subcommand.hpp"
#include "core/random.hpp"
#include "rules/board.hpp"
#include "rules/clock.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::cli {

/// A parsed command line, validated against the table of subcommands. Any error in it is thrown as
/// a `CommandFailure`.
class CommandLine {
public:
    /// Parses a command line against a table of subcommands, which must outlive this object. The
    /// table's first entry has no name, and applies when no subcommand is given.
    explicit CommandLine(std::span<const std::string> words,
                         std::span<const Subcommand> table = subcommand_table());

    const Subcommand& subcommand() const { return *subcommand_; }
    const std::string& operand(std::size_t index) const { return operands_[index]; }

    bool has(std::string_view flag) const { return values_.contains(flag); }
    /// A flag's value; the last one if the flag was given several times.
    std::optional<std::string> value(std::string_view flag) const;
    std::vector<std::string> values(std::string_view flag) const;
    /// The positional arguments. There may be fewer than the subcommand lists, if its last one is
    /// optional.
    const std::vector<std::string>& operands() const { return operands_; }

    /// Throws a usage error if `flag` was given together with any of `others`.
    void refuse_together(const std::string& flag, std::initializer_list<std::string> others) const;
    /// A flag's value as an integer, which must be from `lowest` to `highest`; none if the flag is
    /// absent.
    std::optional<int> number(std::string_view flag, int lowest, int highest) const;
    /// The duration given by `--time`, if any.
    std::optional<Milliseconds> time() const;
    /// The random seed given by `--seed`, or else a fresh one on each call.
    Seed seed() const;
    Variant variant() const;
    /// The position given by `--fen` or `--position`; otherwise the standard start, or a random one
    /// in Chess960.
    Board board() const;
    std::optional<TimeControl> clock() const;

private:
    void read_flag(std::span<const std::string>& words);
    void read_operand(const std::string& word);
    void check_against_subcommand() const;

    std::span<const Subcommand> table_;
    const Subcommand* subcommand_ = &table_.front();
    std::vector<std::string> operands_;
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// Parses an integer from `lowest` to `highest`, or throws a `CommandFailure` whose message names
/// `what`.
int number_or_fail(std::string_view text, std::string_view what, int lowest, int highest);

} // namespace heatmate::cli
