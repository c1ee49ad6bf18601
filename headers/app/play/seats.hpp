#pragma once

#include "app/shared/context.hpp"
#include "bots/bot.hpp"

#include <memory>
#include <optional>
#include <string>

namespace heatmate::app {

/// Who plays each side.
class Seats {
public:
    Seats(Context& context, const GamePlan& plan);

    /// Gives a side to another player. Its bot must not be thinking.
    void seat(Color color, const PlayerSpec& player);

    const ByColor<PlayerSpec>& players() const { return players_; }
    bool is_person(Color color) const { return players_[color].is_person(); }
    bool has_person() const { return is_person(Color::white) || is_person(Color::black); }
    /// The side of the person who plays against a bot.
    std::optional<Color> lone_person() const;
    /// That of the bot against that person, if it has one.
    std::optional<Rating> opponents_rating() const;
    std::string name(Color color) const;
    ByColor<std::string> names() const { return {name(Color::white), name(Color::black)}; }
    /// Empty unless two people have given theirs.
    ByColor<std::string>& given_names() { return given_names_; }
    /// Asks a bot that is not thinking what it calls itself.
    void learn_name(Color color) { own_names_[color] = bots_[color]->own_name(); }
    Bot& bot(Color color) { return *bots_[color]; }

private:
    Context& context_;
    ByColor<PlayerSpec> players_;
    ByColor<std::string> given_names_;
    /// Those of a loaded game.
    ByColor<std::string> recorded_names_;
    ByColor<std::string> own_names_;
    ByColor<std::unique_ptr<Bot>> bots_;
};

/// How many plies `undo` takes back: a pair, or as far as a person's last turn. Zero if none.
int plies_to_undo(const Game& game, const Seats& seats);

} // namespace heatmate::app
