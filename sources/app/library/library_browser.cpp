#include "app/library/library_browser.hpp"

#include "app/dialogs/loading.hpp"
#include "app/dialogs/paged_list.hpp"
#include "app/dialogs/studies.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

TreePath place_of(const PgnGame& game, const std::vector<PositionKey>& positions) {
    TreePath place;
    BoardWithHashKey board(*Board::from_setup(game.start));
    for (const Move move : positions.empty() ? MoveList() : game.moves()) {
        if (std::ranges::count(positions, board.key()) > 0)
            break;
        board.play(move);
        place.push_back(0);
    }
    return place;
}

} // namespace

LibraryBrowser::LibraryBrowser(AppContext& context, const OpenLibrary& to)
    : JobActivity(context), purpose_(to.purpose) {
    open_library(to.words);
}

void LibraryBrowser::open_library(const std::string& line) {
    start("Indexing",
          [this, line, folders = context().config().folders](const JobControl& job_control,
                                                             const auto&) -> Action {
              auto opened = std::make_shared<library::Library>(folders, job_control);
              if (job_control.stop.stop_requested())
                  return [this] { leave(); };
              return [this, line, opened] {
                  library_ = opened;
                  for (const std::string& complaint : library_->complaints())
                      context().warn_once(complaint);
                  if (const std::optional<Error> complaint = take(line)) {
                      context().complain(*complaint);
                      search("");
                  }
              };
          });
}

void LibraryBrowser::ask() {
    constexpr std::size_t caption_width = 68;
    const auto caption = [this](std::size_t index) {
        return Text(caption_of(found_at(index), caption_width), spoken_caption_of(found_at(index)));
    };
    const std::string title =
        words_.empty() ? "All games, the latest first" : "Games for " + in_quotes(words_);
    const std::string number =
        purpose_ == OpenGameFor::review ? "Game to review, study N" : "Game to study, review N";
    PagedList{{.title = found_.count == 0 ? "" : title,
               .prompt = (found_.count == 0 ? "Words" : number + ", words") +
                         " to find, import FILE, or back",
               .help =
                   "Type parts of names or openings, years and results: kasparov sicilian 1997, "
                   "my losses as black since 2024-03; or a FEN, or all."},
              found_.count,
              caption,
              [this](std::size_t index) { return open(index, purpose_); },
              [this](const std::string& line) { return take(line); },
              [this] { leave(); }}
        .show(context(), first_on_page_);
}

std::optional<Error> LibraryBrowser::take(const std::string& line) {
    const auto [first, rest] = split_first_word(line);
    const std::string word = to_lower(first);
    if (word == "import")
        return import_from(rest);
    if (!is_one_of(word, {"review", "study"}) || !parse_integer(rest))
        return search(is_one_of(word, {"find", "search"}) ? std::string(rest) : line);
    const auto number = parse_in_range(rest, 1, static_cast<int>(found_.count));
    return number ? open(*number - 1, word == "review" ? OpenGameFor::review : OpenGameFor::play)
                  : Error{in_quotes(rest) + " is not the number of a game"};
}

std::optional<Error> LibraryBrowser::search(const std::string& words) {
    library::Query query;
    if (std::optional<Error> complaint = add_words(query, words, context().settings().me))
        return complaint;
    words_ = words;
    query_ = std::move(query);
    found_ = library_->find(query_, first_on_page_ = 0, PagedList::items_per_page);
    context().say("Found: " + std::to_string(found_.count) + " games",
                  Notice::SentenceOrScriptLine::fixed);
    if (library_->find({}, 0, 0).count == 0)
        context().say("The games that you play are kept here. For those from Lichess or Chess.com, "
                      "download them as PGN, and type import and the file's name.");
    else if (found_.count == 0 && query_.mine && query_.mine->names.empty())
        context().say("No imported game is known as yours. Give your name there in Settings.");
    else if (const auto cause =
                 found_.count == 0 ? library_->unknown_word_in(query_) : std::nullopt)
        context().complain({*cause});
    return std::nullopt;
}

const library::FoundGame& LibraryBrowser::found_at(std::size_t index) {
    if (index - first_on_page_ >= found_.games.size()) {
        first_on_page_ = index - index % PagedList::items_per_page;
        found_ = library_->find(query_, first_on_page_, PagedList::items_per_page);
    }
    return found_.games.at(index - first_on_page_);
}

std::optional<Error> LibraryBrowser::open(std::size_t index, OpenGameFor purpose) {
    const library::FoundGame& found = found_at(index);
    if (found.game_folder == library::GameFolder::studies && found.row.offset == 0 &&
        purpose != OpenGameFor::review) {
        auto plan = resume_study_plan(found.path);
        if (!plan)
            return plan.error();
        if (!query_.positions.empty())
            plan->place = place_of(plan->picked.game, query_.positions);
        context().go(*plan);
        return std::nullopt;
    }
    const auto game = library::GameReader().read(found);
    if (!game) {
        context().say("Its file has changed, so here is the list as it is now.");
        open_library(words_);
    } else if (purpose == OpenGameFor::review) {
        return open_record(context(), *game, purpose);
    } else {
        context().go(StudyOptions{.picked = {*game},
                                  .place = place_of(*game, query_.positions),
                                  .bottom = found.my_side(context().settings().me)});
    }
    return std::nullopt;
}

std::optional<Error> LibraryBrowser::import_from(std::string_view path) {
    if (path.empty())
        return Error{"type import and the name of a PGN file, or of a folder of them"};
    const DataPaths folders = context().config().folders;
    std::error_code ignored;
    if (const auto readable = open_without_waiting(folders.resolve(path));
        !readable && !std::filesystem::is_directory(folders.resolve(path), ignored))
        return readable.error();
    start("Importing",
          [this, folders, whole = folders.resolve(path), letters = context().settings().letters](
              const JobControl& job_control, const BackgroundWorker::Post& post) -> Action {
              const auto tell = [&](const std::string& message) {
                  post([this, message] { context().warn(message); });
              };
              return [this, report = library::import_games(
                                folders, {library::ImportSource::of_path(whole, {letters})},
                                job_control, tell)] { conclude(report); };
          });
    return std::nullopt;
}

void LibraryBrowser::conclude(const library::ImportReport& report) {
    context().say(script_line_for(report), Notice::SentenceOrScriptLine::fixed);
    if (report.merged > 0)
        context().say(merging_remark(report));
    const Action go_on = [this] { open_library(""); };
    if (!report.frequent_player ||
        library::is_among(*report.frequent_player, context().settings().me))
        return go_on();
    context().dialog().confirm(
        shortened(*report.frequent_player, 30) + " plays in nearly every game. Is that you?",
        [this, go_on, name = *report.frequent_player] {
            context().change_setting("me", join(context().settings().me, ";") + ";" + name);
            context().say("Insights, on the menu, now tell you what to work on.");
            go_on();
        },
        go_on);
}

} // namespace heatmate::app
