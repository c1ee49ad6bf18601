#include "app/play/commands.hpp"
#include "app/session.hpp"
#include "bots/match/match.hpp"
#include "bots/match/openings.hpp"
#include "core/text.hpp"
#include "rules/legality.hpp"
#include "uci/protocol.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/line/line_printer.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include <sys/resource.h>
#include <unistd.h>

// Long random use, for the sanitizers to watch: soak games|typing|uci COUNT.

namespace heatmate {
namespace {

void expect(bool holds, const std::string& promise) {
    if (!holds)
        throw std::logic_error("broken: " + promise);
}

/// Shows the peak memory at each tenth of the way, where growth would be seen.
void show_progress(int done, int count) {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    if (done % std::max(count / 10, 1) == 0)
        std::cout << done << " of " << count << ", peak " << usage.ru_maxrss / 1024 << " MB"
                  << std::endl;
}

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
                             varied_openings(1, random),
                             1,
                             {},
                             {random.next_seed()}};
        expect(play_match(plan, {}, [](const MatchGame&, const Tally&) {}).games() == 2,
               "each game ends");
        show_progress(done, count);
    }
}

std::string random_line(const Scene& scene, Random& random) {
    constexpr std::array fragments{"",
                                   "",
                                   "1",
                                   "2",
                                   "3",
                                   "4",
                                   "5",
                                   "6",
                                   "7",
                                   "0",
                                   "h",
                                   "r",
                                   "y",
                                   "n",
                                   "back",
                                   "on",
                                   "off",
                                   "e2",
                                   "e4",
                                   "knights",
                                   "letters",
                                   "speech",
                                   "960",
                                   "5+3",
                                   "2...",
                                   "-1",
                                   "99999999999999999999",
                                   "4k3/P7/8/8/8/8/7p/R3K3 w Q -"};
    const std::size_t kind = random.below(10);
    if (kind < 5 && !scene.question && !scene.reaches.empty())
        if (const Reach reach = random.pick(scene.reaches); !reach.targets.empty())
            return to_uci(Move{reach.from, random.pick(reach.targets)});
    if (kind < 8 && !scene.question) {
        const app::Command command = random.pick(app::play_commands().commands());
        return command.name() + " " + (command.argument.empty() ? "" : random.pick(fragments));
    }
    std::string junk;
    for (std::size_t length = kind == 9 ? random.below(30) : 0; length > 0; --length)
        junk += static_cast<char>(random.below(256));
    // No junk may name a file outside the scratch folder.
    return junk.empty() ? random.pick(fragments) : replace_all(junk, "/", "");
}

void soak_typing(int count, Random& random) {
    const std::filesystem::path home =
        std::filesystem::temp_directory_path() / ("heatmate-soak-" + std::to_string(::getpid()));
    std::filesystem::create_directories(home);
    std::filesystem::current_path(home);
    std::optional<app::Session> session;
    views::ScreenState screen;
    for (int done = 1; done <= count; ++done) {
        if (!session || session->exit())
            session.emplace(app::Surroundings{
                .seed = random.next_seed(),
                .folders = {home, home / std::to_string(done / 1000), home / "settings"},
                .is_watched = random.below(4) == 0});
        session->handle(intent::Typed{random_line(session->scene(), random)});
        // Mostly the bot or the coach may finish; sometimes it is interrupted.
        for (std::size_t patience = random.below(40); !session->awaits_person(); session->tick()) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            if (patience-- == 0) {
                session->interrupt();
                break;
            }
        }
        const std::vector<Event> events = session->take_events();
        screen.take_in(events, session->scene());
        for (const Event& event : events)
            expect(views::printed(event, {screen.scene.appearance.style}).find('\x1b') ==
                       std::string::npos,
                   "no escape is printed");
        if (done % 16 == 0) {
            views::draw_screen(screen);
            screen.page.reset();
        }
        show_progress(done, count);
    }
    session.reset();
    std::filesystem::remove_all(home);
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
        uci::Protocol protocol(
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
        {"games", soak_games}, {"typing", soak_typing}, {"uci", soak_uci}};
    if (count != 3 || !soaks.contains(words[1]) || !parse_in_range(words[2], 1, 100'000'000)) {
        std::cerr << "Usage: soak games|typing|uci COUNT\n";
        return 2;
    }
    Random random(Seed{1});
    soaks.at(words[1])(std::stoi(words[2]), random);
}
