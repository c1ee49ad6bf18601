#include "app/setup/position_editor.hpp"
#include "core/fen.hpp"
#include "core/text.hpp"
#include "fuzz/fuzzing.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// Whatever is typed into the position editor, the position that it returns survives a FEN round
/// trip.
void fuzz(std::string_view bytes) {
    app::AppContext context({});
    app::PositionEditor set_up(context, {standard_setup(), Color::white, [](const Board& board) {
                                             const auto again = Board::from_fen(board.fen());
                                             require(again && again->fen() == board.fen());
                                         }});
    for (const std::string& line : split(bytes, '\n')) {
        const auto [word, rest] = split_first_word(line);
        if (find_command(set_up.commands(), word) != nullptr)
            set_up.handle(intent::RunCommand{std::string(word), std::string(rest)});
        else
            set_up.handle(intent::TypedLine{line});
        require(is_safe_for_a_terminal(set_up.scene().board_state->status));
    }
    set_up.handle(intent::RunCommand{"done"});
}

} // namespace heatmate
