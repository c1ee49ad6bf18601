#include "app/dialogs/loading.hpp"
#include "core/text.hpp"
#include "notation/pgn/scanner.hpp"

namespace heatmate::app {

namespace {

/// An empty line that follows another line sooner than this was pasted, and not typed.
constexpr Milliseconds quickest_enter{150};

struct PastedText {
    std::string text;
    bool has_moves = false;
    Instant last_line;
    AnswerHandler on_text;

    /// Whether a PGN comment is open, in which a line may say anything, even "help" or "quit".
    bool is_in_comment = false;

    void add(std::string_view line, Instant now) {
        // Lines past the limit are still taken, or they would be typed into the menu.
        if (text.size() <= longest_game_text)
            text.append(line).append("\n");
        has_moves = has_moves || !(line.empty() || (line.starts_with('[') && line.ends_with(']')));
        last_line = now;
        if (const std::size_t brace = line.find_last_of("{}"); brace != std::string_view::npos)
            is_in_comment = line[brace] == '{';
    }

    bool is_ended_by(std::string_view line, const AppContext& context) const {
        return line.empty() &&
               (context.config().is_watched ? context.now() - last_line >= quickest_enter
                                            : has_moves);
    }

    void hand_over(AppContext& context) const {
        const std::optional<Error> complaint =
            text.size() > longest_game_text ? Error{"the pasted text is past the limit of 16 MiB"}
                                            : on_text(text);
        if (complaint)
            context.complain(*complaint);
    }
};

void ask_for_more(AppContext& context, const std::shared_ptr<PastedText>& paste) {
    context.dialog().ask({.prompt = "More PGN, or Enter", .takes_any_text = paste->is_in_comment},
                         [&context, paste](const std::string& line) {
                             if (paste->is_ended_by(line, context)) {
                                 paste->hand_over(context);
                             } else {
                                 paste->add(line, context.now());
                                 ask_for_more(context, paste);
                             }
                             return std::optional<Error>();
                         });
}

} // namespace

void gather_pasted_pgn(AppContext& context, std::string_view first_line,
                       const AnswerHandler& on_text) {
    const auto paste = std::make_shared<PastedText>(PastedText{.on_text = on_text});
    paste->add(first_line, context.now());
    // The full screen hands a paste over whole.
    if (first_line.find('\n') != std::string_view::npos)
        paste->hand_over(context);
    else
        ask_for_more(context, paste);
}

} // namespace heatmate::app
