#pragma once

#include "core/move.hpp"
#include "core/score.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// One part of a sentence: plain words, or a chess object that a view can speak, click or draw.
struct Span {
    enum class Kind : std::uint8_t { words, move, square, piece, score, users_text };

    Kind kind = Kind::words;
    std::string written;
    /// The span's wording for a screen reader, such as "knight f3" for "Nf3".
    std::string spoken;
    /// The span's wording for a beginner who cannot read notation, if that differs from `written`.
    std::optional<std::string> for_beginners{};
    /// The squares to point out on the board. For a square or a piece, both are the same.
    std::optional<Move> squares{};

    bool operator==(const Span&) const = default;
};

/// A sentence as a list of spans. The parts keep their meaning until they are shown, so no view
/// ever searches a sentence for moves, and a file named "Nf3" is not read out as one.
class Text {
public:
    Text() = default;
    Text(const char* words);
    Text(const std::string& words);
    /// Words that differ between the screen and a screen reader.
    Text(std::string written, std::string spoken);
    explicit Text(Span span);

    const std::vector<Span>& spans() const { return spans_; }
    bool empty() const { return spans_.empty(); }
    std::string written() const;
    std::string spoken() const;
    /// The same sentence with its moves written in words, such as "knight to f3".
    Text for_beginners() const;

    Text& operator+=(const Text& more);
    bool operator==(const Text&) const = default;

private:
    std::vector<Span> spans_;
};

Text operator+(Text first, const Text& second);

/// Words for a screen reader only. They say what sighted users see on the board.
Text speech_only(std::string words);
/// A text that the user wrote, such as a name or a note.
Text users_text(const std::string& text);
Text square_text(Square square);
/// The words that name a piece, such as "the knight on c3", linked to the square that it is on.
Text piece_text(const std::string& words, Square square);
/// A score that is written as "+0.35" and spoken as "White is slightly better, by 0.4 pawns".
Text evaluation_text(Score for_white);
/// A score in words, such as "Black is better, by 1.8 pawns". Speech synthesisers drop the sign of
/// a number.
std::string score_in_words(Score for_white);

/// Joins the texts that are not empty.
Text join_texts(const std::vector<Text>& parts, const Text& separator);
/// Joins texts as an English list: "a", "a or b", "a, b or c".
Text list_texts(const std::vector<Text>& parts, const std::string& conjunction);

} // namespace heatmate
