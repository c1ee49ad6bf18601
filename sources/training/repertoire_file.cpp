#include "training/repertoire_file.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "storage/paths.hpp"
#include "storage/text_search.hpp"
#include "training/openings/repertoire_side.hpp"

#include <algorithm>

namespace heatmate::training {

std::optional<Error> read_repertoire(const TrainingSourceFile& file, const ExerciseFilter& filter,
                                     const PgnReadOptions& pgn_options,
                                     const ByColor<Repertoire*>& into,
                                     const std::function<void(const std::string&)>& warn) {
    constexpr std::uint64_t largest_file = 8 << 20;
    const auto input = open_without_waiting(file.path);
    if (!input)
        return input.error();
    if (platform::file_info_of(file.path).value_or(platform::FileInfo()).size > largest_file)
        return Error{file.path.string() + " is larger than a repertoire's limit of 8 MiB"};
    std::vector<PgnGame> games;
    PgnScanner scanner(**input);
    while (const auto scanned = scanner.next_game()) {
        const auto edited = filter.edited_games.empty()
                                ? filter.edited_games.end()
                                : filter.edited_games.find(fingerprint_of(*scanned));
        auto read = edited == filter.edited_games.end() ? read_game(*scanned, pgn_options)
                                                        : ParsedGame{edited->second};
        if (!read)
            warn(read.error().message(file.path.string()));
        else if (!read->game.main_line.moves.empty())
            games.push_back(std::move(read->game));
    }
    if (games.empty())
        return Error{file.path.string() + " holds no line to practise"};
    const std::vector<std::optional<Color>> sides = sides_of(games, file.side);
    for (std::size_t index = 0; index < games.size(); ++index)
        if (sides[index] && has_words(tag_values_of(games[index].tags), filter.theme))
            into[*sides[index]]->add(games[index]);
    if (const auto others = std::ranges::count(sides, std::optional<Color>());
        others > 0 && file.path == filter.file)
        warn(counted(others, "chapter") + " of " + file.path.string() + " for " +
             name_of(opposite(*file.side)) + (others == 1 ? " is" : " are") + " left out");
    return std::nullopt;
}

} // namespace heatmate::training
