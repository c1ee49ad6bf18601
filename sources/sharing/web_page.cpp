#include "sharing/web_page.hpp"

#include "coach/accuracy.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "drawing/formats.hpp"
#include "drawing/graph.hpp"
#include "notation/pgn/comments.hpp"
#include "notation/san.hpp"
#include "sharing/diagram.hpp"

#include <algorithm>

namespace heatmate::sharing {

namespace {

using coach::MoveClassification;

/// The policy keeps a browser from running or fetching anything.
constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 17px/1.55 Georgia, serif; color: #1c1c20; background: #fff; max-width: 46em;
       margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h1, h2, header p, figcaption, footer { font-family: system-ui, sans-serif; }
h1 { font-size: 1.6em; margin: 0; }
h2 { font-size: 1.1em; margin: 0 0 .3em; }
p { margin: .5em 0; }
b, .move { white-space: nowrap; }
header p, figcaption, footer, .variation { color: #55555c; }
figcaption, footer { font-size: .8em; }
figure { margin: 1em 0; break-inside: avoid; }
svg { display: block; width: 100%; height: auto; }
section { display: flex; flex-wrap: wrap; gap: 0 1.5em; break-inside: avoid; }
section figure { flex: 0 1 19em; }
section div { flex: 1 1 15em; margin-top: 1em; }
.variation { margin-left: 1em; }
@media print { body { font-size: 11pt; margin: 0; max-width: none; } section figure { flex-basis: 6cm; } }
</style>
)";

/// All of a user's text passes through here, so that none of it becomes markup.
std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : printable(text))
        html += letter == '&'   ? "&amp;"
                : letter == '<' ? "&lt;"
                : letter == '>' ? "&gt;"
                : letter == '"' ? "&quot;"
                                : std::string{letter};
    return html;
}

std::string element(const std::string& name, const std::string& html,
                    const std::string& style_class = "") {
    return html.empty()
               ? ""
               : "<" + name + (style_class.empty() ? "" : " class=\"" + style_class + "\"") + ">" +
                     html + "</" + name + ">\n";
}

std::string notes_html(const std::vector<std::string>& comments) {
    return escaped(comment_text_of({.comments = comments}));
}

/// Where a move stands in its game.
struct MovePlace {
    int number;
    Color mover;

    MovePlace next() const { return {number + (mover == Color::black ? 1 : 0), opposite(mover)}; }
};

enum class Numbering : std::uint8_t { white_only, always };

/// A move with its marks, such as "14. Nf3?".
std::string move_html(const PgnMove& move, MovePlace place, Numbering numbering) {
    std::string text = numbering == Numbering::always || place.mover == Color::white
                           ? move_label(place.number, place.mover) + " "
                           : "";
    text += move.san + suffix_of(move);
    return escaped(text);
}

/// The comments on a move, after the meanings of the marks that its suffix does not show.
std::string remarks_html(const PgnMove& move) {
    std::vector<std::string> remarks;
    for (const Nag mark : move.marks)
        if (!is_move_assessment(mark))
            remarks.push_back(capitalized(meaning_of(mark)) + ".");
    remarks.insert(remarks.end(), move.comments.begin(), move.comments.end());
    return notes_html(remarks);
}

/// A variation as running text, with its own variations in brackets.
std::string variation_html(const PgnLine& line, MovePlace place) {
    std::string html = element("i", notes_html(line.comments_before));
    Numbering numbering = Numbering::always;
    for (const PgnMove& move : line.moves) {
        std::string aside = element("i", remarks_html(move));
        for (const PgnLine& variation : move.variations)
            aside.append("(").append(trim(variation_html(variation, place))).append(") ");
        html += element("span", move_html(move, place, numbering), "move") + aside;
        numbering = aside.empty() ? Numbering::white_only : Numbering::always;
        place = place.next();
    }
    return html + element("i", notes_html(line.comments_after));
}

/// The paragraphs that follow a move of the main line.
std::string commentary_html(const PgnMove& move, MovePlace place) {
    std::string html = element("p", remarks_html(move));
    for (const PgnLine& variation : move.variations)
        html += element("p", variation_html(variation, place), "variation");
    return html;
}

std::string figure_html(const std::string& svg, const std::string& caption) {
    return element("figure", svg + element("figcaption", caption));
}

std::string section_html(const drawing::BoardDiagram& diagram, const std::string& caption,
                         const std::string& text) {
    return element("section", figure_html(svg_of(diagram), caption) + element("div", text));
}

/// A key moment is a move marked ?, ??, ! or !!, or one that has arrows or asks for a diagram.
bool is_key_moment(const PgnMove& move) {
    constexpr Nag diagram_mark{201};
    return !shapes_in(move.comments).empty() || std::ranges::any_of(move.marks, [](Nag mark) {
        return (mark >= Nag::good && mark <= Nag::blunder) || mark == diagram_mark;
    });
}

