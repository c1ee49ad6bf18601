#include "app/shared/report.hpp"
#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/writer.hpp"
#include "storage/game_picker.hpp"
#include "views/line/line_printer.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace heatmate::cli {

namespace {

coach::Review review_with_progress(const PgnGame& record, const Settings& settings,
                                   platform::Console& console) {
    const Interruption interruption;
    ProgressLine progress(console);
    auto review =
        coach::review_game({record.start, record.moves()}, interruption.token(), [&](int percent) {
            if (settings.style != Style::speech)
                progress.show("Reviewing: " + std::to_string(percent) + "%");
        });
    if (!review)
        throw Failure(Status::failed, "the review was stopped");
    return std::move(*review);
}

void print_review(const PgnGame& record, const coach::Review& review, const Settings& settings,
                  platform::Console& console) {
    ByColor<std::string> names;
    for (const Color color : both_colors) {
        const std::string name = tag_value(record.tags, name_of(color));
        names[color] = is_one_of(name, {"", "?"}) ? "Player" : name;
    }
    views::print(app::whole_report(review, names, Color::white),
                 views::line_format_for(settings.appearance(), console.environment), console);
}

Status run_review(const Arguments& arguments, platform::Console& console) {
    const Settings settings = chosen_settings(arguments, console);
    const PgnGame record = chosen_game(arguments.operand(0), arguments, console);
    if (record.main_line.moves.empty())
        throw Failure(Status::failed, "the game has no move to review");
    const std::optional<std::string> output = arguments.value("--output");
    std::error_code ignored;
    if (output &&
        std::filesystem::equivalent(path_of(*output, console),
                                    path_of(arguments.operand(0), console), ignored) &&
        has_several_games(*open_input(*output, console).stream))
        throw Failure(Status::failed,
                      "--output would replace all the games of " + *output + " by one");

    const coach::Review review = review_with_progress(record, settings, console);
    if (output == "-") {
        console.out << to_pgn(coach::annotated(record, review));
        return Status::done;
    }
    print_review(record, review, settings, console);
    if (output)
        if (const auto error =
                write_game_file(path_of(*output, console), coach::annotated(record, review)))
            throw Failure(Status::failed, error->message);
    return Status::done;
}

} // namespace

Subcommand review_subcommand() {
    return {"review",
            {"FILE"},
            "find a game's mistakes and each side's accuracy",
            {
                game_flag,
                {"--output", "FILE", "write the game with the review's notes as PGN"},
                style_flag,
                color_flag,
                letters_flag,
            },
            run_review,
            true};
}

} // namespace heatmate::cli
