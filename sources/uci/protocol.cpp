#include "uci/protocol.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "uci/options.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::uci {

UciProtocol::UciProtocol(Output output, Seed seed, TimeSource now, engine::MemoryAdvisor advisor)
    : output_(std::move(output)),
      position_(std::make_shared<const std::optional<UciPosition>>(UciPosition())),
      state_{[this](const std::string& line) { send(line); }, std::move(now), Random(seed),
             engine::Engine(), advisor} {}

UciProtocol::~UciProtocol() {
    run_command("stop", "");
}

void UciProtocol::handle(std::string_view line) {
    // The protocol says to pass over unknown words and try the rest of the line.
    while (!trim(line).empty()) {
        const auto [word, rest] = split_first_word(line);
        if (run_command(word.substr(word.starts_with("\xEF\xBB\xBF") ? 3 : 0), rest))
            return;
        line = rest;
    }
}

void UciProtocol::refuse_long_line() {
    send_warning("a line is past the limit of 1 MiB");
    // It was most likely a position, and a move for the one before it could be illegal.
    position_ = std::make_shared<const std::optional<UciPosition>>();
}

void UciProtocol::end_input() {
    constexpr Milliseconds grace{2000};
    stop_open_ended_searches();
    queue_.wait_until_idle(grace);
}

bool UciProtocol::run_command(std::string_view command, std::string_view rest) {
    if (command == "uci")
        identify();
    else if (command == "isready")
        confirm_ready();
    else if (command == "position")
        set_position(rest);
    else if (command == "go")
        go(rest);
    else if (command == "ucinewgame")
        queue_.add([this] {
            state_.engine.clear();
            state_.engine.warm_up(state_.advisor);
        });
    else if (command == "setoption")
        set_option(rest);
    else if (command == "stop" || command == "ponderhit")
        for (const auto& search : searches())
            command == "stop" ? search->stop() : search->ponder_hit();
    else if (command == "quit")
        has_quit_ = true;
    else
        return command == "debug" || command == "register";
    return true;
}

void UciProtocol::identify() {
    send("id name Heatmate " HEATMATE_VERSION);
    send("id author the Heatmate developers");
    for (const UciOption& option : option_table())
        send(declaration_of(option));
    send("uciok");
}

/// During a search the answer comes at once; otherwise, once all that was asked before is done.
void UciProtocol::confirm_ready() {
    const auto is_running = [](const auto& search) { return !search->token().stop_requested(); };
    if (std::ranges::any_of(searches(), is_running))
        send("readyok");
    else
        queue_.add([this] { send("readyok"); });
}

void UciProtocol::set_option(std::string_view request) {
    const Expected<UciOptionChange> change = parse_option(request);
    if (change && change->option->name == chess960_option)
        variant_ = change->value.is_on ? Variant::chess960 : Variant::standard;
    queue_.add([this, change] {
        if (const auto error = change ? change->apply_to(state_) : change.error())
            send_warning(error->message);
    });
}

void UciProtocol::set_position(std::string_view request) {
    auto position = parse_position(split_words(request), variant_);
    if (!position)
        send_warning(position.error().message);
    position_ = std::make_shared<const std::optional<UciPosition>>(
        position ? std::optional(*std::move(position)) : std::nullopt);
}

void UciProtocol::go(std::string_view request) {
    stop_open_ended_searches();
    if (const std::optional<Error> refusal = objection_())
        return queue_.add([this, refusal] {
            send_warning(refusal->message);
            send("bestmove 0000");
        });
    const GoRequest parsed =
        parse_go(split_words(request), *position_ ? (*position_)->board : Board());
    for (const std::string& warning : parsed.warnings)
        send_warning(warning);
    const auto signals = std::make_shared<SearchSignals>(parsed);
    {
        const std::scoped_lock lock(mutex_);
        searches_.push_back(signals);
    }
    queue_.add([this, position = position_, parsed, signals] {
        const std::optional<std::string> answer = state_.go(*position, parsed, *signals);
        const std::scoped_lock lock(mutex_);
        searches_.pop_front();
        if (answer)
            output_(*answer);
    });
}

void UciProtocol::send(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    output_(line);
}

void UciProtocol::send_warning(const std::string& message) {
    send("info string " + printable(message));
}

std::vector<std::shared_ptr<SearchSignals>> UciProtocol::searches() {
    const std::scoped_lock lock(mutex_);
    return {searches_.begin(), searches_.end()};
}

void UciProtocol::stop_open_ended_searches() {
    for (const auto& search : searches())
        if (search->is_open_ended())
            search->stop();
}

} // namespace heatmate::uci
