#include "app/play/autosave.hpp"

#include "bots/book/opening_book.hpp"
#include "notation/pgn/game_record.hpp"
#include "storage/game_listing.hpp"

namespace heatmate::app {

namespace {

/// Removes the PGN tags about the original player and event, which are untrue once others play on.
void drop_event_tags(std::vector<PgnTag>& tags, Color replaced, const AppContext& context) {
    std::erase_if(tags, [&](const PgnTag& tag) {
        return tag.name.starts_with(name_of(replaced)) || tag.name.starts_with("Event") ||
               tag.name.starts_with("UTC") ||
               is_one_of(tag.name, {"Site", "Round", "Board", "Time", "StartTime", "EndTime",
                                    "EndDate", "Link", "GameId", "CurrentPosition"});
    });
    tags.push_back({"Event", "Heatmate game"});
    set_tag(tags, "Date", pgn_date(context.config().date()));
}

} // namespace

Autosave::Autosave(const GameView& view, const GamePlayers& seats, const NewGameOptions& plan)
    : view_(view), seats_(seats), file_(plan.file),
      given_plies_(plan.given_plies.value_or(plan.game.turns().size())),
      is_unaided_(
          plan.rating_rule != RatingRule::practice &&
          (plan.source == NewGameOptions::StartedFrom::new_game || (plan.is_unaided && plan.file))),
      is_unchanged_copy_(plan.source != NewGameOptions::StartedFrom::new_game && !plan.file) {}

void Autosave::keep() {
    is_unchanged_copy_ = false;
    const std::filesystem::path& folder = view_.context.config().folders.games;
    if (!seats_.has_person() || folder.empty() || (!file_ && game().turns().empty()))
        return;
    if (!file_)
        file_ = std::make_shared<AutosaveFile>(folder);
    const auto error = file_->save(record());
    is_stored_ = !error;
    if (error)
        view_.context.warn_once(error->message + ". Play goes on; save FILE keeps it elsewhere.");
}

void Autosave::keep_clocks() {
    if (file_ && game().time_control() && !game().outcome())
        keep();
}

bool Autosave::is_rated() const {
    return is_unaided_ && has_whole_game() && seats_.opponents_rating();
}

void Autosave::end_rating() {
    const bool was_rated = is_rated();
    is_unaided_ = false;
    if (was_rated)
        keep();
}

AutosaveFile* Autosave::file_at(const std::filesystem::path& path) const {
    return file_ && file_->is_at(path) ? file_.get() : nullptr;
}

PgnGame Autosave::record() const {
    if (is_unchanged_copy_)
        return view_.cursor.game();
    const auto& [white, black] = seats_.players().values;
    PgnGame record =
        to_record(view_.cursor.game(), game(), {to_string(white), to_string(black)}, given_plies_);
    for (const Color color : both_colors) {
        if (is_copy_ && tag_value(record.tags, name_of(color)) != seats_.name(color))
            drop_event_tags(record.tags, color, view_.context);
        set_tag(record.tags, name_of(color), seats_.name(color));
        if (const auto rating = rating_of(seats_.players()[color]); rating && has_whole_game())
            set_tag(record.tags, name_of(color) + "Elo", std::to_string(points_of(*rating)));
        else if (!seats_.is_person(color))
            remove_tag(record.tags, name_of(color) + "Elo");
    }
    if (is_rated() && !game().outcome())
        mark_unaided(record);
    // The game may have taken another turn since its opening was named.
    remove_tag(record.tags, "ECO");
    remove_tag(record.tags, "Opening");
    name_opening(record);
    return record;
}

PgnGame document_for(const NewGameOptions& plan, const AppContext& context) {
    if (plan.source != NewGameOptions::StartedFrom::new_game)
        return *plan.document;
    return {{{"Event", "Heatmate game"}, {"Date", pgn_date(context.config().date())}},
            plan.game.start(),
            plan.document ? plan.document->main_line
                          : pgn_line_of(plan.game.starting_board(), plan.game.line().moves)};
}

} // namespace heatmate::app
