#pragma once

#include "core/color.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/game_source.hpp"
#include "storage/paths.hpp"
#include "training/cards/training_log.hpp"

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace heatmate::training {

/// What someone wants to practise. With nothing given, it is today's mix.
struct ExerciseFilter {
    std::optional<CardKind> kind{};
    /// Of puzzles or a repertoire. It is the only one that is used this time, and is remembered.
    std::filesystem::path file{};
    /// For openings, endings and lessons it is a part of a chapter's name.
    std::string theme{};
    std::optional<Color> side{};
    /// Games of a study that take the place of those in the repertoire's file, this time.
    std::map<GameFingerprint, PgnGame> edited_games{};
};

/// A file of PGN is a repertoire, and any other holds puzzles.
inline CardKind kind_of_file(const std::filesystem::path& file) {
    return to_lower(file.extension().string()) == ".pgn" ? CardKind::opening : CardKind::puzzle;
}

/// What training is given from outside.
struct TrainingConfig {
    DataPaths folders{};
    WallClock calendar = std::chrono::system_clock::now;
    PgnOptions pgn_options{};
    Seed seed{};
};

} // namespace heatmate::training
