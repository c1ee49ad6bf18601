#include "library/game_list.hpp"

#include "library/game_sorting.hpp"
#include "library/study_links.hpp"

namespace heatmate::library {

struct GameList::Contents {
    std::shared_ptr<const GameCatalog> catalog;
    std::shared_ptr<const StudyLinks> studies;
    std::vector<LibraryGameId> games;
    std::vector<std::string> my_names;
    Accuracies accuracies;
};

GameList::GameList(std::shared_ptr<const GameCatalog> catalog,
                   std::shared_ptr<const StudyLinks> studies, std::vector<LibraryGameId> games,
                   std::vector<std::string> my_names, Accuracies accuracies)
    : contents_(std::make_shared<Contents>(Contents{std::move(catalog), std::move(studies),
                                                    std::move(games), std::move(my_names),
                                                    std::move(accuracies)})) {}

std::size_t GameList::size() const {
    return contents_ ? contents_->games.size() : 0;
}

GameRow GameList::at(std::size_t index) const try {
    if (index >= size())
        return {};
    const GameCatalog& catalog = *contents_->catalog;
    const LibraryGameId id = contents_->games[index];
    GameRow game{catalog.described(id)};
    const GameMetadata& row = game.found.row;
    game.my_side = game.found.my_side(contents_->my_names);
    game.ratings = {row.rating(Color::white), row.rating(Color::black)};
    game.speed = row.speed();
    game.accuracy = accuracy_in(contents_->accuracies, catalog.identity(id),
                                game.my_side.value_or(Color::white));
    if (const auto study = contents_->studies->study_of(id)) {
        const GameLocation location = catalog.location(*study);
        game.study = location.path;
        game.study_stamp = location.file.stamp;
    }
    return game;
} catch (const CorruptData&) {
    return {};
}

} // namespace heatmate::library
