#include "app/shared/review_report.hpp"
#include "app/shared/wording.hpp"
#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "coach/annotation.hpp"
#include "coach/story.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/game_record.hpp"
#include "notation/pgn/writer.hpp"
#include "rules/game.hpp"
#include "sharing/export.hpp"
#include "storage/game_listing.hpp"
#include "storage/user_file.hpp"
#include "training/review_follow_up.hpp"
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

bool rewrites_input(const CommandLine& arguments, const platform::Console& console) {
    std::error_code ignored;
    return arguments.has("--output") &&
           std::filesystem::equivalent(path_of(*arguments.value("--output"), console),
                                       path_of(arguments.operand(0), console), ignored);
}

/// Reviews games one after another, and prints each or keeps it for the output file.
class Reviewer {
public:
    Reviewer(const CommandLine& arguments, platform::Console& console)
        : console_(console), settings_(chosen_settings(arguments, console)),
          output_(arguments.value("--output")), rewrites_input_(rewrites_input(arguments, console)),
          engine_(*parse_analysis_engine(arguments.has("--engine") ? settings_.engine : "engine")) {
        use_chosen_tablebases(settings_, console);
        if (const auto time = arguments.time())
            effort_ = coach::effort_for(*time);
        if (output_ && !rewrites_input_)
            format_ = or_fail(sharing::export_format_of(*output_), ExitStatus::wrong_usage);
        if (format_ && to_lower(arguments.value("--game").value_or("")) == "all")
            throw CommandFailure(ExitStatus::wrong_usage,
                                 "a page or a picture holds one game; choose it with --game N");
        if (rewrites_input_)
            if (const auto refusal = output_file(*output_, settings_, console).write_back_error())
                throw CommandFailure(ExitStatus::failed, refusal->message);
    }

    /// A game without moves is passed on as it is.
    void take(PgnGame record, const std::string& heading, GameIdInFile place) {
        if (!record.main_line.moves.empty()) {
            const coach::GameReview review = review_of(record, heading);
            const training::TrainingAddedByReview takeaways =
                training::follow_up_review(review, training::my_side_in(record.tags, settings_.me),
                                           {.folders = DataPaths::from(console_.environment),
                                            .pgn_options = {settings_.letters}});
            if (takeaways.failure)
                report(console_, takeaways.failure->message);
            if (output_ != "-")
                print(record, review, heading, takeaways.sentences);
            record = coach::annotated(std::move(record), review);
        }
        tag_letters_if_ambiguous(record, settings_.letters);
        if (output_ == "-")
            console_.out << to_pgn(record) << std::flush;
        else if (output_)
            annotated_.push_back({place, std::move(record)});
    }

    /// When the output is the input file, each game is replaced in place and the rest is kept.
    void write_output() {
        if (annotated_.empty())
            return;
        const SafeFileWriter file = output_file(*output_, settings_, console_);
        if (rewrites_input_)
            return void(or_fail(file.replace_games(annotated_), ExitStatus::failed));
        if (format_) {
            const std::string bytes =
                or_fail(sharing::exported(annotated_.front().game, *format_, settings_.theme),
                        ExitStatus::failed);
            return report_overwrite(file, file.overwrite(platform::writer_of(bytes)), console_);
        }
        std::vector<PgnGame> games;
        for (GameReplacement& reviewed : annotated_)
            games.push_back(std::move(reviewed.game));
        report_overwrite(file, file.overwrite(games), console_);
    }

private:
    coach::GameReview review_of(const PgnGame& record, const std::string& heading) {
        ProgressLine progress(console_, settings_.style);
        std::string first_mistake;
        const auto on_verdict = [&](std::size_t ply, const coach::MoveVerdict& verdict) {
            if (!first_mistake.empty() || verdict.judgement < coach::MoveClassification::mistake)
                return;
            const Board board =
                coach::board_along(*Board::from_setup(record.start), record.moves(), ply);
            first_mistake =
                "; the first mistake is " + line_text(board, MoveList{verdict.move}).written();
        };
        const auto show = [&](std::int64_t /*moves*/, std::optional<int> percent) {
            progress.show("Reviewing" + (heading.empty() ? "" : " " + heading) + ": " +
                          std::to_string(*percent) + "%" + first_mistake);
        };
        coach::GameReview review = or_fail(coach::review_by(engine_, {record.start, record.moves()},
                                                            {interruption_.token(), show}, effort_,
                                                            {.on_verdict = on_verdict}),
                                           ExitStatus::failed);
        review.ratings = coach::ratings_in(record.tags, average_rating);
        return review;
    }

