#include "app/study/edited_game.hpp"

#include "storage/stored_study.hpp"

#include <utility>

namespace heatmate::app {

EditedGame::EditedGame(GamePickedFromFile picked, std::shared_ptr<AutosaveFile> file)
    : picked_(std::move(picked)), file_(std::move(file)) {
    remove_origin_tag(picked_.game);
}

void EditedGame::record(const Cursor& cursor, TreePath before) {
    undone_.clear();
    undone_.push_back({{game(), cursor.game()}, cursor.path(), std::move(before)});
    redo();
}

std::optional<TreePath> EditedGame::shift(std::vector<UndoStep>& from, std::vector<UndoStep>& to) {
    if (from.empty())
        return std::nullopt;
    UndoStep& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    step.revision.apply(picked_.game);
    has_unsaved_edits_ = true;
    std::swap(step.place, step.other_place);
    return step.other_place;
}

void EditedGame::store(AppContext& context) {
    const std::filesystem::path folder = context.config().folders.studies();
    if (folder.empty())
        return;
    if (!file_)
        file_ = std::make_shared<AutosaveFile>(folder);
    PgnGame stored = game();
    set_origin_tag(stored, origin());
    tag_letters_if_ambiguous(stored, context.settings().letters);
    if (const std::optional<Error> error = file_->save(stored))
        context.warn_once(error->message + ". The study goes on; save FILE keeps it elsewhere.");
}

std::optional<Error> EditedGame::save_into(AppContext& context, const SafeFileWriter& file,
                                           std::optional<GameIdInFile> place) {
    const auto fingerprint = place ? file.replace_games(std::array{GameReplacement{*place, game()}})
                                   : file.append(game());
    if (!fingerprint)
        return fingerprint.error();
    picked_.fingerprint = *fingerprint;
    has_unsaved_edits_ = false;
    if (file_)
        store(context);
    return std::nullopt;
}

} // namespace heatmate::app
