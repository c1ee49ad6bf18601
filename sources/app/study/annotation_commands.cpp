#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/comments.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/tokens.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

void ask_for_note(StudyEditor& editor);
void ask_for_mark(StudyEditor& editor);

void write_note(StudyEditor& editor, std::string_view text) {
    if (text.empty())
        return ask_for_note(editor);
    const bool adds = split_first_word(text).first == "+";
    const bool removes = text == "-";
    const std::string old = note_at(editor.view().cursor);
    const bool is_made = editor.edit([&](Cursor& cursor) {
        if (!adds)
            remove_comment_text(cursor);
        if (!removes)
            add_comment(cursor, adds ? split_first_word(text).second : text);
    });
    if (is_made)
        editor.show();
    if (is_made && removes)
        editor.context().say("The note is removed.");
    else if (is_made && !adds && !old.empty() && old != text)
        editor.context().say("It replaces the note " + in_quotes(old) +
                             ". undo brings that back, and note + TEXT adds to a note.");
}

/// Parses NAGs: symbols, numbers such as $14, or their names in words.
std::vector<Nag> marks_named(std::string_view text) {
    const std::string wanted = to_lower(text);
    for (int number = 1; number <= UINT8_MAX; ++number) {
        const std::string meaning = to_lower(meaning_of(static_cast<Nag>(number)));
        if (meaning == wanted || meaning == "a " + wanted || meaning == "a " + wanted + " move" ||
            meaning == "an " + wanted + " move")
            return {static_cast<Nag>(number)};
    }
    std::vector<Nag> marks;
    for (const std::string& word : split_words(with_plain_punctuation(text))) {
        const MovetextWord parts = split_movetext_word(word);
        if (parts.marks.empty() || !parts.move.empty() || !parts.number.empty())
            return {};
        marks.insert(marks.end(), parts.marks.begin(), parts.marks.end());
    }
    return marks;
}

void write_mark(StudyEditor& editor, std::string_view text) {
    if (!is_on_a_move(editor))
        return;
    if (text.empty())
        return ask_for_mark(editor);
    const bool removes = is_one_of(to_lower(text), {"-", "none", "off"});
    const std::vector<Nag> marks = marks_named(text);
    if (marks.empty() && !removes)
        return editor.context().say(in_quotes(text) +
                                    " is not a mark. Try ! ? !! ?? !? ?! = += +/- +- or a word "
                                    "such as good; - removes them.");
    std::vector<Nag> replaced = editor.view().cursor.last_move()->marks;
    editor.edit([&](Cursor& cursor) {
        if (removes)
            remove_marks(cursor);
        for (const Nag mark : marks)
            add_mark(cursor, mark);
    });
    editor.show();
    if (removes)
        return editor.context().say("The marks are removed.");
    const std::vector<Nag>& now = editor.view().cursor.last_move()->marks;
    std::erase_if(replaced, [&now](Nag mark) { return std::ranges::count(now, mark) > 0; });
    for (const Nag mark : replaced)
        editor.context().say({"It replaces the mark " + sign_of(mark) + ".",
                              "It replaces the mark for " + meaning_of(mark) + "."});
}

/// Asks for the text of a note. A few usual remarks can be chosen without typing.
void ask_for_note(StudyEditor& editor) {
    std::vector<DialogOption> options;
    for (const std::string remark :
         {"The critical moment.", "I did not see this.", "I was out of book here.",
          "I was short of time.", "To be checked."})
        options.push_back({{std::to_string(options.size() + 1), remark},
                           [&editor, remark] { write_note(editor, "+ " + remark); }});
    options.push_back({{"-", "Remove the note"}, [&editor] { write_note(editor, "-"); }});
    editor.context().dialog().choose({.title = "The note: type your own words, or add one of these",
                                      .prompt = "Your words, a number, or back",
                                      .default_answer = "back",
                                      .takes_own_words = true,
                                      .draft = note_at(editor.view().cursor)},
                                     std::move(options), {}, [&editor](const std::string& text) {
                                         write_note(editor, text);
                                         return std::optional<Error>();
                                     });
}

void ask_for_mark(StudyEditor& editor) {
    std::vector<DialogOption> options;
    for (const std::string sign : {"!", "!!", "!?", "?!", "?", "??", "+-", "+/-", "=", "-/+", "-+"})
        options.push_back({{sign, capitalized(meaning_of(marks_named(sign).front()))},
                           [&editor, sign] { write_mark(editor, sign); }});
    options.push_back({{"-", "Remove the marks"}, [&editor] { write_mark(editor, "-"); }});
    editor.context().dialog().choose(
        {.title = "Mark this move", .prompt = "A sign, or back", .default_answer = "!"},
        std::move(options));
}

