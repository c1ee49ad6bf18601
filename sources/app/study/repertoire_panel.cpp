#include "app/study/repertoire_panel.hpp"

#include "app/dialogs/saving.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/opening_words.hpp"
#include "coach/wording/explanations.hpp"
#include "notation/move_text.hpp"

namespace heatmate::app {

namespace {

std::vector<RepertoireOutlook::Reply> likely_replies(training::Workshop& workshop,
                                                     const GameLine& line) {
    constexpr std::size_t most_replies = 6;
    constexpr double least_chance = 0.01;
    const Board board = board_at_end(line);
    std::vector<RepertoireOutlook::Reply> replies;
    for (const auto& [move, chance] : workshop.forecast().at(line))
        if (chance >= least_chance && replies.size() < most_replies) {
            const auto* answer =
                workshop.repertoire().main_move_at(key_of(board_after(board, move)));
            replies.push_back({move, chance, answer != nullptr ? answer->move.san : ""});
        }
    return replies;
}

Text fault_of(const training::OpeningMove& move, training::OpeningJudge judge) {
    const auto verdict = judge.faults_of({move}).front();
    const Board board = board_at_end(move.before);
    return verdict ? move_text(board, move.move) + " is unsound. " +
                         explanation_of_mistake(board, *verdict)
                   : "";
}

enum class Candidates : std::uint8_t { if_needed, wanted };

RepertoireOutlook outlook_at(training::Workshop& workshop, const GameLine& line,
                             Candidates candidates, coach::NodeBudget effort,
                             const std::stop_token& stop) {
    const Board board = board_at_end(line);
    const training::OpeningJudge judge(workshop.config().folders, effort, {stop});
    const std::vector<training::LikelyLine>& gaps = workshop.coverage().gaps;
    const std::size_t moves =
        std::clamp(workshop.repertoire().replies_in(line), 1, training::usual_coverage_moves);
    RepertoireOutlook outlook{line, workshop.coverage().through(moves), moves};
    if (board.side_to_move() != workshop.repertoire().side()) {
        outlook.replies = likely_replies(workshop, line);
        // A move that is marked as bad leads out of the repertoire, and needs no judgement.
        if (!line.moves.empty() && workshop.repertoire().find(key_of(board)))
            outlook.fault = fault_of(
                {{line.start, {line.moves.begin(), line.moves.end() - 1}}, line.moves.back()},
                judge);
        return outlook;
    }
    if (const auto* mine = workshop.repertoire().main_move_at(key_of(board))) {
        outlook.my_move = mine->move.move;
        outlook.fault = fault_of({line, *outlook.my_move}, judge);
    }
    for (std::size_t index = 0; !outlook.my_move && !outlook.gap && index < gaps.size() &&
                                gaps[index].chance >= training::rare_chance / 10;
         ++index)
        if (gaps[index].line.moves.size() == line.moves.size() &&
            key_of(board_at_end(gaps[index].line)) == key_of(board))
            outlook.gap = {index, gaps[index].chance};
    if (!outlook.my_move || !outlook.fault.empty() || candidates == Candidates::wanted) {
        coach::CoachEngine engine(effort, stop);
        outlook.candidates = candidates_at(line, workshop.repertoire(),
                                           workshop.library().explore(board, workshop.my_games()),
                                           workshop.forecast(), engine);
    }
    return outlook;
}

} // namespace

void RepertoirePanel::work_on(const std::optional<training::WorkshopSubject>& subject) {
    job_.cancel();
    looked_at_.reset();
    if (std::exchange(subject_, subject) == subject)
        return;
    bench_ = std::make_shared<Bench>();
    outlook_.reset();
}

bool RepertoirePanel::store(EditedGame& chapter, const std::filesystem::path& path) {
    AppContext& context = view_.context;
    const SafeFileWriter file = user_file(context, path);
    const std::filesystem::path own_folder = context.config().folders.repertoires();
    const bool is_first_write = !written_files_.contains(path);
    std::optional<Error> error;
    if (is_first_write && path.parent_path() == own_folder) {
        platform::make_private_folder(own_folder);
    } else if (is_first_write) {
        const auto old = file.back_up();
        old ? context.say("Your edits are written to " + users_text(path.string()) + ". " +
                              old->remark(),
                          Notice::Kind::lasting)
            : void(error = old.error());
    }
    error = error ? error : chapter.save_into(context, file, chapter.place_in_file());
    if (!error && written_files_.insert(path).second)
        error = training::remember_repertoire(path, subject_->side, training_config_of(context));
    if (error)
        context.warn(error->message + ". The edit is kept under My studies.");
    ++edits_;
    return !error;
}

void RepertoirePanel::in_workshop(
    const std::function<Action(training::Workshop&, const JobControl&)>& task) {
    job_.start({"Looking at your repertoire"},
               [this, task, bench = bench_, edits = edits_, subject = *subject_,
                config = training_config_of(view_.context)](const JobControl& control,
                                                            const auto&) -> Action {
                   std::optional<Error> error;
                   if (!bench->workshop) {
                       auto opened = training::Workshop::open(subject, config, control.stop);
                       opened ? void(bench->workshop.emplace(*std::move(opened)))
                              : void(error = opened.error());
                   } else if (bench->edits != edits) {
                       error = bench->workshop->reload();
                   }
                   if (error)
                       return [this, error] { view_.context.complain(*error); };
                   bench->edits = edits;
                   return task(*bench->workshop, control);
               });
}

void RepertoirePanel::find_gap(std::optional<int> number,
                               const std::function<void(StudyOptions)>& open) {
    const bool is_at_gap = outlook_ && outlook_->gap && outlook_->line == view_.cursor.played() &&
                           looked_at_ && looked_at_->second == edits_;
    const std::size_t index = number ? *number - 1 : is_at_gap ? outlook_->gap->first + 1 : 0;
    telling_ = Telling::outlook;
    looked_at_ = {key_of(view_.board()), edits_};
    in_workshop([this, index, open](training::Workshop& workshop, const JobControl&) -> Action {
        const std::vector<training::LikelyLine>& gaps = workshop.coverage().gaps;
        const auto chapter = index < gaps.size() ? workshop.chapter_for(gaps[index].line)
                                                 : Error{"the repertoire has no further gap"};
        return [this, open, chapter] {
            chapter ? open(study_of(*chapter, *subject_)) : view_.context.complain(chapter.error());
        };
    });
}

void RepertoirePanel::tick() {
    if (subject_ && looked_at_ != std::pair(key_of(view_.board()), edits_))
        look(looked_at_ && looked_at_->second != edits_ ? Telling::edit : Telling::nothing);
}

void RepertoirePanel::look(Telling telling) {
    telling_ = telling;
    looked_at_ = {key_of(view_.board()), edits_};
    if (telling != Telling::nothing)
        view_.context.tell(RevealPanel{PanelId::repertoire});
    in_workshop([this, telling, line = view_.cursor.played(),
                 effort = view_.context.config().effort](training::Workshop& workshop,
                                                         const JobControl& control) -> Action {
        return [this, outlook = outlook_at(workshop, line,
                                           telling == Telling::ideas ? Candidates::wanted
                                                                     : Candidates::if_needed,
                                           effort, control.stop)] { present(outlook); };
    });
}

void RepertoirePanel::present(RepertoireOutlook outlook) {
    AppContext& context = view_.context;

    outlook_ = std::move(outlook);
    if (telling_ == Telling::nothing)
        return;
    const bool is_after_answer =
        telling_ == Telling::edit && !outlook_->replies.empty() && !outlook_->line.moves.empty();
    if (is_after_answer && outlook_->line.moves.size() > 1)
        context.say("Your repertoire now covers " + percent_text(outlook_->coverage) +
                    " of games through move " + std::to_string(outlook_->coverage_moves) + ".");
    if (is_after_answer && outlook_->fault.empty())
        context.narrate("Type gap for the next gap, or ideas for the replies here.");
    else
        context.tell(Narration{widgets_of(*outlook_, subject_->side)});
}

Panel RepertoirePanel::panel() const {
    Panel panel{.title = "Repertoire",
                .place = Panel::Place::tabbed,
                .height = Panel::Height::fills,
                .id = PanelId::repertoire};
    // The moves of the position before must not be clicked in this one.
    if (outlook_ && !job_.is_busy() && outlook_->line == view_.cursor.played())
        panel.widgets = widgets_of(*outlook_, subject_->side);
    else if (job_.is_busy())
        panel.widgets = {job_.progress()};
    if (outlook_)
        panel.note = percent_text(outlook_->coverage) + " covered to move " +
                     std::to_string(outlook_->coverage_moves);
    return panel;
}

} // namespace heatmate::app
