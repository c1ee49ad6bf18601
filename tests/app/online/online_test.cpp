#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/online_fixture.hpp"
#include "support/screen_fixture.hpp"

namespace heatmate {

namespace {

/// A copy of the program that is logged in to the mock.
class OnlineUser {
public:
    OnlineUser(const HomeFixture& home, const MockSites& sites, const std::string& name,
               app::Destination beginning = app::OpenOnline{})
        : fixture_(std::move(beginning), config_for(home, sites, name)) {}

    /// Types a line without waiting for its turn, and returns what is printed at once.
    std::string type(const std::string& line) {
        fixture_.session().handle(intent::TypedLine{line});
        fixture_.session().tick();
        return printed_ = fixture_.printed_so_far();
    }

    /// Whether a text is printed, since the last line was typed or soon.
    bool sees(const std::string& text) {
        for (const Instant end = steady_now() + std::chrono::seconds{20};
             printed_.find(text) == std::string::npos; printed_ += fixture_.let_pass({})) {
            if (steady_now() > end) {
                UNSCOPED_INFO(printed_);
                return false;
            }
            std::this_thread::sleep_for(Milliseconds{1});
        }
        printed_.erase(0, printed_.find(text) + text.size());
        return true;
    }

    SessionFixture& fixture() { return fixture_; }

private:
    static app::SessionConfig config_for(const HomeFixture& home, const MockSites& sites,
                                         const std::string& name) {
        online::store_token(home.folders, {"lip_" + name});
        return {.folders = home.folders, .has_keyboard = true, .network = sites.network()};
    }

    SessionFixture fixture_;
    std::string printed_;
};

/// Ann, in a game after 1. e4 e5. The test plays Bob.
struct RunningGame : OnlineFixture {
    std::string id = sites.start_game();
    OnlineUser ann{home, sites, "ann"};

    RunningGame() {
        REQUIRE(ann.sees("You have White against bob"));
        play("e4", "e7e5");
    }

    void bob(const std::string& action, const std::string& text = "") {
        REQUIRE(sites.post("bob", "/api/board/game/" + id + "/" + action, text) == 200);
    }

