#pragma once

#include "app/shared/context.hpp"
#include "storage/game_source.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace heatmate::app {

/// Also one that is a little wrong, so that it is refused as a FEN.
bool looks_like_fen(std::string_view text);

/// Opens what was typed: a FEN of the variant, PGN, or a PGN file. Several games are listed. A
/// failure changes nothing.
std::optional<Error> open_file_or_fen(Context& context, std::string_view text, OpenPurpose purpose,
                                      Variant variant = Variant::standard);

/// A record at its last position, for two people.
GamePlan plan_to_load(const PgnGame& record, std::optional<TimeControl> clock = std::nullopt);

/// Opens a record so. Only one of Heatmate's own unfinished games goes on with its players and
/// clocks.
std::optional<Error> open_record(Context& context, const PgnGame& record, OpenPurpose purpose);

/// Goes on with a stored game. A player that is a command is not started without a yes.
std::optional<Error> go_on_with(Context& context, const StoredGame& stored,
                                std::shared_ptr<GameFile> file);

/// PGN to choose a game from.
struct GameChooser {
    static constexpr std::size_t games_per_page = 15;

    GameSource source;
    std::function<std::optional<Error>(PickedGame)> on_game;

    /// Hands over its only game, or else lists those that have some text in a tag and asks for one.
    std::optional<Error> offer(Context& context, const std::string& wanted = "") const;
    /// Hands over one game, and tells of its doubts.
    std::optional<Error> take(Context& context, std::int64_t number,
                              GameSource::IfBad if_bad = GameSource::IfBad::fail) const;
};

/// Tells apart what was typed to be opened: a FEN, if there is someone to take it; PGN, whose other
/// lines may be yet to come; or the name of a file.
std::optional<Error>
take_fen_or_pgn(Context& context, std::string_view text, Variant variant,
                const std::function<void(const Board&)>& on_fen,
                const std::function<std::optional<Error>(const GameSource&)>& on_pgn);

/// Takes in the rest of some PGN, which a terminal hands over line by line, and passes the whole
/// on. A complaint about it is told.
void gather_pasted_pgn(Context& context, std::string_view first_line, const AnswerHandler& on_text);

} // namespace heatmate::app
