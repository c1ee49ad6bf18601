#include "cli/arguments.hpp"

#include "core/text.hpp"
#include "notation/fen_reader.hpp"

#include <algorithm>
#include <random>

namespace heatmate::cli {
namespace {

[[noreturn]] void misuse(const std::string& message) {
    throw CommandFailure(ExitStatus::wrong_usage, message);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& names) {
    const auto nearest = nearest_word(word, names);
    return nearest ? "; did you mean " + *nearest + "?" : "";
}

/// A flag may stand before its subcommand, so it is looked for in all of them.
const CommandLineFlag& flag_named(std::string_view name, std::span<const Subcommand> table) {
    std::vector<const std::vector<CommandLineFlag>*> lists{&common_flags()};
    for (const Subcommand& subcommand : table)
        lists.push_back(&subcommand.flags);
    std::vector<std::string> names;
    for (const auto* flags : lists) {
        for (const CommandLineFlag& flag : *flags) {
            if (flag.name == name)
                return flag;
            names.emplace_back(flag.name);
        }
    }
    misuse("unknown option " + in_quotes(name) + suggestion(name, names));
}

bool looks_like_flag(std::string_view word) {
    return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

} // namespace

CommandLine::CommandLine(std::span<const std::string> words, std::span<const Subcommand> table)
    : table_(table) {
    bool flags_have_ended = false;
    while (!words.empty()) {
        if (flags_have_ended || !looks_like_flag(words.front()))
            read_operand(words.front());
        else if (words.front() == "--")
            flags_have_ended = true;
        else
            read_flag(words);
        words = words.subspan(1);
    }
    if (!has("--help") && !has("--version"))
        check_against_subcommand();
}

/// Leaves `words` at the last word that it used.
void CommandLine::read_flag(std::span<const std::string>& words) {
    const std::string& word = words.front();
    const std::size_t equals = word.find('=');
    const std::string name = word == "-h" ? "--help" : word.substr(0, equals);
    const CommandLineFlag& flag = flag_named(name, table_);
    if (equals != std::string::npos) {
        if (flag.value.empty())
            misuse(name + " takes no value");
        values_[name].emplace_back(word.substr(equals + 1));
    } else if (flag.value.empty()) {
        values_[name].emplace_back("");
    } else {
        words = words.subspan(1);
        if (words.empty() || words.front().starts_with("--"))
            misuse(name + " needs a value: " + std::string(flag.value));
        values_[name].emplace_back(words.front());
    }
}

void CommandLine::read_operand(const std::string& word) {
    if (!subcommand_->name.empty()) {
        operands_.push_back(word);
        return;
    }
    if (word == "help") {
        values_["--help"].emplace_back("");
        return;
    }
    std::vector<std::string> names;
    for (const Subcommand& subcommand : table_.subspan(1)) {
        if (subcommand.name == word)
            subcommand_ = &subcommand;
        names.emplace_back(subcommand.name);
    }
    if (subcommand_->name.empty())
        misuse("unknown command " + in_quotes(word) + suggestion(word, names));
}

void CommandLine::check_against_subcommand() const {
    const std::string name =
        subcommand_->name.empty() ? "the menu" : std::string(subcommand_->name);
    const std::vector<std::string_view>& wanted = subcommand_->operands;
    if (operands_.size() < wanted.size() && !wanted[operands_.size()].starts_with('['))
        misuse(name + " needs " + std::string(wanted[operands_.size()]));
    if (operands_.size() > wanted.size() && (wanted.empty() || !wanted.back().ends_with("...]")))
        misuse("unexpected " + in_quotes(operands_[wanted.size()]) +
               " (a value with spaces needs quotes)");
    for (const auto& [given, texts] : values_) {
        const std::string& text = texts.back();
        if (std::ranges::count(common_flags(), given, &CommandLineFlag::name) > 0)
            continue;
        const auto flag = std::ranges::find(subcommand_->flags, given, &CommandLineFlag::name);
        if (flag == subcommand_->flags.end())
            misuse(given + " does not go with " + name);
        const std::vector<std::string> choices = split(flag->value, '|');
        // If the flag also accepts a number, the code that reads the value validates it.
        if (choices.size() > 1 && choices.front() != "N" && std::ranges::count(choices, text) == 0)
            misuse(given + " takes " + listed(choices, "or") + ", not " + in_quotes(text));
    }
    seed();
}

std::optional<std::string> CommandLine::value(std::string_view flag) const {
    const auto found = values_.find(flag);
    return found == values_.end() ? std::nullopt : std::optional(found->second.back());
}

std::vector<std::string> CommandLine::values(std::string_view flag) const {
    return has(flag) ? values_.find(flag)->second : std::vector<std::string>();
}

void CommandLine::refuse_together(const std::string& flag,
                                  std::initializer_list<std::string> others) const {
    for (const std::string& other : others)
        if (has(flag) && has(other))
            misuse(flag + " does not go with " + other);
}

std::optional<int> CommandLine::number(std::string_view flag, int lowest, int highest) const {
    const auto text = value(flag);
    return text ? std::optional(number_or_fail(*text, flag, lowest, highest)) : std::nullopt;
}

std::optional<Milliseconds> CommandLine::time() const {
    const auto text = value("--time");
    if (!text)
        return std::nullopt;
    const auto seconds =
        parse_decimal(text->ends_with('s') ? text->substr(0, text->size() - 1) : *text);
    if (!seconds || *seconds <= 0 || *seconds > 1e6)
        throw CommandFailure(ExitStatus::wrong_usage,
                             "--time takes a number of seconds above 0, not " + in_quotes(*text));
    return from_seconds(*seconds);
}

Seed CommandLine::seed() const {
    const auto text = value("--seed");
    if (!text)
        return Seed{std::random_device()()};
    const auto number = parse_integer(*text);
    if (!number)
        misuse("--seed takes a whole number, not " + in_quotes(*text));
    return static_cast<Seed>(*number);
}

Variant CommandLine::variant() const {
    return has("--chess960") || has("--position") ? Variant::chess960 : Variant::standard;
}

Board CommandLine::board() const {
    refuse_together("--position", {"--fen"});
    if (const auto fen = value("--fen"))
        return or_fail(read_fen(*fen, variant()), ExitStatus::failed);
    if (variant() == Variant::standard)
        return {};
    const int by_chance = static_cast<int>(Random(seed()).below(chess960_starts));
    return *Board::from_setup(
        chess960_setup(number("--position", 0, chess960_starts - 1).value_or(by_chance)));
}

std::optional<TimeControl> CommandLine::clock() const {
    const auto text = value("--clock");
    if (!text)
        return std::nullopt;
    return or_fail(parse_time_control(*text), ExitStatus::wrong_usage);
}

int number_or_fail(std::string_view text, std::string_view what, int lowest, int highest) {
    const auto number = parse_in_range(text, lowest, highest);
    if (!number)
        misuse(std::string(what) + " takes a whole number from " + std::to_string(lowest) + " to " +
               std::to_string(highest) + ", not " + in_quotes(text));
    return *number;
}

} // namespace heatmate::cli
