#include "app/dialogs/loading.hpp"
#include "app/dialogs/paged_list.hpp"
#include "app/menu/menu.hpp"
#include "app/shared/standing.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

GameListing listing_with_warnings(Context& context) {
    GameListing listing = list_games(context.surroundings().folders.games);
    for (const std::string& complaint : listing.complaints)
        context.warn_once(complaint);
    return listing;
}

std::vector<GameSummary> unfinished_games(Context& context) {
    std::vector<GameSummary> games = listing_with_warnings(context).games;
    std::erase_if(games, [](const GameSummary& game) { return !game.can_go_on(); });
    return games;
}

Complaint continue_game(Context& context, const GameSummary& game) {
    // Claimed before it is read, so that no move of another copy can come between.
    const std::shared_ptr<GameFile> file = GameFile::claim(game.path);
    if (!file)
        return Error{"that game is open in another Heatmate"};
    const auto stored = read_stored_game(game.path);
    return stored ? go_on_with(context, *stored, file) : stored.error();
}

std::string caption_of(const GameSummary& game) {
    const std::string state =
        (game.result == GameResult::unfinished ? "" : to_string(game.result) + " ") + "after " +
        game.last_move;
    return game.date + "  " + shortened(game.names[Color::white], 20) + " - " +
           shortened(game.names[Color::black], 20) + "  " + state;
}

PagedList list_of(const std::vector<GameSummary>& games, Question question,
                  const std::function<Complaint(const GameSummary&)>& on_game) {
    return {std::move(question), games.size(),
            [games](std::size_t index) { return caption_of(games[index]); },
            [games, on_game](std::size_t index) { return on_game(games[index]); }};
}

void show_track_records(Context& context, const GameListing& listing) {
    std::vector<std::pair<PlayerSpec, TrackRecord>> records;
    for (const auto& [bot, record] : track_records(listing))
        if (const auto player = parse_player(bot))
            records.emplace_back(*player, record);
    std::ranges::sort(records, {}, [](const auto& entry) {
        return std::pair(entry.first.kind, entry.first.number);
    });
    Page page{"Your record", {}};
    if (const auto rating = my_rating(context))
        page.entries.push_back({"Your rating", rating_text(*rating)});
    for (const auto& [player, record] : records)
        page.entries.push_back({display_name(player), track_record_text(record)});
    if (!page.entries.empty())
        context.tell(std::move(page));
}

} // namespace

Complaint continue_last_game(Context& context) {
    Complaint complaint = Error{"there is no unfinished game"};
    std::optional<std::string> passed_over;
    for (const GameSummary& game : unfinished_games(context)) {
        if (passed_over)
            context.warn_once(*passed_over);
        if (!(complaint = continue_game(context, game)))
            break;
        passed_over = complaint->message + "; trying an earlier game";
    }
    return complaint;
}

void ask_game_to_continue(Context& context) {
    const std::vector<GameSummary> games = unfinished_games(context);
    if (games.size() > 1) {
        list_of(games, {"Unfinished games", "Game, or back"}, [&context](const GameSummary& game) {
            return continue_game(context, game);
        }).show(context);
    } else if (const Complaint complaint = continue_last_game(context)) {
        context.complain(*complaint);
    }
}

void show_archive(Context& context) {
    GameListing listing = listing_with_warnings(context);
    show_track_records(context, listing);
    std::erase_if(listing.games, [](const GameSummary& game) { return game.can_go_on(); });
    const auto review = [&context](const GameSummary& game) -> Complaint {
        const auto stored = read_stored_game(game.path);
        return stored ? open_record(context, stored->origin, Purpose::review) : stored.error();
    };
    PagedList list = list_of(listing.games,
                             {listing.games.empty() ? "No game is finished yet." : "Finished games",
                              "Game to review, a PGN file, or back"},
                             review);
    list.on_other = [&context](const std::string& answer) {
        return open_file_or_fen(context, answer, Purpose::review);
    };
    list.show(context);
}

} // namespace heatmate::app
