#include "fuzz/fuzzing.hpp"
#include "library/query_runner.hpp"
#include "notation/pgn/parser.hpp"

#include <cstring>
#include <sstream>

namespace heatmate {

namespace {

using namespace library;

std::string valid_volume() {
    std::string bytes;
    VolumeWriter writer(
        [&](std::string_view more) {
            bytes += more;
            return std::error_code();
        },
        {});
    for (int number = 0; number < 150; ++number) {
        std::istringstream text("[White \"Ann " + std::to_string(number % 7) + "\"] [Date \"" +
                                std::to_string(1900 + number) +
                                (number % 3 == 0 ? "\"] 1. e4 c5 1-0" : "\"] 1. d4 *"));
        writer.add(entry_of(*parse_game(*PgnScanner(text).next_game())));
    }
    writer.end_file({"games.pgn"}, 0, {"a complaint"});
    writer.finish();
    return bytes;
}

/// The results of some fixed queries on an index volume; none if it is detected as corrupt.
std::optional<std::string> answers_of(std::string_view bytes) try {
    const auto shared =
        std::make_shared<const IndexVolume>(std::make_shared<const std::string_view>(bytes));
    const IndexVolume& volume = *shared;
    const PositionKey start = key_of(Board());
    std::ostringstream out;
    for (const IndexSegment& segment : volume.segments()) {
        const std::array part{LibrarySegment{{}, {}, shared, &segment}};
        for (const Query& query :
             {Query{.positions = {start}}, Query{.player = "nn 3", .positions = {start}},
              Query{.words = {"si"}, .positions = {start}, .since = Date{1950'00'00}},
              Query{.positions = {start}, .mine = MyGamesFilter{{"Ann 1"}, {}, MyResult::won}}}) {
            const QueryRunner runner(part, query, {});
            for (const GameNumber game : runner.select(0, 5).games) {
                const GameMetadata row = segment.row(game);
                out << to_string(row.date) << segment.text(row.texts[GameTextField::white])
                    << volume.file_of(row).size << volume.name_of_file(row.file)
                    << volume.complaints_about(row.file);
            }
            for (const MoveStatistics& tally : runner.tallies(0))
                out << index_of(tally.move) << ':' << tally.games[GameResult::white_won];
        }
    }
    return out.str();
} catch (const CorruptData&) {
    return std::nullopt;
}

} // namespace

/// Every three input bytes corrupt one byte of an index volume, which must then answer correctly or
/// report the corruption. With its checksums recomputed it may answer anything, but must not crash.
void fuzz(std::string_view bytes) {
    static const std::string sound = valid_volume();
    static const std::string right = answers_of(sound).value();
    std::string damaged = sound;
    for (; bytes.size() >= 3; bytes.remove_prefix(3)) {
        std::uint16_t from_end = 0;
        std::memcpy(&from_end, bytes.data(), sizeof from_end);
        damaged[damaged.size() - 1 - from_end % damaged.size()] = bytes[2];
    }
    damaged.resize(damaged.size() - (bytes.size() == 2 ? static_cast<unsigned char>(bytes[0]) : 0));
    require(answers_of(damaged).value_or(right) == right);

    std::string forged;
    ChecksummedWriter writer([&](std::string_view more) {
        forged += more;
        return std::error_code();
    });
    const std::size_t blocks = (sound.size() + 1027) / 1028;
    writer.add<char>(std::string_view(damaged).substr(0, sound.size() - 4 * blocks));
    writer.finish();
    require(damaged != sound || forged == sound);
    answers_of(forged);
}

} // namespace heatmate
