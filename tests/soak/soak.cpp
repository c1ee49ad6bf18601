#include "soak/soak.hpp"

#include "bots/match/match.hpp"
#include "bots/match/openings.hpp"
#include "core/text.hpp"
#include "uci/protocol.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include <sys/resource.h>

// Long random use, for the sanitizers to watch: soak games|use|uci COUNT.

namespace heatmate {

void expect(bool holds, const std::string& promise) {
    if (!holds)
        throw std::logic_error("broken: " + promise);
}

void show_progress(int done, int count) {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    if (done % std::max(count / 10, 1) == 0)
        std::cout << done << " of " << count << ", peak " << usage.ru_maxrss / 1024 << " MB"
                  << std::endl;
}

namespace {

void soak_games(int count, Random& random) {
    std::vector<std::string> bots{"random", "heatmap", "depth:1", "depth:2", "engine"};
    for (int level = 1; level <= level_count; ++level)
        bots.push_back("level:" + std::to_string(level));
    for (int done = 2; done <= count; done += 2) {
        // The short clock keeps the strong bots quick, and lets flags fall too.
        const MatchPlan plan{*parse_player(random.pick(bots)),
                             *parse_player(random.pick(bots)),
                             2,
                             TimeControl{Milliseconds{60}, Milliseconds{1}},
                             book_openings(random),
                             1,
                             {},
                             {random.next_seed()}};
        expect(play_match(plan, {}, [](const MatchGame&, const MatchScore&) {}).games() == 2,
               "each game ends");
        show_progress(done, count);
    }
}

void soak_uci(int count, Random& random) {
    constexpr std::array commands{"go infinite",
                                  "go ponder wtime 50 btime 50",
                                  "go nodes 3000",
                                  "go movetime 3",
                                  "stop",
                                  "stop",
                                  "ponderhit",
                                  "isready",
                                  "ucinewgame",
                                  "position startpos moves e2e4",
                                  "position fen 8/8/4k3/8/8/3RK3/6p1/8 w",
                                  "position nonsense",
                                  "setoption name Hash value 1",
                                  "setoption name Hash value 2",
                                  "setoption name Threads value 2",
                                  "setoption name Threads value 3",
                                  "setoption name MultiPV value 2",
                                  "setoption name Clear Hash"};
    int searches = 0;
    int moves = 0;
    {
        uci::UciProtocol protocol(
            [&](const std::string& line) { moves += line.starts_with("bestmove") ? 1 : 0; },
            random.next_seed());
        protocol.handle("setoption name Threads value 2");
        for (int done = 1; done <= count; ++done) {
            const std::string_view command = random.pick(commands);
            searches += command.starts_with("go") ? 1 : 0;
            protocol.handle(command);
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
            show_progress(done, count);
        }
    }
    expect(moves == searches, "each go gets one bestmove");
}

} // namespace
} // namespace heatmate

int main(int count, char** words) {
    using namespace heatmate;
    const std::map<std::string, void (*)(int, Random&)> soaks{
        {"games", soak_games}, {"use", soak_use}, {"uci", soak_uci}};
    if (count != 3 || !soaks.contains(words[1]) || !parse_in_range(words[2], 1, 100'000'000)) {
        std::cerr << "Usage: soak games|use|uci COUNT\n";
        return 2;
    }
    Random random(Seed{1});
    soaks.at(words[1])(std::stoi(words[2]), random);
}
