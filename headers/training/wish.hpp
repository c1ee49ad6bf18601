#pragma once

#include "core/color.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/game_source.hpp"
#include "storage/paths.hpp"
#include "training/cards/journal.hpp"

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace heatmate::training {

/// What someone wants to practise. With nothing given, it is today's mix.
struct Wish {
    std::optional<Kind> kind{};
    /// Of puzzles or a repertoire. It is the only one that is used this time, and is remembered.
    std::filesystem::path file{};
    /// For openings, endings and lessons it is a part of a chapter's name.
    std::string theme{};
    std::optional<Color> side{};
    /// Games of a study that take the place of those in the repertoire's file, this time.
    std::map<Fingerprint, PgnGame> edited_games{};
};

/// A file of PGN is a repertoire, and any other holds puzzles.
inline Kind kind_of_file(const std::filesystem::path& file) {
    return to_lower(file.extension().string()) == ".pgn" ? Kind::opening : Kind::puzzle;
}

/// What training is given from outside.
struct Premises {
    Folders folders{};
    Calendar calendar = std::chrono::system_clock::now;
    Dialect dialect{};
    Seed seed{};
};

} // namespace heatmate::training
