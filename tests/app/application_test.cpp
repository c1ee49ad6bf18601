#include "app/shared/premoves.hpp"
#include "coach/review.hpp"
#include "storage/settings_file.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/club_player.hpp"
#include "support/pgn.hpp"

namespace heatmate::app {

namespace {

using Key = views::KeyPress::Code;

bool takes_a_move(ScreenFixture& screen) {
    return !screen.state().scene.destinations.empty();
}

TEST_CASE("From the start screen to a first move takes two steps, with the mouse or with keys") {
    ScreenFixture mouse(GoToMenu{}, {}, on_full_screen());
    mouse.click("Bot vs Player");
    mouse.click("<Start>");
    CHECK(takes_a_move(mouse));

    ScreenFixture keys(GoToMenu{}, {}, on_full_screen());
    keys.type("2");
    keys.press(Key::enter);
    CHECK(takes_a_move(keys));
}

TEST_CASE("From a game's end to its first explained mistake takes one step") {
    ScreenFixture screen(plan_of("human", "human", game_of("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")), {},
                         on_full_screen());
    GENERATE(true, false) ? screen.click("<Review>") : screen.press(Key::enter);
    CHECK(screen.state().scene.tab == Tab::analyse);
    CHECK_THAT(screen.text(),
               has("3... Nf6?? Blunder") && has("allows mate in 1") && has("Try again"));
}

TEST_CASE("Last week's losses with Black are at most three steps from the start screen") {
    const ClubPlayer ann;
    ScreenFixture screen(GoToMenu{}, {}, ann.config());
    if (GENERATE(true, false)) {
        for (const char* text : {"Games", "Last week", "1 lost"})
            screen.click(text);
    } else {
        screen.type("games");
        screen.write("last week's losses with black");
    }
    CHECK_THAT(screen.text(), has(" 1 game ") && has("Bob") && !has("Cid") && !has("Eve"));
}

TEST_CASE("A game is annotated with the mouse alone, arrows included") {
    const ClubPlayer ann;
    ScreenFixture screen(OpenLibrary{}, {}, ann.config());
    for (const char* text :
         {"Open", "Qh5", "Mark", "A dubious move", "Note", "The critical moment."})
        screen.click(text);
    screen.draw("h5"_sq, "e5"_sq);
    screen.draw("f7"_sq, "f7"_sq);
    screen.draw("a2"_sq, "a4"_sq);
    screen.draw("a2"_sq, "a4"_sq);
    const std::string study =
        replace_all(contents_of(game_files_in(ann.folders().studies()).at(0)), "\n", " ");
    CHECK_THAT(study, has("Qh5 $6") && has("The critical moment.") && has("[%cal Gh5e5]") &&
                          has("[%csl Gf7]"));

    screen.click("Back");
    CHECK_THAT(screen.text(), has(" 4 games ") && has("With your notes"));
    screen.click("Open");
    CHECK_THAT(screen.text(), has("Qh5?!") && !has("{"));
}

TEST_CASE("A game that was reviewed before opens with its review and its clocks") {
    const ClubPlayer ann;
    ScreenFixture(OpenLibrary{}, {}, ann.config()).click("Review");
    ScreenFixture screen(OpenLibrary{}, {}, ann.config());
    screen.press(Key::enter);
    CHECK_THAT(screen.text(), has("accuracy") && has("Nf6??") && has("9:30"));
    screen.type("end");
    screen.type("clock");
    CHECK_THAT(screen.text(), has("White has 9 minutes 45 seconds."));
}

TEST_CASE("The list of games is sorted by a click on a column, and a deleted game comes back") {
    const ClubPlayer ann;
    ScreenFixture screen(OpenLibrary{}, {}, ann.config());
    const auto opponents = [&] {
        std::string names;
        for (std::size_t row = 0; row < screen.state().list()->row_count; ++row)
            names += screen.state().list()->row(row).cells[1].text;
        return names;
    };
    CHECK(opponents() == "BobCidEveDan");
    screen.click("Elo");
    CHECK(opponents() == "CidEveBobDan");
    screen.click("Elo");
    screen.press(Key::down);
    screen.press(Key::erase);
    CHECK(opponents() == "DanEveCid");
    screen.click("Undo");
    CHECK(opponents() == "DanBobEveCid");
}

TEST_CASE("In the list of games a command is run, and pasted PGN is imported") {
    const ClubPlayer ann;
    ScreenFixture screen(OpenLibrary{}, {}, ann.config());
    screen.give(views::PasteEvent{"[White \"Fay\"]\n[Black \"Gus\"]\n\n1. d4 d5 1/2-1/2\n"});
    CHECK_THAT(screen.text(), has("Bob"));
    screen.press(Key::enter);
    CHECK_THAT(screen.text(), has(" 5 games ") && has("Fay - Gus"));
    screen.type("menu");
    CHECK(screen.state().scene.tab == Tab::play);
}

TEST_CASE(
    "A move made while the bot thinks is played after its reply, unless it has become illegal") {
    using namespace std::chrono_literals;
    SessionConfig config = on_full_screen();
    config.is_watched = true;
    // The black king can only go to the g-file.
    ScreenFixture screen(plan_of("human", "depth:1", Game(board_from("7k/8/7P/8/8/8/8/K4R2 w"))),
                         {}, config);
    screen.stop_waiting();
    screen.type("Rf7");
    const auto [premove, moves] =
        GENERATE(table<std::string, std::string>({{"f7a7", "Rf7 Kg8 Ra7"}, {"h6g7", "Rf7 Kg8"}}));
    screen.click(parse_uci(premove)->from);
    screen.click(parse_uci(premove)->to);
    CHECK(screen.state().scene.premove);
    CHECK(screen.moves() == "Rf7");
    while (screen.moves() == "Rf7")
        screen.let_pass(1s);
    CHECK(screen.moves() == moves);
    CHECK(!screen.state().scene.premove);
}

TEST_CASE("The blunder guard checks a premove too") {
    using namespace std::chrono_literals;
    SessionConfig config = on_full_screen();
    config.is_watched = true;
    config.settings.guard = OnOff::on;
    ScreenFixture screen(plan_of("human", "depth:1", Game(board_from("7k/8/7P/8/8/8/8/K4R2 w"))),
                         {}, config);
    screen.stop_waiting();
    screen.type("Rf7");
    while (screen.moves().empty())
        screen.let_pass(1s);
    screen.session().handle(intent::PlayMove{*parse_uci("f7f8")});
    while (screen.moves().find("Rf8") == std::string::npos &&
           screen.text().find("Careful") == std::string::npos)
        screen.let_pass(1s);
    CHECK(screen.moves() == "Rf7 Kg8");
}

TEST_CASE("In Chess960 a premove may castle with a distant rook") {
    const Board board = *Board::from_fen("4k3/8/8/8/8/8/8/1K5R b H - 0 1", Variant::chess960);
    const auto destinations = premove_destinations(board, Color::white);
    const auto king = std::ranges::find(destinations, "b1"_sq, &LegalDestinations::from);
    CHECK(std::ranges::count(king->targets, "h1"_sq) == 1);
}

TEST_CASE("A piece that is picked up while the bot thinks stays in the hand when it moves") {
    using namespace std::chrono_literals;
    SessionConfig config = on_full_screen();
    config.is_watched = true;
    ScreenFixture screen(plan_of("human", "depth:1"), {}, config);
    screen.stop_waiting();
    screen.type("h3");
    screen.click("a2"_sq);
    while (screen.moves() == "h3")
        screen.let_pass(1s);
    screen.click("a3"_sq);
    CHECK(screen.moves().ends_with(" a3"));
}

TEST_CASE("A note is edited in the input line") {
    ScreenFixture screen(StudyOptions{}, {}, on_full_screen());
    screen.type("e4 {Best by tes}");
    screen.click("Note");
    screen.type("t");
    CHECK_THAT(screen.text(), has("| Best by test  "));
}

TEST_CASE("A rated game shows no score, and gives help only after a yes") {
    const ClubPlayer ann;
    ScreenFixture screen(GoToMenu{}, {}, ann.config());
    screen.type("2");
    CHECK_THAT(screen.text(), has("My strength, rated 1850"));
    screen.press(Key::enter);
    CHECK(!screen.state().scene.board_state->score);
    const std::string help = GENERATE("hint", "ahead", "score", "heatmap");
    screen.type(help);
    screen.click("No");
    CHECK_THAT(screen.text(), has("Rated") && !has("Hint"));
    screen.type(help);
    screen.click("Yes");
    CHECK_THAT(screen.text(), !has("Rated") && has("Hint"));
    CHECK(screen.state().scene.board_state->score);
}

TEST_CASE("A form refuses a wrong value, and is filled in as last time") {
    const ClubPlayer ann;
    ScreenFixture screen(GoToMenu{}, {}, ann.config());
    screen.type("2");
    screen.type("9000");
    CHECK_THAT(screen.text(), has("is not a bot"));
    screen.type("1350");
    for (const char* text : {"Black", "Practice", "3+2", "Start"})
        screen.click(text);
    CHECK(screen.state().scene.board_state->bottom == Color::black);

    SessionConfig config = ann.config();
    config.settings = load_settings(ann.folders().settings_file).settings;
    ScreenFixture again(GoToMenu{}, {}, config);
    again.type("2");
    std::vector<std::string> values;
    for (const FormField& field : again.state().dialog()->form->fields)
        values.push_back(field.value);
    CHECK(join(values, " ") == "rated:1350 black practice off 3+2 standard");
}

TEST_CASE("Resigning comes back to the start screen, with the result as the next thing to do") {
    const ClubPlayer ann;
    ScreenFixture screen(GoToMenu{}, {}, ann.config());
    for (const char* line : {"2", "", "e4", "resign"})
        screen.type(line);
    screen.await("See why");
    CHECK_THAT(screen.text(), has("You lost to"));
}

TEST_CASE("A first rated game goes on from the rating of the imported games") {
    const ClubPlayer ann;
    SessionFixture session(GoToMenu{}, ann.config());
    CHECK_THAT(session.type({"2", "m", "1", "a3", "h3", "Ra2", "resign"}),
               has("Your rating is now 18"));
}

TEST_CASE("A rating from Chess.com is raised to the scale of the bots and the peers") {
    const std::string game = R"([Site "Chess.com"] [White "Ann"] [Black "Dan"] [Date "2024.03.01"]
[WhiteElo "800"] [BlackElo "2600"] [TimeControl "600"] 1. d4 d5 2. c4 e6 1-0)";
    CHECK(coach::ratings_in(parse_first_game(game)->tags, average_rating) ==
          ByColor<Rating>{Rating{1259}, Rating{2600}});
    const ScratchFolder home;
    SessionConfig config = ClubPlayer().config();
    config.folders = {home.path(), home.path() / "games", home.path() / "settings",
                      home.path() / "cache"};
    library::import_games(config.folders, {library::ImportSource::of_text("games", game, {})}, {},
                          [](const std::string&) {});
    SessionFixture session(GoToMenu{}, config);
    CHECK_THAT(session.type({"2", "m", "1", "a3", "h3", "Ra2", "resign"}),
               has("Your rating is now 12"));
}

TEST_CASE("The board takes no move while one looks back in a game that goes on") {
    ScreenFixture screen(plan_of("human", "human", game_of("e4 e5")), {}, on_full_screen());
    screen.press(Key::left);
    CHECK(!takes_a_move(screen));
}

TEST_CASE("Enter keeps a search, so that the keys act on the games that it found") {
    const ClubPlayer ann;
    ScreenFixture screen(OpenLibrary{}, {}, ann.config());
    screen.write("2024-02");
    screen.press(GENERATE(Key::enter, Key::down));
    CHECK_THAT(screen.text(), has(" 1 game "));
    screen.press(Key::enter);
    CHECK_THAT(screen.text(), has("Eve 1900 - Ann 1850") && !has("2024-02"));
}

TEST_CASE("A game waits in its tab, and its flag falls there") {
    using namespace std::chrono_literals;
    ScreenFixture screen(plan_of("human", "human", Game(Board(), TimeControl{60s})), {},
                         on_full_screen());
    screen.type("e4");
    screen.click("Learn");
    screen.type("settings");
    screen.let_pass(61s);
    CHECK_THAT(screen.text(), has("Board style"));
    screen.press(Key::escape);
    screen.click(" Play ");
    CHECK_THAT(screen.text(), has("White won") && has("e4"));
}

TEST_CASE("A review that ends in another tab waits there for the user") {
    SessionFixture session(GoToMenu{});
    session.type({"a", "f3 e5 g4 Qh4"});
    for (const intent::RunCommand& click : {intent::RunCommand{"retry"}, {"tab", "play"}})
        session.session().handle(click);
    session.type({"1", "e4", "e5", "review"});
    CHECK(session.session().scene().tab == Tab::play);
    CHECK_THAT(session.type("tab analyse"), has("Find a better move"));
}

TEST_CASE("The question after the last lesson can be left for another tab") {
    SessionFixture session(
        OpenPractice{.filter = {training::CardKind::lesson}, .first_chapter = 22},
        {.has_keyboard = true});
    CHECK_THAT(session.type({"skip", "skip"}), has("That was the last lesson"));
    session.type({"tab games", "tab learn"});
    CHECK(session.session().scene().tab == Tab::games);
}

TEST_CASE("Typing the word delete in the list deletes no game by chance") {
    const ClubPlayer ann;
    ScreenFixture screen(OpenLibrary{}, {}, ann.config());
    screen.press(Key::down);
    screen.type("delete");
    CHECK_THAT(screen.text(), has(" 4 games "));
}

TEST_CASE("A game that is played from the analysis board leads back to it") {
    SessionFixture session(GoToMenu{});
    session.type({"a", "1. d4 Nf6", "play", "1", "c4", "resign"});
    CHECK(session.session().scene().tab == Tab::analyse);
    CHECK(session.board_state().sheet.moves.size() == 2);
}

TEST_CASE("Playing on from a loaded game keeps the players' names") {
    SessionFixture session(GoToMenu{});
    session.type({"5", R"([White "Ann"] [Black "Bob"] 1. e4 e5 *)", "", "back"});
    GENERATE(true, false) ? session.type("c5") : session.type({"play", "1"});
    CHECK(session.board_state().players[Color::black].name == "Bob");
}

TEST_CASE("The views are switched from any screen") {
    const std::vector<std::string> lines = GENERATE(values<std::vector<std::string>>(
        {{}, {"1"}, {"2"}, {"g"}, {"a"}, {"a", "setup"}, {"n"}, {"learn"}}));
    SessionFixture session(GoToMenu{}, {.has_keyboard = true});
    session.type(lines);
    const Tab tab = session.session().scene().tab;
    session.type("f");
    CHECK(session.session().scene().appearance.wants_full_screen());
    session.type("speech");
    CHECK(session.session().scene().appearance.style == DisplayStyle::speech);
    session.type({"f", "speech", "ascii"});
    const Scene scene = session.session().scene();
    CHECK((scene.appearance.style == DisplayStyle::ascii &&
           scene.appearance.fullscreen == OnOff::off && scene.tab == tab));
}

TEST_CASE(
    "A first lesson marks its target, help is no failure, and the coach then speaks in words") {
    const ScratchFolder home;
    SessionFixture session(GoToMenu{}, {.folders = {.games = home.path()}, .has_keyboard = true});
    session.type("n");
    CHECK(session.board_state().highlight.squares == std::vector{"d2"_sq, "d4"_sq});
    CHECK_THAT(session.type({"hint", "solution", "d4", "Nc3"}),
               has("Verdict: solved") && !has("failed"));
    CHECK_THAT(session.type("help"), !has("Now move the knight"));
    session.type({"back", "2"});
    CHECK(session.session().scene().question->default_answer == "1");
    CHECK_THAT(session.type({"back", "1", "Nf3", "d5", "undo"}),
               has("Took back knight to f3, then Black's pawn to d5."));
}

TEST_CASE("A lesson whose answer was only read is neither solved nor failed") {
    SessionFixture session(OpenPractice{{training::CardKind::lesson}}, {.has_keyboard = true});
    CHECK_THAT(session.type({"hint", "hint", "undo", "skip", "back"}),
               has("The answer: pawn from d2 to d4") && has("has no undo") &&
                   has("Move the bishop") && !has("Verdict") && !has("solved"));
}

TEST_CASE("Each panel behind the moves can be brought to the front, and left again") {
    ScreenFixture screen(StudyOptions{}, {}, on_full_screen());
    screen.click("People");
    screen.await("would play");
    screen.click("Explorer");
    screen.await("No game of the library");
    screen.click("Moves");
    CHECK_THAT(screen.text(), has("Engine") && !has("No game"));
}

TEST_CASE("A solved exercise can be stepped through and explained, and an open one cannot") {
    SessionFixture session(OpenPractice{{.kind = training::CardKind::lesson, .theme = "fork"}},
                           {.has_keyboard = true});
    CHECK_THAT(session.type("why"), has("That is for afterwards"));
    session.type({"Nc7", "Nxa8", "previous", "previous"});
    CHECK_THAT(session.type("why"), has("For White, knight to c7 is the best move"));
}

TEST_CASE("One game is told as one to a person, and in the fixed words to a script") {
    const ClubPlayer ann;
    SessionConfig config = ann.config();
    config.is_watched = GENERATE(true, false);
    CHECK_THAT(SessionFixture(OpenLibrary{"bob"}, config).settle(),
               has(config.is_watched ? "Found: 1 game\n" : "Found: 1 games\n"));
}

} // namespace

} // namespace heatmate::app
