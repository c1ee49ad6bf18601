// Whole sessions, compared word for word with recorded transcripts. After an intended change, `make
// transcripts` records them again, and the diff shows what changed.

#include "core/text.hpp"
#include "notation/pgn/game_record.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/program_run.hpp"
#include "support/recorded.hpp"
#include "support/session_fixture.hpp"
#include "views/line/line_view.hpp"

#include <sstream>
#include <string>

namespace heatmate::cli {

namespace {

using namespace std::chrono_literals;

/// What the line view prints, with what was typed in between.
class Transcript {
public:
    Transcript(DisplayStyle style, app::Destination beginning, bool is_watched = false)
        : fixture_(std::move(beginning),
                   {.settings = {.style = style},
                    .folders = {home_.path(), home_.path() / "games", home_.path() / "settings"},
                    .is_watched = is_watched}) {
        write_file(home_.path() / "annotated.pgn",
                   contents_of(project_path("tests/data/transcripts/annotated.pgn")));
        present();
    }

    /// The lines are separated by semicolons.
    Transcript& type(std::string_view lines) {
        for (const std::string& line : split(lines, ';')) {
            out_ << "    typed: " << in_quotes(trim(line)) << '\n';
            fixture_.session().handle(intent::TypedLine{std::string(trim(line))});
            present();
        }
        return *this;
    }

    Transcript& let_pass(std::chrono::seconds time) {
        out_ << "    " << time.count() << " s pass\n";
        fixture_.move_clock(time);
        present();
        return *this;
    }

    Transcript& show_file(const std::string& name) {
        out_ << "    " << name << " holds:\n" << contents_of(home_.path() / name);
        return *this;
    }

    void check(const std::string& name) const {
        const std::string today = pgn_date(std::chrono::system_clock::now());
        check_against_record(
            name,
            replace_all(replace_all(replace_all(replace_all(out_.str(), home_.path().string(), "~"),
                                                "~\\", "~/"),
                                    today, "TODAY"),
                        replace_all(today, ".", "-"), "TODAY"));
    }

private:
    void present() {
        fixture_.wait_for_person();
        views::LineView(console_).present(fixture_.session().take_events(),
                                          fixture_.session().scene());
    }

    ScratchFolder home_;
    SessionFixture fixture_;
    platform::LineReader no_input_{platform::FileDescriptor(-1)};
    std::ostringstream out_;
    platform::Console console_{no_input_, out_, out_, {}};
};

std::string name_in(DisplayStyle style, const std::string& subject) {
    return subject + (style == DisplayStyle::speech ? "-by-ear" : "");
}

TEST_CASE("Transcript: the menu, a game against a bot, and the way back to it", "[transcript]") {
    const DisplayStyle style = GENERATE(DisplayStyle::ascii, DisplayStyle::speech);
    Transcript(style, app::GoToMenu{})
        .type("9; 4; 8; ; 7; 1; Ada; back; 2; 13; h; back; h; 1; e4; udno; Ke3; undo; redo; draw")
        .type("menu; 4; level 1; resign; 6; back; q")
        .check(name_in(style, "menu"));
}

TEST_CASE("Transcript: two people look, ask, step and take advice", "[transcript]") {
    const DisplayStyle style = GENERATE(DisplayStyle::letters, DisplayStyle::speech);
    Transcript(style, plan_of("human", "human", game_of("e4 e5 Bc4 Nc6")))
        .type("d1; h5; moves g8; fen; history; what is on e4; rank 5; where are my knights")
        .type("attacks f7; last; whose turn; clock; flip; heatmap; eval; threats; hint; hint")
        .type("guard on; Nf6; fen; no; guard off; score off; back 2; undo; ; goto 1...; start")
        .type("back; end; pause; help undo; help all; Nf6; Qxf7; Ke7; undo; draw; yes; ")
        .check(name_in(style, "two-people"));
}

TEST_CASE("Transcript: clocks, a promotion and a fallen flag", "[transcript]") {
    const DisplayStyle style = GENERATE(DisplayStyle::letters, DisplayStyle::speech);
    const Game game(board_from("8/P6k/8/8/8/8/7P/K7 w"), TimeControl{60s, 2s});
    Transcript(style, plan_of("human", "human", game))
        .let_pass(5s)
        .type("a8; king; rook; clock")
        .let_pass(55s)
        .let_pass(5s)
        .type("save ~/flag.pgn; save ~/flag.pgn; no; undo; rematch; quit")
        .show_file("flag.pgn")
        .check(name_in(style, "clocks"));
}

TEST_CASE("Transcript: two bots, a move at a time and in a series", "[transcript]") {
    Transcript(DisplayStyle::speech, app::GoToMenu{})
        .type("5; 7k/8/6K1/8/8/8/8/R7 w; 3; depth:2; depth:3; 0; 2; menu")
        .type("3; h; r; step; 1; ; step; e4; pace 2; undo; draw; resign")
        .check("two-bots-by-ear");
}

TEST_CASE("Transcript: a loaded game is stepped through, reviewed and retried", "[transcript]") {
    const DisplayStyle style = GENERATE(DisplayStyle::letters, DisplayStyle::speech);
    Transcript(style, app::GoToMenu{}, true)
        .type("5; ~/none.pgn; ~/annotated.pgn; start; next; next 2; goto 3...; end")
        .type("review; what; fen; nonsense; ; retry; ; g8; Ke6; Nf6; g6; ; retry; show; back")
        .type("save ~/reviewed.pgn; quit")
        .show_file("reviewed.pgn")
        .check(name_in(style, "review"));
}

TEST_CASE("Transcript: shallow searches, whose node counts change only if play does",
          "[transcript]") {
    std::string text;
    for (const Board& board : varied_starts())
        if (board.variant() == Variant::standard)
            text += invoke_program({"analyze", "--depth", "8", "--fen", board.fen()}).out;
    check_against_record("node-counts", text);
}

} // namespace

} // namespace heatmate::cli
