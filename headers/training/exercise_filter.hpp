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

/// Selects what the user wants to practise. An empty filter selects the daily mix of all kinds of
/// exercises.
struct ExerciseFilter {
    std::optional<CardKind> kind{};
    /// A puzzle file or an opening repertoire. It is the only file used in this session, and is
    /// remembered for later ones.
    std::filesystem::path file{};
    /// The theme to practise, such as "fork". For openings, endings and lessons it is a part of a
    /// chapter's name.
    std::string theme{};
    std::optional<Color> side{};
    /// Games edited in a study, which replace their saved versions in the repertoire file for this
    /// session.
    std::map<GameFingerprint, PgnGame> edited_games{};
};

/// The theme that asks for a streak: puzzles that get harder until one is failed.
inline constexpr std::string_view streak_theme = "streak";

/// The kind of cards that a file gives: a `.pgn` file is an opening repertoire, and any other holds
/// puzzles.
inline CardKind kind_of_file(const std::filesystem::path& file) {
    return to_lower(file.extension().string()) == ".pgn" ? CardKind::opening : CardKind::puzzle;
}

/// What training needs from the application: data folders, a clock, PGN options and a random seed.
struct TrainingConfig {
    DataPaths folders{};
    WallClock wall_clock = std::chrono::system_clock::now;
    PgnReadOptions pgn_options{};
    Seed seed{};
    /// The rating that the user plays at, if it is known. Puzzles and endings start from it.
    std::optional<Rating> strength{};
    /// The user's names in imported games.
    std::vector<std::string> my_names{};
};

/// How a remembered file is read: with its own piece letters, if they are not English.
inline PgnReadOptions pgn_options_for(const TrainingSourceFile& file,
                                      const TrainingConfig& config) {
    return file.letters == PieceLetters::english ? config.pgn_options
                                                 : PgnReadOptions{file.letters};
}

} // namespace heatmate::training
