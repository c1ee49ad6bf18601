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

/// Sends one line to the GUI. Safe in any thread.
using Output = std::function<void(const std::string&)>;

/// What a GUI may change while a search runs.
class SearchSwitches {
public:
    explicit SearchSwitches(const GoRequest& request)
        : is_infinite_(request.is_infinite), has_no_limit_(request.has_no_limit),
          is_pondering_(request.ponders) {}

    void stop() { stop_.request_stop(); }
    void ponder_hit();
    std::stop_token token() const { return stop_.get_token(); }
    bool is_pondering() const { return is_pondering_; }
    /// Whether it may go on until the GUI ends it.
    bool is_open_ended() const { return is_infinite_ || has_no_limit_ || is_pondering_; }
    /// The protocol allows no move before `stop` or `ponderhit`, however early the search ended.
    void wait_for_leave_to_move();

private:
    std::stop_source stop_;
    bool is_infinite_;
    bool has_no_limit_;
    std::atomic<bool> is_pondering_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
};

/// What `UCI_Elo` is until it is set.
inline constexpr Rating usual_rating{1100};

/// The engine with its options, as they stand for the next search. One thread uses it.
struct Thinker {
    Output output;
    TimeSource now;
    Random random;
    engine::Engine engine{};
    engine::MemoryAdvisor advisor = nullptr;

    int lines = 1;
    Milliseconds overhead = engine::ClockState{}.overhead;
    int skill_level = level_count;
    bool limits_strength = false;
    Rating rating = usual_rating;
    bool uses_book = false;
    /// Null for the built-in one.
    std::shared_ptr<const Book> book{};

    /// Carries out a `go`, and returns its `bestmove` line; `go perft` has none. A position that
    /// was refused gets the null move.
    std::optional<std::string> go(const std::optional<GivenPosition>& position,
                                  const GoRequest& request, SearchSwitches& switches);
};

} // namespace heatmate::uci
