#pragma once

#include "uci/engine_state.hpp"
#include "uci/task_queue.hpp"

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::uci {

inline constexpr std::size_t longest_line = 1024UL * 1024;

/// The engine's side of the UCI protocol. `handle` never waits for a search: commands that touch
/// the engine are queued for a worker thread, and so take effect in the order in which they
/// arrived.
class UciProtocol {
public:
    /// Creates the UCI handler. `output` sends a line to the GUI, and is called by one thread at a
    /// time.
    UciProtocol(Output output, Seed seed, TimeSource now = steady_now,
                engine::MemoryAdvisor advisor = nullptr);
    UciProtocol(const UciProtocol&) = delete;
    UciProtocol& operator=(const UciProtocol&) = delete;
    /// Stops all searches.
    ~UciProtocol();

    /// Sets a check that runs before each search. If it returns an error, the engine does not
    /// search: it sends the message to the GUI, and then `bestmove 0000`.
    void refuse_searches_while(std::function<std::optional<Error>()> objection) {
        objection_ = std::move(objection);
    }

    void handle(std::string_view line);
    void refuse_long_line();
    /// Handles the end of the input. A search that will end by itself gets a moment to finish, so
    /// that piped scripts receive their move.
    void end_input();
    bool has_quit() const { return has_quit_; }

private:
    bool run_command(std::string_view command, std::string_view rest);
    void identify();
    void confirm_ready();
    void set_option(std::string_view request);
    void set_position(std::string_view request);
    void go(std::string_view request);
    void send(const std::string& line);
    void send_warning(const std::string& message);
    /// The running and queued searches that have not yet sent their `bestmove`.
    std::vector<std::shared_ptr<SearchSignals>> searches();
    void stop_open_ended_searches();

    Output output_;
    std::function<std::optional<Error>()> objection_ = [] { return std::nullopt; };
    std::mutex mutex_;
    std::deque<std::shared_ptr<SearchSignals>> searches_;
    /// The position for the next `go`; empty after a `position` command that was rejected.
    std::shared_ptr<const std::optional<UciPosition>> position_;
    Variant variant_ = Variant::standard;
    bool has_quit_ = false;
    EngineWithOptions state_;
    /// The worker thread's task queue. It is the last member, so that its thread ends before the
    /// others are destroyed.
    TaskQueue queue_;
};

} // namespace heatmate::uci
