#include "bots/bot_factory.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "support/catch.hpp"
#include "support/pgn.hpp"
#include "support/training_fixture.hpp"
#include "training/openings/departures.hpp"
#include "training/workshop/candidates.hpp"
#include "training/workshop/workshop.hpp"

#include <numeric>

namespace heatmate::training {

namespace {

PgnGame chapter_of(const std::string& moves) {
    return GameSource::of_text("", moves + " *", {}).pick(1)->game;
}

GameLine opening_of(const std::string& moves) {
    return {standard_setup(), chapter_of(moves).moves()};
}

std::string san_of(const GameLine& line) {
    return numbered_line(Board(), line.moves);
}

Repertoire lines_for(Color side, const std::string& moves) {
    Repertoire repertoire(side);
    repertoire.add(chapter_of(moves));
    return repertoire;
}

Coverage coverage_through(int moves, const Repertoire& repertoire) {
    ReplyForecast forecast(average_rating);
    return coverage_of(repertoire, forecast, {standard_setup(), {}}, {moves});
}

double chance_after(const std::string& moves,
                    ReplyForecast forecast = ReplyForecast(average_rating)) {
    GameLine line = opening_of(moves);
    const Move last = line.moves.back();
    line.moves.pop_back();
    return std::ranges::find(forecast.at(line), last, &engine::LikelyMove::move)->chance;
}

/// Games that differ only in their opponents, so that none is a duplicate.
std::string games_of(const std::string& player, Color side, int count, const std::string& moves,
                     const std::string& date = "2024.03.09") {
    std::string text;
    for (int game = 0; game < count; ++game) {
        const std::string other = "Guest " + std::to_string(game);
        text += side == Color::white ? game_text(player, other, date, moves + " 1-0")
                                     : game_text(other, player, date, moves + " 1-0");
    }
    return text;
}

struct WorkshopFixture : TrainingFixture {
    TrainingConfig mine() {
        TrainingConfig result = config();
        result.my_names = {"Ann"};
        return result;
    }
    Workshop workshop(Color side, const std::string& opponent = "") {
        return *Workshop::open({side, opponent}, mine(), {});
    }
    Expected<BuiltRepertoire> build(Color side) {
        OpeningJudge judge(folders, coach::NodeBudget::glance, {});
        return workshop(side).build(judge);
    }
};

TEST_CASE("The coverage is the chance that every reply has an answer") {
    const Repertoire repertoire = lines_for(Color::black, "1. e4 (1. d4 d5) e5 2. Nf3 Nc6");
    CHECK(coverage_through(1, repertoire).share == Approx(chance_after("e4") + chance_after("d4")));
    const Coverage two = coverage_through(2, repertoire);
    CHECK(two.share == Approx(chance_after("e4") * chance_after("e4 e5 Nf3")));
    CHECK(two.through(1) == Approx(coverage_through(1, repertoire).share));
    CHECK(san_of(two.gaps.front().line) == "1. d4 d5 2. c4");
    CHECK(two.gaps.front().chance == Approx(chance_after("d4") * chance_after("d4 d5 c4")));
}

TEST_CASE(
    "A reply that transposes into the repertoire is no gap, and gaps that transpose are one") {
    const Coverage coverage =
        coverage_through(3, lines_for(Color::black, "1. d4 (1. Nf3 d5) d5 2. Nf3 Nf6"));
    const auto chance_of_gap = [&](const std::string& moves) {
        double chance = 0;
        for (const LikelyLine& gap : coverage.gaps)
            chance = key_of(board_at_end(gap.line)) == key_of(board_at_end(opening_of(moves)))
                         ? gap.chance
                         : chance;
        return chance;
    };
    CHECK(chance_of_gap("Nf3 d5 d4") == 0);
    CHECK(chance_of_gap("d4 d5 Nf3 Nf6 c4") >
          chance_after("d4") * chance_after("d4 d5 Nf3") * chance_after("d4 d5 Nf3 Nf6 c4") * 1.05);
}

TEST_CASE("In any repertoire, the coverage and the gaps add up to all games") {
    Random random(Seed{static_cast<std::uint64_t>(GENERATE(1, 2, 3, 4))});
    Repertoire repertoire(random.pick(std::vector{Color::white, Color::black}));
    for (int chapter = 0; chapter < 8; ++chapter) {
        Cursor cursor;
        for (int ply = 0; ply < 6; ++ply) {
            const MoveList moves = legal_moves(cursor.board());
            cursor.play(moves[random.below(3) % moves.size()]);
        }
        repertoire.add(cursor.game());
    }
    const Coverage coverage = coverage_through(3, repertoire);
    CHECK(std::transform_reduce(coverage.gaps.begin(), coverage.gaps.end(), coverage.share,
                                std::plus(),
                                std::mem_fn(&LikelyLine::chance)) == Approx(1).margin(1e-4));
    CHECK(std::ranges::is_sorted(coverage.gaps, std::greater(), &LikelyLine::chance));
}

TEST_CASE("A line that hardly ever comes is pointed out once, where it begins") {
    const Coverage coverage =
        coverage_through(6, lines_for(Color::black, "1. e4 e5 2. Ke2 (2. Nf3 Nc6) Nf6 3. Ke3 d5"));
    REQUIRE(coverage.rare_lines.size() == 1);
    CHECK(san_of(coverage.rare_lines.front().line).starts_with("1. e4 e5 2. Ke2"));
}

TEST_CASE("Chances are told as games") {
    CHECK(frequency_text(1.0 / 14) == "1 game in 14");
    CHECK(frequency_text(0.5) == "1 game in 2");
    CHECK(frequency_text(0.62) == "6 games in 10");
    CHECK(frequency_text(1.0 / 347) == "1 game in 350");
}

TEST_CASE_METHOD(WorkshopFixture,
                 "The forecast follows the opponents in the library, but not my own moves") {
    const double by_model = chance_after("b3");
    import(games_of("Ann", Color::white, 30, "1. b3 e5"));
    CHECK(chance_after("b3", workshop(Color::black).forecast()) == Approx(by_model));
    import(games_of("Ann", Color::black, 30, "1. b3 d5"), "more.pgn");
    CHECK(chance_after("b3", workshop(Color::black).forecast()) > 0.7);
}

TEST_CASE_METHOD(WorkshopFixture, "A built repertoire has my usual moves, and replaces a mistake") {
    import(games_of("Ann", Color::black, 6, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#") +
           games_of("Ann", Color::black, 3, "1. e4 c5 2. Nf3") +
           games_of("Ann", Color::black, 2, "1. d4 d5 2. c4") +
           games_of("Ann", Color::black, 1, "1. g4 d5 2. h3"));
    const auto built = build(Color::black);
    REQUIRE(built);
    REQUIRE(built->replaced.size() == 1);
    const std::string text =
        replace_all(contents_of(folders.repertoires() / "black.pgn"), "\n", " ");
    CHECK_THAT(text, has("[Event \"Against 1. e4\"]") && has("1. e4 e5 2. Qh5 Nc6 3. Bc4") &&
                         has("1. d4 d5") && !has("c5") && !has("g4"));
    CHECK_THAT(text, has("3... Nf6 $4 { Your usual move, in 6 games.") && has("mate"));
    const Workshop after = workshop(Color::black);
    CHECK(after.repertoire()
              .main_move_at(key_of(board_at_end(opening_of("e4 e5 Qh5 Nc6 Bc4"))))
              ->move.san != "Nf6");

    SECTION("and building again adds only what is new") {
        import(games_of("Ann", Color::black, 4, "1. e4 e5 2. Nf3 d6 3. d4") +
                   games_of("Ann", Color::black, 9, "1. d4 f5 2. g3"),
               "new.pgn");
        CHECK(build(Color::black)->moves == 1);
        CHECK(workshop(Color::black).repertoire().chapters().size() == 2);
        CHECK_THAT(contents_of(folders.repertoires() / "black.pgn"), has("d6") && !has("f5"));
    }
}

TEST_CASE_METHOD(WorkshopFixture, "Without games of mine, building says what is missing") {
    CHECK_THAT(build(Color::white).error().message, has("no game of yours as White"));
}

TEST_CASE("The candidates for a gap are sound, and tell where they transpose") {
    ReplyForecast forecast(average_rating);
    coach::CoachEngine engine(coach::NodeBudget::survey);
    const GameLine line = opening_of("e4 e5 Qh5");
    const Board board = board_at_end(line);
    const Move blunder = opening_of("e4 e5 Qh5 g6").moves.back();
    const auto candidates =
        candidates_at(line, lines_for(Color::black, "1. e4 e5 2. Bc4 Nc6 3. Qh5 g6"),
                      {{blunder, "g6", {0, 9, 0, 0}}}, forecast, engine);
    CHECK(std::ranges::count(candidates, blunder, &CandidateAnswer::move) == 0);
    const auto knight = std::ranges::find(
        candidates, "Nc6", [&](const CandidateAnswer& one) { return to_san(board, one.move); });
    REQUIRE(knight != candidates.end());
    CHECK(knight->transposing_chance == Approx(chance_after("e4 e5 Qh5 Nc6 Bc4")));
}

TEST_CASE_METHOD(WorkshopFixture, "The likeliest line is learned first, wherever the file has it") {
    const auto file = file_with("1. h4 (1. e4 c5) d5 *", "black.pgn");
    const auto exercise = session({CardKind::opening, file, "", Color::black}).next();
    CHECK(san_of({standard_setup(), exercise->tree.moves()}) == "1. e4 c5");
    CHECK(exercise->shown_from == 1);
}

TEST_CASE_METHOD(WorkshopFixture, "A move that I forgot in a later game becomes due, once") {
    session({CardKind::opening, file_with("1. e4 c5 2. Nf3 d6 *", "black.pgn"), "", Color::black});
    const Card card = card_for(CardKind::opening, board_at_end(opening_of("e4 c5 Nf3")),
                               opening_of("e4 c5 Nf3 d6").moves.back());
    training_log().answer(card, AnswerGrade::good);
    const auto forgotten = [this] { return Deck::open({}, mine())->fail_forgotten_moves({}); };
    now += std::chrono::days{3};
    import(games_of("Ann", Color::black, 1, "1. e4 c5 2. Nf3 e6 3. d4", "2020.01.01"));
    CHECK(forgotten() == 0);
    import(games_of("Ann", Color::black, 2, "1. e4 c5 2. Nf3 Nc6 3. d4", "2027.01.17") +
               games_of("Ann", Color::black, 1, "1. e4 c5 2. c3 d5"),
           "later.pgn");
    CHECK(forgotten() == 1);
    CHECK(training_log().is_due(card, now));
    training_log().answer(card, AnswerGrade::good);
    CHECK(forgotten() == 0);

    Workshop shop = workshop(Color::black);
    const GamesAgainstRepertoire games = compare_games(shop.repertoire(), shop.library(), {"Ann"});
    CHECK(games.count(Departure::Cause::me) == 3);
    CHECK(games.count(Departure::Cause::opponent) == 1);
    CHECK(games.departures.front().games == 2);
}

TEST_CASE_METHOD(WorkshopFixture, "A player is found by a part of the name, unless several fit") {
    import(four_games());
    library::Library games = library();
    CHECK(find_player(games, "kasparov")->name == "Kasparov, Garry");
    CHECK(find_player(games, "emile")->name == "Émile");
    CHECK_THAT(find_player(games, "a").error().message, has("several players"));
    CHECK_THAT(find_player(games, "Tal").error().message, has("no game of"));
}

TEST_CASE_METHOD(WorkshopFixture,
                 "like:NAME plays that player's moves, and then goes on by itself") {
    import(games_of("Bo", Color::white, 2, "1. h4 d5 2. Rh3 Bxh3") +
           games_of("Bo", Color::black, 5, "1. e4 e5"));
    const BotOptions options{.seed = Seed{1}, .imitations = library::imitations_from(folders)};
    const auto bot = make_bot(*parse_player("like:bo"), options);
    for (const auto& [before, san] : {std::pair("", "h4"), {"h4 d5", "Rh3"}}) {
        const Game game =
            game_along(*before == 0 ? GameLine{standard_setup(), {}} : opening_of(before), {});
        CHECK(to_san(game.board(), *bot->choose_move(game, {})) == san);
    }
    CHECK(bot->choose_move(game_along(opening_of("h4 e5"), {}), {}));
    CHECK(make_bot(*parse_player("like:Tal"), options)->get_ready({})->could_not_play);
}

} // namespace

} // namespace heatmate::training
