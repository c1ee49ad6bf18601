#include "views/line/speech.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace heatmate::views {

namespace {

using Sentences = std::vector<std::string>;

struct EventSpeaker {
    Sentences operator()(const Notice& notice) const {
        return {notice.kind == Notice::Kind::fixed || notice.kind == Notice::Kind::requested
                    ? notice.text.spoken()
                    : as_sentence(notice.text.spoken())};
    }

    Sentences operator()(const BoardState& /*board_state*/) const { return {}; }

    Sentences operator()(const RevealPanel& /*request*/) const { return {}; }
    Sentences operator()(const RingBell& /*bell*/) const { return {}; }
    Sentences operator()(const CopyToClipboard& copy) const { return printable_lines(copy.text); }
    Sentences operator()(const TextPage& page) const { return spoken_widget(page); }

    Sentences operator()(const Narration& narration) const {
        Sentences sentences;
        for (const Widget& widget : narration.widgets)
            for (std::string& sentence : spoken_widget(widget))
                sentences.push_back(std::move(sentence));
        return sentences;
    }

    Sentences operator()(const HowToMove& tip) const {
        return {(tip.side ? "You have " + name_of(*tip.side) + ". " : "") +
                "Type a move as e2 e4, or knight f3. The word again repeats what was said, score "
                "off ends the remarks on who leads, and help tells more."};
    }

    Sentences operator()(const Question& question) const {
        if (question.title.empty())
            return {};
        Sentences sentences{
            as_sentence(question.spoken_title.empty() ? question.title : question.spoken_title)};
        for (const AnswerChoice& choice : question.choices)
            if (!choice.is_for_eyes)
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
            sentences.push_back(as_sentence(capitalized(remark.spoken())));
        return sentences;
    }
};

} // namespace

std::string as_sentence(const std::string& text) {
    const bool is_closed =
        text.empty() || std::string_view(".?!:").find(text.back()) != std::string_view::npos;
    return is_closed ? text : text + ".";
}

std::string row_as_sentence(const std::string& term, const std::string& text) {
    return as_sentence(
        join(split_words(term + (term.empty() || text.empty() ? "" : ": ") + text), " "));
}

std::vector<std::string> spoken(const Event& event) {
    Sentences sentences = std::visit(EventSpeaker(), event);
    for (std::string& sentence : sentences)
        sentence = printable(sentence);
    return sentences;
}

} // namespace heatmate::views
