#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "storage/game_store.hpp"
#include "storage/paths.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"
#include "support/saved_games.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

PgnGame record_after(std::string_view moves) {
    return to_saved_pgn({game_of(moves), {"human", "level:2"}});
}

TEST_CASE("A game of the first format opens whole") {
    const auto stored = read_stored_game(project_path("tests/data/format-1/game.pgn"));
    REQUIRE(stored);
    CHECK(stored->game.board().fen() == game_of("e4 e5 Nf3 Nc6").board().fen());
    CHECK(stored->players == ByColor<std::string>{"human", "level:4"});
    CHECK(stored->game.time_left(Color::white) == 287'250ms);
    CHECK(stored->game.time_left(Color::black) == 306s);
    CHECK(trim(to_pgn(to_saved_pgn(*stored))) ==
          trim(contents_of(project_path("tests/data/format-1/game.pgn"))));
}

TEST_CASE("A write that fails at any of its steps leaves the last game and no litter") {
    using platform::AtomicWriteStep;
    const AtomicWriteStep failing = GENERATE(AtomicWriteStep::create, AtomicWriteStep::write,
                                             AtomicWriteStep::flush, AtomicWriteStep::rename);
    const ScratchFolder folder;
    bool is_disk_full = false;
    AutosaveFile file(folder.path(), [&](AtomicWriteStep step) {
        return is_disk_full && step == failing ? std::make_error_code(std::errc::no_space_on_device)
                                               : std::error_code();
    });
    REQUIRE_FALSE(file.save(record_after("e4")));
    is_disk_full = true;
    CHECK_THAT(file.save(record_after("e4 e5")).value_or(Error()).message, has("No space"));
    CHECK(saved_games_in(folder.path()).at(0).last_move.written() == "1. e4");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    is_disk_full = false;
    CHECK_FALSE(file.save(record_after("e4 e5 Nf3")));
    CHECK(saved_games_in(folder.path()).at(0).last_move.written() == "2. Nf3");
}

TEST_CASE("Games begun in the same second get a file each, and one in play cannot be claimed") {
    const ScratchFolder folder;
    std::optional<AutosaveFile> first(folder.path());
    first->save(record_after("e4"));
    first->save(record_after("e4 e5"));
    const std::filesystem::path path = saved_games_in(folder.path()).at(0).path;
    AutosaveFile(folder.path()).save(record_after("d4"));
    CHECK(saved_games_in(folder.path()).size() == 2);
    CHECK(AutosaveFile::claim(path) == nullptr);
    first.reset();
    CHECK(AutosaveFile::claim(path) != nullptr);
}

TEST_CASE("A new game clears away what a kill left half written, once that is old") {
    const ScratchFolder folder;
    for (const char* name : {".heatmate-draft-1", ".heatmate-draft-2"})
        write_file(folder.path() / name, "[Event");
    std::filesystem::last_write_time(folder.path() / ".heatmate-draft-1",
                                     std::filesystem::file_time_type::clock::now() - 2h);
    AutosaveFile(folder.path()).save(record_after("e4"));
    CHECK_FALSE(std::filesystem::exists(folder.path() / ".heatmate-draft-1"));
    CHECK(std::filesystem::exists(folder.path() / ".heatmate-draft-2"));
}

TEST_CASE("A damaged file is named, left as it is, and hides no other game") {
    const std::string good = to_pgn(record_after("e4 e5 Nf3"));
    const std::string damaged = GENERATE_COPY(
        std::string(), std::string(100, '\0'), good.substr(0, good.size() - 8),
        replace_all(good, "Nf3", "Nf4"), replace_all(good, "Format \"1", "Format \"2"));
    const ScratchFolder folder;
    write_file(folder.path() / "bad.pgn", damaged);
    write_file(folder.path() / "good.pgn", good);
    CHECK(saved_games_in(folder.path()).size() == 1);
    std::vector<std::string> warnings;
    CHECK_FALSE(summarize_saved_game(folder.path() / "bad.pgn", warnings));
    CHECK_THAT(join(warnings, ""), has("bad.pgn"));
    CHECK(contents_of(folder.path() / "bad.pgn") == damaged);
}

TEST_CASE("Notes that were added to a stored game stay as it goes on") {
    StoredGame stored = *from_record(
        *parse_first_game(replace_all(to_pgn(record_after("e4 e5")), "e4", "e4 {mine} (1. d4)")));
    stored.game.play(move_on(stored.game.board(), "Nf3"));
    CHECK_THAT(to_pgn(to_saved_pgn(stored)), has("1. e4 { mine } ( 1. d4 ) 1... e5 2. Nf3"));
}

TEST_CASE("Folders follow the XDG rules, and paths are read as people type them") {
    const DataPaths folders = DataPaths::from(
        {.variables = {{"HOME", "/h"}, {"XDG_CONFIG_HOME", "/c"}, {"XDG_DATA_HOME", "relative"}}});
    CHECK(folders.games == "/h/.local/share/heatmate");
    CHECK(folders.settings_file == "/c/heatmate/settings");
    CHECK(folders.resolve(GENERATE("~/my games.pgn", "'~/my games.pgn' ", "/h/my\\ games.pgn")) ==
          "/h/my games.pgn");
}

} // namespace

} // namespace heatmate
