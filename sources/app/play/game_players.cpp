#include "app/play/game_players.hpp"

#include "bots/bot_factory.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace heatmate::app {

GamePlayers::GamePlayers(SeatConnection connection, const NewGameOptions& plan)
    : connection_(std::move(connection)), given_names_(plan.names) {
    for (const Color color : both_colors) {
        seat(color, plan.players[color]);
        if (plan.source != NewGameOptions::StartedFrom::new_game &&
            (plan.file || std::ranges::all_of(plan.players, &PlayerSpec::is_person)))
            recorded_names_[color] = tag_value(plan.document->tags, name_of(color));
    }
}

void GamePlayers::seat(Color color, const PlayerSpec& player) {
    players_[color] = player;
    seats_[color] = player.is_person() ? make_local_seat(connection_, color)
                                       : make_bot_seat(connection_, color, player);
}

std::optional<Color> GamePlayers::lone_person() const {
    if (is_person(Color::white) == is_person(Color::black))
        return std::nullopt;
    return is_person(Color::white) ? Color::white : Color::black;
}

std::optional<Rating> GamePlayers::opponents_rating() const {
    const std::optional<Color> person = lone_person();
    return person ? rating_of(players_[opposite(*person)]) : std::nullopt;
}

std::string GamePlayers::name(Color color) const {
    if (is_person(color) && !given_names_[color].empty())
        return given_names_[color];
    if (is_person(color) && !is_one_of(recorded_names_[color], {"", "?"}))
        return recorded_names_[color];
    if (std::string own = seats_[color]->own_name(); !own.empty())
        return own;
    return lone_person() == color ? connection_.context.settings().name
                                  : display_name(players_[color]);
}

int plies_to_undo(const Game& game, const GamePlayers& seats) {
    const int played = static_cast<int>(game.turns().size());
    const Color to_move = game.board().side_to_move();
    if (!seats.has_person())
        return std::min(played, 2);
    const bool bot_gave_up =
        game.outcome() == Outcome{Termination::resignation, opposite(to_move)} &&
        !game.recorded_forfeit();
    if (game.ended_off_the_board() && (seats.is_person(to_move) || bot_gave_up))
        return 0;
    if (played >= 2 && !game.outcome() && seats.is_person(to_move))
        return 2;
    const int to_last_turn = seats.is_person(opposite(to_move)) ? 1 : 2;
    return to_last_turn <= played ? to_last_turn : 0;
}

} // namespace heatmate::app
