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

/// A command line, checked against the table of subcommands. Whatever is wrong with it is thrown
/// as a `CommandFailure`.
class Arguments {
public:
    explicit Arguments(std::span<const std::string> words);

    const Subcommand& subcommand() const { return *subcommand_; }
    const std::string& operand(std::size_t index) const { return operands_[index]; }

    bool has(std::string_view flag) const { return values_.contains(flag); }
    /// The last, if it was given several times.
    std::optional<std::string> value(std::string_view flag) const;
    std::vector<std::string> values(std::string_view flag) const;
    /// Fewer than the subcommand names, if its last is in brackets and was left out.
    const std::vector<std::string>& operands() const { return operands_; }

    /// Fails if `flag` was given with one of the others.
    void refuse_together(const std::string& flag, std::initializer_list<std::string> others) const;
    /// A flag's whole number, within a range.
    std::optional<int> number(std::string_view flag, int lowest, int highest) const;
    /// That of `--time`.
    std::optional<Milliseconds> time() const;
    /// That of `--seed`, or one that differs each time.
    Seed seed() const;
    Variant variant() const;
    /// The position of `--fen` or `--position`, or else a start of the variant.
    Board board() const;
    std::optional<TimeControl> clock() const;

private:
    void read_flag(std::span<const std::string>& words);
    void read_operand(const std::string& word);
    void check_against_subcommand() const;

    const Subcommand* subcommand_ = &subcommand_table().front();
    std::vector<std::string> operands_;
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// A whole number within a range, or a `CommandFailure` that names `what`.
int number_or_fail(std::string_view text, std::string_view what, int lowest, int highest);

} // namespace heatmate::cli
