#include "library/player_profile.hpp"

#include "core/text.hpp"
#include "storage/text_search.hpp"

#include <algorithm>
#include <mutex>

namespace heatmate::library {

namespace {

/// The names in some games that have every word of `part`, the commonest first.
std::vector<std::string> names_with(std::string_view part, const std::vector<FoundGame>& games) {
    std::map<std::string, std::pair<int, std::string>> by_folded_name;
    for (const FoundGame& game : games)
        for (const Color side : both_colors)
            if (const std::string& name = game.name(side); has_words(name, part))
                --by_folded_name.try_emplace(folded(name), 0, name).first->second.first;
    std::vector<std::pair<int, std::string>> counted_names;
    for (const auto& entry : by_folded_name)
        counted_names.push_back(entry.second);
    std::ranges::sort(counted_names);
    std::vector<std::string> names(counted_names.size());
    std::ranges::transform(counted_names, names.begin(), &std::pair<int, std::string>::second);
    return names;
}

/// A player's moves in the library, as an opening book.
class PlayerBook final : public Book {
public:
    PlayerBook(Library library, const PlayerProfile& player) : library_(std::move(library)) {
        for (const Color side : both_colors)
            games_[side] = latest_of(library_, player.games(side), games_that_show_openings);
    }

    std::vector<BookMove> moves_for(const Board& board) const override {
        const std::scoped_lock lock(mutex_);
        std::vector<BookMove> moves;
        for (const ExplorerMove& move : library_.explore(board, games_[board.side_to_move()]))
            moves.push_back({move.move, static_cast<int>(move.total())});
        return moves;
    }

private:
    mutable std::mutex mutex_;
    mutable Library library_;
    ByColor<Query> games_;
};

} // namespace

Query PlayerProfile::games(std::optional<Color> side) const {
    return {.mine = {{{name}, side, std::nullopt, MyGamesFilter::Player::other}}};
}

Expected<PlayerProfile> find_player(Library& library, std::string_view name) {
    constexpr std::size_t games_to_look_at = 2000;
    constexpr std::size_t most_names_listed = 6;
    PlayerProfile player{std::string(trim(name))};
    const FoundGames exact = library.find(player.games(), 0, 1);
    std::vector<std::string> names = names_with(
        name, exact.count > 0 ? exact.games
                              : library.find({.player = player.name}, 0, games_to_look_at).games);
    if (exact.count > 0)
        std::erase_if(names,
                      [&](const std::string& other) { return !is_among(other, {player.name}); });
    if (names.empty() || player.name.empty())
        return Error{"the library has no game of " + in_quotes(name) + "; import some first"};
    if (names.size() > 1) {
        names.resize(std::min(names.size(), most_names_listed));
        std::ranges::transform(names, names.begin(), in_quotes);
        return Error{"several players fit " + in_quotes(name) + ", such as " + listed(names)};
    }
    player.name = names.front();
    player.rating = library.my_latest_rating({player.name});
    return player;
}

Query latest_of(Library& library, Query query, std::size_t count) {
    if (const FoundGames oldest = library.find(query, count, 1);
        !oldest.games.empty() && oldest.games.front().row.date != Date{})
        query.since = oldest.games.front().row.date;
    return query;
}

ImitationSource imitations_from(const DataPaths& folders) {
    return [folders](const std::string& name) -> Expected<Imitation> {
        Library library(folders, {}, folders_without_studies);
        const auto player = find_player(library, name);
        if (!player)
            return player.error();
        return Imitation{player->name, player->rating.value_or(average_rating),
                         std::make_shared<PlayerBook>(std::move(library), *player)};
    };
}

} // namespace heatmate::library
