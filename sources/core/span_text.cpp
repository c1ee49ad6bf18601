#include "core/span_text.hpp"

#include "core/text.hpp"

#include <cstdlib>
#include <utility>

namespace heatmate {

Text::Text(const char* words) : Text(std::string(words)) {}

Text::Text(const std::string& words) : Text(words, words) {}

Text::Text(std::string written, std::string spoken)
    : Text(Span{Span::Kind::words, std::move(written), std::move(spoken)}) {}

Text::Text(Span span) {
    if (!span.written.empty() || !span.spoken.empty())
        spans_.push_back(std::move(span));
}

std::string Text::written() const {
    std::string text;
    for (const Span& span : spans_)
        text += span.written;
    return text;
}

std::string Text::spoken() const {
    std::string text;
    for (const Span& span : spans_)
        text += span.spoken;
    return text;
}

Text Text::for_beginners() const {
    Text plain = *this;
    std::string before;
    for (Span& span : plain.spans_) {
        const bool starts_sentence = before.empty() || before.ends_with(". ");
        if (span.for_beginners)
            span.written = starts_sentence ? capitalized(*span.for_beginners) : *span.for_beginners;
        before += span.written;
    }
    return plain;
}

Text& Text::operator+=(const Text& more) {
    spans_.insert(spans_.end(), more.spans_.begin(), more.spans_.end());
    return *this;
}

Text operator+(Text first, const Text& second) {
    first += second;
    return first;
}

Text speech_only(std::string words) {
    return {"", std::move(words)};
}

Text users_text(const std::string& text) {
    return Text(Span{Span::Kind::users_text, text, text});
}

Text square_text(Square square) {
    return Text(
        Span{Span::Kind::square, name_of(square), name_of(square), {}, Move{square, square}});
}

Text piece_text(const std::string& words, Square square) {
    return Text(Span{Span::Kind::piece, words, words, {}, Move{square, square}});
}

Text evaluation_text(Score for_white) {
    return Text(Span{Span::Kind::score, to_string(for_white), score_in_words(for_white)});
}

std::string score_in_words(Score for_white) {
    const std::string verdict = capitalized(verdict_on(for_white));
    const bool has_leader = !for_white.is_mate() && !for_white.is_tablebase_result() &&
                            verdict_on(for_white) != verdict_on(Score());
    return verdict +
           (has_leader
                ? ", by " + with_decimals(std::abs(for_white.centipawns()) / 100.0, 1) + " pawns"
                : "");
}

Text join_texts(const std::vector<Text>& parts, const Text& separator) {
    Text text;
    for (const Text& part : parts) {
        if (!text.empty() && !part.empty())
            text += separator;
        text += part;
    }
    return text;
}

Text list_texts(const std::vector<Text>& parts, const std::string& conjunction) {
    if (parts.size() < 2)
        return join_texts(parts, "");
    return join_texts({parts.begin(), parts.end() - 1}, ", ") + (" " + conjunction + " ") +
           parts.back();
}

} // namespace heatmate
