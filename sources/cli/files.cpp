#include "cli/files.hpp"

#include "bots/analysis/analysis_engine.hpp"
#include "bots/book/polyglot_book.hpp"
#include "bots/outside/engine_command.hpp"
#include "bots/player.hpp"
#include "core/unicode.hpp"
#include "platform/atomic_file.hpp"
#include "storage/game_picker.hpp"
#include "storage/paths.hpp"
#include "storage/settings_file.hpp"

#include <limits>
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
    const auto player = parse_player(value);
    if (kind != "PLAYER" || !player || player->kind != PlayerKind::outside)
        return {};
    return parse_engine_command(player->command)->words;
}

/// All that a command line names to be read or run.
std::vector<std::string> inputs_of(const Arguments& arguments) {
    std::vector<std::string> inputs;
    const Subcommand& subcommand = arguments.subcommand();
    for (std::size_t index = 0; index < arguments.operand_count(); ++index)
        std::ranges::copy(
            files_in(subcommand.operands[std::min(index, subcommand.operands.size() - 1)],
                     arguments.operand(index)),
            std::back_inserter(inputs));
    for (const Flag& flag : subcommand.flags)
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
    return {operand, or_fail(open_to_read(path), Status::failed), error ? 0 : size};
}

void refuse_harmful_output(const Arguments& arguments, const platform::Console& console) {
    const platform::Environment& streams = console.environment;
    const std::string output = arguments.value("--output").value_or("-");
    const auto named =
        output == "-" ? std::nullopt : platform::id_of_file(path_of(output, console));
    if (named && platform::is_held(path_of(output, console)))
        throw Failure(Status::failed,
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
            throw Failure(Status::failed,
                          (input == "-" ? "standard input" : input) +
                              " is both an input and an output; write to another file");
    }
}

Dialect chosen_dialect(const Arguments& arguments, const platform::Console& console) {
    Settings settings = load_settings(Folders::from(console.environment).settings_file).settings;
    if (const auto code = arguments.value("--letters"))
        find_setting("letters")->write(settings, *code);
    return {settings.letters, arguments.variant()};
}

PgnGame chosen_game(const std::string& operand, const Arguments& arguments,
                    platform::Console& console) {
    const int number = arguments.number("--game", 1, std::numeric_limits<int>::max()).value_or(1);
    const InputFile file = open_input(operand, console);
    PgnScanner scanner(*file.stream);
    ReadGame read =
        or_fail(read_numbered_game(scanner, number, file.name, chosen_dialect(arguments, console)),
                Status::failed);
    for (const PgnError& doubt : read.doubts)
        report(console, doubt.message(file.name));
    if (!arguments.has("--game") && scanner.next_game())
        report(console, "this is the first game of " + file.name + "; --game N takes another");
    return std::move(read.game);
}

std::filesystem::path path_of(const std::string& operand, const platform::Console& console) {
    // A shell has dealt with quotes, but leaves a tilde after "=" or inside them.
    return operand.starts_with("~/") ? Folders::from(console.environment).resolve(operand)
                                     : std::filesystem::path(operand);
}

std::shared_ptr<const Book> chosen_book(const Arguments& arguments, platform::Console& console) {
    if (!arguments.has("--book"))
        return nullptr;
    const auto book = PolyglotBook::open(path_of(*arguments.value("--book"), console));
    if (!book)
        report(console, book.error().message + "; going on without it");
    return book ? *book : nullptr;
}

Settings chosen_settings(const Arguments& arguments, platform::Console& console) {
    const std::filesystem::path path = Folders::from(console.environment).settings_file;
    LoadedSettings loaded = load_settings(path);
    if (const auto opponent = parse_player(loaded.settings.opponent);
        !opponent && loaded.settings.opponent != my_match) {
        loaded.complaints.push_back(path.string() + ": opponent: " + opponent.error().message);
        loaded.settings.opponent = Settings().opponent;
    }
    for (const std::string& complaint : loaded.complaints)
        report(console, complaint);
    for (const std::string key : {"style", "color", "letters"})
        if (const auto value = arguments.value("--" + key))
            find_setting(key)->write(loaded.settings, *value);
    if (const auto engine = arguments.value("--engine"))
        loaded.settings.engine =
            to_string(or_fail(parse_analysis_engine(*engine), Status::wrong_usage));
    if (arguments.has("--fullscreen"))
        loaded.settings.fullscreen = Switch::on;
    return loaded.settings;
}

void report(platform::Console& console, std::string_view message) {
    console.out.flush();
    console.errors << "heatmate: " << printable(message) << '\n';
}

} // namespace heatmate::cli
