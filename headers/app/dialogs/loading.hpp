#pragma once

#include "app/shared/context.hpp"
#include "storage/game_source.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace heatmate::app {

/// Whether text looks like a FEN. A slightly malformed FEN counts too, so that the user gets a FEN
/// error for it.
bool looks_like_fen(std::string_view text);

/// Opens what the user typed: a FEN of the given variant, PGN text, or the name of a PGN file. If
/// there are several games, it lists them to choose from. A failure changes nothing.
std::optional<Error> open_file_or_fen(AppContext& context, std::string_view text,
                                      OpenGameFor purpose, Variant variant = Variant::standard);

/// The plan for opening a PGN game at its last position, with two human players.
NewGameOptions plan_to_load(const PgnGame& record, std::optional<TimeControl> clock = std::nullopt);

/// Opens a PGN game at its last position, for two human players. Only an unfinished game that
/// Heatmate itself saved resumes with its own players and clocks.
std::optional<Error> open_record(AppContext& context, const PgnGame& record, OpenGameFor purpose);

/// Resumes a saved game. If one of its players is an external program, the user must confirm before
/// that program is run.
std::optional<Error> resume_game(AppContext& context, const StoredGame& stored,
                                 std::shared_ptr<AutosaveFile> file);

/// Resumes the unfinished game in an autosave file, unless another Heatmate has it open.
std::optional<Error> continue_game(AppContext& context, const std::filesystem::path& path);

/// Lets the user choose one game from a PGN file or from pasted PGN.
struct GameChooser {
    static constexpr std::size_t games_per_page = 15;

    GameSource source;
    std::function<std::optional<Error>(GamePickedFromFile)> on_game;

    /// Lists the games whose tags contain `wanted`, and asks the user for one. If the PGN has only
    /// one game, that is passed to `on_game` without asking.
    std::optional<Error> offer(AppContext& context, const std::string& wanted = "") const;
    /// Passes the game with this number to `on_game`, and prints any warnings from parsing it.
    std::optional<Error>
    take(AppContext& context, std::int64_t number,
         GameSource::OnUnreadableGame if_bad = GameSource::OnUnreadableGame::fail) const;
};

/// Classifies text that the user typed to be opened, and calls the matching handler. The text is a
/// FEN (only if `on_fen` is set), PGN whose further lines may be still to come, or else a file
/// name.
std::optional<Error>
take_fen_or_pgn(AppContext& context, std::string_view text, Variant variant,
                const std::function<void(const Board&)>& on_fen,
                const std::function<std::optional<Error>(const GameSource&)>& on_pgn);

/// Collects the remaining lines of pasted PGN, which a terminal delivers one at a time, and passes
/// the whole text to `on_text`. An error from `on_text` is shown to the user.
void gather_pasted_pgn(AppContext& context, std::string_view first_line,
                       const AnswerHandler& on_text);

} // namespace heatmate::app
