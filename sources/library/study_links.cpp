#include "library/study_links.hpp"

#include <algorithm>

namespace heatmate::library {
namespace {

/// The studies that have a file to themselves, the one that was changed last first.
std::vector<LibraryGameId> studies_latest_first(const GameCatalog& catalog) {
    const auto file_of = [&](LibraryGameId id) {
        return catalog.segment_of(id).volume->file_of(catalog.row(id));
    };
    std::vector<LibraryGameId> studies = catalog.games_in(GameFolder::studies);
    std::map<FileChangeStamp, int> games_in_file;
    for (const LibraryGameId study : studies)
        ++games_in_file[file_of(study).stamp];
    std::erase_if(studies, [&](LibraryGameId id) { return games_in_file[file_of(id).stamp] > 1; });
    std::ranges::stable_sort(studies, std::greater(),
                             [&](LibraryGameId id) { return file_of(id).modified; });
    return studies;
}

/// The game with a study's players, date and main line. If there are several, it is the one whose
/// round, time of day and such details are the study's too.
std::optional<LibraryGameId> source_game_of(const GameCatalog& catalog, const GameIdentity& study) {
    std::optional<LibraryGameId> source;
    for (const LibraryGameId record : catalog.records_with(term_for(study))) {
        const LibraryGameId game = catalog.original_of(record);
        const LibrarySegment& part = catalog.segment_of(game);
        if (part.game_folder == GameFolder::studies || part.hides(game.number))
            continue;
        if (const GameIdentity identity = catalog.identity(game);
            identity.moves == study.moves && (!source || identity.details == study.details))
            source = game;
    }
    return source;
}

std::optional<LibraryGameId> partner_in(const std::map<LibraryGameId, LibraryGameId>& pairs,
                                        LibraryGameId id) {
    const auto pair = pairs.find(id);
    return pair == pairs.end() ? std::nullopt : std::optional(pair->second);
}

} // namespace

StudyLinks::StudyLinks(const GameCatalog& catalog) {
    for (const LibraryGameId study : studies_latest_first(catalog))
        if (const auto game = source_game_of(catalog, catalog.identity(study));
            game && studies_by_game_.emplace(*game, study).second)
            games_by_study_.emplace(study, *game);
}

std::optional<LibraryGameId> StudyLinks::study_of(LibraryGameId game) const {
    return partner_in(studies_by_game_, game);
}

std::optional<LibraryGameId> StudyLinks::game_of(LibraryGameId study) const {
    return partner_in(games_by_study_, study);
}

} // namespace heatmate::library
