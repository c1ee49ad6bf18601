#include "app/library/library_browser.hpp"

#include "app/dialogs/loading.hpp"
#include "app/dialogs/paged_list.hpp"
#include "app/dialogs/studies.hpp"
#include "app/shared/game_view.hpp"
#include "notation/pgn/tokens.hpp"
#include "training/insights/review_cache.hpp"

namespace heatmate::app {

LibraryBrowser::LibraryBrowser(AppContext& context, const OpenLibrary& to)
    : context_(context), purpose_(to.purpose) {
    search_.words = to.words;
    if (to.file_to_import)
        import_file(*to.file_to_import);
}

HelpOverview LibraryBrowser::help() const {
    return {"Type parts of names or openings, dates and results: kasparov sicilian 1997, my losses "
            "as black last week. A FEN or first moves work too. Paste PGN to import it.",
            "study mistake import delete undo sort back"};
}

void LibraryBrowser::handle(const Intent& intent) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        command_table().run(*this, *invocation);
    else if (intent == Intent(intent::DismissQuestion{}) && !interrupt())
        go_back();
}

Scene LibraryBrowser::scene() const {
    const Job& job = changer_.is_busy() ? changer_ : opener_;
    Scene scene{.buttons = {button_for("Import", "import"), button_for("Sync", "sync")},
                .prompt = job.is_busy() ? job.status()
                                        : "Type to search: a name, an opening, my losses last week",
                .filter_command = "filter"};
    if (job.progress().percent || !result_)
        scene.panels.push_back(
            {result_ ? "" : "Games", {job.is_busy() ? job.progress() : searcher_.progress()}});
    if (result_)
        scene.panels.push_back(games_panel(search_, *result_, search_number_,
                                           purpose_ == OpenGameFor::review ? "mistake" : "study"));
    if (!deleted_.empty())
        scene.buttons.insert(scene.buttons.begin(), button_for("Undo", "undo"));
    scene.buttons.push_back(
        {search_.is_filtered() ? "All games" : "Back",
         search_.is_filtered() ? Intent(intent::RunCommand{"all"}) : intent::DismissQuestion{}});
    return scene;
}

InputReadiness LibraryBrowser::input_state() const {
    return changer_.is_busy() || opener_.is_busy() || searcher_.is_busy()
               ? InputReadiness::works_behind
               : InputReadiness::awaits_person;
}

/// A row's number means the list that is on the screen, and not the one that is being made.
bool LibraryBrowser::takes_at_once(const Intent& intent) const {
    const CommandSpec* command = command_of(intent, commands());
    return command != nullptr && command->argument == "N";
}

bool LibraryBrowser::interrupt() {
    changer_.hurry();
    opener_.hurry();
    return changer_.is_busy() || opener_.is_busy();
}

void LibraryBrowser::on_front() {
    constexpr std::size_t caption_width = 68;
    if (is_leaving_)
        return context_.go(GoBack{});

    if (!result_ && input_state() == InputReadiness::awaits_person)
        open_library(SearchIs::new_one);
    if (input_state() != InputReadiness::awaits_person)
        return;
    const library::GameList& games = result_->games;
    const auto caption = [games](std::size_t index) {
        const library::FoundGame game = games.at(index).found;
        return Text(caption_of(game, caption_width), spoken_caption_of(game));
    };
    const bool is_latest_first = search_.order.column == library::GameColumn::date &&
                                 search_.order.direction == library::SortDirection::descending;
    const std::string title = !search_.words.empty()  ? "Games for " + in_quotes(search_.words)
                              : search_.is_filtered() ? "The games found"
                              : is_latest_first       ? "All games, the latest first"
                                                      : "All games";
    const std::string number =
        purpose_ == OpenGameFor::review ? "Game to review, study N" : "Game to study, review N";
    PagedList{{.title = games.size() == 0 ? "" : title,
               .prompt = (games.size() == 0 ? "Words" : number + ", words") +
                         " to find, import FILE, or back",
               .restates_panels = true},
              games.size(),
              caption,
              [this](std::size_t index) {
                  open(std::to_string(index + 1), purpose_);
                  return std::optional<Error>();
              },
              [this](const std::string& line) { return take(line); },
              [this] { go_back(); }}
        .show(context_, first_on_page_ < games.size() ? first_on_page_ : 0);
}

