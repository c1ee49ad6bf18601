#pragma once

#include "app/play/seat.hpp"
#include "app/shared/context.hpp"
#include "bots/bot.hpp"

#include <memory>
#include <optional>
#include <string>

namespace heatmate::app {

/// The two players of a game: who plays each colour, their names, and their seats.
class GamePlayers {
public:
    GamePlayers(SeatConnection connection, const NewGameOptions& plan);

    /// Assigns a player to a colour.
    void seat(Color color, const PlayerSpec& player);

    const ByColor<PlayerSpec>& players() const { return players_; }
    bool is_person(Color color) const { return players_[color].is_person(); }
    bool has_person() const { return is_person(Color::white) || is_person(Color::black); }
    /// The human's colour in a game of a human against a bot. Empty in any other game.
    std::optional<Color> lone_person() const;
    /// The bot's rating in a game of a human against a bot, if that bot has a rating.
    std::optional<Rating> opponents_rating() const;
    std::string name(Color color) const;
    ByColor<std::string> names() const { return {name(Color::white), name(Color::black)}; }
    /// The names that two human players have entered with the command `names`. Empty until they do.
    ByColor<std::string>& given_names() { return given_names_; }
    Seat& operator[](Color color) const { return *seats_[color]; }
    bool is_any_busy() const {
        return seats_[Color::white]->is_busy() || seats_[Color::black]->is_busy();
    }

private:
    SeatConnection connection_;
    ByColor<PlayerSpec> players_;
    ByColor<std::string> given_names_;
    /// The players' names from the PGN tags of a loaded game.
    ByColor<std::string> recorded_names_;
    ByColor<std::unique_ptr<Seat>> seats_;
};

/// How many plies `undo` takes back: a pair of moves, or as far as a human's last turn. Zero if
/// there is nothing to take back.
int plies_to_undo(const Game& game, const GamePlayers& seats);

} // namespace heatmate::app
