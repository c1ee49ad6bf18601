#include "app/repertoire/repertoire_screen.hpp"

#include "app/commands/global_commands.hpp"
#include "app/dialogs/file_picker.hpp"
#include "app/dialogs/training_choice.hpp"
#include "app/shared/game_view.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/opening_words.hpp"
#include "coach/wording/explanations.hpp"
#include "notation/move_text.hpp"

namespace heatmate::app {

namespace {

TextPage page_about(const training::BuiltRepertoire& built) {
    TextPage page{
        "Built from " + counted(static_cast<std::int64_t>(built.games), "game"),
        {{"", built.moves == 0 ? "Your repertoire already has all that you usually play."
                               : "Your repertoire has " + counted(built.moves, "new move") +
                                     ": what you usually play, where that is sound."}}};
    for (const training::UnsoundMove& unsound : built.replaced) {
        const GameLine line = line_with(unsound);
        page.entries.push_back({});
        page.entries.push_back(
            {"", "Replaced: " + short_line_text(line) + Text("?", "") + ", from " +
                     counted(unsound.games, "game") + ". " +
                     explanation_of_mistake(board_at_end(unsound.before), unsound.verdict)});
    }
    return page;
}

} // namespace

RepertoireScreen::RepertoireScreen(AppContext& context, const OpenRepertoire& to)
    : context_(context), subject_{to.side.value_or(Color::white), to.opponent} {
    my_strength(context);
    refresh();
}

CommandRows<RepertoireScreen> RepertoireScreen::common_commands() {
    using enum CommandEffect;
    return {
        {"white", "", "the side that you play", needs_turn,
         [](RepertoireScreen& screen, std::string_view) { screen.change_side(Color::white); }},
        {"black", "", "the same for Black", needs_turn,
         [](RepertoireScreen& screen, std::string_view) { screen.change_side(Color::black); }},
        {"gap", "", "go to the likeliest reply that you have no answer to", covers,
         [](RepertoireScreen& screen, std::string_view) { screen.open_gap(); }},
        {"open", "N", "open a numbered line on the board; its number alone does too", covers,
         [](RepertoireScreen& screen, std::string_view number) { screen.open_numbered(number); }},
        {"learn train", "", "learn its new lines, and practise those that are due", covers,
         [](RepertoireScreen& screen, std::string_view) {
             screen.context_.go(
                 OpenPractice{{.kind = training::CardKind::opening, .side = screen.subject_.side}});
         }},
        {"back done", "", "to the screen before", overrules,
         [](RepertoireScreen& screen, std::string_view) { screen.context_.go(GoBack{}); }}};
}

const CommandTable<RepertoireScreen>& RepertoireScreen::overview_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<RepertoireScreen>()
            .add("Repertoire",
                 {{"build", "", "add what you usually play in your games", needs_turn,
                   [](RepertoireScreen& screen, std::string_view) { screen.build(); }},
                  {"add", "[FILE]", "make a PGN file a part of it", needs_turn,
                   [](RepertoireScreen& screen, std::string_view file) { screen.add_file(file); }}})
            .add("Repertoire", common_commands())
            .add("Repertoire", repertoire_commands());
    return table;
}

const CommandTable<RepertoireScreen>& RepertoireScreen::preparation_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<RepertoireScreen>()
            .add("Opponent",
                 {{"explore", "", "their moves on the board, with results and dates", covers,
                   [](RepertoireScreen& screen, std::string_view) {
                       screen.open_in_explorer({standard_setup(), {}});
                   }},
                  {"spar play", "", "a game against a bot that opens as they do", covers,
                   [](RepertoireScreen& screen, std::string_view) { screen.spar(); }},
                  {"insights", "", "review their games for weaknesses", covers,
                   [](RepertoireScreen& screen, std::string_view) {
                       screen.context_.go(OpenInsights{.guest = screen.subject_.opponent});
                   }}})
            .add("Opponent", common_commands())
            .add("Opponent", repertoire_commands());
    return table;
}

HelpOverview RepertoireScreen::help() const {
    if (!subject_.opponent.empty())
        return {"What this player opens with, and how well your repertoire meets that. Choose a "
                "line to see it on the board.",
                "explore gap spar white black screen back"};
    return {"A gap is a reply that you have no answer to. The coverage is the share of games in "
            "which you will meet no gap. Choose a line to see it on the board.",
            "build gap learn white black add prepare screen back"};
}

void RepertoireScreen::handle(const Intent& intent) {
    const auto* typed = std::get_if<intent::TypedLine>(&intent);
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        command_table().run(*this, *invocation);
    else if (typed != nullptr && !typed->line.empty())
        open_numbered(typed->line);
    else if (intent == Intent(intent::DismissQuestion{}) &&
             !(job_.is_busy() && page_ && interrupt()))
        context_.go(GoBack{});
}

Scene RepertoireScreen::scene() const {
    Scene scene{.panels = page_ ? page_->panels : std::vector<Panel>{{"Repertoire", {}}},
                .buttons = {{"Back", intent::DismissQuestion{}}},
                .prompt = job_.is_busy() ? job_.status()
                                         : "Repertoire: the number of a line, gap, learn, or back"};
    std::vector<Widget>& widgets = scene.panels.back().widgets;
    if (job_.is_busy())
        widgets = {job_.progress()};
    else if (judge_job_.is_busy())
        widgets.emplace_back(judge_job_.progress());
    return scene;
}

