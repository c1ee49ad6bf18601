#pragma once

#include "bots/book/book.hpp"
#include "bots/levels.hpp"
#include "engine/engine.hpp"
#include "uci/requests.hpp"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

namespace heatmate::uci {

/// A function that sends one line to the GUI. It is safe to call from any thread.
using Output = std::function<void(const std::string&)>;

/// The signals that a GUI can send to a running search: `stop` and `ponderhit`.
class SearchSignals {
public:
    explicit SearchSignals(const GoRequest& request)
        : is_infinite_(request.is_infinite), has_no_limit_(request.has_no_limit),
          is_pondering_(request.ponders) {}

    void stop();
    void ponder_hit();
    std::stop_token token() const { return stop_.get_token(); }
    bool is_pondering() const { return is_pondering_; }
    /// Whether the search may run until the GUI ends it: it is infinite, has no limit, or is
    /// pondering.
    bool is_open_ended() const { return is_infinite_ || has_no_limit_ || is_pondering_; }
    /// Blocks an infinite or pondering search until `stop` or `ponderhit`. UCI forbids sending
    /// `bestmove` before then, however early the search ended.
    void wait_until_move_allowed();

private:
    std::stop_source stop_;
    bool is_infinite_;
    bool has_no_limit_;
    std::atomic<bool> is_pondering_;
    std::mutex mutex_;
    std::condition_variable changed_;
};

/// The default value of the `UCI_Elo` option.
inline constexpr Rating default_rating{1100};

/// The engine together with the current values of its UCI options. Only one thread uses it.
struct EngineWithOptions {
    Output output;
    TimeSource now;
    Random random;
    engine::Engine engine{};
    engine::MemoryAdvisor advisor = nullptr;

    int lines = 1;
    Milliseconds overhead = engine::ClockState{}.overhead;
    int skill_level = level_count;
    bool limits_strength = false;
    Rating rating = default_rating;
    bool uses_book = false;
    /// The opening book from the `BookFile` option; null means the built-in book.
    std::shared_ptr<const Book> book{};
    /// The tablebases from the `SyzygyPath` option, or null.
    std::shared_ptr<const engine::Tablebases> tablebases{};

    /// Tells the GUI of the tablebase files that have turned out to be damaged or missing.
    void report_tablebase_problems() const;

    /// Runs a `go` command and returns its `bestmove` line; `go perft` has none. If the position
    /// was rejected, the answer is the null move 0000.
    std::optional<std::string> go(const std::optional<UciPosition>& position,
                                  const GoRequest& request, SearchSignals& signals);
};

} // namespace heatmate::uci
