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

/// The piece that a board code stands for: "bn", or the letter alone for the user's own.
std::optional<ColoredPiece> piece_from_code(std::string_view code, Color own) {
    const bool has_side = code.size() == 2 && (code.front() == 'w' || code.front() == 'b');
    const auto kind = has_side || code.size() == 1 ? parse_kind(code.back()) : std::nullopt;
    if (!kind)
        return std::nullopt;
    return ColoredPiece{!has_side ? own : code.front() == 'w' ? Color::white : Color::black, *kind};
}

std::string code_in_words(std::string code, ColoredPiece piece) {
    code.back() = letter_of(piece.kind);
    return code + " is a " + (code.size() == 1 ? name_of(piece.kind) : name_of(piece)) + ".";
}

} // namespace

std::string rank_answer(const BoardQuestion& query, std::string_view question) {
    const auto rank = question.size() == 1 ? parse_rank(question.front()) : std::nullopt;
    return rank ? rank_in_words(query.position, *rank) : "A rank is a number from 1 to 8.";
}

std::string file_answer(const BoardQuestion& query, std::string_view question) {
    const auto file = question.size() == 1 ? parse_file(question.front()) : std::nullopt;
    return file ? file_in_words(query.position, *file) : "A file is a letter from a to h.";
}

std::string attackers_answer(const BoardQuestion& query, std::string_view question) {
    const auto square = parse_square(join(key_words(question), ""));
    const auto board = Board::from_setup(query.position);
    if (!board)
        return "That needs a sound position, but " + board.error().message + ".";
    return square ? attackers_in_words(*board, *square) : "Name a square, as in: attacks e4.";
}

/// "what is on e4", and the other questions that begin with that word.
std::string square_answer(const BoardQuestion& query, std::string_view question) {
    std::vector<std::string> words = key_words(question);
    if (std::erase(words, "attacks") + std::erase(words, "defends") > 0)
        return attackers_answer(query, join(words, ""));
    if (std::erase(words, "rank") > 0)
        return rank_answer(query, join(words, "").substr(0, 1));
    if (std::erase(words, "file") > 0)
        return file_answer(query, join(words, ""));
    std::erase_if(words, [](const std::string& word) {
        return is_one_of(word, {"does", "do", "mean", "means", "a"});
    });
    const std::string word = join(words, "");
    if (const auto piece = piece_from_code(word, query.own))
        return code_in_words(word, *piece) + " " + pieces_in_words(query.position, *piece);
    const auto square = parse_square(join(key_words(question), ""));
    return square ? square_in_words(query.position, *square)
                  : "Name a square or a piece, as in: what is on e4, what is bN. Or type help.";
}

std::string piece_location_answer(const BoardQuestion& query, std::string_view question) {
    Color color = query.own;
    std::optional<PieceKind> kind;
    for (const std::string& word : key_words(question)) {
        if (const auto side = side_named(word))
            color = *side;
        else if (is_one_of(word, {"their", "his", "her", "its", "enemy", "opponent", "opponent's"}))
            color = opposite(query.own);
        else if (!is_one_of(word, {"my", "pieces"}) && !(kind = parse_kind_word(word)))
            return in_quotes(word) + " is not a piece. Try: where are my knights. Or type help.";
    }
    return kind ? pieces_in_words(query.position, {color, *kind})
                : side_in_words(query.position, color);
}

} // namespace heatmate::app
