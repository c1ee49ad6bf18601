#include "training/openings/departures.hpp"

#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "training/openings/line_choice.hpp"

#include <algorithm>

namespace heatmate::training {

std::optional<Departure> departure_in(const Repertoire& repertoire, const GameLine& game) {
    std::optional<Departure> departure;
    BoardWithHashKey board(*Board::from_setup(game.start));
    GameLine before{game.start, {}};
    for (const Move move : game.moves) {
        if (const auto index = repertoire.find(board.key())) {
            const Repertoire::RepertoirePosition& node = repertoire.nodes()[*index];
            departure = {node.playable_edges().empty() ? Departure::Cause::line_ended
                         : node.is_my_turn             ? Departure::Cause::me
                                                       : Departure::Cause::opponent,
                         *index, before, move};
        }
        board.play(move);
        before.moves.push_back(move);
    }
    return repertoire.find(board.key()) ? std::nullopt : departure;
}

Text departure_text(const Repertoire& repertoire, const GameLine& game) {
    const std::optional<Departure> departure = departure_in(repertoire, game);
    if (!departure)
        return repertoire.find(key_of(board_at_end(game))) ? "The game never left your repertoire."
                                                           : "";
    const Text played = line_text(board_at_end(departure->before), MoveList{departure->move});
    if (departure->cause == Departure::Cause::line_ended)
        return "Your repertoire ended before " + played + ".";
    std::vector<Text> given;
    for (const Repertoire::RepertoireMove* edge :
         repertoire.nodes()[departure->node].playable_edges())
        given.push_back(move_text(edge->move.san, edge->move.move));
    return (departure->cause == Departure::Cause::me ? "You left" : "Your opponent left") +
           (" your repertoire with " + played) + "; it has " + list_texts(given, "or") + ".";
}

int GamesAgainstRepertoire::count(Departure::Cause cause) const {
    int total = 0;
    for (const Departure& departure : departures)
        total += departure.cause == cause ? departure.games : 0;
    return total;
}

GamesAgainstRepertoire compare_games(const Repertoire& repertoire, library::Library& library,
                                     const std::vector<std::string>& my_names) {
    constexpr std::size_t most_games = 200;
    GamesAgainstRepertoire result;
    library::GameReader reader;
    for (const library::FoundGame& found :
         library.find({.mine = {{my_names, repertoire.side()}}}, 0, most_games).games) {
        const auto game = reader.read(found);
        if (!game || game->start != repertoire.start())
            continue;
        ++result.games;
        auto departure = departure_in(repertoire, {game->start, game->moves()});
        if (!departure)
            continue;
        departure->latest = library::time_of(found);
        const auto same = std::ranges::find_if(result.departures, [&](const Departure& other) {
            return other.node == departure->node && other.move == departure->move;
        });
        if (same == result.departures.end()) {
            result.departures.push_back(*std::move(departure));
        } else {
            ++same->games;
            same->latest = std::max(same->latest, departure->latest);
        }
    }
    std::ranges::stable_sort(result.departures, std::greater(), &Departure::games);
    return result;
}

Expected<int> fail_forgotten_moves(const Repertoire& repertoire,
                                   const GamesAgainstRepertoire& games, TrainingLog& training_log) {
    int count = 0;
    for (const Departure& departure : games.departures) {
        const std::optional<Card> card = card_at(repertoire.nodes()[departure.node], training_log);
        if (!card || !training_log.has_answered(*card))
            continue;
        const CardMemory& memory = training_log.histories().at(*card).memory;
        if (!memory.is_known() || departure.latest <= memory.answered() ||
            departure.latest > training_log.now())
            continue;
        if (const auto error = training_log.answer(*card, AnswerGrade::again))
            return *error;
        ++count;
    }
    return count;
}

} // namespace heatmate::training
