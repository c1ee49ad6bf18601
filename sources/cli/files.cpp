#include "cli/files.hpp"

#include "bots/analysis/analysis_engine.hpp"
#include "bots/external/engine_command.hpp"
#include "bots/player.hpp"
#include "platform/atomic_file.hpp"
#include "storage/paths.hpp"

#include <streambuf>
#include <system_error>

namespace heatmate::cli {

namespace {

/// The console's input as a stream.
class ConsoleStream final : private std::streambuf, public std::istream {
public:
    explicit ConsoleStream(platform::LineReader& reader) : std::istream(this), reader_(reader) {}

private:
    std::streambuf::int_type underflow() override {
        using Traits = std::streambuf::traits_type;
        chunk_.clear();
        while (chunk_.empty() && !reader_.at_end()) {
            reader_.fill();
            while (const auto byte = reader_.take_byte())
                chunk_ += *byte;
        }
        setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
        return chunk_.empty() ? Traits::eof() : Traits::to_int_type(chunk_.front());
    }

    platform::LineReader& reader_;
    std::string chunk_;
};

std::vector<std::string> files_in(std::string_view kind, const std::string& value) {
    if (is_file(kind))
        return {value};
    // `parse_analysis_engine` accepts every player that runs a program, and a bare command too.
    const auto player = parse_analysis_engine(value);
    if (kind != "PLAYER" || !player || player->kind != PlayerKind::external)
        return {};
    return parse_engine_command(player->command)->words;
}

/// Every file that a command line names to be read or run.
std::vector<std::string> inputs_of(const CommandLine& arguments) {
    std::vector<std::string> inputs;
    const Subcommand& subcommand = arguments.subcommand();
    for (std::size_t index = 0; index < arguments.operands().size(); ++index)
        std::ranges::copy(
            files_in(subcommand.operands[std::min(index, subcommand.operands.size() - 1)],
                     arguments.operand(index)),
            std::back_inserter(inputs));
    for (const CommandLineFlag& flag : subcommand.flags)
        if (flag.name != "--output" && arguments.has(flag.name))
            std::ranges::copy(files_in(flag.value, *arguments.value(flag.name)),
                              std::back_inserter(inputs));
    return inputs;
}

} // namespace

InputFile open_input(const std::string& operand, platform::Console& console) {
    if (operand == "-")
        return {"standard input", std::make_unique<ConsoleStream>(console.input)};
    const std::filesystem::path path = path_of(operand, console);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    return {operand, or_fail(open_to_read(path), ExitStatus::failed), error ? 0 : size};
}

void refuse_harmful_output(const CommandLine& arguments, const platform::Console& console) {
    const platform::Environment& streams = console.environment;
    const std::string output = arguments.value("--output").value_or("-");
    const auto named =
        output == "-" ? std::nullopt : platform::id_of_file(path_of(output, console));
    if (named && platform::is_held(path_of(output, console)))
        throw CommandFailure(ExitStatus::failed,
                             "cannot write " + output + ": that game is open in another Heatmate");
    std::vector<std::string> inputs = inputs_of(arguments);
    inputs.emplace_back("-");
    for (const std::string& input : inputs) {
        const auto id =
            input == "-" ? streams.input_file : platform::id_of_file(path_of(input, console));
        const bool is_rewritten = arguments.subcommand().may_rewrite_file &&
                                  input == arguments.operand(0) && input != "-";
        if (id && (id == streams.output_file || id == streams.errors_file ||
                   (id == named && !is_rewritten)))
            throw CommandFailure(ExitStatus::failed,
                                 (input == "-" ? "standard input" : input) +
                                     " is both an input and an output; write to another file");
    }
}

SafeFileWriter output_file(const std::string& operand, const Settings& settings,
                           const platform::Console& console) {
    return {path_of(operand, console), DataPaths::from(console.environment), settings.letters};
}

void report_overwrite(const SafeFileWriter& file, const Expected<FateOfOldContents>& old,
                      platform::Console& console) {
    if (const std::string remark = or_fail(old, ExitStatus::failed).remark(); !remark.empty())
        report(console, file.path().string() + " is overwritten. " + remark);
}

std::filesystem::path path_of(const std::string& operand, const platform::Console& console) {
    // A shell has dealt with quotes, but leaves a tilde after "=" or inside them.
    return operand.starts_with("~/") ? DataPaths::from(console.environment).resolve(operand)
                                     : std::filesystem::path(operand);
}

} // namespace heatmate::cli