    void play(const std::string& mine, const std::string& reply) {
        ann.type(mine);
        REQUIRE(ann.sees("White plays " + mine));
        bob("move/" + reply);
        REQUIRE(ann.sees("Black plays"));
    }
};

TEST_CASE("Two copies find each other, play through a cut, and each keeps the game once",
          "[threads]") {
    const bool is_challenge = GENERATE(false, true);
    OnlineFixture first;
    const HomeFixture second;
    {
        OnlineUser ann(first.home, first.sites, "ann");
        OnlineUser bob(second, first.sites, "bob");
        REQUIRE((ann.sees("You are on Lichess as ann") && bob.sees("as bob")));
        ann.type(is_challenge ? "challenge bob" : "seek");
        REQUIRE((!is_challenge || bob.sees("challenges you: 10+5, casual")));
        bob.type(is_challenge ? "accept" : "seek");
        REQUIRE((ann.sees("Black: ") && bob.sees("Black: ")));
        const bool ann_begins = ann.fixture().board_state().bottom == Color::white;
        for (int ply = 0; const std::string move : {"f3", "e5", "g4", "Qh4#"}) {
            if (ply == 2)
                first.sites.cut_streams();
            ((ply++ % 2 == 0) == ann_begins ? ann : bob).type(move);
            REQUIRE((ann.sees("plays " + move) && bob.sees("plays " + move)));
        }
        CHECK((ann.sees("Result: 0-1 (checkmate)") && bob.sees("Result: 0-1 (checkmate)")));
    }
    CHECK(first.game_count() == 1);
    // Lichess's own export says more about the same game.
    first.home.import(replace_all(first.run({"find", "--output", "-"}).out, "Qh4#",
                                  "Qh4# { [%eval #0] [%clk 0:09:00] }"));
    CHECK(first.game_count() == 1);
}

TEST_CASE_METHOD(RunningGame,
                 "No command of any screen gives help in a game, or leaves it unasked") {
    std::set<std::string> names;
    for (const std::string& line : split(run({"reference", "markdown"}).out, '\n'))
        if (line.starts_with("| `") && !line.starts_with("| `-"))
            names.insert(line.substr(3, line.find_first_of("` ", 3) - 3));
    REQUIRE(names.size() > 100);
    for (const char* allowed :
         {"draw",   "takeback", "decline", "resign", "abort", "claim", "chat",   "bell",
          "say",    "board",    "flip",    "what",   "where", "last",  "clock",  "back",
          "next",   "goto",     "start",   "end",    "help",  "again", "screen", "f",
          "speech", "ascii",    "style",   "menu",   "quit",  "undo"})
        names.erase(allowed);
    // Here these are other words for stepping through the game, and for `where`.
    for (const char* synonym : {"continue", "forward", "go", "previous", "replay", "find"})
        names.erase(synonym);
    for (const std::string& name : std::set(names))
        names.insert({name + " on", name + " Qh8"});
    names.insert(
        {"who is winning", "is my queen safe", "give me a hint", "maybe knight f3 is good"});
    const std::string fen = ann.fixture().fen();
    sites.server().take_requests();
    for (const std::string& line : names) {
        const std::string answer = ann.type(line);
        INFO(line + ": " + answer);
        CHECK(std::ranges::count(answer, '\n') == 1);
        CHECK_THAT(answer, has("wait until") || has("Not understood") || has("Illegal move"));
        REQUIRE(ann.fixture().fen() == fen);
        CHECK(ann.fixture().session().scene().title_note == "Lichess, rated");
    }
    CHECK_FALSE(ann.fixture().board_state().score);
    CHECK(sites.server().take_requests().empty());
}

TEST_CASE_METHOD(RunningGame, "Other copies give no help until the game is over") {
    for (const char* subcommand : {"analyze", "insights", "explore", "study", "play"})
        CHECK_THAT(run({subcommand}).errors, has("no help is allowed"));
    CHECK_THAT(run({"uci"}, "position startpos\ngo depth 1\n").out, has("bestmove 0000"));
    OnlineUser other(home, sites, "ann", app::StudyOptions{});
    other.fixture().let_pass({});
    CHECK_THAT(other.type("lines"), has("no help is allowed"));
    CHECK_FALSE(other.fixture().session().scene().board_state);
    bob("resign");
    CHECK(ann.sees("Result: 1-0 (resignation)"));
    CHECK(other.sees("You can go on"));
    ann.type("review");
    CHECK(ann.fixture().session().scene().title_note != "Lichess, rated");
}

TEST_CASE_METHOD(RunningGame,
                 "Resigning and leaving ask first, and a restart finds the game again") {
    for (const char* line : {"resign", "quit", "menu"}) {
        ann.type(line);
        CHECK(ann.fixture().session().scene().question);
        ann.type("no");
    }
    play("Nf3", "b8c6");
    CHECK_THAT(run({"online", "--continue"}, "resign\nyes\n").out,
               has("Black plays Nc6") && has("Result: 0-1 (resignation)"));
}

TEST_CASE_METHOD(RunningGame, "Offers are told, and can be taken or declined") {
    bob("takeback/yes");
    REQUIRE(ann.sees("asks to take a move back"));
    ann.type("takeback");
    REQUIRE(ann.sees("1 half-move taken back"));
    bob("move/c7c5");
    REQUIRE(ann.sees("Black plays c5"));
    bob("draw/yes");
    REQUIRE(ann.sees("offers a draw"));
    ann.type("draw");
    CHECK(ann.sees("Result: 1/2-1/2 (agreement)"));
}

TEST_CASE_METHOD(RunningGame,
                 "The chat is hidden until it is asked for, stays text, and only say sends it") {
    bob("chat", "hello \\u001b[2J");
    ann.type("good luck to you");
    play("Nf3", "b8c6");
    CHECK_THAT(ann.type("chat on"), has("bob says: hello") && !has("\x1b") && !has("good luck"));
    ann.type("say \"a&b=c\" 100%");
    CHECK(ann.sees("ann says: \"a&b=c\" 100%"));
}

TEST_CASE_METHOD(RunningGame,
                 "A premove is played when its turn comes, and a refused move is taken back") {
    sites.server().spoil("/move/", {MockFault::Kind::status, 429});
    ann.type("d4");
    CHECK(ann.sees("Your move is not confirmed"));
    ann.type("Nf3");
    REQUIRE(ann.sees("White plays Nf3"));
    ann.fixture().session().handle(intent::PlayMove{*parse_uci("f1c4")});
    bob("move/b8c6");
    CHECK(ann.sees("White plays Bc4"));
}

TEST_CASE_METHOD(RunningGame, "The bell rings for a move that comes after a wait") {
    const Milliseconds wait{GENERATE(1000, 6000)};
    ann.type("Nf3");
    REQUIRE(ann.sees("White plays Nf3"));
    ann.fixture().move_clock(wait);
    bob("move/b8c6");
    ann.fixture().wait_for_person();
    const auto is_bell = [](const Event& event) { return std::holds_alternative<RingBell>(event); };
    CHECK(std::ranges::any_of(ann.fixture().session().take_events(), is_bell) ==
          (wait.count() == 6000));
}

TEST_CASE_METHOD(RunningGame,
                 "Nonsense changes nothing, and a win can be claimed from one who has left") {
    for (const char* line : {"<html>", R"({"type":"gameState","moves":"e2e5","status":"started"})"})
        sites.announce(id, line);
    REQUIRE(ann.sees("Connected again"));
    play("Nf3", "b8c6");
    sites.announce(id, R"({"type":"opponentGone","gone":true,"claimWinInSeconds":0})");
    REQUIRE(ann.sees("type claim"));
    const auto [line, result] =
        GENERATE(table<std::string, std::string>({{"claim", "1-0"}, {"claim draw", "1/2-1/2"}}));
    ann.type(line);
    CHECK(ann.sees("Result: " + result + " (abandonment)"));
}

TEST_CASE_METHOD(RunningGame, "A game that the server ends for cheating is not called abandoned") {
    sites.announce(id,
                   R"({"type":"gameState","moves":"e2e4 e7e5","status":"cheat","winner":"white"})");
    CHECK(ann.sees("Result: 1-0 (adjudication)"));
}

TEST_CASE("After a 429 only what the clock waits for is sent") {
    MockSites sites;
    online::Network network = sites.network();
    network.rate_limit_pause = std::chrono::minutes{1};
    const online::Lichess lichess(network, {"lip_ann"});
    const std::string id = sites.start_game();
    sites.server().spoil("/chat", {MockFault::Kind::status, 429});
    CHECK(lichess.send(online::Lichess::chat(id, "hi"), {}));
    sites.server().take_requests();
    CHECK_THAT(lichess.send(online::Lichess::chat(id, "hi"), {}).value().message,
               has("try again in"));
    CHECK_THAT(lichess.look_for_game({}, {}).value().message, has("try again in"));
    CHECK(sites.server().take_requests().empty());
    CHECK_FALSE(lichess.send(online::Lichess::play_move(id, *parse_uci("e2e4")), {}));
}

TEST_CASE("The lobby outlasts a failed first request, and says why its stream keeps ending") {
    OnlineFixture fixture;
    fixture.sites.retry_pause = Milliseconds{300};
    fixture.sites.server().spoil("/api/account", {MockFault::Kind::status, 502});
    for (int cut = 0; cut < 8; ++cut)
        fixture.sites.server().spoil("/stream/event", {MockFault::Kind::cut, 0});
    OnlineUser ann(fixture.home, fixture.sites, "ann");
    CHECK((ann.sees("as ann") && ann.sees("another program uses the same token")));
}

TEST_CASE("A challenge keeps its number, and one's own is cancelled on the server") {
    OnlineFixture fixture;
    OnlineUser ann(fixture.home, fixture.sites, "ann");
    REQUIRE(ann.sees("as ann"));
    ann.type("challenge bob");
    const auto challenge = [&](const std::string& type, const std::string& id) {
        fixture.sites.announce("ann", R"({"type":")" + type + R"(","challenge":{"id":")" + id +
                                          R"(","challenger":{"name":"cy"}}})");
    };
    const auto is_asked = [&](const std::string& path) {
        for (const Instant end = steady_now() + std::chrono::seconds{20}; steady_now() < end;
             ann.fixture().move_clock({}))
            if (const auto requests = fixture.sites.server().take_requests();
                std::ranges::count(requests, path, &MockRequest::path) > 0)
                return true;
        return false;
    };
    REQUIRE(is_asked("/api/challenge/bob"));
    fixture.sites.announce(
        "ann", R"({"type":"challenge","challenge":{"id":"challeng","challenger":{"name":"ann"}}})");
    challenge("challenge", "first");
    challenge("challenge", "second");
    challenge("challengeCanceled", "first");
    challenge("challenge", "third");
    REQUIRE(ann.sees("accept 3"));
    ann.type("decline 2");
    CHECK(is_asked("/api/challenge/second/decline"));
    ann.type("challenge bob");
    CHECK(is_asked("/api/challenge/challeng/cancel"));
}