void LibraryBrowser::open_library(SearchIs kind) {
    opener_.start({"Indexing", "game"},
                  [this, kind, config = context_.config(), names = context_.settings().me](
                      const JobControl& control, const auto&) -> Action {
                      const auto opened = std::make_shared<OpenedLibrary>(OpenedLibrary{
                          library::Library(config.folders, control),
                          training::ReviewCache(config.folders, config.effort).accuracies()});
                      if (control.stop.stop_requested())
                          return [this] { go_back(); };
                      return [this, kind, opened, complaints = opened->games.complaints(),
                              rating = opened->games.my_latest_rating(names)] {
                          for (const std::string& complaint : complaints)
                              context_.warn_once(complaint);
                          KnownRatings& known = context_.known_ratings();
                          known = {known.strength ? known.strength : rating, rating, true};
                          library_ = opened;
                          search(kind);
                      };
                  });
}

void LibraryBrowser::search(SearchIs kind) {
    if (!library_)
        return;
    searcher_.start(
        {"Searching"},
        [this, kind, opened = library_, search = search_, names = context_.settings().me,
         today = library::date_of(context_.config().date())](const JobControl& control,
                                                             const auto&) -> Action {
            return [this, kind,
                    result = run_search(opened->games, search, names, today, opened->accuracies,
                                        control.stop)] { take_result(result, kind); };
        });
}

void LibraryBrowser::take_result(SearchResult result, SearchIs kind) {
    result_ = std::move(result);
    if (kind == SearchIs::same)
        return;
    ++search_number_;
    first_on_page_ = 0;
    const auto count = static_cast<std::int64_t>(result_->games.size());
    if (result_->error)
        context_.narrate(capitalized(result_->error->message) + ".");
    else
        context_.say("Found: " + (context_.config().is_watched ? counted(count, "game")
                                                               : std::to_string(count) + " games"),
                     Notice::Kind::fixed);
    if (!result_->advice.empty())
        context_.narrate(result_->advice);
}

/// A line that is neither a game's number nor a command is pasted PGN, or words to search for.
std::optional<Error> LibraryBrowser::take(const std::string& line) {
    library::Query query;
    if (line.starts_with('[') && looks_like_pgn(line))
        gather_pasted_pgn(context_, line, [this](const std::string& text) {
            import_source(library::ImportSource::of_text("the pasted text", text,
                                                         {context_.settings().letters}));
            return std::optional<Error>();
        });
    else if (std::optional<Error> complaint = add_words(query, line, context_.settings().me))
        return complaint;
    else
        filter(line);
    return std::nullopt;
}

std::optional<library::GameRow> LibraryBrowser::row_numbered(std::string_view number) const {
    const auto row =
        parse_in_range(number, 1, result_ ? static_cast<int>(result_->games.size()) : 0);
    if (!row)
        context_.say(in_quotes(number) + " is not the number of a game.");
    return row ? std::optional(result_->games.at(*row - 1)) : std::nullopt;
}

/// A game that has a study opens as that study, so that the user's notes are there.
std::optional<StudyOptions> LibraryBrowser::study_of(const library::GameRow& row) {
    const library::FoundGame& found = row.found;
    const bool is_study =
        found.game_folder == library::GameFolder::studies && found.row.offset == 0;
    Expected<StudyOptions> plan = Error{};
    if (is_study || !row.study.empty()) {
        plan = resume_study_plan(is_study ? found.path : row.study);
    } else if (const auto game = library::GameReader().read(found)) {
        plan = StudyOptions{.picked = {*game}};
    } else {
        plan = Error{"its file has changed, so here is the list as it is now"};
        open_library(SearchIs::new_one);
    }
    if (!plan) {
        context_.complain(plan.error());
        return std::nullopt;
    }
    plan->place = path_to_position(plan->picked.game, result_->positions);
    plan->bottom = plan->learner = row.my_side;
    return *std::move(plan);
}

void LibraryBrowser::open(std::string_view number, OpenGameFor purpose) {
    const std::optional<library::GameRow> row = row_numbered(number);
    if (!row)
        return;
    const std::size_t index = *parse_integer(number) - 1;
    first_on_page_ = index - index % PagedList::items_per_page;
    if (const auto game =
            purpose == OpenGameFor::review ? library::GameReader().read(row->found) : Error{})
        open_record(context_, *game, purpose);
    else if (std::optional<StudyOptions> plan = study_of(*row))
        context_.go(*std::move(plan));
}

void LibraryBrowser::open_at_first_mistake(std::string_view number) {
    const std::optional<library::GameRow> row = row_numbered(number);
    if (std::optional<StudyOptions> plan = row ? study_of(*row) : std::nullopt) {
        plan->goes_to_first_mistake = true;
        context_.go(*std::move(plan));
    }
}

} // namespace heatmate::app
