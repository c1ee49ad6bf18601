// `save` in the study: back into the file that a game came from, or into another.

#include "app/dialogs/saving.hpp"
#include "app/shared/standing.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "training/cards/journal.hpp"

namespace heatmate::app {
namespace {

/// `old` is said too, if the write has replaced what the person had not seen.
void save_into_file(Notebook& notebook, const UserFile& file, std::optional<GamePlace> place,
                    const OldContents& old = {}) {
    Context& context = notebook.context();
    if (const Complaint complaint = notebook.draft().save_into(context, file, place))
        return context.warn(complaint->message);
    context.say(std::string(trim("Saved this game " +
                                 std::string(place ? "in its place in " : "at the end of ") +
                                 file.path().string() + ". " + old.remark())));
    if (const auto others = std::ssize(notebook.unsaved_games()); others > 0)
        context.say("Your edits to " + counted(others, "other game") +
                    " are not in the file until you save there too. My studies has them.");
}

/// A study that is practised as a repertoire goes on as the file that it is saved to.
void practise_file_instead(Context& context, const std::filesystem::path& study,
                           const std::filesystem::path& file) {
    const training::Premises premises = premises_of(context);
    auto journal = training::Journal::open(premises.folders.progress(), premises.calendar);
    const auto kept = journal ? journal->files() : std::vector<training::KeptFile>();
    bool was_practised = false;
    for (training::KeptFile repertoire : kept) {
        if (repertoire.path != training::lasting_name_of(study))
            continue;
        repertoire.path = training::lasting_name_of(file);
        was_practised = !journal->keep(repertoire);
    }
    if (was_practised && !journal->forget(training::lasting_name_of(study)))
        context.say("From now on, training reads your lines from that file.");
}

/// The game's file no longer has it as it was opened. No answer touches the file's other games.
void save_over_changed_game(Notebook& notebook, const UserFile& file) {
    Context& context = notebook.context();
    const Action append = [&notebook, file] { save_into_file(notebook, file, std::nullopt); };
    const auto changed =
        find_counterpart(*notebook.source(), notebook.draft().game(), notebook.number());
    context.say("The game has been changed in its file since it was opened.");
    if (!changed)
        return ask_before_saving(context, "No game there is like it. Add it at the file's end?",
                                 append, append);
    context.say("There it is now game " + std::to_string(changed->place.number) + ": " +
                changed->caption + ". To keep both, type add.");
    const Action replace = [&notebook, file, place = changed->place] {
        const auto old = file.back_up();
        old ? save_into_file(notebook, file, place, *old)
            : notebook.context().warn(old.error().message);
    };
    ask_before_saving(context, "Overwrite that game?", replace, append);
}

} // namespace

void save_study(Notebook& notebook, std::string_view typed) {
    Context& context = notebook.context();
    const Draft& draft = notebook.draft();
    const std::filesystem::path home = notebook.source() ? notebook.source()->path : "";
    const UserFile file =
        user_file(context, typed.empty() ? home : context.surroundings().folders.resolve(typed));
    if (file.path().empty() || draft.is_stored_at(file.path()))
        return context.say(
            "Each edit is kept under My studies. For a file of your own, type save FILE.");
    if (notebook.rest)
        context.say("The moves that wait for rest are not part of the game yet.");
    if (const auto refusal = file.refusal_to_write_back())
        return context.warn(refusal->message);
    std::error_code ignored;
    const bool is_home = std::filesystem::equivalent(file.path(), home, ignored);
    const std::optional<GamePlace> place = draft.place_in_file();
    if (!place || find_games(file.path(), {&*place, 1}).empty())
        return is_home ? save_over_changed_game(notebook, file)
                       : save_as(context, typed.empty() ? home.string() : typed, draft.game(), "",
                                 [&context, study = draft.stored_path(), file] {
                                     practise_file_instead(context, study, file.path());
                                 });
    if (is_home)
        return save_into_file(notebook, file, place);
    context.say(file.path().string() + " has the game that this study began with.");
    ask_before_saving(
        context, "Overwrite that game?",
        [&notebook, file, place] { save_into_file(notebook, file, place); },
        [&notebook, file] { save_into_file(notebook, file, std::nullopt); });
}

} // namespace heatmate::app
