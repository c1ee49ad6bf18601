#include "core/text.hpp"
#include "notation/board_words.hpp"
#include "notation/move_words.hpp"
#include "ui/commands/command.hpp"
#include "ui/game/game_scene.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::ui {

namespace {

/// The words of a question that say something: "is on the e4?" is "e4".
std::vector<std::string> key_words(std::string_view question) {
    std::vector<std::string> words = split_words(to_lower(replace_all(question, "?", " ")));
    std::erase_if(words, [](const std::string& word) {
        return is_one_of(word, {"is", "are", "on", "at", "in", "the", "square", "stands"});
    });
    return words;
}

void tell_rank(GameController& controller, std::string_view argument) {
    const auto rank = argument.size() == 1 ? parse_rank(argument.front()) : std::nullopt;
    controller.context().say(rank ? rank_in_words(controller.board().setup(), *rank)
                                  : "A rank is a number from 1 to 8.");
}

void tell_file(GameController& controller, std::string_view argument) {
    const auto file = argument.size() == 1 ? parse_file(argument.front()) : std::nullopt;
    controller.context().say(file ? file_in_words(controller.board().setup(), *file)
                                  : "A file is a letter from a to h.");
}

void tell_attackers(GameController& controller, std::string_view argument) {
    const auto square = parse_square(join(key_words(argument), ""));
    controller.context().say(square ? attackers_in_words(controller.board(), *square)
                                    : "Name a square, as in: attacks e4.");
}

/// "what is on e4", and the other questions that begin with that word.
void tell_square(GameController& controller, std::string_view argument) {
    std::vector<std::string> words = key_words(argument);
    if (std::erase(words, "attacks") + std::erase(words, "defends") > 0)
        tell_attackers(controller, join(words, ""));
    else if (std::erase(words, "rank") > 0)
        tell_rank(controller, join(words, "").substr(0, 1));
    else if (std::erase(words, "file") > 0)
        tell_file(controller, join(words, ""));
    else if (const auto square = parse_square(join(words, "")))
        controller.context().say(square_in_words(controller.board().setup(), *square));
    else
        controller.context().say("Name a square, as in: what is on e4.");
}

void tell_whereabouts(GameController& controller, std::string_view argument) {
    const Setup position = controller.board().setup();
    const Color own = controller.seats().pupil().value_or(position.side_to_move);
    Color color = own;
    std::optional<PieceKind> kind;
    for (const std::string& word : key_words(argument)) {
        if (word == "white" || word == "black") {
            color = word == "white" ? Color::white : Color::black;
        } else if (is_one_of(word,
                             {"their", "his", "her", "its", "enemy", "opponent", "opponent's"})) {
            color = opposite(own);
        } else if (!is_one_of(word, {"my", "pieces"}) && !(kind = parse_kind_word(word))) {
            controller.context().say(in_quotes(word) +
                                     " is not a piece. Try: where are my knights.");
            return;
        }
    }
    controller.context().say(kind ? men_in_words(position, {color, *kind})
                                  : side_in_words(position, color));
}

void tell_last_move(GameController& controller, std::string_view /*unused*/) {
    const Game& game = controller.timeline().viewed();
    if (game.turns().empty()) {
        controller.context().say("No move has been played yet.");
        return;
    }
    Board board = game.board();
    board.undo();
    controller.context().say("The last move was " + name_of(board.side_to_move()) + " " +
                             move_in_words(board, game.turns().back().move) + ".");
}

void tell_turn(GameController& controller, std::string_view /*unused*/) {
    controller.context().say(scene_of(controller).status + ".");
}

void tell_clocks(GameController& controller, std::string_view /*unused*/) {
    using namespace std::chrono_literals;
    std::vector<std::string> sentences;
    for (const Color color : both_colors) {
        const Milliseconds left = std::max(controller.time_left(color), 0ms);
        sentences.push_back(name_of(color) + " has " +
                            (left < 1min ? "" : counted(left / 1min, "minute") + " ") +
                            counted(left % 1min / 1s, "second") + ".");
    }
    controller.context().say(controller.game().time_control() ? join(sentences, " ")
                                                              : "This game has no clocks.");
}

} // namespace

CommandGroup asking_commands() {
    return {
        "Asking",
        {
            {"what",
             "SQUARE",
             "what is on a square: what is on e4",
             When::always,
             tell_square,
             {"square", "what's", "whats"}},
            {"rank", "N", "what is on a rank", When::always, tell_rank},
            {"file", "LETTER", "what is on a file", When::always, tell_file},
            {"where",
             "[PIECE]",
             "where are my knights, where is the black king",
             When::always,
             tell_whereabouts,
             {"find"}},
            {"attacks",
             "SQUARE",
             "what attacks and defends a square",
             When::always,
             tell_attackers,
             {"attackers"}},
            {"last", "[move]", "the last move, in words", When::always, tell_last_move, {"repeat"}},
            {"whose", "[turn]", "who is to move", When::always, tell_turn, {"turn"}},
            {"clock",
             "",
             "the time that each side has left",
             When::always,
             tell_clocks,
             {"clocks", "time"}},
        }};
}

} // namespace heatmate::ui
