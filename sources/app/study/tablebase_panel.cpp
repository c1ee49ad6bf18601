#include "app/study/tablebase_panel.hpp"

#include "bots/tablebase_folders.hpp"
#include "coach/wording/tablebase_words.hpp"
#include "notation/move_text.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

bool may_have(const std::shared_ptr<const engine::Tablebases>& tablebases,
              const PositionSetup& position) {
    return tablebases &&
           std::ranges::count(position.pieces.values, std::optional<ColoredPiece>()) >=
               square_count - tablebases->most_pieces();
}

std::string headline_of(const engine::TablebaseEntry& entry, const Board& board) {
    return "For " + name_of(board.side_to_move()) + ": " + coach::result_in_words(entry.result);
}

std::string words_for(const engine::TablebaseMove& move) {
    return move.result ? coach::result_in_words(*move.result) : "its table is missing";
}

constexpr const char* not_in_the_tablebases = "The tablebases do not have this position.";

} // namespace

void TablebasePanel::tick() {
    if (position_ != view_.board().setup() || tablebases_ != tablebases_in_use())
        look_up();
}

void TablebasePanel::look_up() {
    position_ = view_.board().setup();
    tablebases_ = tablebases_in_use();
    entry_.reset();
    job_.cancel();
    if (!is_asked_ && !may_have(tablebases_, *position_))
        return;
    job_.start({}, [this, game = view_.cursor.played()](const JobControl&, const auto&) -> Action {
        return [this, entry = tablebase_entry_of(game)] {
            entry_ = entry;
            if (std::exchange(is_asked_, false))
                tell();
        };
    });
}

std::optional<Panel> TablebasePanel::panel() const {
    if (!may_have(tablebases_, view_.board().setup()))
        return std::nullopt;
    Panel panel{"Tablebase", {}, Panel::Place::tabbed, Panel::Height::fills};
    panel.id = PanelId::tablebase;
    if (position_ != view_.board().setup() || job_.is_busy())
        return panel;
    if (!entry_) {
        panel.widgets = {Prose{not_in_the_tablebases, Tone::faint}};
        return panel;
    }
    Menu moves;
    for (const engine::TablebaseMove& move : entry_->moves)
        moves.entries.push_back({"", move_text(view_.board(), move.move),
                                 intent::PlayMove{move.move}, words_for(move)});
    panel.widgets = {Prose{headline_of(*entry_, view_.board()), Tone::strong}, std::move(moves)};
    return panel;
}

void TablebasePanel::ask() {
    if (!tablebases_in_use())
        return view_.context.say(
            "There are no tablebases. Name a folder of Syzygy files in the settings.");
    view_.context.tell(RevealPanel{PanelId::tablebase});
    is_asked_ = true;
    look_up();
}

/// Moves with the same result share a line.
void TablebasePanel::tell() const {
    if (!entry_)
        return view_.context.say(not_in_the_tablebases);
    TextPage page{headline_of(*entry_, view_.board()), {}};
    for (const engine::TablebaseMove& move : entry_->moves) {
        if (page.entries.empty() || page.entries.back().term != words_for(move))
            page.entries.push_back({words_for(move), {}});
        page.entries.back().text =
            join_texts({page.entries.back().text, move_text(view_.board(), move.move)}, ", ");
    }
    if (entry_->result.dtz)
        page.entries.push_back({"DTZ", "The half-moves to the next capture, pawn move or mate."});
    view_.context.tell(Narration{{std::move(page)}});
}

} // namespace heatmate::app
