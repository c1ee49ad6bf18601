#pragma once

#include "app/shared/game_view.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// The opening explorer: the moves that the library's games play in the displayed position, with
/// their results, and the latest of those games. Studies are not real games, so they do not count.
/// Where there are few games, it adds what the human move model expects.
class OpeningExplorer {
public:
    /// Whose games are counted: everybody's, or one player's with both colours or with one.
    enum class Scope : std::uint8_t { all, mine, white, black };

    explicit OpeningExplorer(GameView& view) : view_(view), job_(view.context.mailbox()) {}

    /// Runs the command `explore`, whose argument is a scope, "off", "game N", "player NAME"
    /// or empty.
    void run_command(std::string_view argument);
    /// Counts another player's games, and not the user's.
    void choose_player(std::string name, std::optional<Color> side);
    /// Looks the displayed position up, if it is new and somebody wants to know.
    void tick();
    /// Whether the user is waiting for the explorer's moves to be told.
    bool is_asked() const { return job_.is_busy() && telling_ != Telling::nothing; }
    void stop() { job_.cancel(); }
    Panel panel() const;

private:
    struct Lookup {
        std::vector<library::ExplorerMove> moves{};
        library::FoundGames games{};
        /// When one player last had each of the first moves on the board.
        std::vector<library::Date> dates{};
        /// The player's name as the library has it.
        Expected<std::string> player = std::string();
        Menu expected{};
    };
    /// The job's work.
    Lookup look_in_library(const GameLine& game, Scope scope,
                           const std::vector<std::string>& my_names, const std::string& player,
                           Rating rating);
    std::vector<Widget> expected_moves() const;
    /// What is said when a lookup ends: all its moves for the command, and a few after a step.
    enum class Telling : std::uint8_t { nothing, top_moves, all_moves };

    void look_up(Telling telling);
    void tell() const;
    void open_game(std::string_view number);
    std::string nothing_found() const;

    GameView& view_;
    Scope scope_ = Scope::all;
    /// The player whose games the scopes mean. Empty for the user.
    std::string player_;
    std::optional<Rating> rating_;
    /// Whether the top moves are told after every step.
    bool is_on_ = false;
    Telling telling_ = Telling::nothing;
    std::optional<PositionKey> explored_;
    Lookup found_;
    /// The library is opened by the first lookup, and only the job uses it.
    std::optional<library::Library> library_;
    Job job_;
};

} // namespace heatmate::app
