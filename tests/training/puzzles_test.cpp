#include "core/unicode.hpp"
#include "support/catch.hpp"
#include "support/training_fixture.hpp"

namespace heatmate::training {

namespace {

/// Every puzzle of a collection, as rows.
std::set<std::string> rows_in(PuzzleCollection& puzzles) {
    std::set<std::string> rows;
    Random random(Seed{1});
    puzzles.draw(
        {}, "",
        [&](const TrainingProblem& puzzle) { return rows.insert(row_of("", puzzle)), false; },
        random);
    return rows;
}

struct PuzzleHome : TrainingFixture {
    Expected<PuzzleCollection> open(const std::string& text,
                                    const std::string& name = "puzzles.csv") {
        return open_again(file_with(text, name));
    }
    Expected<PuzzleCollection> open_again(const std::filesystem::path& file) {
        return PuzzleCollection::open(file, folders.cache, {},
                                      [this](const std::string& line) { told += line + "\n"; });
    }
};

std::string in_utf16(const std::string& text) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : text)
        bytes += {letter, '\0'};
    return bytes;
}

TEST_CASE("A puzzle file is read alike however a spreadsheet has saved it") {
    const std::string clean = lichess_heading + fork_row + mate_row;
    const std::string quoted =
        "\"" + replace_all(replace_all(clean, ",", "\",\""), "\n", "\"\n\"") + "\"";
    const std::string saved = GENERATE_COPY(
        fork_row + mate_row, "\xEF\xBB\xBF" + replace_all(clean, "\n", "\r\n"),
        replace_all(clean, "\n", "\r"),
        "sep=;\n" + replace_all(replace_all(clean, ",", ";"), "1100", "1.100"),
        in_utf16(replace_all(clean, ",", "\t")), quoted, replace_all(clean, "1100", "\"1,100\""),
        replace_all(clean, "1100", "1100.0"), replace_all(clean, "1100", "1.10E+03"),
        "My puzzles,,,\n,,,\n" + clean + ",,,,\n\n" + lichess_heading,
        clean.substr(0, clean.size() - 1),
        "," + replace_all(clean, "\n", "\n7,").substr(0, clean.size() + 4));
    CAPTURE(saved);
    PuzzleHome home;
    auto right = home.open(clean, "clean.csv");
    auto read = home.open(saved);
    REQUIRE(read);
    CHECK(rows_in(*read) == rows_in(*right));
    CHECK(rows_in(*read).size() == 2);
    CHECK(home.told.empty());
}

TEST_CASE("A bad row is named and skipped, and a file without puzzles is refused") {
    PuzzleHome home;
    const auto read =
        home.open(lichess_heading + replace_all(fork_row, "d5c7", "d5d6") + "a,b\n" +
                  replace_all(fork_row, "1100", "hard") + std::string(9000, 'x') + "\n" + mate_row);
    CHECK(read->size() == 1);
    CHECK_THAT(home.told, has("puzzles.csv:2: the row is skipped: the move d5d6 is not legal") &&
                              has(":3: the row is skipped: it has only 2 cells") &&
                              has(":4: the row is skipped: \"hard\" is not a rating") &&
                              has(":5: "));
    CHECK_THAT(home.open("1. e4 e5 *\n").error().message, has("holds no puzzle"));
    CHECK_THAT(home.open("\x28\xB5\x2F\xFD\x04", "all.csv.zst").error().message,
               has("unpack it first"));
}

TEST_CASE("The index of a puzzle file is made again when it is damaged, or the file has changed") {
    PuzzleHome home;
    const auto file = home.file_with(fork_row, "puzzles.csv");
    CHECK(home.open_again(file)->size() == 1);
    CHECK(home.open(fork_row + mate_row)->size() == 2);
    const auto index = std::filesystem::directory_iterator(home.folders.cache / "puzzles")->path();
    write_file(index, contents_of(index).substr(sizeof(PuzzleIndexEntry)));
    CHECK(home.open_again(file)->size() == 2);
    home.folders.cache = file / "no folder";
    CHECK(home.open_again(file)->size() == 2);
}

TEST_CASE("The built-in puzzles are sound and distinct, and cover every rating and theme") {
    std::set<Card> cards;
    std::map<int, int> bands;
    std::set<coach::Theme> themes;
    const auto layout = PuzzleCsvColumns::shown_by(puzzle_heading);
    const std::vector<std::string> lines = split(trim(built_in_puzzle_rows()), '\n');
    for (const std::string& line : std::span(lines).subspan(1)) {
        const TrainingProblem puzzle = *layout->row_in(line)->problem();
        cards.insert(card_of(puzzle));
        ++bands[points_of(puzzle.rating) / 100];
        for (const coach::Theme theme : puzzle.known_themes())
            themes.insert(theme);
    }
    CHECK(cards.size() == lines.size() - 1);
    CHECK(cards.size() >= 2000);
    CHECK(themes.size() == coach::theme_count);
    for (int band = 5; band < 22; ++band)
        CHECK(bands[band] >= 20);
}

TEST_CASE("Puzzles follow my rating, and return if I fail them") {
    TrainingFixture pupil;
    TrainingSession session = pupil.session({CardKind::puzzle});
    std::set<Card> failed;
    for (int count = 0; count < 80; ++count) {
        const Rating mine = session.deck().training_log().puzzle_rating().rating();
        const Exercise puzzle = session.next().value();
        CHECK(std::abs(points_of(puzzle.problem->rating) - points_of(mine)) <= 200);
        const bool fails = puzzle.problem->rating > Rating{1500};
        session.answer(puzzle, puzzle.card, fails ? AnswerGrade::again : AnswerGrade::good);
        if (fails)
            failed.insert(puzzle.card);
    }
    CHECK(std::abs(pupil.training_log().puzzle_rating().points - 1500) < 200);

    const std::vector<Card> due =
        pupil.session({CardKind::puzzle}).deck().due_at(pupil.now + std::chrono::years{1});
    CHECK(std::set(due.begin(), due.end()) == failed);
}

TEST_CASE("Puzzles lean to the themes that I went wrong in") {
    TrainingFixture pupil;
    const auto forks_among_sixty = [&] {
        TrainingSession session = pupil.session({CardKind::puzzle});
        int forks = 0;
        for (int count = 0; count < 60; ++count)
            forks += session.next()->problem->has_theme("fork") ? 1 : 0;
        return forks;
    };
    const int usual = forks_among_sixty();
    pupil.training_log().keep(*PuzzleCsvColumns().row_in(fork_row)->problem());
    CHECK(forks_among_sixty() >= usual + 15);
}

} // namespace

} // namespace heatmate::training
