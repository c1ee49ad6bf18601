#include "app/study/move_tree_panel.hpp"

#include "app/shared/review_report.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/clock_times.hpp"
#include "notation/pgn/comments.hpp"
#include "notation/pgn/tokens.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::app {

namespace {

/// The ply at which a game starts, counting White's move 1 as zero.
std::int64_t first_ply_of(const PgnGame& game) {
    return 2 * (game.start.move_number - std::int64_t{1}) + index_of(game.start.side_to_move);
}

std::string label_at(std::int64_t ply) {
    return std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ");
}

std::string spoken_move(const PgnMove& move, std::int64_t ply) {
    return numbered_move_text(static_cast<int>(ply / 2 + 1),
                              ply % 2 == 0 ? Color::white : Color::black, move_text(move.san))
        .spoken();
}

/// A sentence for each move, so that a screen reader can go through them one by one.
void say_line(AppContext& context, const PgnLine& line, std::int64_t ply, int depth) {
    const auto say_remarks = [&](const std::vector<std::string>& comments) {
        if (const std::string remarks = without_commands(join(comments, " ")); !remarks.empty())
            context.say(speech_only("Note: " + remarks));
    };
    const std::string variation =
        "variation" + (depth == 0 ? "" : " at depth " + std::to_string(depth + 1));
    say_remarks(line.comments_before);
    for (const PgnMove& move : line.moves) {
        std::string words = move.move ? spoken_move(move, ply) : "a pass";
        for (const Nag mark : move.marks)
            words += ", " + meaning_of(mark);
        context.say(speech_only(capitalized(words)));
        say_remarks(move.comments);
        for (const PgnLine& rival : move.variations) {
            context.say(speech_only("Instead, a " + variation));
            say_line(context, rival, ply, depth + 1);
            context.say(speech_only("End of the " + variation));
            say_remarks(rival.comments_after);
        }
        ++ply;
    }
}

} // namespace

class MoveTreePanel::Writer {
public:
    Writer(const PgnGame& game, Look look, const coach::GameReview* review,
           std::vector<MoveTreeWord>& places)
        : places_(places), look_(look), review_(review),
          has_clocks_(look == Look::screen && !is_correspondence(game.tags) &&
                      !game.main_line.moves.empty() && clock_after(game.main_line.moves.front())) {
        write_line(game.main_line, first_ply_of(game), 0);
        if (game.result != GameResult::unfinished && look == Look::screen)
            begin_paragraph(0, "");
        if (game.result != GameResult::unfinished)
            add({to_string(game.result), Tone::strong}, 0);
    }

    std::vector<Paragraph> paragraphs;

private:
    void write_line(const PgnLine& line, std::int64_t ply, int depth) {
        write_remarks(line.comments_before, depth);
        bool needs_number = true;
        for (const PgnMove& move : line.moves) {
            write_move(move, static_cast<std::size_t>(&move - line.moves.data()), ply, depth,
                       needs_number || ply % 2 == 0);
            needs_number = write_remarks(move.comments, depth) || !move.variations.empty();
            for (const PgnLine& variation : move.variations) {
                begin_paragraph(depth + 1, "-");
                write_line(variation, ply, depth + 1);
                write_remarks(variation.comments_after, depth);
            }
            ++ply;
        }
    }

    /// Writes the move that is at `index` in its line.
    void write_move(const PgnMove& move, std::size_t index, std::int64_t ply, int depth,
                    bool has_number) {
        const bool is_in_columns = look_ == Look::screen && depth == 0;
        if (is_in_columns && has_number)
            begin_row(ply);
        std::string text = (has_number && !is_in_columns ? label_at(ply) : "") + move.san;
        std::string mark = suffix_of(move);
        if (mark.empty() && depth == 0 && review_ != nullptr)
            text += mark = mark_of(review_->verdicts[index].judgement);
        for (const Nag nag : move.marks)
            text += (is_move_assessment(nag) ? "" : " ") + sign_of(nag);
        const Tone tone = look_ == Look::screen ? tone_of_mark(mark) : Tone::plain;
        add({padded(text, is_in_columns ? move_width : 0),
             tone == Tone::plain && depth == 0 ? Tone::strong : tone,
             intent::RunCommand{"node", std::to_string(places_.size() + 1)},
             spoken_move(move, ply) + ","},
            depth);
        places_.push_back({&move, paragraphs.size() - 1, paragraphs.back().words.size() - 1});
        if (const auto clock = has_clocks_ ? clock_after(move) : std::nullopt)
            add({padded(clock_face(*clock), is_in_columns ? clock_width : 0), Tone::faint}, depth);
    }

