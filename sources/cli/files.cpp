#include "cli/files.hpp"

#include "bots/book/polyglot_book.hpp"
#include "bots/player.hpp"
#include "core/unicode.hpp"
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

} // namespace

InputFile open_input(const std::string& operand, platform::Console& console) {
    if (operand == "-")
        return {"standard input", std::make_unique<ConsoleStream>(console.input)};
    const std::filesystem::path path = path_of(operand, console);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    return {operand, or_fail(open_to_read(path), Status::failed), error ? 0 : size};
}

PgnGame chosen_game(const std::string& operand, const Arguments& arguments,
                    platform::Console& console) {
    const int number = arguments.number("--game", 1, std::numeric_limits<int>::max()).value_or(1);
    const InputFile file = open_input(operand, console);
    PgnScanner scanner(*file.stream);
    PgnGame record = or_fail(read_numbered_game(scanner, number, file.name, arguments.variant()),
                             Status::failed);
    if (!arguments.has("--game") && scanner.next_game())
        report(console, "this is the first game of " + file.name + "; --game N takes another");
    return record;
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
    if (const auto opponent = parse_player(loaded.settings.opponent); !opponent) {
        loaded.complaints.push_back(path.string() + ": opponent: " + opponent.error().message);
        loaded.settings.opponent = Settings().opponent;
    }
    for (const std::string& complaint : loaded.complaints)
        report(console, complaint);
    for (const std::string key : {"style", "color"})
        if (const auto value = arguments.value("--" + key))
            find_setting(key)->write(loaded.settings, *value);
    if (arguments.has("--fullscreen"))
        loaded.settings.fullscreen = Switch::on;
    return loaded.settings;
}

void report(platform::Console& console, std::string_view message) {
    console.out.flush();
    console.errors << "heatmate: " << printable(message) << '\n';
}

} // namespace heatmate::cli
