#include "ui/game/scribe.hpp"

#include "bots/book/opening_book.hpp"

#include <filesystem>
#include <vector>

namespace heatmate::ui {

Scribe::Scribe(Context& context, const GamePlan& plan)
    : context_(context), origin_(plan.origin), file_(plan.file),
      given_plies_(plan.given_plies.value_or(plan.game.turns().size())),
      is_unchanged_copy_(plan.origin && !plan.file) {}

void Scribe::keep(const Game& game, const Seats& seats) {
    is_unchanged_copy_ = false;
    const std::filesystem::path& folder = context_.folders().games;
    if (!seats.has_person() || folder.empty() || (!file_ && game.turns().empty()))
        return;
    if (!file_)
        file_ = std::make_shared<GameFile>(folder);
    if (const auto error = file_->save(record(game, seats)))
        context_.warn(error->message + ". Play goes on; save FILE keeps it elsewhere.");
}

void Scribe::keep_clocks(const Game& game, const Seats& seats) {
    if (file_ && game.time_control() && !game.outcome())
        keep(game, seats);
}

PgnGame Scribe::record(const Game& game, const Seats& seats) const {
    if (is_unchanged_copy_)
        return *origin_;
    StoredGame stored{
        game,
        {},
        origin_.value_or(PgnGame{.tags = {{"Event", "Heatmate game"}, {"Date", date_}}}),
        given_plies_};
    std::vector<Tag>& tags = stored.origin.tags;
    for (const Color color : both_colors) {
        stored.players[color] = to_string(seats.players()[color]);
        set_tag(tags, name_of(color), seats.name(color));
    }
    // The game may have taken another turn since its opening was named.
    remove_tag(tags, "ECO");
    remove_tag(tags, "Opening");
    PgnGame record = to_record(stored);
    name_opening(record);
    return record;
}

std::optional<GameResult> Scribe::recorded_result() const {
    return is_unchanged_copy_ && origin_->result != GameResult::unfinished
               ? std::optional(origin_->result)
               : std::nullopt;
}

} // namespace heatmate::ui