TEST_CASE("Chess960 is played from the server's position, and an aborted game is not kept") {
    OnlineFixture fixture;
    fixture.sites.start_game("rapid", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    OnlineUser ann(fixture.home, fixture.sites, "ann");
    REQUIRE(ann.sees("Black: bob"));
    ann.type("Ne3");
    REQUIRE(ann.sees("White plays Ne3"));
    ann.type("abort");
    CHECK(ann.sees("Result: * (aborted)"));
    CHECK(fixture.game_count() == 0);
}

TEST_CASE("A correspondence game has no coach, and never enters the library while it runs") {
    OnlineFixture fixture;
    fixture.sites.start_game("correspondence");
    OnlineUser ann(fixture.home, fixture.sites, "ann");
    REQUIRE(ann.sees("by correspondence"));
    ann.type("continue");
    REQUIRE(ann.sees("Black: bob"));
    CHECK_THAT(ann.type("hint"), has("online game"));
    CHECK_THAT(ann.type("review"), has("wait until"));
    CHECK(fixture.game_count() == 0);
}

TEST_CASE("Terms that Lichess would refuse are refused with the reason") {
    OnlineFixture fixture;
    CHECK_THAT(fixture.run({"online", "--clock", "5+0"}).errors, has("blitz needs a challenge"));
    CHECK_THAT(fixture.run({"online", "bob", "--clock", "1+0"}).errors, has("bullet"));
    CHECK_THAT(fixture.run({"online", "bob/../x"}).errors, has("is no name"));
    CHECK(fixture.sites.server().take_requests().empty());
    online::store_token(fixture.home.folders, {"lip_ann"});
    CHECK_THAT(fixture.run({"online", "eve"}, "e4\n").errors, has("no player"));
    fixture.sites.server().spoil("/stream/event", {MockFault::Kind::status, 401});
    CHECK_THAT(fixture.run({"online"}, "e4\n").errors, has("heatmate login"));
}

TEST_CASE("The start screen fetches my games, and then says what came") {
    OnlineFixture fixture;
    fixture.sites.put_game(1, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    app::SessionConfig config = on_full_screen();
    config.folders = fixture.home.folders;
    config.network = fixture.sites.network();
    ScreenFixture screen(app::GoToMenu{}, {}, config);
    screen.await("Fetch my online games");
    screen.click("Fetch my online games");
    for (const char* answer : {"ann", "l", "yes"})
        screen.type(answer);
    screen.await("1 new game came from Lichess");
    screen.await("accuracy was");
    CHECK_THAT(screen.text(), has("Fetch my new games"));
}

} // namespace

} // namespace heatmate