/// A mistake is shown before it is made, beside the better move. Any other is shown once made.
std::string key_moment_html(Cursor& cursor, MovePlace place, BoardLook look) {
    const PgnMove& move = *cursor.last_move();
    const std::string label = move_html(move, place, Numbering::always);
    const std::string text = element("h2", label) + commentary_html(move, place);
    const bool has_better = coach::marked_judgement_of(move) >= MoveClassification::mistake &&
                            !move.variations.empty() && !move.variations.front().moves.empty() &&
                            move.variations.front().moves.front().move;
    drawing::BoardDiagram diagram = diagram_at(cursor, look);
    if (!has_better || !diagram.arrows.empty())
        return section_html(diagram, "After " + label, text);
    const PgnMove& better = move.variations.front().moves.front();
    cursor.back();
    diagram = diagram_at(cursor, look);
    cursor.forward();
    diagram.arrows = {{ArrowOrCircle::Hue::red, move.move->from, move.move->to},
                      {ArrowOrCircle::Hue::green, better.move->from, better.move->to}};
    return section_html(diagram, "Red: " + label + " Green: " + escaped(better.san), text);
}

std::string moves_html(const PgnGame& game, BoardLook look) {
    Cursor cursor(game);
    std::string html = element("p", notes_html(game.main_line.comments_before));
    if (!game.main_line.moves.empty() &&
        (game.start != standard_setup() || !shapes_in(game.main_line.comments_before).empty()))
        html = section_html(diagram_at(cursor, look), name_of(game.start.side_to_move) + " to move",
                            html);
    // The moves since the last note.
    std::string run;
    for (const PgnMove& move : game.main_line.moves) {
        const MovePlace place{cursor.board().move_number(), cursor.board().side_to_move()};
        cursor.forward();
        if (!is_key_moment(move))
            run += element("b", move_html(move, place,
                                          run.empty() ? Numbering::always : Numbering::white_only));
        const std::string commentary = is_key_moment(move) ? key_moment_html(cursor, place, look)
                                                           : commentary_html(move, place);
        if (!commentary.empty())
            html += element("p", std::exchange(run, "")) + commentary;
    }
    return html + element("p", run) +
           section_html(
               diagram_at(cursor, look), "The final position",
               element("h2", game.result == GameResult::unfinished ? "" : to_string(game.result)));
}

std::string graph_html(const PgnGame& game) {
    constexpr drawing::Point size{1500, 240};
    constexpr EnumArray<MoveClassification, std::optional<drawing::Rgb>, 4> dots{
        {{std::nullopt, std::nullopt, drawing::Rgb{240, 170, 30}, drawing::Rgb{200, 40, 20}}}};
    const std::vector<Score> scores = coach::evaluations_in(game);
    if (scores.empty())
        return "";
    // PGN has no score for the start, so the first move's stands in for it.
    std::vector<drawing::GraphPoint> points{{coach::win_percent(scores.front()) / 100}};
    for (std::size_t ply = 0; ply < scores.size(); ++ply)
        points.push_back({coach::win_percent(scores[ply]) / 100,
                          dots[coach::marked_judgement_of(game.main_line.moves[ply])]});
    return figure_html(drawing::svg_of(drawing::graph_shapes(points, size), size),
                       "White&#39;s chances through the game. A light dot is a mistake, and a dark "
                       "one a blunder.");
}

std::string title_of(const PgnGame& game) {
    std::vector<std::string> players;
    for (const Color color : both_colors) {
        const std::string name = known_tag_value(game.tags, {name_of(color)});
        const std::string rating = known_tag_value(game.tags, {name_of(color) + "Elo"});
        players.push_back((name.empty() ? name_of(color) : name) +
                          (rating.empty() ? "" : " (" + rating + ")"));
    }
    const bool has_players = !known_tag_value(game.tags, {"White", "Black"}).empty();
    return has_players                   ? join(players, " – ")
           : title_in(game.tags).empty() ? "A game of chess"
                                         : title_in(game.tags);
}

std::string facts_of(const PgnGame& game) {
    std::vector<std::string> facts;
    for (const std::string_view tag : {"Result", "Event", "Site", "Date", "Opening"})
        if (const std::string value = known_tag_value(game.tags, {tag});
            !is_one_of(value, {"", "*", title_of(game)}))
            facts.push_back(tag == "Date" ? replace_all(replace_all(value, ".??", ""), ".", "-")
                                          : value);
    return join(facts, " · ");
}

} // namespace

std::string web_page_of(const PgnGame& game, BoardLook look) {
    const std::string title = escaped(title_of(game));
    return std::string(page_head) + element("title", title) + "</head>\n" +
           element("body",
                   element("header", element("h1", title) + element("p", escaped(facts_of(game)))) +
                       graph_html(game) + moves_html(game, look) +
                       element("footer", "Made with Heatmate")) +
           "</html>\n";
}

} // namespace heatmate::sharing
