#include "core/text.hpp"
#include "core/unicode.hpp"
#include "views/line/line_printer.hpp"

namespace heatmate::views {

namespace {

using Sentences = std::vector<std::string>;

std::string as_sentence(const std::string& text) {
    const bool is_closed =
        text.empty() || std::string_view(".?!").find(text.back()) != std::string_view::npos;
    return is_closed ? text : text + ".";
}

/// Without the spaces that line columns up.
std::string row_as_sentence(const std::string& term, const std::string& text) {
    return as_sentence(
        join(split_words(term + (term.empty() || text.empty() ? "" : ": ") + text), " "));
}

struct EventSpeaker {
    Sentences operator()(const Notice& notice) const {
        return {notice.kind == Notice::SentenceOrScriptLine::fixed
                    ? notice.text.spoken
                    : as_sentence(notice.text.spoken)};
    }

    Sentences operator()(const BoardState& /*board_state*/) const { return {}; }

    Sentences operator()(const TextPage& page) const {
        Sentences sentences{as_sentence(page.title)};
        for (const TextPageEntry& entry : page.entries)
            if (!entry.text.spoken.empty())
                sentences.push_back(row_as_sentence(entry.term, entry.text.spoken));
        return sentences;
    }

    Sentences operator()(const Question& question) const {
        if (question.title.empty())
            return {};
        Sentences sentences{as_sentence(question.title)};
        for (const AnswerChoice& choice : question.choices)
            sentences.push_back(
                choice.spoken.empty()
                    ? row_as_sentence(choice.key + ", " + choice.label, choice.detail)
                    : as_sentence(choice.key + ", " + choice.spoken));
        return sentences;
    }

    Sentences operator()(const ReviewSummary& summary) const {
        Sentences sentences{summary.opening.empty() ? "The review is done."
                                                    : "The opening was " + summary.opening + ".",
                            summary.narrative, summary.accuracy};
        for (const Color side : both_colors)
            sentences.push_back(name_of(side) + " made " + summary.counts[side] + ".");
        for (const Text& remark : summary.mates)
            sentences.push_back(as_sentence(capitalized(remark.spoken)));
        return sentences;
    }
};

} // namespace

std::vector<std::string> spoken(const Event& event) {
    Sentences sentences = std::visit(EventSpeaker(), event);
    for (std::string& sentence : sentences)
        sentence = printable(sentence);
    return sentences;
}

} // namespace heatmate::views
