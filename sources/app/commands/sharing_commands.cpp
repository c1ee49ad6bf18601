// Showing a game to others: as a picture or a page in a file, or on the clipboard.

#include "app/commands/shared_commands.hpp"
#include "app/dialogs/saving.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/writer.hpp"
#include "sharing/export.hpp"

namespace heatmate::app {

bool export_by_ending(GameView& view, const PgnGame& record, std::string_view typed) {
    AppContext& context = view.context;
    const SafeFileWriter file = user_file(context, context.config().folders.resolve(typed));
    const auto format = sharing::export_format_of(file.path());
    if (!format)
        context.complain(format.error());
    if (!format || !*format)
        return !format;
    const coach::GameReview* review = view.coach_state.review_of(record);
    const auto contents = sharing::exported(
        *format == sharing::ExportFormat::svg
            ? view.cursor
            : Cursor(review != nullptr ? coach::annotated(record, *review) : record),
        **format, {view.bottom, context.settings().theme});
    if (!contents) {
        context.complain(contents.error());
        return true;
    }
    const Action write = [&context, file, bytes = *contents] {
        const auto old = file.overwrite(platform::writer_of(bytes));
        old ? context.say(std::string(trim("Saved " + file.path().string() + ". " + old->remark())))
            : context.warn(old.error().message);
    };
    if (std::error_code ignored; std::filesystem::is_regular_file(file.path(), ignored))
        context.dialog().confirm(
            "There is a file " + file.path().string() + " already. Overwrite it?", write);
    else
        write();
    return true;
}

void copy_to_clipboard(GameView& view, const PgnGame& record, std::string_view argument) {
    const std::string what = argument.empty() ? "pgn" : to_lower(argument);
    if (!is_one_of(what, {"pgn", "game", "fen", "position"}))
        return view.context.say("Type copy for the game as PGN, or copy fen for the position.");
    const bool is_game = is_one_of(what, {"pgn", "game"});
    view.context.tell(
        CopyToClipboard{is_game ? to_pgn(record) : view.board().fen(),
                        {std::string(is_game ? "The PGN" : "The FEN") +
                         " is on the clipboard, if your terminal lets programs put text there."}});
}

} // namespace heatmate::app
