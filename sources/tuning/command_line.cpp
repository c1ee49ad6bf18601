#include "tuning/command_line.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"

#include <cstddef>

namespace heatmate::tuning {

CommandLine::CommandLine(std::span<const std::string> words,
                         std::initializer_list<std::string_view> known)
    : command_(words.front()) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (!word.starts_with("--"))
            files_.emplace_back(word);
        else if (!is_one_of(word, known))
            throw Misuse("unknown option " + in_quotes(word));
        else if (++index == words.size())
            throw Misuse(word + " needs a value");
        else
            flags_[word] = words[index];
    }
    if (files_.empty())
        throw Misuse("a DATA file is needed");
}

const std::filesystem::path& CommandLine::only_file() const {
    if (files_.size() > 1)
        throw Misuse(command_ + " takes one DATA file");
    return files_.front();
}

const std::string& CommandLine::text(const std::string& flag) const {
    if (!flags_.contains(flag))
        throw Misuse(flag + " is needed");
    return flags_.at(flag);
}

std::optional<std::string> CommandLine::text_if_given(const std::string& flag) const {
    return flags_.contains(flag) ? std::optional(text(flag)) : std::nullopt;
}

int CommandLine::number(const std::string& flag, int usual, int lowest, int highest) const {
    const auto value = flags_.contains(flag) ? parse_in_range(text(flag), lowest, highest) : usual;
    if (!value)
        throw Misuse(flag + " takes a number from " + std::to_string(lowest) + " to " +
                     std::to_string(highest));
    return *value;
}

int CommandLine::threads() const {
    return number("--threads", core_count(), 1, 1024);
}

} // namespace heatmate::tuning
