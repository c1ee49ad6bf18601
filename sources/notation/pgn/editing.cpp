#include "notation/pgn/editing.hpp"

#include "core/text.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn/notes.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/words.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace heatmate {

namespace {

/// Hands over the line that begins with the cursor's last move, and its rivals.
void change_last_move(Cursor& cursor, const auto& change) {
    const std::size_t branch = cursor.path().back();
    cursor.back();
    std::vector<PgnLine> lines = cursor.take_branches();
    change(lines[branch], lines);
    cursor.put_branches(std::move(lines));
    cursor.forward(branch);
}

void change_comments(Cursor& cursor, const auto& change) {
    if (cursor.last_move() != nullptr)
        return change_last_move(cursor,
                                [&](PgnLine& line, auto&) { change(line.moves.front().comments); });
    PgnGame game = cursor.game();
    change(game.main_line.comments_before);
    cursor = Cursor(std::move(game));
}

template <typename Item>
void add_missing(std::vector<Item>& target, const std::vector<Item>& items) {
    for (const Item& item : items)
        if (std::ranges::count(target, item) == 0)
            target.push_back(item);
}

/// The move that an old one is in a changed position: the same piece between the same squares, or
/// else what its text now means. A null move has none, and stays what it is.
Expected<std::optional<Move>> counterpart_of(const PgnMove& old, const Board& board) {
    if (!old.move)
        return is_in_check(board) ? Expected<std::optional<Move>>(Error{}) : old.move;
    const char initial = old.san.front() == 'O' ? 'K' : old.san.front();
    const Man man{board.side_to_move(), is_upper(initial) ? *parse_kind(initial) : PieceKind::pawn};
    if (board.holds(old.move->from, man) && is_legal(board, *old.move))
        return old.move;
    if (const auto move = read_written_move(board, old.san))
        return std::optional(*move);
    return Error{};
}

void copy_notes(Cursor& cursor, const PgnLine& source, const PgnMove& move) {
    change_last_move(cursor, [&](PgnLine& line, auto&) {
        add_missing(line.moves.front().marks, move.marks);
        add_missing(line.moves.front().comments, move.comments);
        if (&move == &source.moves.front()) {
            add_missing(line.comments_before, source.comments_before);
            add_missing(line.comments_after, source.comments_after);
        }
    });
}

/// Plays a line into the tree with its notes and variations, and comes back. Returns how many of
/// its moves were legal.
std::size_t graft(Cursor& cursor, const PgnLine& line) {
    const std::size_t start = cursor.ply();
    for (const PgnMove& old : line.moves) {
        const auto move = counterpart_of(old, cursor.board());
        if (move) {
            cursor.play(*move);
            copy_notes(cursor, line, old);
            cursor.back();
        }
        for (const PgnLine& variation : old.variations)
            graft(cursor, variation);
        if (!move)
            break;
        cursor.play(*move);
    }
    const std::size_t kept = cursor.ply() - start;
    cursor.go_to(start);
    return kept;
}

/// `branch` counts the branches of the position in which the line begins.
bool find_move(const PgnLine& line, std::size_t& branch, std::size_t& moves_left, TreePath& path) {
    const std::size_t start = path.size();
    for (const PgnMove& move : line.moves) {
        std::size_t later_branch = 0;
        std::size_t& counter = path.size() == start ? branch : later_branch;
        const std::size_t own = counter++;
        const bool is_found = --moves_left == 0;
        for (const PgnLine& variation : move.variations)
            if (!is_found && find_move(variation, counter, moves_left, path))
                return true;
        path.push_back(own);
        if (is_found)
            return true;
    }
    path.resize(start);
    return false;
}

int nesting_of(const PgnLine& line) {
    int deepest = 0;
    for (const PgnMove& move : line.moves)
        for (const PgnLine& variation : move.variations)
            deepest = std::max(deepest, 1 + nesting_of(variation));
    return deepest;
}

void keep_only_commands(std::vector<std::string>& comments) {
    for (std::string& comment : comments)
        comment = join(commands_in(comment), " ");
    std::erase(comments, "");
}

} // namespace

void follow(Cursor& cursor, const TreePath& path) {
    cursor.go_to(std::ranges::mismatch(path, cursor.path()).in1 - path.begin());
    while (cursor.ply() < path.size() && path[cursor.ply()] < cursor.branches().size())
        cursor.forward(path[cursor.ply()]);
}

Cursor cursor_at(PgnGame game, const TreePath& path) {
    Cursor cursor(std::move(game));
    follow(cursor, path);
    return cursor;
}

