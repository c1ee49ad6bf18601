// `save` in the study: back into the file that a game came from, or into another.

#include "app/commands/shared_commands.hpp"
#include "app/dialogs/saving.hpp"
#include "app/shared/my_rating.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "training/cards/training_log.hpp"

namespace heatmate::app {
namespace {

/// Saves the game over the one at `place`, or else at the file's end. If the file was backed up
/// first, `old` adds that to the message.
void save_into_file(StudyEditor& editor, const SafeFileWriter& file,
                    std::optional<GameIdInFile> place, const FateOfOldContents& old = {}) {
    AppContext& context = editor.context();
    if (const std::optional<Error> complaint = editor.edited_game().save_into(context, file, place))
        return context.warn(complaint->message);
    context.say(std::string(trim("Saved this game " +
                                 std::string(place ? "in its place in " : "at the end of ") +
                                 file.path().string() + ". " + old.remark())));
    if (const auto others = std::ssize(editor.unsaved_games()); others > 0)
        context.say("Your edits to " + counted(others, "other game") +
                    " are not in the file until you save there too. My studies has them.");
}

/// A study that is practised as a repertoire goes on as the file that it is saved to.
void practise_file_instead(AppContext& context, const std::filesystem::path& study,
                           const std::filesystem::path& file) {
    const training::TrainingConfig config = training_config_of(context);
    auto training_log = training::TrainingLog::open(config.folders.progress(), config.wall_clock);
    const auto kept =
        training_log ? training_log->files() : std::vector<training::TrainingSourceFile>();
    bool was_practised = false;
    for (training::TrainingSourceFile repertoire : kept) {
        if (repertoire.path != training::absolute_path_of(study))
            continue;
        repertoire.path = training::absolute_path_of(file);
        was_practised = !training_log->keep(repertoire);
    }
    if (was_practised && !training_log->forget(training::absolute_path_of(study)))
        context.say("From now on, training reads your lines from that file.");
}

/// The game's file no longer has it as it was opened. No answer touches the file's other games.
void save_over_changed_game(StudyEditor& editor, const SafeFileWriter& file) {
    AppContext& context = editor.context();
    const Action append = [&editor, file] { save_into_file(editor, file, std::nullopt); };
    const auto changed =
        find_counterpart(*editor.source(), editor.edited_game().game(), editor.number());
    context.say("The game has been changed in its file since it was opened.");
    if (!changed)
        return ask_before_saving(context, "No game there is like it. Add it at the file's end?",
                                 append, append);
    context.say("There it is now game " + std::to_string(changed->place.number) + ": " +
                changed->caption + ". To keep both, type add.");
    const Action replace = [&editor, file, place = changed->place] {
        const auto old = file.back_up();
        old ? save_into_file(editor, file, place, *old)
            : editor.context().warn(old.error().message);
    };
    ask_before_saving(context, "Overwrite that game?", replace, append);
}

} // namespace

void save_study(StudyEditor& editor, std::string_view typed) {
    AppContext& context = editor.context();
    const EditedGame& edited_game = editor.edited_game();
    if (!typed.empty() && export_by_ending(editor.view(), edited_game.game(), typed))
        return;
    const std::filesystem::path home = editor.source() ? editor.source()->path : "";
    const SafeFileWriter file =
        user_file(context, typed.empty() ? home : context.config().folders.resolve(typed));
    if (file.path().empty() || edited_game.is_stored_at(file.path()))
        return context.say(
            "Each edit is kept under My studies. For a file of your own, type save FILE.");
    if (editor.rest)
        context.say("The moves that wait for rest are not part of the game yet.");
    if (const auto refusal = file.write_back_error())
        return context.warn(refusal->message);
    std::error_code ignored;
    const bool is_home = std::filesystem::equivalent(file.path(), home, ignored);
    const std::optional<GameIdInFile> place = edited_game.place_in_file();
    if (!place || find_games(file.path(), {&*place, 1}).empty())
        return is_home ? save_over_changed_game(editor, file)
                       : save_as(context, typed.empty() ? home.string() : typed, edited_game.game(),
                                 "", [&context, study = edited_game.stored_path(), file] {
                                     practise_file_instead(context, study, file.path());
                                 });
    if (is_home)
        return save_into_file(editor, file, place);
    context.say(file.path().string() + " has the game that this study began with.");
    ask_before_saving(
        context, "Overwrite that game?",
        [&editor, file, place] { save_into_file(editor, file, place); },
        [&editor, file] { save_into_file(editor, file, std::nullopt); });
}

} // namespace heatmate::app
