#include "training/repertoire_file.hpp"

#include "training/openings/repertoire_side.hpp"

namespace heatmate::training {

Error too_large_repertoire(const std::string& file_name) {
    return {file_name + " is larger than a repertoire's limit of 8 MiB"};
}

Expected<std::vector<RepertoireChapter>>
read_chapters(std::istream& input, const RepertoireReading& reading,
              const std::function<void(const std::string&)>& warn) {

    std::vector<PgnGame> games;
    std::vector<RepertoireChapter> chapters;
    PgnScanner scanner(input);
    for (std::int64_t number = 1; const auto scanned = scanner.next_game(); ++number) {
        if (scanned->end > largest_repertoire)
            return too_large_repertoire(reading.file_name);
        const auto edited = reading.edited_games.empty()
                                ? reading.edited_games.end()
                                : reading.edited_games.find(fingerprint_of(*scanned));
        auto read = edited == reading.edited_games.end() ? read_game(*scanned, reading.pgn_options)
                                                         : ParsedGame{edited->second};
        if (!read) {
            warn(read.error().message(reading.file_name));
        } else if (!read->game.main_line.moves.empty()) {
            games.push_back(std::move(read->game));
            chapters.push_back({{}, number});
        }
    }
    const std::vector<std::optional<Color>> sides = sides_of(games, reading.side);
    for (std::size_t index = 0; index < games.size(); ++index) {
        chapters[index].game = std::move(games[index]);
        chapters[index].side = sides[index];
    }
    return chapters;
}

} // namespace heatmate::training
