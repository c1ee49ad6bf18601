#pragma once

#include "app/repertoire/repertoire_page.hpp"
#include "app/shared/activity.hpp"

namespace heatmate::app {

/// The overview of the user's repertoire for one colour, or the preparation for one opponent. It
/// only lists: every line is opened, and edited, on the analysis board.
class RepertoireScreen final : public Activity {
public:
    RepertoireScreen(AppContext& context, const OpenRepertoire& to);

    Tab tab() const override { return Tab::learn; }
    const Commands& commands() const override { return command_table().commands(); }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override;
    bool interrupt() override;
    bool has_work_in_progress() const override { return job_.is_busy(); }
    void on_cover() override { judge_job_.cancel(); }
    void on_return() override { refresh(Telling::summary); }

    /// The commands of the overview, and those of a preparation.
    static const CommandTable<RepertoireScreen>& overview_commands();
    static const CommandTable<RepertoireScreen>& preparation_commands();
    AppContext& context() const { return context_; }

private:
    enum class Telling : std::uint8_t { whole_page, summary };
    using WorkshopTask = std::function<Action(training::Workshop&, const JobControl&)>;

    static CommandRows<RepertoireScreen> common_commands();
    const CommandTable<RepertoireScreen>& command_table() const {
        return subject_.opponent.empty() ? overview_commands() : preparation_commands();
    }

    void in_workshop(JobTitle title, WorkshopTask task);
    void refresh(Telling telling = Telling::whole_page);
    void judge_moves(Telling telling);
    void change_side(Color side);
    void build();
    void add_file(std::string_view typed);
    void open_numbered(std::string_view number);
    void open_gap();
    void open_in_repertoire(const GameLine& line);
    void open_in_explorer(const GameLine& line);
    void spar();

    AppContext& context_;
    training::WorkshopSubject subject_;
    std::optional<RepertoirePage> page_;
    Job job_{context_.mailbox()};
    Job judge_job_{context_.mailbox()};
};

} // namespace heatmate::app
