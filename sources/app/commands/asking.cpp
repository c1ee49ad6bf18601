#include "app/commands/table_commands.hpp"
#include "notation/board_words.hpp"
#include "notation/move_words.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

/// The words of a question that say something: "is on the e4?" is "e4".
std::vector<std::string> key_words(std::string_view question) {
    std::vector<std::string> words = split_words(to_lower(replace_all(question, "?", " ")));
    std::erase_if(words, [](const std::string& word) {
        return is_one_of(word, {"is", "are", "on", "at", "in", "the", "square", "stands"});
    });
    return words;
}

void tell_rank(Table& table, std::string_view argument) {
    const auto rank = argument.size() == 1 ? parse_rank(argument.front()) : std::nullopt;
    table.context.say(rank ? rank_in_words(table.board().setup(), *rank)
                           : "A rank is a number from 1 to 8.");
}

void tell_file(Table& table, std::string_view argument) {
    const auto file = argument.size() == 1 ? parse_file(argument.front()) : std::nullopt;
    table.context.say(file ? file_in_words(table.board().setup(), *file)
                           : "A file is a letter from a to h.");
}

void tell_attackers(Table& table, std::string_view argument) {
    const auto square = parse_square(join(key_words(argument), ""));
    table.context.say(square ? attackers_in_words(table.board(), *square)
                             : "Name a square, as in: attacks e4.");
}

/// "what is on e4", and the other questions that begin with that word.
void tell_square(Table& table, std::string_view argument) {
    std::vector<std::string> words = key_words(argument);
    if (std::erase(words, "attacks") + std::erase(words, "defends") > 0)
        tell_attackers(table, join(words, ""));
    else if (std::erase(words, "rank") > 0)
        tell_rank(table, join(words, "").substr(0, 1));
    else if (std::erase(words, "file") > 0)
        tell_file(table, join(words, ""));
    else if (const auto square = parse_square(join(words, "")))
        table.context.say(square_in_words(table.board().setup(), *square));
    else
        table.context.say("Name a square, as in: what is on e4.");
}

void tell_whereabouts(Table& table, std::string_view argument) {
    const Setup position = table.board().setup();
    const Color own = table.pupil.value_or(position.side_to_move);
    Color color = own;
    std::optional<PieceKind> kind;
    for (const std::string& word : key_words(argument)) {
        if (word == "white" || word == "black") {
            color = word == "white" ? Color::white : Color::black;
        } else if (is_one_of(word,
                             {"their", "his", "her", "its", "enemy", "opponent", "opponent's"})) {
            color = opposite(own);
        } else if (!is_one_of(word, {"my", "pieces"}) && !(kind = parse_kind_word(word))) {
            table.context.say(in_quotes(word) + " is not a piece. Try: where are my knights.");
            return;
        }
    }
    table.context.say(kind ? men_in_words(position, {color, *kind})
                           : side_in_words(position, color));
}

void tell_last_move(Table& table, std::string_view /*unused*/) {
    const PgnMove* last = table.cursor.last_move();
    if (last == nullptr || !last->move) {
        table.context.say("No move has been played yet.");
        return;
    }
    Board board = table.board();
    board.undo();
    table.context.say("The last move was " + name_of(board.side_to_move()) + " " +
                      move_in_words(board, *last->move) + ".");
}

void tell_turn(Table& table, std::string_view /*unused*/) {
    table.context.say(table.picture().status + ".");
}

void tell_clocks(Table& table, std::string_view /*unused*/) {
    using namespace std::chrono_literals;
    if (table.referee == nullptr || !table.referee->game().time_control()) {
        table.context.say("This game has no clocks.");
        return;
    }
    std::vector<std::string> sentences;
    for (const Color color : both_colors) {
        const Milliseconds left =
            std::max(table.referee->time_left(color, table.context.now()), 0ms);
        sentences.push_back(name_of(color) + " has " +
                            (left < 1min ? "" : counted(left / 1min, "minute") + " ") +
                            counted(left % 1min / 1s, "second") + ".");
    }
    table.context.say(join(sentences, " "));
}

} // namespace

CommandRows<Table> asking_commands() {
    using enum Effect;
    return {
        {"what square what's whats", "SQUARE", "what is on a square: what is on e4", looks,
         tell_square},
        {"rank", "N", "what is on a rank", looks, tell_rank},
        {"file", "LETTER", "what is on a file", looks, tell_file},
        {"where find", "[PIECE]", "where are my knights, where is the black king", looks,
         tell_whereabouts},
        {"attacks attackers", "SQUARE", "what attacks and defends a square", looks, tell_attackers},
        {"last repeat", "[move]", "the last move, in words", looks, tell_last_move},
        {"whose turn", "[turn]", "who is to move", looks, tell_turn},
        {"clock clocks time", "", "the time that each side has left", looks, tell_clocks},
    };
}

} // namespace heatmate::app