std::optional<TreePath> path_of_move(const PgnGame& game, std::size_t number) {
    TreePath path;
    std::size_t branch = 0;
    return find_move(game.main_line, branch, number, path) ? std::optional(path) : std::nullopt;
}

std::optional<std::size_t> last_fork(const Cursor& cursor) {
    for (std::size_t ply = cursor.ply(); ply-- > 0;)
        if (cursor.path()[ply] != 0)
            return ply;
    return std::nullopt;
}

void promote_line(Cursor& cursor) {
    const std::size_t fork = *last_fork(cursor);
    TreePath path = cursor.path();
    cursor.go_to(fork);
    std::vector<PgnLine> lines = cursor.take_branches();
    const auto line = lines.begin() + static_cast<std::ptrdiff_t>(std::exchange(path[fork], 0));
    std::rotate(lines.begin(), line, line + 1);
    cursor.put_branches(std::move(lines));
    follow(cursor, path);
}

void delete_move(Cursor& cursor) {
    const auto branch = static_cast<std::ptrdiff_t>(cursor.path().back());
    cursor.back();
    std::vector<PgnLine> lines = cursor.take_branches();
    lines.erase(lines.begin() + branch);
    cursor.put_branches(std::move(lines));
}

std::vector<std::string> replace_move(Cursor& cursor, Move move) {
    const std::size_t branch = cursor.path().back();
    const std::vector<PgnLine> later = cursor.take_branches();
    cursor.back();
    std::vector<PgnLine> lines = cursor.take_branches();
    // The new move may be there already as a rival, and the two lines then become one.
    PgnLine twin;
    for (PgnLine& line : lines)
        if (&line != &lines[branch] && line.moves.front().move == move)
            std::swap(twin, line);
    lines[branch].moves.front().move = move;
    lines[branch].moves.front().san = to_san(cursor.board(), move);
    std::erase(lines, PgnLine{});
    cursor.put_branches(std::move(lines));

    cursor.play(move);
    std::vector<std::string> lost;
    for (const PgnLine& line : later) {
        const std::size_t kept = graft(cursor, line);
        if (&line == &later.front())
            for (const PgnMove& old : std::span(line.moves).subspan(kept))
                lost.push_back(old.san);
    }
    cursor.back();
    graft(cursor, twin);
    cursor.play(move);
    return lost;
}

void add_mark(Cursor& cursor, Mark mark) {
    const auto is_its_like = [mark](Mark other) {
        return other == mark || (judges_move(mark) && judges_move(other)) ||
               (judges_position(mark) && judges_position(other));
    };
    change_last_move(cursor, [&](PgnLine& line, auto&) {
        std::vector<Mark>& marks = line.moves.front().marks;
        if (std::ranges::count(marks, mark) > 0)
            return;
        std::erase_if(marks, is_its_like);
        marks.insert(judges_move(mark) ? marks.begin() : marks.end(), mark);
    });
}

void remove_marks(Cursor& cursor) {
    change_last_move(cursor, [](PgnLine& line, auto&) { line.moves.front().marks.clear(); });
}

void add_comment(Cursor& cursor, std::string_view text) {
    // PGN has no way to write a brace inside a comment.
    const std::string comment = tidy_comment(replace_all(replace_all(text, "{", "("), "}", ")"));
    if (!comment.empty())
        change_comments(cursor, [&](auto& comments) { add_missing(comments, {comment}); });
}

void remove_remarks(Cursor& cursor) {
    change_comments(cursor, keep_only_commands);
    // What follows the bracket of a variation is about the main move.
    if (cursor.last_move() != nullptr && cursor.path().back() == 0)
        change_last_move(cursor, [](auto&, std::vector<PgnLine>& lines) {
            for (PgnLine& line : lines)
                keep_only_commands(line.comments_after);
        });
}

void set_result(Cursor& cursor, GameResult result) {
    PgnGame game = cursor.game();
    game.result = result;
    cursor = cursor_at(std::move(game), cursor.path());
}

void change_tag(Cursor& cursor, const std::string& name, const std::string& value) {
    PgnGame game = cursor.game();
    value.empty() ? remove_tag(game.tags, name) : set_tag(game.tags, name, value);
    cursor = cursor_at(std::move(game), cursor.path());
}

std::optional<Error> find_unreadable(const PgnGame& game) {
    if (std::ranges::count(game.main_line.moves, std::optional<Move>(), &PgnMove::move) > 0)
        return Error{"a null move cannot be in the main line"};
    if (nesting_of(game.main_line) > deepest_variation)
        return Error{"variations cannot be nested past the limit of 256 deep"};
    return std::nullopt;
}

} // namespace heatmate
