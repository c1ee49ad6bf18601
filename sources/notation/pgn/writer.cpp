#include "notation/pgn/writer.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

namespace {

constexpr std::size_t longest_pgn_line = 79;

void write_tag(std::string& text, std::string_view name, std::string_view value) {
    text.append("[").append(name).append(" \"");
    for (const char letter : printable(value)) {
        if (letter == '"' || letter == '\\')
            text += '\\';
        text += letter;
    }
    text += "\"]\n";
}

/// The Seven Tag Roster in its order, and then the other tags by name.
void write_tags(std::string& text, const PgnGame& game) {
    std::vector<PgnTag> others = game.tags;
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const std::string value = tag_value(game.tags, name);
        write_tag(text, name, !value.empty() ? value : name == "Date" ? "????.??.??" : "?");
        remove_tag(others, name);
    }
    write_tag(text, "Result", to_string(game.result));
    if (game.start != standard_setup())
        others.insert(others.end(), {{"FEN", to_fen(game.start)}, {"SetUp", "1"}});
    if (game.start.variant == Variant::chess960 && variant_in(others) != Variant::chess960)
        set_tag(others, "Variant", "Chess960");
    std::ranges::stable_sort(others, {}, &PgnTag::name);
    for (const PgnTag& tag : others)
        write_tag(text, tag.name, tag.value);
}

class MovetextWriter {
public:
    explicit MovetextWriter(std::string& text) : text_(text), line_start_(text.size()) {}

    /// `ply` counts from White's move 1 as zero.
    void write_line(const PgnLine& line, std::int64_t ply) {
        write_comments(line.comments_before);
        bool needs_number = true;
        for (const PgnMove& move : line.moves) {
            if (needs_number || ply % 2 == 0)
                write_word(std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "..."));
            write_word(move.san);
            for (const Nag mark : move.marks)
                write_word("$" + std::to_string(index_of(mark)));
            write_comments(move.comments);
            for (const PgnLine& variation : move.variations) {
                write_word("(");
                write_line(variation, ply);
                write_word(")");
                write_comments(variation.comments_after);
            }
            needs_number = !move.comments.empty() || !move.variations.empty();
            ++ply;
        }
    }

    void write_word(std::string_view word) {
        const std::size_t used = text_.size() - line_start_;
        if (used > 0 && used + 1 + word.size() > longest_pgn_line) {
            text_ += '\n';
            line_start_ = text_.size();
        }
        // At the start of a line, % would hide the line and [ could pass for a tag.
        if (text_.size() > line_start_ || word.starts_with('%') || word.starts_with('['))
            text_ += ' ';
        text_ += word;
    }

private:
    void write_comments(const std::vector<std::string>& comments) {
        for (const std::string& comment : comments) {
            std::string text = printable(comment);
            std::ranges::replace(text, '{', '(');
            std::ranges::replace(text, '}', ')');
            write_word("{");
            for (std::string_view rest = trim(text); !rest.empty();) {
                // A command such as [%clk 0:05:00] stays on one line, where other programs look for
                // it.
                const std::size_t command_end = rest.starts_with("[%")
                                                    ? rest.substr(0, longest_pgn_line - 1).find(']')
                                                    : std::string_view::npos;
                const std::string_view word = rest.substr(
                    0, rest.find(' ', command_end == std::string_view::npos ? 0 : command_end));
                write_word(word);
                rest = trim(rest.substr(word.size()));
            }
            write_word("}");
        }
    }

    std::string& text_;
    std::size_t line_start_;
};

} // namespace

std::string to_pgn(const PgnGame& game) {
    std::string text;
    write_tags(text, game);
    text += '\n';
    MovetextWriter writer(text);
    writer.write_line(game.main_line, 2 * (game.start.move_number - std::int64_t{1}) +
                                          index_of(game.start.side_to_move));
    writer.write_word(to_string(game.result));
    return text += "\n\n";
}

Expected<std::string> to_readable_pgn(const PgnGame& game) {
    std::string text = to_pgn(game);
    const std::string_view tags = std::string_view(text).substr(0, text.find("\n\n") + 1);
    if (std::cmp_greater(std::ranges::count(tags, '\n'), most_tags))
        return Error{"it would be past the limit of 10,000 tags"};
    if (text.size() > longest_game_text)
        return Error{"its text would be past the limit of 16 MiB"};
    return text;
}

} // namespace heatmate
