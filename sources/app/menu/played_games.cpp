#include "app/dialogs/loading.hpp"
#include "app/dialogs/paged_list.hpp"
#include "app/menu/menu.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "library/library.hpp"
#include "notation/pgn/tokens.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

using Path = std::filesystem::path;

library::PlayedGames archive_with_warnings(AppContext& context) {
    library::Library played(context.config().folders, {}, {library::GameFolder::played});
    for (const std::string& complaint : played.complaints())
        context.warn_once(complaint);
    return played.play_history();
}

std::optional<Error> continue_game(AppContext& context, const Path& path) {
    // Lock the file before reading it, so that another Heatmate cannot add a move in between.
    const std::shared_ptr<AutosaveFile> file = AutosaveFile::claim(path);
    if (!file)
        return Error{"that game is open in another Heatmate"};
    const auto stored = read_stored_game(path);
    return stored ? resume_game(context, *stored, file) : stored.error();
}

Text caption_of_game_in(const Path& path) {
    std::vector<std::string> complaints;
    const auto summed_up = summarize_saved_game(path, complaints);
    if (!summed_up)
        return path.filename().string();
    const SavedGameSummary& game = summed_up->summary;
    const auto& [white, black] = game.names.values;
    const bool is_over = game.result != GameResult::unfinished;
    return {game.date + "  " + shortened(white, 20) + " - " + shortened(black, 20) + "  " +
                (is_over ? to_string(game.result) + " " : "") + "after " + game.last_move,
            white + " against " + black + ", " + library::in_words(game.result) + " after " +
                with_moves(game.last_move).spoken + ", " + replace_all(game.date, ".", "-")};
}

PagedList list_of(AppContext& context, std::vector<std::string> names, Question question,
                  const std::function<std::optional<Error>(const Path&)>& on_game) {
    const std::size_t count = names.size();
    const auto path_at = [folder = context.config().folders.games,
                          all = std::make_shared<std::vector<std::string>>(std::move(names))](
                             std::size_t index) { return folder / all->at(index); };
    return {std::move(question), count,
            [path_at](std::size_t index) { return caption_of_game_in(path_at(index)); },
            [path_at, on_game](std::size_t index) { return on_game(path_at(index)); }};
}

std::optional<Error> continue_first_of(AppContext& context, const std::vector<std::string>& names) {
    std::optional<Error> complaint = Error{"there is no unfinished game"};
    std::optional<std::string> passed_over;
    for (const std::string& name : names) {
        if (passed_over)
            context.warn_once(*passed_over);
        if (!(complaint = continue_game(context, context.config().folders.games / name)))
            break;
        passed_over = complaint->message + "; trying an earlier game";
    }
    return complaint;
}

/// Whether an answer is a library search. A file name is not, so a missing file is reported as
/// such.
bool is_meant_as_search(AppContext& context, const std::string& answer) {
    std::error_code ignored;
    const bool is_like_path =
        answer.find('/') != std::string::npos && answer.find("1/2") == std::string::npos;
    return !is_like_path && !library::is_pgn_name(answer) && !looks_like_pgn(answer) &&
           (!parse_integer(answer) || library::parse_date(answer)) &&
           !std::filesystem::exists(context.config().folders.resolve(answer), ignored);
}

void show_track_records(AppContext& context, const library::PlayedGames& play_history) {
    std::vector<std::pair<PlayerSpec, TrackRecord>> records;
    for (const auto& [bot, record] : play_history.records)
        if (const auto player = parse_player(bot))
            records.emplace_back(*player, record);
    std::ranges::sort(records, {}, [](const auto& entry) {
        return std::pair(entry.first.kind, entry.first.number);
    });
    TextPage page{"Your record", {}};
    if (const auto rating = my_rating(context))
        page.entries.push_back({"Your rating", rating_text(*rating)});
    for (const auto& [player, record] : records)
        page.entries.push_back({display_name(player), track_record_text(record)});
    // On a full screen a page would hide the list of games.
    std::vector<std::string> sentences;
    for (const TextPageEntry& entry : page.entries)
        sentences.push_back(entry.term + ": " + entry.text.written + ".");
    if (!page.entries.empty())
        context.tell(context.is_full_screen() ? Event(Notice{join(sentences, " ")}) : page);
}

} // namespace

std::optional<Error> continue_last_game(AppContext& context) {
    return continue_first_of(context, archive_with_warnings(context).unfinished);
}

ResumeLastGameActivity::ResumeLastGameActivity(AppContext& context) : context_(context) {
    if (const std::optional<Error> complaint = continue_last_game(context)) {
        context.warn(complaint->message);
        context.go(SessionEnd::failure);
    }
}

void ResumeLastGameActivity::tick() {
    if (context_.dialog().question() == nullptr)
        context_.go(SessionEnd::quit);
}

void ask_game_to_continue(AppContext& context) {
    std::vector<std::string> names = archive_with_warnings(context).unfinished;
    if (names.size() > 1) {
        list_of(context, std::move(names), {"Unfinished games", "Game, or back"},
                [&context](const Path& path) { return continue_game(context, path); })
            .show(context);
    } else if (const std::optional<Error> complaint = continue_first_of(context, names)) {
        context.complain(*complaint);
    }
}

void show_finished_games(AppContext& context) {
    library::PlayedGames play_history = archive_with_warnings(context);
    show_track_records(context, play_history);
    const auto review = [&context](const Path& path) -> std::optional<Error> {
        const auto stored = read_stored_game(path);
        return stored ? open_record(context, stored->origin, OpenGameFor::review) : stored.error();
    };
    Question question{play_history.finished.empty() ? "No game is finished yet." : "Finished games",
                      "Game to review, a PGN file, or back"};
    PagedList list =
        list_of(context, std::move(play_history.finished), std::move(question), review);
    list.on_other = [&context](const std::string& answer) -> std::optional<Error> {
        if (!is_meant_as_search(context, answer))
            return open_file_or_fen(context, answer, OpenGameFor::review);
        context.go(OpenLibrary{answer, OpenGameFor::review});
        return std::nullopt;
    };
    list.show(context);
}

} // namespace heatmate::app
