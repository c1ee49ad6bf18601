#include "ui/view/speech.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/board_words.hpp"
#include "ui/review/report.hpp"
#include "ui/view/wording.hpp"

#include <cstddef>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <variant>

namespace heatmate::ui {

namespace {

using Sentences = std::vector<std::string>;

std::string as_sentence(std::string_view text) {
    std::string sentence = join(split_words(replace_all(text, "\t", ": ")), " ");
    return sentence.empty() ||
                   std::string_view(".?!").find(sentence.back()) != std::string_view::npos
               ? sentence
               : sentence + ".";
}

std::string said(std::string_view text) {
    return as_sentence(with_moves_in_words(as_sentence(text)));
}

/// The graph in words: who stood better from which move on.
std::string course_of(const coach::Review& review) {
    constexpr double clear_lead = 20;
    constexpr std::size_t most_changes = 8;
    std::vector<std::string> changes;
    std::string last = "the game is level";
    for (std::size_t ply = 1; ply < review.scores.size(); ++ply) {
        const double lead = coach::win_percent(review.scores[ply]) - 50;
        const std::string state = lead > clear_lead                 ? "White leads"
                                  : lead < -clear_lead              ? "Black leads"
                                  : std::abs(lead) < clear_lead / 2 ? "the game is level"
                                                                    : last;
        const std::size_t number = review.game.start.move_number +
                                   (ply - 1 + index_of(review.game.start.side_to_move)) / 2;
        if (std::exchange(last, state) != state)
            changes.push_back("From move " + std::to_string(number) + " " + state + ".");
    }
    if (changes.size() > most_changes)
        return "The lead changed often. " + changes.back();
    return changes.empty() ? "Neither side had a clear lead." : join(changes, " ");
}

struct Speaker {
    Sentences operator()(const Notice& notice) const { return {said(notice.text)}; }
    Sentences operator()(const Warning& warning) const {
        return {as_sentence("Warning: " + warning.text)};
    }
    Sentences operator()(const Refused& refused) const { return {as_sentence(line_for(refused))}; }
    Sentences operator()(const Answer& answer) const {
        return {answer.kind == Answer::Kind::fen ? answer.spoken : said(answer.spoken)};
    }
    Sentences operator()(const Ended& ended) const {
        return {"The game is over. " + outcome_in_words(ended.outcome) + "."};
    }

    Sentences operator()(const Moved& moved) const {
        Sentences sentences{name_of(moved.mover) + " " + moved.spoken + "."};
        if (moved.score && moved.changes_verdict)
            sentences.push_back(as_sentence(capitalized(verdict_on(*moved.score))));
        return sentences;
    }

    Sentences operator()(const Page& page) const {
        Sentences sentences{as_sentence(page.title)};
        for (const std::string& line : page.lines)
            if (!line.empty())
                sentences.push_back(page.teaches_notation ? as_sentence(line) : said(line));
        return sentences;
    }

    Sentences operator()(const Asked& asked) const {
        if (asked.question.title.empty())
            return {};
        Sentences sentences{as_sentence(asked.question.title)};
        for (const Choice& choice : asked.question.choices)
            sentences.push_back(as_sentence(choice.key + ", " + choice.label));
        return sentences;
    }

    Sentences operator()(const BoardShown& shown) const {
        const Scene& scene = shown.scene;
        if (shown.cause == BoardShown::Cause::start)
            return {"White is " + scene.seats[Color::white].name + ", and Black is " +
                    scene.seats[Color::black].name + ". " + scene.status + "."};
        if (shown.cause == BoardShown::Cause::step)
            return {said(scene.sheet.shown == 0 ? "The first position"
                                                : "The position after " +
                                                      scene.sheet.labelled(scene.sheet.shown - 1))};
        if (shown.cause != BoardShown::Cause::request || scene.heatmap)
            return {};
        return {side_in_words(scene.position, Color::white),
                side_in_words(scene.position, Color::black),
                as_sentence(scene.status +
                            (scene.opening.empty() ? "" : ". The opening is " + scene.opening))};
    }

    Sentences operator()(const Reviewed& reviewed) const {
        const coach::Review& review = *reviewed.review;
        Sentences sentences{review.opening.empty() ? "The review is done."
                                                   : "The opening was " + review.opening + ".",
                            course_of(review), accuracy_line(review)};
        for (const Color side : both_colors)
            sentences.push_back(name_of(side) + " made " + counts_text(review, side) + ".");
        for (const std::string& remark : mate_remarks(review))
            sentences.push_back(said("Move " + remark));
        return sentences;
    }
};

} // namespace

std::vector<std::string> spoken(const Event& event) {
    Sentences sentences = std::visit(Speaker(), event);
    for (std::string& sentence : sentences)
        sentence = printable(sentence);
    return sentences;
}

} // namespace heatmate::ui