/// Draws an arrow between two squares, or a circle on one. Drawing it again removes it.
void draw_shape(StudyEditor& editor, std::string_view text) {
    constexpr std::array hues{"green", "red", "yellow", "blue"};
    std::vector<std::string> words = split_words(to_lower(text));
    const auto* hue = std::ranges::find(hues, words.back());
    if (hue != hues.end())
        words.pop_back();
    const std::string squares = replace_all(join(words, ""), "-", "");
    const auto from = parse_square(squares.substr(0, 2));
    const auto to = squares.size() > 2 ? parse_square(squares.substr(2)) : from;
    if (!from || !to)
        return editor.context().say("Name the squares, as in: arrow e2 e4, or circle d5 red.");
    const ArrowOrCircle shape{
        static_cast<ArrowOrCircle::Hue>(hue == hues.end() ? 0 : hue - hues.begin()), *from, *to};
    std::vector<ArrowOrCircle> shapes = shapes_in(editor.view().cursor.comments());
    const bool was_drawn = std::ranges::count(shapes, shape) > 0;
    const auto erased = std::erase_if(
        shapes, [&](const ArrowOrCircle& other) { return other.from == *from && other.to == *to; });
    const bool removes = was_drawn || (erased > 0 && hue == hues.end());
    if (!removes)
        shapes.push_back(shape);
    if (!editor.edit([&](Cursor& cursor) { set_shapes(cursor, shapes); }))
        return;
    editor.show();
    if (removes)
        editor.context().narrate("It is removed.");
}

void write_result(StudyEditor& editor, std::string_view text) {
    const auto result = to_lower(text) == "draw"
                            ? GameResult::drawn
                            : parse_result(replace_all(with_plain_punctuation(text), " ", ""));
    if (!result)
        return editor.context().say(in_quotes(text) + " is not 1-0, 0-1, 1/2-1/2 or *.");
    editor.edit([&](Cursor& cursor) { set_result(cursor, *result); });
    editor.context().say("The result is now " + to_string(*result) + ".");
}

/// The usual spelling of a tag name. PGN tag names are case-sensitive, but users' typing is not.
std::string usual_spelling(std::string_view name, const std::vector<PgnTag>& tags) {
    std::vector<std::string> known{"ECO", "WhiteElo", "BlackElo", "TimeControl", "ChapterName"};
    for (const PgnTag& tag : tags)
        known.push_back(tag.name);
    const auto found = std::ranges::find(known, to_lower(name), to_lower);
    return found != known.end() ? *found : capitalized(std::string(name));
}

void write_tag(StudyEditor& editor, std::string_view text) {
    AppContext& context = editor.context();
    const auto [word, given] = split_first_word(text);
    const std::vector<PgnTag>& tags = editor.edited_game().game().tags;
    const std::string name = usual_spelling(word, tags);
    const auto is_of_a_name = [](char letter) {
        return is_letter(letter) || is_digit(letter) || letter == '_';
    };
    if (!is_letter(name.front()) || !std::ranges::all_of(name, is_of_a_name))
        return context.say("A tag's name is letters, digits and _, as in: tag White Anna Weiss.");
    if (name == "Result")
        return write_result(editor, given);
    if (is_one_of(to_lower(name), {"fen", "setup", "variant"}) ||
        to_lower(name).starts_with("heatmate"))
        return context.say("The tag " + name +
                           " is Heatmate's to write. For another position, type setup.");
    if (given.empty())
        return context.say(name + " is " + in_quotes(tag_value(tags, name)) +
                           ". To remove it: tag " + name + " -");
    const bool is_quoted =
        given.size() > 1 && given.starts_with('"') && given.find('"', 1) == given.size() - 1;
    const std::string value =
        given == "-" ? ""
                     : printable(as_utf8(is_quoted ? given.substr(1, given.size() - 2) : given));
    const std::string old = known_tag_value(tags, {name});
    editor.edit([&](Cursor& cursor) { change_tag(cursor, name, value); });
    context.say(value.empty()
                    ? "The tag " + name + " is removed."
                    : name + " is now " + in_quotes(value) +
                          (old.empty() || old == value ? "" : ", and was " + in_quotes(old)) + ".");
}

void show_tags(StudyEditor& editor, std::string_view /*unused*/) {
    const PgnGame& game = editor.edited_game().game();
    TextPage page{"Tags", {}};
    for (const PgnTag& tag : game.tags)
        page.entries.push_back({shortened(tag.name, 24), tag.value});
    page.entries.push_back({"Result", to_string(game.result)});
    editor.context().tell(std::move(page));
}

} // namespace

CommandRows<StudyEditor> annotation_commands() {
    using enum CommandEffect;
    return {
        {"note comment", "[TEXT]", "say this about the move; note + TEXT adds, note - removes",
         adjusts, write_note},
        {"mark", "[SIGN]", "such as !? or +-; mark - removes", adjusts, write_mark},
        {"arrow",
         "FROM TO [COLOUR]",
         "draw an arrow, or remove it",
         adjusts,
         draw_shape,
         {},
         {},
         "mark"},
        {"circle", "SQUARE [COLOUR]", "the same for a circle", adjusts, draw_shape, {}, {}, "mark"},
        {"tag", "NAME VALUE", "as in: tag White Anna Weiss", adjusts, write_tag},
        {"tags", "", "list them", looks, show_tags},
        {"result", "RESULT", "1-0, 0-1, 1/2-1/2 or *", adjusts, write_result, {}, {}, "tag"},
    };
}

} // namespace heatmate::app
