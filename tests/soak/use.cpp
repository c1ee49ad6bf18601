#include "app/dialogs/loading.hpp"
#include "app/session.hpp"
#include "core/text.hpp"
#include "library/import.hpp"
#include "notation/pgn/game_record.hpp"
#include "soak/soak.hpp"
#include "views/fullscreen/controls.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/line/line_printer.hpp"

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <unistd.h>

namespace heatmate {
namespace {

const std::vector<std::string> fragments = split(
    "||1|2|3|4|5|6|7|0|h|r|y|n|t|a|g|i|p|m|back|on|off|e2|e4|knights|white|black|Ke1 Qd1 e2|KQ|!?|"
    "letters|speech|960|5+3|2...|-1|99999999999999999999|my losses|review 1|games.pgn|puzzles.csv|"
    "next|previous|games|learn|progress|analyse|date|week|black lost|bot|bots|clock 3+2|e2 "
    "e4|import games.pgn|1. e4 e5 (1... c5) 2. Nf3 {why}|who is winning|4k3/P7/8/8/8/8/7p/R3K3 w Q "
    "-",
    '|');

/// Games with mistakes of the player's own, for the library, the coach and the repertoire.
constexpr std::string_view games = R"([White "Ann"] [Black "Player"] [Date "2024.03.10"]
1. e4 e5 2. Qh5 Nc6 (2... d6 { Solid } 3. Bc4) 3. Bc4 Nf6 4. Qxf7# 1-0

[White "Player"] [Black "Ann"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1
)";

/// Someone who does anything that the screen offers, and much that it does not.
class Monkey {
public:
    Monkey(const DataPaths& folders, Random& random)
        : random_(random), session_(surroundings_in(folders), beginning()) {
        resize();
        look();
    }

    bool has_left() const { return session_.exit().has_value(); }
    /// The tab and the titles of the panels, which tell the screens apart.
    std::string whereabouts() const {
        const Scene& scene = screen_.scene;
        if (const Question* dialog = screen_.dialog())
            return dialog->form ? "a form" : "a dialog";
        std::string screen = name_of(scene.tab) + ":";
        for (const Panel& panel : scene.panels)
            if (!panel.title.empty())
                screen += " " + std::string(split_first_word(panel.title).first);
        return screen;
    }

    void act() {
        if (one_in(100))
            resize();
        if (one_in(3))
            point_or_press();
        else
            session_.handle(intent::TypedLine{line()});
        look();
    }

private:
    bool one_in(std::size_t count) { return random_.below(count) == 0; }
    int below(int count) { return static_cast<int>(random_.below(count)); }

    app::SessionConfig surroundings_in(const DataPaths& folders) {
        const bool is_full_screen = one_in(2);
        return {
            .seed = random_.next_seed(),
            .settings = {.fullscreen = is_full_screen ? OnOff::on : OnOff::off, .me = {"Player"}},
            .folders = folders,
            .is_watched = one_in(4),
            .has_keyboard = is_full_screen || one_in(2),

            .effort = coach::NodeBudget::glance};
    }

    app::Destination beginning() {
        using namespace app;
        Game game;
        for (const std::string& move : split_words("f2f3 e7e5 g2g4 d8h4"))
            game.play(*parse_uci(move));
        NewGameOptions review = plan_to_load(record_of(game));
        review.source = NewGameOptions::StartedFrom::loaded_for_review;
        return random_.pick(std::vector<Destination>{
            GoToMenu{}, GoToMenu{}, StudyOptions{}, OpenLibrary{}, OpenInsights{}, OpenPractice{},
            NewGameOptions{.players = {PlayerSpec(), {PlayerKind::level, 1}},
                           .rating_rule = RatingRule::rated},
            review, OpenPractice{{.kind = static_cast<training::CardKind>(below(5))}},
            OpenPractice{{.file = one_in(2) ? "games.pgn" : "puzzles.csv"}},
            OpenPositionEditor{standard_setup(), Color::white, [](const Board&) {}}});
    }

    void resize() {
        screen_.size = {40 + below(140), 12 + below(50)};
        screen_.depth = one_in(3) ? views::ColorDepth::none : views::ColorDepth::full;
        screen_.has_unicode = !one_in(3);
    }

    std::string line() {
        const Scene& scene = screen_.scene;
        if (!scene.destinations.empty() && one_in(2))
            if (const LegalDestinations reach = random_.pick(scene.destinations);
                !reach.targets.empty())
                return to_uci(Move{reach.from, random_.pick(reach.targets)});
        if (scene.question && !scene.question->choices.empty() && one_in(2))
            return random_.pick(scene.question->choices).key;
        if (!scene.commands.empty() && !one_in(4))
            return random_.pick(scene.commands)->full_name() +
                   (one_in(2) ? "" : " " + random_.pick(fragments));
        return one_in(4) ? junk() : random_.pick(fragments);
    }

    /// It names no file outside the scratch folder.
    std::string junk() {
        std::string bytes;
        for (int length = below(30); length > 0; --length)
            bytes += static_cast<char>(below(256));
        return replace_all(bytes, "/", "");
    }

