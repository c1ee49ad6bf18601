#pragma once

#include "bots/bot.hpp"
#include "bots/outside/engine_command.hpp"
#include "bots/outside/engine_option.hpp"
#include "bots/outside/uci_text.hpp"
#include "platform/child_process.hpp"
#include "platform/event_waiter.hpp"

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

/// A conversation with an installed UCI engine. After any failure the program is gone, and `start`
/// runs it anew.
class EngineProcess {
public:
    using Words = std::vector<std::string>;
    using Listener = std::function<void(std::string_view line)>;

    /// For analysis an engine is told to leave its book aside, and to analyse at full strength.
    enum class Use : std::uint8_t { play, analysis };

    explicit EngineProcess(EngineCommand command, Use use = Use::play)
        : command_(std::move(command)), use_(use) {}
    ~EngineProcess();

    /// Unless the program is running: starts it, greets it and sets its options.
    std::optional<BotFailure> start(Milliseconds patience, const std::stop_token& stop);
    /// Tells the started program which variant comes next, if that is news to it.
    std::optional<BotFailure> expect(Variant variant);

    /// Asks the started program for so many lines from now on, if it can give several.
    void wish_for_lines(int count);
    /// Sends a request to the started program, and reads up to the line whose first word is
    /// `answer`.
    Expected<Words, BotFailure> ask(const std::string& request, std::string_view answer,
                                    Milliseconds time, const std::stop_token& stop,
                                    const Listener& listen = {});
    /// Its `id name`, once it has been started.
    const std::string& own_name() const { return own_name_; }

    /// Ends the program, and words the failure with its name.
    BotFailure give_up(BotFailure::Kind kind, const std::string& what);

    /// How long it has to take a request, or to answer `stop`.
    static constexpr Milliseconds time_to_obey{500};

private:
    std::optional<BotFailure> greet(Milliseconds patience, const std::stop_token& stop);
    void note_declaration(std::string_view line);

    EngineCommand command_;
    Use use_;
    platform::EventWaiter waiter_;
    std::optional<platform::ChildProcess> process_;
    /// Only those of its options that are to be set, however many it declares.
    std::map<std::string, std::optional<EngineOption>> options_;
    std::string own_name_;
    Variant variant_ = Variant::standard;
};

} // namespace heatmate