    void print(const PgnGame& record, const coach::GameReview& review, const std::string& heading,
               const std::vector<Text>& takeaways) {
        ByColor<std::string> names;
        for (const Color color : both_colors) {
            const std::string name = tag_value(record.tags, name_of(color));
            names[color] = is_one_of(name, {"", "?"}) ? "Player" : name;
        }
        std::vector<Event> events = app::whole_report(review, names, Color::white, record.result,
                                                      termination_in(record.tags));
        if (!heading.empty())
            events.insert(events.begin(), Notice{capitalized(heading) + ": " + names[Color::white] +
                                                 " against " + names[Color::black] + "."});
        for (const Text& sentence : takeaways)
            events.emplace_back(Notice{sentence});
        views::print(events, views::line_format_for(settings_.appearance(), console_.environment),
                     console_);
    }

    platform::Console& console_;
    Settings settings_;
    std::optional<std::string> output_;
    bool rewrites_input_;
    std::optional<sharing::ExportFormat> format_;
    PlayerSpec engine_;
    coach::NodeBudget effort_ = coach::NodeBudget::study;
    InterruptGuard interruption_;
    std::vector<GameReplacement> annotated_;
};

/// If the review has to stop early, the finished games are written, unless that would overwrite the
/// unfinished ones.
ExitStatus review_all(const CommandLine& arguments, platform::Console& console) {
    InputFile file = open_input(arguments.operand(0), console);
    const PgnReadOptions pgn_options = chosen_pgn_options(arguments, console);
    PgnScanner scanner(*file.stream);
    std::optional<ScannedGame> scanned = scanner.next_game();
    if (!scanned)
        throw CommandFailure(ExitStatus::failed, file.name + " holds no game");
    Reviewer reviewer(arguments, console);
    ExitStatus status = ExitStatus::done;
    try {
        for (; scanned && console.out; scanned = scanner.next_game()) {
            const auto read = read_game(*scanned, pgn_options);
            for (const PgnError& message : read ? read->warnings : std::vector{read.error()})
                report(console, message.message(file.name));
            if (read)
                reviewer.take(read->game, "game " + std::to_string(scanned->number),
                              {fingerprint_of(*scanned), scanned->number});
            else
                status = ExitStatus::failed;
        }
    } catch (const CommandFailure& failure) {
        report(console, failure.what());
    }
    status = scanned ? ExitStatus::failed : status;
    if (status != ExitStatus::done && rewrites_input(arguments, console))
        throw CommandFailure(
            status, file.name + " is left as it was, since not all of its games were reviewed");
    // Windows cannot replace a file that is open.
    file.stream.reset();
    reviewer.write_output();
    return status;
}

ExitStatus run_review(const CommandLine& arguments, platform::Console& console) {
    if (to_lower(arguments.value("--game").value_or("")) == "all")
        return review_all(arguments, console);
    const PgnGame record = chosen_game(arguments.operand(0), arguments, console);
    if (record.main_line.moves.empty())
        throw CommandFailure(ExitStatus::failed, "the game has no move to review");
    GameIdInFile place;
    if (rewrites_input(arguments, console)) {
        const InputFile file = open_input(arguments.operand(0), console);
        PgnScanner scanner(*file.stream);
        place.fingerprint = fingerprint_of(scanner.next_game().value_or(ScannedGame()));
        if (scanner.next_game())
            throw CommandFailure(ExitStatus::failed,
                                 "--output would replace all the games of " +
                                     *arguments.value("--output") +
                                     " by one; --game all reviews each in its place");
    }
    Reviewer reviewer(arguments, console);
    reviewer.take(record, "", place);
    reviewer.write_output();
    return ExitStatus::done;
}

} // namespace

Subcommand review_subcommand() {
    return {"review",
            {"FILE"},
            "find a game's mistakes and each side's accuracy",
            {
                {"--game", "N|all", "which game of the file (default: 1)"},
                {"--engine", "PLAYER", "who judges: engine, or a UCI engine such as stockfish"},
                tablebases_flag,
                {"--time", "SECONDS", "about how long to look at each move (default: 0.2)"},
                {"--output", "FILE",
                 "write the game with the review's notes as PGN, or as an .html page"},
                style_flag,
                color_flag,
                letters_flag,
            },
            run_review,
            /*may_rewrite_file=*/true};
}

} // namespace heatmate::cli