    void point_or_press() {
        using namespace views;
        const ScreenFrame frame = draw_screen(screen_);
        const auto somewhere = [&] {
            return frame.hotspots.empty() || one_in(5)
                       ? ScreenPoint{below(screen_.size.columns), below(screen_.size.rows)}
                       : random_.pick(frame.hotspots).box.corner;
        };
        const ScreenPoint point = somewhere();
        const ScreenPoint other = somewhere();
        const auto key =
            static_cast<KeyPress::Code>(below(index_of(KeyPress::Code::page_down) + 1));
        const std::vector<std::vector<Input>> gestures{
            {MouseEvent{MouseEvent::Action::press, point},
             MouseEvent{MouseEvent::Action::release, point}},
            {MouseEvent{MouseEvent::Action::press, point},
             MouseEvent{MouseEvent::Action::release, point}},
            {MouseEvent{MouseEvent::Action::press, point},
             MouseEvent{MouseEvent::Action::drag, other},
             MouseEvent{MouseEvent::Action::release, other}},
            {MouseEvent{one_in(2) ? MouseEvent::Action::wheel_up : MouseEvent::Action::wheel_down,
                        point}},
            {KeyPress{key, static_cast<char32_t>(
                               random_.pick(std::array{'a', 'u', 'w', ' ', '?', '>'}))}},
            {MouseEvent{MouseEvent::Action::press, point, MouseEvent::Button::right},
             MouseEvent{MouseEvent::Action::release, other, MouseEvent::Button::right}},
            {PasteEvent{line()}},
            {PasteEvent{line()}, KeyPress{KeyPress::Code::enter}}};
        for (const Input& input : random_.pick(gestures))
            if (const auto intent = handle_input(input, screen_, frame))
                session_.handle(*intent);
    }

    /// Mostly the bot or the coach may finish; sometimes it is interrupted.
    void look() {
        for (int patience = below(one_in(3) ? 40 : 2000); !session_.awaits_person();
             session_.tick()) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            if (patience-- == 0) {
                session_.interrupt();
                break;
            }
        }
        session_.tick();
        const std::vector<Event> events = session_.take_events();
        screen_.take_in(events, session_.scene());
        if (screen_.scene.appearance.wants_full_screen())
            session_.set_visible_panels(views::draw_screen(screen_).visible_panels);
        for (const Panel& panel : screen_.scene.panels)
            expect(views::printed(Narration{panel.widgets}, {DisplayStyle::speech}).find('\x1b') ==
                       std::string::npos,
                   "no escape is spoken");
        for (const Event& event : events)
            expect(views::printed(event, {screen_.scene.appearance.style}).find('\x1b') ==
                       std::string::npos,
                   "no escape is printed");
    }

    Random& random_;
    app::Session session_;
    views::ScreenState screen_;
};

/// A home with files to load. It lies deep enough that ".." is scratch too.
DataPaths move_into(const std::filesystem::path& home, const std::filesystem::path& puzzles) {
    std::filesystem::create_directories(home);
    std::filesystem::current_path(home);
    std::filesystem::copy_file(puzzles, "puzzles.csv");
    std::ofstream("games.pgn") << games;
    DataPaths folders{home, home / "data", home / "settings", home / "cache"};
    library::import_games(folders, {library::ImportSource::of_path(home / "games.pgn", {})}, {},
                          [](const std::string&) {});
    return folders;
}

} // namespace

void soak_use(int count, Random& random) {
    constexpr int acts_to_see_all = 10'000;
    constexpr int acts_in_a_sitting = 100;
    constexpr int acts_in_a_home = 20 * acts_in_a_sitting;
    const std::filesystem::path puzzles = std::filesystem::absolute("tests/data/puzzles.csv");
    const std::filesystem::path scratch =
        std::filesystem::temp_directory_path() / ("heatmate-soak-" + std::to_string(::getpid()));
    // Junk that is taken for the name of an engine must find no program.
    ::setenv("PATH", scratch.c_str(), 1); // NOLINT(concurrency-mt-unsafe): no thread runs yet.
    std::map<std::string, int> visits;
    DataPaths folders;
    std::optional<Monkey> monkey;
    for (int done = 0; done < count; show_progress(++done, count)) {
        if (done % acts_in_a_sitting == 0)
            monkey.reset();
        if (done % acts_in_a_home == 0)
            folders = move_into(scratch / std::to_string(done), puzzles);
        while (!monkey || monkey->has_left())
            monkey.emplace(folders, random);
        ++visits[monkey->whereabouts()];
        monkey->act();
    }
    monkey.reset();
    std::filesystem::remove_all(scratch);
    for (const auto& [screen, acts] : visits)
        std::cout << acts << " in " << screen << std::endl;
    for (const char* screen :
         {"a form", "a dialog", "play: New Continue Next Today", "play: Moves", "play: You Moves",
          "play: Coach Moves", "learn: Today Practise Puzzles Lessons Endings",
          "learn: Lesson Coach", "learn: Exercise Coach Moves", "games: Games",
          "analyse: Coach Moves Engine Explorer People", "analyse: Pieces", "progress: What Your"})
        expect(count < acts_to_see_all || visits.contains(screen),
               std::string("a visit to ") + screen);
}

} // namespace heatmate
