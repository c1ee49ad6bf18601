#include "library/library.hpp"

#include "core/text.hpp"
#include "library/selection.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace heatmate::library {

namespace {

constexpr std::size_t all_games = std::numeric_limits<std::size_t>::max();

} // namespace

/// A game that was found, before any of its texts is read.
struct Library::Hit {
    const FolderIndex* shelf;
    const Volume* volume;
    const Segment* segment;
    Number number;
    Row row;

    auto place() const {
        return std::tuple(volume->file_of(row).modified, volume, row.file, row.offset);
    }
    auto moment() const { return std::tuple(row.date, row.second_of_day, place()); }

    FoundGame described() const {
        FoundGame game{segment->id(number),
                       row,
                       {},
                       shelf->shelf(),
                       shelf->folder() / volume->name_of_file(row.file),
                       volume->file_of(row)};
        std::ranges::transform(row.texts, game.texts.values.begin(),
                               [this](Number text) { return segment->text(text); });
        return game;
    }
};

std::string fixed_line_for(const Continuation& continuation) {
    const auto& games = continuation.games;
    return "Explore: " + continuation.san + " " + std::to_string(continuation.total()) + " +" +
           std::to_string(games[GameResult::white_won]) + " =" +
           std::to_string(games[GameResult::drawn]) + " -" +
           std::to_string(games[GameResult::black_won]);
}

Library::Library(const Folders& folders, const Watch& watch, std::initializer_list<Shelf> shelves) {
    for (const Shelf shelf : shelves)
        shelves_.emplace_back(shelf, folders).refresh(watch);
}

/// Asks again after each damage that is found and mended. A disk that spoils new volumes too ends
/// it.
auto Library::mending(const auto& ask) {
    std::size_t tries = 2;
    for (const FolderIndex& shelf : shelves_)
        tries += shelf.volumes().size();
    for (;;) {
        try {
            return ask();
        } catch (const Damage& damage) {
            if (--tries == 0)
                throw;
            for (FolderIndex& shelf : shelves_)
                shelf.mend(damage, {});
        }
    }
}

void Library::for_each_segment(const auto& visit) const {
    for (const FolderIndex& shelf : shelves_)
        for (const FolderIndex::Held& held : shelf.volumes())
            for (const Segment& segment : held.volume->segments())
                visit(shelf, *held.volume, segment);
}

/// Up to `wanted` from each segment. It counts all.
std::vector<Library::Hit> Library::hits_for(const Query& query, std::size_t wanted,
                                            std::size_t& count) const {
    std::vector<Hit> hits;
    for_each_segment([&](const FolderIndex& shelf, const Volume& volume, const Segment& segment) {
        const Selection selection = select(volume, segment, query, wanted);
        count += selection.count;
        for (const Number number : selection.games)
            hits.push_back({&shelf, &volume, &segment, number, segment.row(number)});
    });
    return hits;
}

FoundGames Library::find(const Query& query, std::size_t first, std::size_t count) {
    return mending([&] {
        FoundGames findings;
        std::vector<Hit> hits = hits_for(query, first + count, findings.count);
        std::ranges::sort(hits, std::greater(), &Hit::moment);
        for (std::size_t index = first; index < std::min(first + count, hits.size()); ++index)
            findings.games.push_back(hits[index].described());
        return findings;
    });
}

void Library::for_each(const Query& query, const std::function<bool(const FoundGame&)>& take) {
    const std::vector<Hit> hits = mending([&] {
        std::size_t count = 0;
        std::vector<Hit> all = hits_for(query, all_games, count);
        std::ranges::sort(all, {}, &Hit::place);
        // Any damage must show before the first game is handed over.
        std::ranges::for_each(all, &Hit::described);
        return all;
    });
    for (const Hit& hit : hits)
        if (!take(hit.described()))
            return;
}

std::vector<Continuation> Library::explore(const Board& board, Query query) {
    query.position = key_of(board);
    const std::vector<MoveTally> tallies = mending([&] {
        std::vector<MoveTally> all;
        for_each_segment([&](const FolderIndex&, const Volume& volume, const Segment& segment) {
            std::ranges::copy(tallies_for(volume, segment, query), std::back_inserter(all));
        });
        return all;
    });
    std::vector<Continuation> continuations;
    for (const Move move : legal_moves(board)) {
        Continuation continuation{move, ""};
        for (const MoveCode code = code_of(board, move); const MoveTally& tally : tallies)
            if (tally.move == code)
                std::ranges::transform(continuation.games, tally.games,
                                       continuation.games.values.begin(), std::plus());
        if (continuation.total() > 0)
            continuations.push_back({move, to_san(board, move), continuation.games});
    }
    std::ranges::sort(continuations, {},
                      [](const Continuation& one) { return std::pair(-one.total(), one.san); });
    return continuations;
}

Archive Library::archive() {
    return mending([&] {
        Archive archive;
        std::size_t count = 0;
        std::vector<std::tuple<std::int64_t, std::string, Standing>> files;
        for (const Hit& hit : hits_for({}, all_games, count)) {
            files.emplace_back(hit.volume->file_of(hit.row).modified,
                               hit.volume->name_of_file(hit.row.file), hit.row.standing);
            if (hit.row.standing == Standing::is_on_record)
                archive.records[std::string(hit.segment->text(hit.row.texts[Field::bot]))].add(
                    hit.row.result, hit.row.person);
        }
        // Names begin with their time, and decide where file times are coarse.
        std::ranges::sort(files, std::greater());
        for (auto& [time, name, standing] : files)
            (standing == Standing::can_go_on ? archive.unfinished : archive.finished)
                .push_back(std::move(name));
        return archive;
    });
}

std::vector<GameId> Library::ids() {
    return mending([&] {
        std::vector<GameId> ids;
        for_each_segment([&](const FolderIndex&, const Volume& volume, const Segment& segment) {
            for (const Number number : select(volume, segment, {}, all_games).games)
                ids.push_back(segment.id(number));
        });
        return ids;
    });
}

std::vector<std::string> Library::complaints() {
    return mending([&] {
        std::vector<std::string> complaints;
        for (const FolderIndex& shelf : shelves_)
            for (const FolderIndex::Held& held : shelf.volumes())
                for (std::size_t file = 0; file < held.volume->files().size(); ++file)
                    if (const auto lines = held.volume->complaints_about(file);
                        !lines.empty() && !held.volume->is_stale(file))
                        std::ranges::move(split(lines, '\n'), std::back_inserter(complaints));
        return complaints;
    });
}

} // namespace heatmate::library