/// A script waits for the coach's judgement, so that its output is always the same.
InputReadiness RepertoireScreen::input_state() const {
    return job_.is_busy() || (judge_job_.is_busy() && !context_.config().has_keyboard)
               ? InputReadiness::works_behind
               : InputReadiness::awaits_person;
}

bool RepertoireScreen::interrupt() {
    const bool was_busy = job_.is_busy() || judge_job_.is_busy();
    job_.hurry();
    judge_job_.cancel();
    return was_busy;
}

/// Each task opens the workshop anew, since the files may have been edited anywhere meanwhile.
void RepertoireScreen::in_workshop(JobTitle title, WorkshopTask task) {
    judge_job_.cancel();
    job_.start(
        std::move(title),
        [this, task = std::move(task), subject = subject_,
         config = training_config_of(context_)](const JobControl& control, const auto&) -> Action {
            auto workshop = training::Workshop::open(subject, config, control.stop);
            if (workshop)
                return task(*workshop, control);
            return [this, error = workshop.error()] {
                context_.complain(error);
                context_.go(GoBack{});
            };
        });
}

void RepertoireScreen::refresh(Telling telling) {
    in_workshop({"Looking at your repertoire"},
                [this, telling](training::Workshop& workshop, const JobControl&) -> Action {
                    RepertoirePage page =
                        workshop.opponent() ? preparation_of(workshop) : overview_of(workshop);
                    return [this, telling, page = std::move(page),
                            warnings = workshop.deck().take_warnings()] {
                        page_ = page;
                        subject_.opponent = page.opponent;
                        for (const std::string& warning : warnings)
                            context_.warn_once(warning);
                        context_.tell(narration_of({.panels = telling == Telling::summary
                                                                  ? std::vector{page.panels.front()}
                                                                  : page.panels}));
                        judge_moves(telling);
                    };
                });
}

void RepertoireScreen::judge_moves(Telling telling) {
    judge_job_.start(
        {"Judging", "move"},
        [this, telling, moves = page_->moves_to_judge, folders = context_.config().folders,
         effort = context_.config().effort](const JobControl& control, const auto&) -> Action {
            return
                [this, telling,
                 unsound = training::OpeningJudge(folders, effort, control).unsound_among(moves)] {
                    if (std::vector<Widget> list = page_->add_unsound(unsound);
                        !list.empty() && telling == Telling::whole_page)
                        context_.tell(Narration{std::move(list)});
                };
        });
}

void RepertoireScreen::change_side(Color side) {
    subject_.side = side;
    refresh();
}

void RepertoireScreen::build() {
    context_.narrate(
        "Building from your games. The coach judges each move, which can take half a minute.");
    in_workshop({"Building: judging", "move"},
                [this, effort = context_.config().effort](training::Workshop& workshop,
                                                          const JobControl& control) -> Action {
                    training::OpeningJudge judge(workshop.config().folders, effort, control);
                    return [this, built = workshop.build(judge)] {
                        if (!built)
                            return context_.complain(built.error());
                        context_.tell(page_about(*built));
                        refresh();
                    };
                });
}

void RepertoireScreen::add_file(std::string_view typed) {
    if (typed.empty())
        return pick_file(context_, "A repertoire for " + name_of(subject_.side),
                         [this](const std::filesystem::path& file) { add_file(file.string()); });
    const training::ExerciseFilter filter{
        training::CardKind::opening, context_.config().folders.resolve(typed), "", subject_.side};
    // Opening a file's deck checks the file, and remembers it.
    in_workshop({"Reading the file"},
                [this, filter](training::Workshop& workshop, const JobControl&) -> Action {
                    const auto deck = training::Deck::open(filter, workshop.config());
                    return deck ? Action([this] { refresh(); })
                                : [this, error = deck.error()] { context_.complain(error); };
                });
}

void RepertoireScreen::open_numbered(std::string_view number) {
    const auto index = parse_in_range(number, 1, page_ ? static_cast<int>(page_->lines.size()) : 0);
    if (!index)
        return context_.say(
            in_quotes(number) +
            " is neither a command nor the number of a line. Type help, or screen.");
    const auto& [line, opens] = page_->lines[*index - 1];
    opens == RepertoirePage::Opens::in_explorer ? open_in_explorer(line) : open_in_repertoire(line);
}

void RepertoireScreen::open_gap() {
    if (page_ && page_->first_gap)
        open_in_repertoire(*page_->first_gap);
    else
        context_.say("This repertoire has no gap.");
}

void RepertoireScreen::open_in_repertoire(const GameLine& line) {
    in_workshop({"Opening"},
                [this, line](training::Workshop& workshop, const JobControl&) -> Action {
                    return [this, chapter = workshop.chapter_for(line)] {
                        if (!chapter)
                            return context_.complain(chapter.error());
                        context_.go(study_of(*chapter, subject_));
                    };
                });
}

void RepertoireScreen::open_in_explorer(const GameLine& line) {
    context_.go(StudyOptions{.bottom = subject_.side,
                             .trial_moves = line.moves,
                             .explored_player = {{subject_.opponent, opposite(subject_.side)}}});
}

void RepertoireScreen::spar() {
    NewGameOptions plan{.game = Game(Board(), context_.settings().clock),
                        .rating_rule = RatingRule::practice,
                        .returns_to_caller = true};
    plan.players[opposite(subject_.side)] = {.kind = PlayerKind::imitation,
                                             .command = subject_.opponent};
    context_.go(std::move(plan));
}

} // namespace heatmate::app
