#include "bots/outside/outside_engine.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <system_error>

namespace heatmate {

namespace {

constexpr std::size_t longest_engine_line = 1024UL * 1024;
constexpr Milliseconds time_to_obey{500};

std::string position_request(const Game& game) {
    const std::string start =
        game.start() == standard_setup() ? "startpos" : "fen " + to_fen(game.start());
    return "position " + start +
           (game.turns().empty() ? "" : " moves " + to_uci(game.line().moves)) + "\n";
}

std::string go_request(const Game& game) {
    const auto number = [](Milliseconds time) {
        return std::to_string(std::max<std::int64_t>(time.count(), 0));
    };
    if (!game.time_control())
        return "go movetime " + number(untimed_move_time) + "\n";
    const std::string increment = number(game.time_control()->increment);
    return "go wtime " + number(game.time_left(Color::white)) + " btime " +
           number(game.time_left(Color::black)) + " winc " + increment + " binc " + increment +
           "\n";
}

/// What an "info" line says of the search, with as much of its line as is legal.
std::optional<engine::Report> report_in(const std::vector<std::string>& words, Board board) {
    const auto number_after = [&](std::string_view key) -> std::optional<int> {
        const auto found = std::ranges::find(words, key);
        return words.end() - found > 1 ? parse_in_range(found[1], -100'000, 100'000) : std::nullopt;
    };
    engine::Variation line{Score::of_centipawns(number_after("cp").value_or(0)), {}};
    if (const auto mate = number_after("mate"))
        line.score = *mate > 0 ? Score::mating_in(*mate) : Score::mated_in(-*mate);
    for (auto word = std::ranges::find(words, "pv"); words.end() - word > 1; ++word) {
        const auto move = parse_uci(word[1]);
        if (!move || !is_legal(board, *move))
            break;
        board.play(*move);
        line.moves.push_back(*move);
    }
    if (line.moves.empty())
        return std::nullopt;
    return engine::Report{.depth = number_after("depth").value_or(0), .lines = {line}};
}

} // namespace

OutsideEngine::~OutsideEngine() {
    constexpr Milliseconds time_to_quit{100};
    if (process_)
        static_cast<void>(ask("quit\n", "", time_to_quit, {}));
}

std::optional<BotFailure> OutsideEngine::get_ready(const Thinking& thinking) {
    if (process_)
        return std::nullopt;
    try {
        process_.emplace(command_.words);
    } catch (const std::system_error& error) {
        return give_up(BotFailure::Kind::broken, "cannot be started: " + error.code().message());
    }
    std::vector<std::string> offered;
    const auto note_option = [&](const Words& words) {
        if (words.front() == "option" && words.size() > 2 && words[2] != "type")
            offered.push_back(to_lower(
                join({words.begin() + 2, std::find(words.begin() + 2, words.end(), "type")}, " ")));
    };
    if (const auto greeting = ask("uci\n", "uciok", patience_, thinking.stop, note_option);
        !greeting)
        return greeting.error();
    std::string request;
    for (const auto& [name, value] : command_.settings) {
        if (std::ranges::count(offered, to_lower(name)) == 0)
            return give_up(BotFailure::Kind::broken, "has no option " + in_quotes(name));
        request += "setoption name " + name + (value.empty() ? "" : " value " + value) + "\n";
    }
    const auto ready = ask(request + "ucinewgame\nisready\n", "readyok", patience_, thinking.stop);
    return ready ? std::nullopt : std::optional(ready.error());
}

BotMove OutsideEngine::choose_move(const Game& game, const Thinking& thinking) {
    if (const auto failure = get_ready(thinking))
        return *failure;
    const auto pass_on_progress = [&](const Words& words) {
        if (thinking.on_progress && words.front() == "info")
            if (const auto report = report_in(words, game.board()))
                thinking.on_progress(*report);
    };
    const Milliseconds time = game.time_control()
                                  ? game.time_left(game.board().side_to_move()) + time_to_obey
                                  : untimed_move_time + patience_;
    const auto answer = ask(position_request(game) + go_request(game), "bestmove", time,
                            thinking.stop, pass_on_progress);
    if (!answer)
        return answer.error();
    const std::string text = answer->size() > 1 ? (*answer)[1] : "";
    if (const auto move = parse_uci(text); move && is_legal(game.board(), *move))
        return *move;
    return give_up(BotFailure::Kind::broken, "played the illegal move " + in_quotes(text));
}

Expected<OutsideEngine::Words, BotFailure>
OutsideEngine::ask(const std::string& request, std::string_view answer, Milliseconds time,
                   const std::stop_token& stop, const Listener& listen) {
    Instant deadline = steady_now() + time;
    const std::stop_callback wake(stop, [this] { waiter_.wake(); });
    // A failed write shows below, as the end of its output or as silence.
    process_->send(request, time_to_obey);
    platform::LineReader& output = process_->output();
    for (bool was_told_to_stop = false; !output.at_end();) {
        while (const auto line = output.take_line(longest_engine_line)) {
            Words words = split_words(line->text);
            if (!words.empty() && words.front() == answer)
                return words;
            if (!words.empty() && listen)
                listen(words);
        }
        if (stop.stop_requested() && !std::exchange(was_told_to_stop, true)) {
            process_->send("stop\n", time_to_obey);
            deadline = std::min(deadline, steady_now() + time_to_obey);
        }
        if (steady_now() >= deadline)
            return give_up(BotFailure::Kind::silent,
                           "did not answer in time with " + std::string(answer));
        if (!output.at_end() &&
            waiter_.wait(&output.source(), time_between(steady_now(), deadline) + Milliseconds{1}))
            output.fill();
    }
    return give_up(BotFailure::Kind::broken, "ended without saying " + std::string(answer));
}

BotFailure OutsideEngine::give_up(BotFailure::Kind kind, const std::string& what) {
    process_.reset();
    return {kind, "the engine " + command_.name() + " " + what};
}

} // namespace heatmate
