#include "app/dialogs/loading.hpp"
#include "app/dialogs/paged_list.hpp"
#include "app/menu/menu.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "library/library.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/tokens.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

using Path = std::filesystem::path;

void with_played_games(AppContext& context, Job& job,
                       std::function<void(library::PlayedGames)> then) {
    job.start({"Reading your games"},
              [&context, then = std::move(then), folders = context.config().folders](
                  const JobControl& control, const auto&) -> Action {
                  library::Library played(folders, control, {library::GameFolder::played});
                  return [&context, then, history = played.play_history(),
                          complaints = played.complaints()] {
                      for (const std::string& complaint : complaints)
                          context.warn_once(complaint);
                      then(history);
                  };
              });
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
                (is_over ? to_string(game.result) + " " : "") + "after " + game.last_move.written(),
            white + " against " + black + ", " + library::in_words(game.result) + " after " +
                game.last_move.spoken() + ", " + replace_all(game.date, ".", "-")};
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
        answer.find_first_of(platform::path_separators()) != std::string::npos &&
        answer.find("1/2") == std::string::npos;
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
    if (!page.entries.empty())
        context.tell(Narration{{page}});
}

void list_finished_games(AppContext& context, library::PlayedGames play_history) {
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

} // namespace

ResumeLastGameActivity::ResumeLastGameActivity(AppContext& context) : context_(context) {
    with_played_games(context, job_, [&context](const library::PlayedGames& played) {
        if (const std::optional<Error> complaint = continue_first_of(context, played.unfinished)) {
            context.warn(complaint->message);
            context.go(SessionEnd::failure);
        }
    });
}

void ResumeLastGameActivity::on_front() {
    if (!job_.is_busy())
        context_.go(SessionEnd::quit);
}

void choose_game_to_continue(AppContext& context, Job& job, std::string_view number) {
    with_played_games(
        context, job, [&context, number = std::string(number)](library::PlayedGames played) {
            std::vector<std::string>& names = played.unfinished;
            if (const auto chosen = parse_in_range(number, 1, static_cast<int>(names.size())))
                names = {names[*chosen - 1]};
            else if (parse_integer(number) && !names.empty())
                return context.say("There is no unfinished game " + number + ".");
            if (names.size() > 1)
                list_of(context, std::move(names), {"Unfinished games", "Game, or back"},
                        [&context](const Path& path) { return continue_game(context, path); })
                    .show(context);
            else if (const std::optional<Error> complaint = continue_first_of(context, names))
                context.complain(*complaint);
        });
}

void show_finished_games(AppContext& context, Job& job) {
    with_played_games(context, job, [&context](library::PlayedGames played) {
        list_finished_games(context, std::move(played));
    });
}

void show_latest_mistake(AppContext& context, Job& job) {
    with_played_games(context, job, [&context](const library::PlayedGames& played) {
        if (played.finished.empty())
            return context.say("No game is finished yet.");
        const auto stored =
            read_stored_game(context.config().folders.games / played.finished.front());
        if (!stored)
            return context.complain(stored.error());
        context.go(StudyOptions{.picked = {stored->origin},
                                .bottom = human_side_among(stored->players),
                                .goes_to_first_mistake = true});
    });
}

} // namespace heatmate::app
