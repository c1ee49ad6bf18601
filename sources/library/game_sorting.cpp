#include "library/game_sorting.hpp"

#include "library/my_games.hpp"

#include <algorithm>

namespace heatmate::library {
namespace {

using GameIds = std::vector<LibraryGameId>;

/// Sorts games by an optional key, keeping the order of those with equal keys. Games without a key
/// come last.
template <typename KeyOf>
GameIds sorted_by_key(const GameIds& games, SortDirection direction, const std::stop_token& stop,
                      const KeyOf& key_of_game) {
    using Keyed =
        std::pair<typename decltype(key_of_game(LibraryGameId()))::value_type, LibraryGameId>;
    std::vector<Keyed> known;
    GameIds unknown;
    for (const LibraryGameId id : games) {
        if (stop.stop_requested())
            return {};
        if (const auto key = key_of_game(id))
            known.emplace_back(*key, id);
        else
            unknown.push_back(id);
    }
    std::ranges::stable_sort(known, [direction](const Keyed& one, const Keyed& other) {
        return direction == SortDirection::ascending ? one.first < other.first
                                                     : other.first < one.first;
    });
    GameIds sorted(known.size());
    std::ranges::transform(known, sorted.begin(), &Keyed::second);
    sorted.insert(sorted.end(), unknown.begin(), unknown.end());
    return sorted;
}

/// A game's value in a column that holds numbers, seen from one side.
std::optional<double> number_in_column(GameColumn column, const GameMetadata& row, Color side) {
    if (const auto rating = row.rating(opposite(side)); rating && column == GameColumn::rating)
        return points_of(*rating);
    if (row.result != GameResult::unfinished && column == GameColumn::result)
        return side == Color::white ? index_of(row.result) : 2 - index_of(row.result);
    if (row.speed() && column == GameColumn::speed)
        return index_of(*row.speed());
    return std::nullopt;
}

} // namespace

std::vector<LibraryGameId> newest_first(const GameCatalog& catalog) {
    // A volume's later segments hold the later parts of its files, which count as newer.
    GameIds games;
    for (std::size_t segment = catalog.segments().size(); segment-- > 0;)
        for (std::size_t number = 0; number < catalog.segments()[segment].segment->size(); ++number)
            games.push_back({static_cast<std::uint16_t>(segment), static_cast<GameNumber>(number)});
    return sorted_by_key(games, SortDirection::descending, {}, [&](LibraryGameId id) {
        const GameMetadata row = catalog.row(id);
        return std::optional(
            std::pair(row.start_time(), catalog.segment_of(id).volume->file_of(row).modified));
    });
}

std::optional<double> accuracy_in(const Accuracies& accuracies, const GameIdentity& game,
                                  Color side) {
    const auto reviewed = accuracies.find(game.moves);
    return reviewed == accuracies.end() ? std::nullopt : reviewed->second[side];
}

std::vector<LibraryGameId> sorted_games(const GameCatalog& catalog,
                                        std::vector<LibraryGameId> games, GameOrder order,
                                        const std::vector<std::string>& my_names,
                                        const Accuracies& accuracies, const std::stop_token& stop) {
    const GameColumn column = order.column;
    if (column == GameColumn::date) {
        const auto is_dated = [&](LibraryGameId id) { return catalog.row(id).date != Date{}; };
        if (order.direction == SortDirection::ascending)
            std::reverse(games.begin(), std::ranges::partition_point(games, is_dated));
        return games;
    }
    const MySides my_sides = my_sides_in(catalog, my_names);
    const auto side_in = [&](LibraryGameId id) { return my_sides[id].value_or(Color::white); };
    if (column == GameColumn::opponent || column == GameColumn::opening)
        return sorted_by_key(games, order.direction, stop, [&](LibraryGameId id) {
            const GameTextField field = column == GameColumn::opening
                                            ? GameTextField::opening
                                            : name_field(opposite(side_in(id)));
            const std::string_view text =
                catalog.segment_of(id).segment->folded_text(catalog.row(id).texts[field]);
            return text.empty() ? std::nullopt : std::optional(text);
        });
    return sorted_by_key(games, order.direction, stop, [&](LibraryGameId id) {
        return column == GameColumn::accuracy
                   ? accuracy_in(accuracies, catalog.identity(id), side_in(id))
                   : number_in_column(column, catalog.row(id), side_in(id));
    });
}

} // namespace heatmate::library
