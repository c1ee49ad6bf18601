#pragma once

#include "library/import.hpp"
#include "library/library.hpp"
#include "storage/paths.hpp"
#include "support/files.hpp"
#include "support/program_run.hpp"

#include <string>

namespace heatmate {

/// A temporary home directory for a test, with the data folders that the program would use there.
struct HomeFixture {
    ScratchFolder scratch{};
    DataPaths folders = DataPaths::from({.variables = {{"HOME", scratch.path().string()}}});
    /// The messages that the imports have reported, one on each line.
    std::string told{};
    library::IndexLimits limits{};

    std::filesystem::path file_with(const std::string& text,
                                    const std::string& name = "games.pgn") const {
        write_file(scratch.path() / name, text);
        return scratch.path() / name;
    }

    library::ImportReport import(const std::string& text, const std::string& name = "games.pgn") {
        return library::import_games(
            folders, {library::ImportSource::of_path(file_with(text, name), {})}, {},
            [this](const std::string& message) { told += message + "\n"; }, limits);
    }
    library::Library library() const {
        return library::Library(folders, {}, library::all_game_folders, limits);
    }
    /// Runs the program with these arguments in the temporary home directory.
    ProgramRun run(const std::vector<std::string>& words, std::string_view input = "") const {
        return invoke_in(scratch.path(), words, input);
    }
    /// The contents of all backup files, concatenated.
    std::string backups() const {
        std::string all;
        for (const platform::FileInfo& file : platform::files_in(folders.backups()))
            all += contents_of(folders.backups() / file.name);
        return all;
    }
};

/// Index limits so small that a few games fill several segments and volumes.
inline constexpr library::IndexLimits tiny_index{.games_in_a_segment = 3,
                                                 .postings_worth_a_tally = 2,
                                                 .large_file = 1500,
                                                 .largest_merge = 600,
                                                 .most_lookups = 1};

inline std::string game_text(const std::string& white, const std::string& black,
                             const std::string& date, const std::string& moves) {
    return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n[Date \"" + date + "\"]\n\n" +
           moves + "\n\n";
}

/// Four sample games as PGN, all with the player Ann. The first two transpose into the same
/// position.
inline std::string four_games() {
    return game_text("Ann", "Kasparov, Garry", "1997.05.03", "1. e4 c5 2. Nf3 d6 0-1") +
           game_text("Ann", "Émile", "1997.12.31", "1. Nf3 d6 2. e4 c5 3. d4 1-0") +
           game_text("Bo", "Ann", "2024.03.09", "1. d4 d5 1/2-1/2") +
           game_text("Cy", "ann", "2024.03.10", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
}

} // namespace heatmate
