#pragma once

#include "app/shared/game_view.hpp"
#include "app/study/edited_game.hpp"
#include "training/workshop/candidates.hpp"

#include <set>

namespace heatmate::app {

/// What the repertoire has, and lacks, in one position.
struct RepertoireOutlook {
    struct Reply {
        Move move;
        double chance = 0;
        /// The user's answer in SAN, if there is one.
        std::string answer{};
    };

    GameLine line{};
    /// The coverage through the opponent's latest move in the line, and that move's number.
    double coverage = 0;
    std::size_t coverage_moves = 1;
    /// If the position is one of the gaps: its index among them, and its chance.
    std::optional<std::pair<std::size_t, double>> gap{};
    /// In the opponent's turn: the likeliest moves.
    std::vector<Reply> replies{};
    /// In the user's turn: the repertoire's move, and moves that could be added.
    std::optional<Move> my_move{};
    std::vector<training::CandidateAnswer> candidates{};
    /// Why the user's move is unsound, if it is: the move here, or the one that led here.
    Text fault{};
};

/// The widgets that tell an outlook.
std::vector<Widget> widgets_of(const RepertoireOutlook& outlook, Color side);

/// The analysis board's part in the opening workshop. While a chapter of a repertoire is open, it
/// writes each edit to the chapter's file, leads from gap to gap, and offers moves to close them.
class RepertoirePanel {
public:
    explicit RepertoirePanel(GameView& view) : view_(view), job_(view.context.mailbox()) {}

    /// Sets the repertoire that the open game belongs to, if any.
    void work_on(const std::optional<training::WorkshopSubject>& subject);
    const std::optional<training::WorkshopSubject>& subject() const { return subject_; }

    /// Writes an edited chapter to its file. Returns false, after a warning, if it cannot.
    bool store(EditedGame& chapter, const std::filesystem::path& path);
    /// Finds a gap by its number, or without one the next, and passes its place to `open`.
    void find_gap(std::optional<int> number, const std::function<void(StudyOptions)>& open);
    /// Tells the outlook here. In the user's turn it has candidates, even if there is an answer.
    void tell_ideas() { look(Telling::ideas); }
    /// Tells the outlook once the board is at its place.
    void introduce() { look(Telling::outlook); }

    void tick();
    /// Whether input waits for the job. After an edit only a script's does.
    bool is_asked() const {
        return job_.is_busy() && telling_ != Telling::nothing &&
               (telling_ != Telling::edit || !view_.context.config().has_keyboard);
    }
    void stop() { job_.cancel(); }
    Panel panel() const;

private:
    /// What is said once the outlook is known. After an edit that is its effect.
    enum class Telling : std::uint8_t { nothing, outlook, ideas, edit };
    /// The job's own state: the workshop, and how many edits it has seen.
    struct Bench {
        std::optional<training::Workshop> workshop{};
        int edits = 0;
    };

    void in_workshop(const std::function<Action(training::Workshop&, const JobControl&)>& task);
    void look(Telling telling);
    void present(RepertoireOutlook outlook);

    GameView& view_;
    std::optional<training::WorkshopSubject> subject_;
    std::shared_ptr<Bench> bench_;
    int edits_ = 0;
    std::set<std::filesystem::path> written_files_;
    Telling telling_ = Telling::nothing;
    /// The position, and the number of edits, that were last looked at.
    std::optional<std::pair<PositionKey, int>> looked_at_;
    std::optional<RepertoireOutlook> outlook_;
    Job job_;
};

} // namespace heatmate::app
