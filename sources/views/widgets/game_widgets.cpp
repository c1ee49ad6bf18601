// The layout of the widgets that stand beside a game's board: the players and the move list.

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "rules/clock.hpp"
#include "views/piece_symbols.hpp"
#include "views/review_display.hpp"
#include "views/widgets/widget_layout.hpp"

#include <algorithm>
#include <array>

namespace heatmate::views {

namespace {

constexpr int rows_of_large_clock = 3;

/// One of the three rows of a time in large digits.
std::string large_time(std::string_view time, int row) {
    constexpr std::array<std::u32string_view, rows_of_large_clock> digits{
        U"█▀█▀█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█", U"█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█",
        U"▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀"};
    std::string text;
    for (const char sign : time) {
        const bool has_dot = sign == ':' ? row < 2 : row == 2;
        text += ' ';
        for (const char32_t block : is_digit(sign) ? digits[row].substr(3UL * (sign - '0'), 3)
                                                   : std::u32string_view(!has_dot      ? U" "
                                                                         : sign == ':' ? U"▄"
                                                                                       : U"▀"))
            append_utf8(text, block);
    }
    return text;
}

/// Adds the clock to the right end of a card's rows, and returns the column at which it starts.
int add_clock(std::vector<StyledRow>& rows, const PlayerCard& card, const LayoutOptions& options) {
    constexpr Milliseconds little_time{10'000};
    const std::string time = clock_face(*card.player.clock);
    TextStyle style = *card.player.clock < little_time ? text_style_of(Tone::bad)
                                                       : TextStyle{.bold = card.is_to_move};
    if (!options.is_roomy || !options.has_unicode) {
        style.reverse = card.is_to_move;
        rows.front().add_at(options.width - width_of(time) - 2, " " + time + " ", style);
        return rows.front().runs.back().column;
    }
    style.faint = !card.is_to_move;
    rows.resize(rows_of_large_clock);
    for (int row = 0; row < rows_of_large_clock; ++row) {
        const std::string digits = large_time(time, row);
        rows[row].add_at(options.width - width_of(digits), digits, style);
    }
    return rows.front().runs.back().column;
}

void add_captures(StyledRow& row, const PlayerCard& card, const LayoutOptions& options) {
    const Color victim = opposite(card.color);
    std::string pieces;
    for (const PieceKind kind : card.player.captured)
        pieces += !options.has_block_graphics()
                      ? std::string{letter_of(kind)}
                      : figurine_of({victim, kind}, options.depth) +
                            (card.player.captured.size() <= 10 ? " " : "");
    row.add_at(2, pieces.empty() || options.has_block_graphics() ? pieces : "took " + pieces,
               options.has_block_graphics()
                   ? TextStyle{terminal_color_of(victim), victim == Color::white
                                                              ? palette::dark_square
                                                              : palette::light_square}
                   : TextStyle{.faint = true});
    if (card.player.lead > 0)
        row.add((pieces.empty() ? "+" : " +") + std::to_string(card.player.lead));
}

StyledRow sheet_row(const ScoreSheet& sheet, int row, const LayoutOptions& options) {
    constexpr int number_width = 5;
    constexpr int widest_move = 20;
    constexpr int room_for_clock = 16;
    const int move_width = std::min((options.width - number_width) / 2, widest_move);
    const int first_ply = 2 * row - index_of(sheet.moves.front().mover);
    StyledRow moves;
    moves.add(right_aligned(std::to_string(sheet.moves.front().number + row), 3) + ".",
              {.faint = true});
    for (int ply = std::max(first_ply, 0); ply < first_ply + 2 && ply < std::ssize(sheet.moves);
         ++ply) {
        const ScoreSheet::ListedMove& move = sheet.moves[ply];
        const auto plies = static_cast<std::size_t>(ply) + 1;
        const int column = number_width + move_width * index_of(move.mover);
        TextStyle style = text_style_of(tone_of_mark(move.mark));
        style.reverse = plies == sheet.shown;
        moves.add_at(column, " " + move.san + move.mark + " ", style, intent::GoToPly{plies});
        if (move.clock && move_width >= room_for_clock)
            moves.add_at(std::max(moves.end(), column + 10), clock_face(*move.clock),
                         {.faint = true});
    }
    return moves;
}

} // namespace

void lay_out_rows(const PlayerCard& card, const LayoutOptions& options, WidgetLayout& layout) {
    const PlayerInfo& player = card.player;
    std::vector<StyledRow> rows(2);
    const int room = player.clock ? add_clock(rows, card, options) : options.width;
    const std::string rating = player.rating_suffix();
    rows[0]
        .add_at(0, card.is_to_move ? "› " : "  ", link_style())
        .add(shortened(player.name.empty() ? name_of(card.color) : player.name,
                       std::max(room - width_of(rating) - 3, 4)),
             {.bold = true})
        .add(rating, {.faint = true});
    add_captures(rows[1], card, options);
    if (player.accuracy)
        rows[1].add("  " + with_decimals(*player.accuracy, 0) + "% accurate");
    layout.rows.insert(layout.rows.end(), rows.begin(), rows.end());
}

void lay_out_rows(const ScoreSheet& sheet, const LayoutOptions& options, WidgetLayout& layout) {
    if (sheet.moves.empty())
        return;
    const auto row_of = [&](std::size_t plies) {
        return plies == 0 ? 0 : sheet.moves[plies - 1].number - sheet.moves.front().number;
    };
    layout.long_rows = row_of(sheet.moves.size()) + 1;
    layout.long_row = [&sheet, options](int row) { return sheet_row(sheet, row, options); };
    layout.current_row = row_of(sheet.shown);
}

} // namespace heatmate::views
