#include "app/dialogs/saving.hpp"

#include "storage/game_listing.hpp"

namespace heatmate::app {

SafeFileWriter user_file(const AppContext& context, const std::filesystem::path& path) {
    return {path, context.config().folders, context.settings().letters};
}

void save_as(AppContext& context, std::string_view typed, const PgnGame& game,
             const std::string& what, const Action& on_saved) {
    if (typed == "-")
        return context.say("In a game, - is no file. Give it a name, as in: save game.pgn");
    const SafeFileWriter file = user_file(context, context.config().folders.resolve(typed));
    const std::string name = file.path().string();
    const Action overwrite = [=, &context] {
        const auto old = file.overwrite({&game, 1});
        if (!old)
            return context.warn(old.error().message);
        context.say(std::string(trim("Saved " + name + what + ". " + old->remark())));
        on_saved();
    };
    const Action append = [=, &context] {
        if (const auto added = file.append(game); !added)
            return context.warn(added.error().message);
        context.say("Saved the game at the end of " + name + what + ".");
        on_saved();
    };
    if (std::error_code ignored; !std::filesystem::is_regular_file(file.path(), ignored))
        return overwrite();
    if (const auto refusal = file.write_back_error())
        return context.warn(refusal->message);
    const auto input = open_without_waiting(file.path());
    context.say("There is a file " + name + " already" +
                (input && has_several_games(**input)
                     ? ", with several games that would all be lost."
                     : ".") +
                " To put this game at its end, type add.");
    ask_before_saving(context, "Overwrite it?", overwrite, append);
}

void ask_before_saving(AppContext& context, const std::string& prompt, Action on_yes,
                       Action on_add) {
    const Action on_no = [&context] { context.say("Nothing was saved."); };
    Question question = yes_or_no(prompt);
    const std::vector<AnswerChoice> choices = std::exchange(question.choices, {});
    context.dialog().choose(question,
                            {{choices[0], std::move(on_yes)},
                             {{"add", "Add", {"a", "append"}}, std::move(on_add)},
                             {choices[1], on_no}},
                            on_no);
}

} // namespace heatmate::app
