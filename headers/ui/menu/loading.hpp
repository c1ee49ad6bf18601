#pragma once

#include "ui/context.hpp"

#include <cstdint>
#include <memory>
#include <string_view>

namespace heatmate::ui {

/// What a game is opened for.
enum class Purpose : std::uint8_t { play, review };

/// Opens what was typed: a FEN, PGN, or a PGN file. Several games are listed. A failure changes
/// nothing.
Complaint open_file_or_fen(Context& context, std::string_view text, Purpose purpose,
                           const Action& on_back);

/// The menu's question for it.
void ask_what_to_load(Context& context);

/// What is said when a record is opened to be looked through.
std::string greeting_for(const PgnGame& record);

/// Opens a record at its last position, for two people and without clocks. Only one of Heatmate's
/// own unfinished games goes on with its players and clocks.
Complaint open_record(Context& context, const PgnGame& record, Purpose purpose,
                      const Action& on_back);

/// Goes on with a stored game. A player that is a command is not started without a yes.
Complaint go_on_with(Context& context, const StoredGame& stored, std::shared_ptr<GameFile> file,
                     const Action& on_back);

} // namespace heatmate::ui
