#include "online/sync.hpp"
#include "support/catch.hpp"
#include "support/online_fixture.hpp"

namespace heatmate::online {

namespace {

using Fault = MockFault::Kind;

struct SyncFixture : OnlineFixture {
    Network network = sites.network();
    std::chrono::system_clock::time_point now = std::chrono::system_clock::now();

    SyncFixture() {
        for (int number = 0; number < 40; ++number)
            sites.put_game(number);
    }

    SyncResult sync_of(const std::string& source) {
        const auto note = [this](const std::string& message) { home.told += message; };
        return sync({{*parse_source(source)}},
                    {network,
                     {.folders = home.folders, .wall_clock = [this] { return now; }},
                     {},
                     note})
            ->front();
    }
};

TEST_CASE_METHOD(SyncFixture, "A name is given once, and a later sync fetches only what is new") {
    const std::string source = GENERATE("lichess:Ann", "chesscom:Ann");
    const ProgramRun first = run({"sync", source});
    CHECK(first.status == 0);
    CHECK_THAT(first.out, has("Imported: 40") && has("you are Ann"));
    sites.put_game(41);
    sites.server().take_requests();
    CHECK_THAT(run({"sync"}).out, has("Imported: 1"));
    CHECK(sites.server().take_requests().size() <= 2);
    CHECK(sync_of(source).report.duplicates <= 20);
    CHECK(game_count() == 41);
}

TEST_CASE_METHOD(SyncFixture,
                 "Another player's games do not become mine, and a source can be forgotten") {
    CHECK_THAT(run({"sync", "lichess:ann", "--other"}).out, has("Imported: 40") && !has("you are"));
    CHECK(run({"sync", "--forget", "lichess:ANN"}).status == 0);
    CHECK_THAT(run({"sync"}).errors, has("say whose games"));
    CHECK(game_count() == 40);
}

TEST_CASE_METHOD(SyncFixture,
                 "Whatever goes wrong is named, and the next sync loses and doubles nothing") {
    const auto [source, part] = GENERATE(
        table<std::string, std::string>({{"lichess:ann", "/games/"}, {"chesscom:ann", "/02/pgn"}}));
    const auto [fault, cause] =
        GENERATE(table<MockFault, std::string>({{{Fault::cut, 1000}, "was cut"},
                                                {{Fault::stall, 1000}, "stopped answering"},
                                                {{Fault::status, 429}, "pause (429)"},
                                                {{Fault::status, 302}, "302"},
                                                {{Fault::status, 503}, "503"},
                                                {{Fault::nonsense}, "not a game"}}));
    sites.server().spoil(part, fault);
    network.patience = fault.kind == Fault::stall ? Milliseconds{1500} : network.patience;
    const SyncResult spoiled = sync_of(source);
    REQUIRE(spoiled.failure);
    CHECK_THAT(spoiled.failure->message, has(cause) && !has("\x1b"));
    network = sites.network();
    const SyncResult next = sync_of(source);
    CHECK_FALSE(next.failure);
    CHECK(spoiled.report.games + next.report.games == 40);
    CHECK(game_count() == 40);
    CHECK(home.told.empty() == (fault.number != 429));
}

TEST_CASE_METHOD(SyncFixture,
                 "A running game stays out, however long it runs, and comes when it is over") {
    sites.put_game(1, "1. d4 *");
    sites.put_game(2, "1. e4 1-0", "Atomic");
    CHECK_THAT(run({"sync", "lichess:ann"}).out, has("Imported: 38") &&
                                                     has("1 game of other variants") &&
                                                     has("Still being played: 1"));
    CHECK_THAT(run({"sync", "lichess.org/10000100"}).errors, has("still being played"));
    sites.put_game(1, "1. d4 d5 0-1");
    CHECK_THAT(run({"sync"}).out, has("Imported: 1"));
    CHECK(game_count() == 39);
}

TEST_CASE_METHOD(SyncFixture,
                 "An unknown name, a private study and no network each name their cause") {
    CHECK_THAT(run({"sync", "lichess:nobody"}).errors, has("Lichess has no player"));
    CHECK_THAT(run({"sync", "chesscom:nobody"}).errors, has("Chess.com has no player"));
    CHECK_THAT(run({"sync", "lichess.org/study/AbCd1234"}).errors, has("the study is private"));
    CHECK(SyncState::read(home.folders)->sources.empty());
    network.addresses[Site::lichess] =
        "http://127.0.0.1:" + std::to_string(Socket::listening().port());
    CHECK_THAT(sync_of("lichess:ann").failure.value().message, has("no network"));
}

TEST_CASE_METHOD(SyncFixture, "A study is a repertoire that follows its source") {
    store_token(home.folders, {"lip_ann"});
    const std::string tags = "[Event \"Mine: Open games\"]\n[Orientation \"white\"]\n\n";
    sites.put_study(tags + "1. e4 e5 2. Nf3 *\n");
    CHECK(run({"sync", "https://lichess.org/study/AbCd1234"}).status == 0);
    sites.put_study(tags + "1. d4 d5 2. c4 *\n");
    CHECK(run({"sync"}).status == 0);
    sites.server().spoil("/study/", {Fault::nonsense});
    CHECK(run({"sync"}).status == 1);
    CHECK_THAT(run({"train", "openings"}, "solution\n").out, has("d4") && !has("Nf3"));
}

TEST_CASE_METHOD(
    SyncFixture,
    "The token is kept if it is good, is in no message, and goes only where it is needed") {
    CHECK_THAT(run({"login"}, "lip_eve\n").errors, has("401") && !has("lip_eve"));
    CHECK(stored_token(home.folders).secret.empty());
    CHECK_THAT(run({"login"}, " lip_ann\r\n").out, has("logged in as ann") && !has("lip_ann"));
    sites.server().spoil("/account", {Fault::status, 302});
    CHECK_THAT(run({"online"}).errors, has("302") && !has("lip_ann") && !has("\x1b"));
    run({"sync", "lichess:ann", "chesscom:ann"});
    for (MockRequest& request : sites.server().take_requests())
        CHECK(request.headers["authorization"].empty() == (request.path != "/api/account"));
    CHECK(run({"logout"}).status == 0);
    CHECK_THAT(run({"online"}).errors, has("heatmate login"));
}

TEST_CASE("The stored sources of format 1 open whole") {
    const auto state = SyncState::read({.games = project_path("tests/data/format-1-online")});
    REQUIRE(state->sources.size() == 3);
    CHECK(state->sources[0].position == 1'579'564'800'000);
    CHECK(state->sources[0].running == std::vector<std::string>{"10000100"});
    CHECK(state->sources[1].owner == Owner::other);
    CHECK(state->sources[1].etag == "W/\"2016\"");
    CHECK(state->sources[2].source.kind == Source::Kind::study);
    CHECK(state->arrival.value().games == 38);
}

} // namespace

} // namespace heatmate::online
