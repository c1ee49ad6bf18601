#pragma once

#include "uci/task_queue.hpp"
#include "uci/thinker.hpp"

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

/// The engine's side of UCI. `handle` never waits for a search: whatever touches the engine is
/// queued for another thread, and so takes effect in the order in which it came.
class Protocol {
public:
    /// `output` is called by one thread at a time.
    Protocol(Output output, Seed seed, TimeSource now = steady_now,
             engine::MemoryAdvisor advisor = nullptr);
    Protocol(const Protocol&) = delete;
    Protocol& operator=(const Protocol&) = delete;
    /// Stops all searches.
    ~Protocol();

    void handle(std::string_view line);
    void refuse_long_line();
    /// Gives a search that will end by itself a moment to do so, for the sake of piped scripts.
    void end_input();
    bool has_quit() const { return has_quit_; }

private:
    bool obey(std::string_view command, std::string_view rest);
    void identify();
    void confirm_ready();
    void set_option(std::string_view request);
    void set_position(std::string_view request);
    void go(std::string_view request);
    void send(const std::string& line);
    void complain(const std::string& message);
    /// Those that have not yet given their move.
    std::vector<std::shared_ptr<SearchSwitches>> searches();
    void stop_open_ended_searches();

    Output output_;
    std::mutex mutex_;
    std::deque<std::shared_ptr<SearchSwitches>> searches_;
    /// None after a position that was refused.
    std::shared_ptr<const std::optional<GivenPosition>> position_;
    Variant variant_ = Variant::standard;
    bool has_quit_ = false;
    Thinker thinker_;
    /// Last, so that its thread ends first.
    TaskQueue queue_;
};

} // namespace heatmate::uci
