#pragma once

#include "online/http.hpp"
#include "rules/board.hpp"
#include "support/mock_server.hpp"

#include <condition_variable>

namespace heatmate {

/// Lichess and Chess.com on loopback, as their specifications describe them. The accounts are ann
/// and bob, with the tokens lip_ann and lip_bob.
class MockSites {
public:
    MockSites() = default;
    MockSites(const MockSites&) = delete;
    MockSites& operator=(const MockSites&) = delete;
    ~MockSites() { cut_streams(); }

    MockServer& server() { return server_; }
    /// A network that leads here, and whose pauses are short.
    online::Network network() const;
    Milliseconds retry_pause{10};

    /// Adds a game of ann's to both sites, or replaces it. It was created `number` days into 2020.
    void put_game(int number, const std::string& movetext = "1. e4 e5 1-0",
                  const std::string& variant = "Standard");
    /// Makes a study that only ann may read.
    void put_study(const std::string& pgn);

    /// Begins a game of the Board API, with ann as White, and returns its id.
    std::string start_game(const std::string& speed = "rapid", const std::string& fen = "startpos");
    /// Makes a request of the Board API in a user's name, and returns the status.
    int post(const std::string& user, const std::string& path, const std::string& text = "");
    /// Sends a line in the stream of a user or of a game.
    void announce(const std::string& stream, const std::string& line);
    void cut_streams();

private:
    struct ExportedGame {
        std::int64_t created = 0;
        std::string month;
        std::string pgn;
    };

    struct LiveGame {
        ByColor<std::string> players;
        std::string speed;
        std::string fen;
        std::vector<std::string> moves{};
        ByColor<bool> offers_draw{};
        ByColor<bool> asks_takeback{};
        std::string status = "started";
        std::optional<Color> winner{};

        Board board() const;
        std::string state() const;
        /// Returns whether the rules allow it.
        bool act(Color side, const std::string& action, const std::string& argument);
    };

    using Lock = std::unique_lock<std::mutex>;

    void answer(MockRequest& request, MockReply& reply);
    void export_lichess(MockRequest& request, MockReply& reply);
    void export_chesscom(MockRequest& request, MockReply& reply);
    void answer_account(const std::string& user, MockRequest& request, MockReply& reply,
                        Lock& lock);
    void look_for_game(const std::string& user, const std::string& opponent, MockReply& reply,
                       Lock& lock);
    /// Sends a stream's new lines, and empty ones between them, until `is_over`.
    void stream(const std::string& name, MockReply& reply, Lock& lock,
                const std::function<bool()>& is_over);
    int change(const std::string& user, const std::string& path, const std::string& text);
    std::string pair(const std::string& white, const std::string& black,
                     const std::string& speed = "rapid", const std::string& fen = "startpos");
    std::string start_event(const std::string& id, const std::string& user);
    void add_line(const std::string& stream, const std::string& line);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<std::string, ExportedGame> archive_;
    std::string study_;
    std::map<std::string, LiveGame> games_;
    std::map<std::string, std::vector<std::string>> streams_;
    /// Who seeks or challenges, and how the last challenge ended.
    std::string seeker_;
    std::string challenge_end_;
    int cuts_ = 0;
    MockServer server_{[this](MockRequest& request, MockReply& reply) { answer(request, reply); }};
};

/// Serves `games` games until standard input ends, for benchmarks and for trying things by hand. It
/// prints its address. Each line of input is `start`, `cut`, or a user and a path to post to.
int serve_mock_sites(int games);

} // namespace heatmate
