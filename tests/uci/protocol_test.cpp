#include "core/text.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"
#include "uci/protocol.hpp"

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::uci {

namespace {

using namespace std::chrono_literals;

/// The GUI's end. Its clock goes on by a millisecond whenever the engine looks at it.
class Gui {
public:
    void send(std::initializer_list<std::string> lines) {
        for (const std::string& line : lines)
            protocol_.handle(line);
    }

    /// The next output line with this prefix; empty if none comes.
    std::string await(std::string_view start, Milliseconds timeout = 30s) {
        std::unique_lock lock(mutex_);
        std::string found;
        arrived_.wait_for(lock, timeout, [&] {
            while (read_ < lines_.size() && found.empty())
                if (lines_[read_++].starts_with(start))
                    found = lines_[read_ - 1];
            return !found.empty();
        });
        return found;
    }

    std::string best_move() { return split_words(await("bestmove") + " ? ?")[1]; }
    bool holds_its_move() { return await("bestmove", 60ms).empty(); }
    Milliseconds time_used() const { return Milliseconds{ticks_}; }

    std::string transcript() {
        const std::scoped_lock lock(mutex_);
        return join(lines_, "\n");
    }

private:
    void receive(const std::string& line) {
        const std::scoped_lock lock(mutex_);
        lines_.push_back(line);
        arrived_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::vector<std::string> lines_;
    std::size_t read_ = 0;
    std::atomic<int> ticks_ = 0;
    uci::UciProtocol protocol_{[this](const std::string& line) { receive(line); }, Seed{1},
                               [this] { return Instant{} + Milliseconds{++ticks_}; }};
};

const std::string indian = "position startpos moves d2d4 g8f6";
const std::string back_rank = "position fen 6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 29";
const std::string mated = "position fen 3R2k1/5ppp/8/8/8/8/8/6K1 b - - 1 29";

bool is_legal_on(const Board& board, const std::string& text) {
    return parse_uci(text) && is_legal(board, *parse_uci(text));
}

bool is_legal_after(std::string_view moves, const std::string& text) {
    return is_legal_on(game_of(moves).board(), text);
}

TEST_CASE("Under UCI_Chess960 the king castles onto its rook, and else by two files", "[threads]") {
    const std::string mate_by_castling = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1";
    Gui gui;
    gui.send({"setoption name UCI_Chess960 value true", mate_by_castling,
              "go depth 3 searchmoves e1h1", "setoption name UCI_Chess960 value false",
              mate_by_castling, "go depth 3 searchmoves e1h1"});
    CHECK(gui.best_move() == "e1h1");
    CHECK(gui.best_move() == "e1g1");
}

TEST_CASE("Odd clocks get a legal move within their time") {
    struct TimingCase {
        const char* go;
        Milliseconds least;
        Milliseconds most;
    };
    const TimingCase timing = GENERATE(
        TimingCase{"go wtime -40 btime 9000 winc 0 binc 0", 0ms, 9ms},
        TimingCase{"go wtime 2000 btime -95000 winc 0 binc 0", 20ms, 1000ms},
        TimingCase{"go wtime 0 btime 0", 0ms, 9ms}, TimingCase{"go wtime 1 btime 1", 0ms, 9ms},
        TimingCase{"go wtime 200 btime 200 winc 5000 binc 5000", 20ms, 180ms},
        TimingCase{"go wtime 400 btime 400 movestogo 1", 100ms, 360ms},
        TimingCase{"go wtime 1000 btime 1000 movestogo 0", 10ms, 500ms},
        TimingCase{"go movetime 150", 150ms, 160ms}, TimingCase{"go movetime 0", 0ms, 9ms},
        TimingCase{"go movetime soon", 0ms, 9ms});
    INFO(timing.go);
    Gui gui;
    gui.send({indian, timing.go});
    CHECK(is_legal_after("d4 Nf6", gui.best_move()));
    CHECK(gui.time_used() >= timing.least);
    CHECK(gui.time_used() <= timing.most);
}

TEST_CASE("Black reads its own clock, wherever it stands") {
    Gui gui;
    gui.send({"position startpos moves c2c4", "go btime 200 wtime 900000"});
    CHECK(is_legal_after("c4", gui.best_move()));
    CHECK(gui.time_used() < 180ms);
}

TEST_CASE("What needs no answer gets none", "[threads]") {
    Gui gui;
    gui.send({"stop", "", "xboard", "protover 2", "setoption name hash value 8",
              "setoption name move overhead value 30", "setoption name Clear Hash", "ucinewgame",
              "isready"});
    gui.await("readyok");
    CHECK(gui.holds_its_move());
    CHECK(gui.transcript() == "readyok");
}

TEST_CASE("An infinite search answers isready, and moves only after its own stop") {
    const auto [position, expected] =
        GENERATE(std::pair(indian, ""), std::pair(back_rank, "d1d8"), std::pair(mated, "0000"));
    Gui gui;
    gui.send({position, "stop", "go infinite", "isready"});
    CHECK(gui.await("readyok") == "readyok");
    if (position != indian)
        gui.await("info depth");
    CHECK(gui.holds_its_move());
    gui.send({"stop"});
    const std::string move = gui.best_move();
    CHECK((position == indian ? is_legal_after("d4 Nf6", move) : move == expected));
    CHECK(gui.holds_its_move());
}

TEST_CASE("A stop right after go, and a new search behind it, get a move each", "[threads]") {
    Gui gui;
    gui.send({indian, "go infinite", "stop", indian + " c2c4", "go depth 3"});
    CHECK(is_legal_after("d4 Nf6", gui.best_move()));
    CHECK(is_legal_after("d4 Nf6 c4", gui.best_move()));
}

TEST_CASE("Pondering is silent until ponderhit or stop, even when the search has ended") {
    const auto [position, go] = GENERATE(std::pair(indian, "go ponder wtime 1000 btime 1000"),
                                         std::pair(back_rank, "go ponder movetime 50"));
    Gui gui;
    gui.send({"setoption name Ponder value true", position, go});
    CHECK(gui.holds_its_move());
    const Milliseconds pondered = gui.time_used();
    gui.send({GENERATE("ponderhit", "stop")});
    CHECK(parse_uci(gui.best_move()));
    CHECK(gui.time_used() - pondered < 1000ms);
    gui.send({"position startpos moves d2d4 d7d5", "go wtime 1000 btime 1000"});
    CHECK(is_legal_after("d4 d5", gui.best_move()));
}

TEST_CASE("Positions as GUIs send them get a legal move", "[threads]") {
    const std::string start = Board().fen();
    const auto [position, fen] = GENERATE_COPY(table<std::string, std::string>(
        {{"position startpos moves b1c3 b8c6 c3b1 c6b8 b1c3 b8c6 c3b1 c6b8", start},
         {"position fen 8/5k2/8/8/8/2R5/8/1K6 w - - 104 95", "8/5k2/8/8/8/2R5/8/1K6 w"},
         {"position fen 7k/p7/6K1/8/8/8/8/1R6 b - - 0 70", "7k/p7/6K1/8/8/8/8/1R6 b"},
         {contents_of(project_path("tests/data/uci-long-game.txt")),
          "k2b4/4p2p/7P/5P2/2P1P3/3P1P2/3B2KR/1b6 w - - 44 1051"},
         {"position fen 4k2r/8/8/8/8/8/1p6/R3K3 w Qk - 0 40 moves a1a7 e8g8 e1e2 b2b1n",
          "5rk1/R7/8/8/8/8/4K3/1n6 w"},
         {"position fen r3k3/pp3ppp/8/8/8/8/PP3PPP/4K2R w KQkq - 0 22",
          "r3k3/pp3ppp/8/8/8/8/PP3PPP/4K2R w Kq"},
         {"  position   startpos\tmoves  e2e4 \r", game_of("e4").board().fen()},
         {"position startpos moves", start},
         {"", start}}));
    Gui gui;
    gui.send({position, "go  depth 6"});
    CHECK(is_legal_on(board_from(fen), gui.best_move()));
}

TEST_CASE("Mates and ended games get the one right answer", "[threads]") {
    const auto [position, move, score] = GENERATE(table<std::string, std::string, std::string>(
        {{"position fen 1k6/8/1K6/8/8/8/8/6R1 w - - 99 110", "g1g8", "score mate 1"},
         {"position fen 6k1/5ppp/8/8/8/8/8/3R2K1 b - - moves g8h8", "d1d8", "score mate 1"},
         {"position fen 6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 60", "f7f8n", "score mate 1"},
         {mated, "0000", "score mate 0"},
         {"position fen k7/2Q5/1K6/8/8/8/8/8 b - - 0 60", "0000", "score cp 0"}}));
    Gui gui;
    gui.send({position, "go depth 4"});
    CHECK(gui.best_move() == move);
    CHECK_THAT(gui.transcript(), has(score));
    gui.send({"isready"});
    CHECK(gui.await("readyok") == "readyok");
}

TEST_CASE("A bad position is named, and gets the null move", "[threads]") {
    const auto [position, cause] = GENERATE(table<std::string, std::string>(
        {{"position startpos moves e2e4 e7e5 e1g1 g8f6", "e1g1"},
         {"position fen 5rk1/5ppp/8/8/8/8/5PPP/3R4 w - - 0 1", "king"},
         {"position fen 4k3/8/8/1B6/8/8/4P3/6K1 w - - 0 1", "check"},
         {"position", "startpos"}}));
    Gui gui;
    gui.send({position, "isready", "go depth 2"});
    CHECK_THAT(gui.await("info string"), has(cause));
    CHECK(gui.best_move() == "0000");
}

TEST_CASE("A bad option is named, and the engine plays on", "[threads]") {
    const auto [option, cause] = GENERATE(table<std::string, std::string>(
        {{"BookFile value no such folder/my book.bin", "no such folder/my book.bin"},
         {"UCI_Opponent value none none human Player A", "UCI_Opponent"},
         {"Hash value 0", "from 1 to"},
         {"Ponder value maybe", "true or false"}}));
    Gui gui;
    gui.send({"setoption name " + option, indian, "go depth 2"});
    CHECK_THAT(gui.await("info string"), has(cause));
    CHECK(is_legal_after("d4 Nf6", gui.best_move()));
}

TEST_CASE("MultiPV, searchmoves, perft, the book and a limited strength do as they say",
          "[threads]") {
    Gui gui;
    gui.send({"setoption name MultiPV value 3", "setoption name Threads value 2",
              "go searchmoves a2a3 h2h4 depth 5"});
    CHECK(is_one_of(gui.best_move(), {"a2a3", "h2h4"}));
    CHECK_THAT(gui.transcript(), has("multipv 2") && !has("multipv 3"));
    gui.send({"go perft 3"});
    CHECK(gui.await("Nodes") == "Nodes searched: 8902");
    gui.send({"setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1000",
              "go wtime 9000000 btime 9000000"});
    CHECK(is_legal_after("", gui.best_move()));
    gui.send({"setoption name OwnBook value true", "go depth 9"});
    CHECK_THAT(gui.await(""), has("bestmove"));
}

TEST_CASE("The end of input and quit end the program, from the menu too", "[threads]") {
    const std::vector<std::string> words =
        GENERATE(std::vector<std::string>{"uci"}, std::vector<std::string>{});
    const std::string ending =
        GENERATE("", "go infinite\r\n", "go infinite\nquit\n", "go depth 3\n");
    const ProgramRun run = invoke_program(words, "uci\r\nisready\r\n" + ending);
    CHECK(run.status == 0);
    CHECK(lines_starting(run.out, "uciok") == 1);
    CHECK(lines_starting(run.out, "readyok") == 1);
    CHECK(lines_starting(run.out, "bestmove") == (ending.empty() ? 0 : 1));
}

TEST_CASE("A line past the limit is refused by name", "[threads]") {
    CHECK_THAT(
        invoke_program({"uci"}, "position " + std::string(uci::longest_line, 'x') + "\nisready\n")
            .out,
        has("1 MiB") && has("readyok"));
}

TEST_CASE("Only infinite and ponder wait for stop", "[threads]") {
    Gui gui;
    gui.send({"position fen 7k/8/5K2/8/8/8/8/6Q1 w", GENERATE("go depth 100", "go")});
    CHECK(gui.best_move() == "g1g7");
}

TEST_CASE("At a reduced level the last line that is told begins with the move that is played",
          "[threads]") {
    Gui gui;
    gui.send({"setoption name Skill Level value 3", indian});
    for (int round = 0; round < 12; ++round) {
        gui.send({"go depth 3"});
        const std::string move = gui.best_move();
        const std::string told = gui.transcript();
        REQUIRE(told.substr(told.rfind(" pv ") + 4, 4) == move);
    }
}

TEST_CASE("A mate from the tables comes with its whole line", "[threads]") {
    const std::string fen = GENERATE("8/8/8/4k3/8/8/8/KR6 w", "8/8/8/8/8/k7/6P1/K7 w");
    Gui gui;
    gui.send({"position fen " + fen, "go depth 1"});
    const std::string info = gui.await("info depth 1");
    CHECK(is_checkmate(game_of(info.substr(info.find(" pv ") + 4), board_from(fen)).board()));
}

TEST_CASE("A mate in one is played when the fifty moves are up", "[threads]") {
    Gui gui;
    gui.send({"position fen 1k6/8/1K6/8/8/8/8/6R1 w - - 100 110", "go depth 4"});
    CHECK(gui.best_move() == "g1g8");
}

TEST_CASE("An unknown word in a position is skipped, unless it could be a move", "[threads]") {
    Gui gui;
    gui.send({"position joho startpos joho moves d2d4 joho g8f6", "go depth 1",
              "position fen 6k1/5ppp/8/8/8/8/8/3R2K1 b - - 0 29 joho moves g8h8", "go depth 3",
              "position startpos moves d2d4 Nf6", "go depth 1"});
    CHECK(is_legal_after("d4 Nf6", gui.best_move()));
    CHECK(gui.best_move() == "d1d8");
    CHECK(gui.best_move() == "0000");
}

} // namespace

} // namespace heatmate::uci
