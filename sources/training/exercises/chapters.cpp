#include "training/exercises/chapters.hpp"

#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "platform/embed.hpp"
#include "training/exercises/ending_judge.hpp"

#include <sstream>
#include <utility>

HEATMATE_EMBED("heatmate_lessons", "sources/training/material/lessons.pgn");
HEATMATE_EMBED("heatmate_endings", "sources/training/material/endings.pgn");

namespace heatmate::training {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): only the assembler knows its size.
extern const char lessons_text[] asm("heatmate_lessons");
// NOLINTNEXTLINE(modernize-avoid-c-arrays): only the assembler knows its size.
extern const char endings_text[] asm("heatmate_endings");

namespace {

/// Builds an exercise from a game. Its first comment is the explanation, and in a lesson the second
/// is the task.
Exercise step_of(CardKind kind, PgnGame game) {
    const std::vector<std::string> comments = std::exchange(game.main_line.comments_before, {});
    const Color side = side_named(tag_value(game.tags, "Orientation")).value_or(Color::white);
    const std::string goal = tag_value(game.tags, "Goal");
    Exercise step{.tree = game,
                  .first_ply = game.start.side_to_move == side ? 0U : 1U,
                  .teaching = comments.at(0),
                  .goal = goal == "mate"  ? EndingGoal::mate
                          : goal == "win" ? EndingGoal::win
                                          : EndingGoal::draw};
    step.task = kind == CardKind::ending ? task_for(step.goal) : comments.at(1);
    step.marks_target = tag_value(game.tags, "Target") == "marked";
    step.card = card_for(kind, step.start().board(), game.moves().at(step.first_ply));
    return step;
}

/// Games in a row with the same event are one chapter.
std::vector<Chapter> read_chapters(CardKind kind, const char* text) {
    std::istringstream input(text);
    PgnScanner scanner(input);
    std::vector<Chapter> chapters;
    while (const auto scanned = scanner.next_game()) {
        if (const std::string name = title_in(scanned->tags);
            chapters.empty() || chapters.back().name != name)
            chapters.push_back({name});
        if (const auto level =
                parse_in_range(tag_value(scanned->tags, "Level"), 0, most_rating_points))
            chapters.back().level = Rating{*level};
        chapters.back().steps.push_back(step_of(kind, *parse_game(*scanned)));
    }
    for (std::size_t index = 0; index < chapters.size(); ++index)
        for (Exercise& step : chapters[index].steps)
            step.title = capitalized(name_of(kind)) + " " + std::to_string(index + 1) + " of " +
                         std::to_string(chapters.size()) + ": " + chapters[index].name;
    return chapters;
}

} // namespace

const std::vector<Chapter>& chapters_of(CardKind kind) {
    static const std::vector<Chapter> lessons = read_chapters(CardKind::lesson, lessons_text);
    static const std::vector<Chapter> endings = read_chapters(CardKind::ending, endings_text);
    return kind == CardKind::lesson ? lessons : endings;
}

} // namespace heatmate::training
