#pragma once

#include "library/import.hpp"
#include "storage/paths.hpp"
#include "support/files.hpp"

#include <string>

namespace heatmate {

/// A home of its own, with the folders that the program would use there.
struct Home {
    ScratchFolder scratch{};
    Folders folders = Folders::from({.variables = {{"HOME", scratch.path().string()}}});
    /// What the imports have told.
    std::string told{};

    std::filesystem::path file_with(const std::string& text,
                                    const std::string& name = "games.pgn") const {
        write_file(scratch.path() / name, text);
        return scratch.path() / name;
    }

    library::ImportReport import(const std::string& text, const std::string& name = "games.pgn") {
        return library::import_games(
            folders, {library::Delivery::of_path(file_with(text, name), {})}, {},
            [this](const std::string& message) { told += message + "\n"; });
    }
};

inline std::string game_text(const std::string& white, const std::string& black,
                             const std::string& date, const std::string& moves) {
    return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n[Date \"" + date + "\"]\n\n" +
           moves + "\n\n";
}

/// Ann plays in all four. The first two reach one position by different ways.
inline std::string four_games() {
    return game_text("Ann", "Kasparov, Garry", "1997.05.03", "1. e4 c5 2. Nf3 d6 0-1") +
           game_text("Ann", "Émile", "1997.12.31", "1. Nf3 d6 2. e4 c5 3. d4 1-0") +
           game_text("Bo", "Ann", "2024.03.09", "1. d4 d5 1/2-1/2") +
           game_text("Cy", "ann", "2024.03.10", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
}

} // namespace heatmate