    /// On a screen the main line is a score sheet, with a row for each move number.
    void begin_row(std::int64_t ply) {
        begin_paragraph(0, "");
        add({right_aligned(std::to_string(ply / 2 + 1), 2) + ".", Tone::faint, {}, " "}, 0);
        if (ply % 2 == 1)
            add({padded("...", move_width + (has_clocks_ ? clock_width + 1 : 0)),
                 Tone::faint,
                 {},
                 " "},
                0);
    }

    /// Writes the comments' text, and returns whether there was any.
    bool write_remarks(const std::vector<std::string>& comments, int depth) {
        const std::string remarks = comments.empty() ? "" : without_commands(join(comments, " "));
        if (!remarks.empty() && look_ == Look::screen && depth == 0)
            begin_paragraph(0, "");
        if (!remarks.empty())
            for (std::string& word :
                 split_words(look_ == Look::screen ? remarks : "{" + remarks + "}"))
                add({std::move(word), Tone::comment}, depth);
        return !remarks.empty();
    }

    void add(LinkedWord word, int depth) {
        if (paragraphs.empty() || paragraphs.back().depth != depth)
            begin_paragraph(depth, " ");
        paragraphs.back().words.push_back(std::move(word));
    }

    /// A narrow panel cannot indent the deep ones any further, so they say how deep they are.
    void begin_paragraph(int depth, const std::string& bullet) {
        constexpr int deepest_unnumbered = 4;
        paragraphs.push_back({.depth = depth});
        if (depth > 0)
            paragraphs.back().words.push_back(
                {(depth > deepest_unnumbered ? std::to_string(depth) : "") + bullet});
    }

    static constexpr std::size_t move_width = 7;
    static constexpr std::size_t clock_width = 5;

    std::vector<MoveTreeWord>& places_;
    Look look_;
    const coach::GameReview* review_;
    bool has_clocks_;
};

MoveTreePanel::MoveTreePanel(const PgnGame& game, Look look, const coach::GameReview* review)
    : panel_(LinkedText::Overflow::scroll, Writer(game, look, review, places_).paragraphs) {}

LinkedText MoveTreePanel::panel_at(const PgnMove* move) const {
    LinkedText panel = panel_;
    if (const auto place = std::ranges::find(places_, move, &MoveTreeWord::move);
        place != places_.end())
        panel.current = &(*panel.paragraphs)[place->paragraph].words[place->word];
    return panel;
}

void tell_tree(AppContext& context, const Cursor& cursor) {
    constexpr int deepest_indentation = 12;
    TextPage page{"The whole tree", {}};
    const LinkedText panel = MoveTreePanel(cursor.game()).panel_at(cursor.last_move());
    for (const Paragraph& paragraph : *panel.paragraphs) {
        std::string text(
            2 * static_cast<std::size_t>(std::clamp(paragraph.depth - 1, 0, deepest_indentation)),
            ' ');
        for (const LinkedWord& word : paragraph.words)
            text += (&word == panel.current ? "[" + word.text + "]" : word.text) + " ";
        text.pop_back();
        page.entries.push_back({"", {text, ""}});
    }
    if (page.entries.empty())
        return context.say("There is no move yet.");
    context.tell(std::move(page));
    say_line(context, cursor.game().main_line, first_ply_of(cursor.game()), 0);
}

} // namespace heatmate::app
