#include "app/commands/position_questions.hpp"

#include "core/text.hpp"
#include "notation/board_words.hpp"
#include "notation/move_words.hpp"

#include <vector>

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

} // namespace

std::string rank_answer(const Sight& sight, std::string_view question) {
    const auto rank = question.size() == 1 ? parse_rank(question.front()) : std::nullopt;
    return rank ? rank_in_words(sight.position, *rank) : "A rank is a number from 1 to 8.";
}

std::string file_answer(const Sight& sight, std::string_view question) {
    const auto file = question.size() == 1 ? parse_file(question.front()) : std::nullopt;
    return file ? file_in_words(sight.position, *file) : "A file is a letter from a to h.";
}

std::string attackers_answer(const Sight& sight, std::string_view question) {
    const auto square = parse_square(join(key_words(question), ""));
    const auto board = Board::from_setup(sight.position);
    if (!board)
        return "That needs a sound position, but " + board.error().message + ".";
    return square ? attackers_in_words(*board, *square) : "Name a square, as in: attacks e4.";
}

/// "what is on e4", and the other questions that begin with that word.
std::string square_answer(const Sight& sight, std::string_view question) {
    std::vector<std::string> words = key_words(question);
    if (std::erase(words, "attacks") + std::erase(words, "defends") > 0)
        return attackers_answer(sight, join(words, ""));
    if (std::erase(words, "rank") > 0)
        return rank_answer(sight, join(words, "").substr(0, 1));
    if (std::erase(words, "file") > 0)
        return file_answer(sight, join(words, ""));
    const auto square = parse_square(join(words, ""));
    return square ? square_in_words(sight.position, *square)
                  : "Name a square, as in: what is on e4.";
}

std::string whereabouts_answer(const Sight& sight, std::string_view question) {
    Color color = sight.own;
    std::optional<PieceKind> kind;
    for (const std::string& word : key_words(question)) {
        if (word == "white" || word == "black")
            color = word == "white" ? Color::white : Color::black;
        else if (is_one_of(word, {"their", "his", "her", "its", "enemy", "opponent", "opponent's"}))
            color = opposite(sight.own);
        else if (!is_one_of(word, {"my", "pieces"}) && !(kind = parse_kind_word(word)))
            return in_quotes(word) + " is not a piece. Try: where are my knights.";
    }
    return kind ? men_in_words(sight.position, {color, *kind})
                : side_in_words(sight.position, color);
}

} // namespace heatmate::app
