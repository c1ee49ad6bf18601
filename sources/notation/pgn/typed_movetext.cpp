#include "notation/pgn/typed_movetext.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_pattern.hpp"
#include "notation/move_words.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/tokens.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace heatmate {

namespace {

/// Move numbers are trusted only from a starting position, because books number the moves after a
/// diagram as they please.
bool has_known_numbers(const Cursor& cursor) {
    return is_starting_position(cursor.game().start);
}

/// The plies before the move that "12." or "12..." stands for.
std::int64_t ply_of_label(std::string_view label) {
    const auto number = parse_in_range(label.substr(0, label.find('.')), 1, longest_game);
    return 2 * (number.value_or(1) - 1) + (label.ends_with("..") ? 1 : 0);
}

std::optional<MoveError> refusal_in(const TypedMove& typed) {
    if (std::holds_alternative<UnfinishedPromotion>(typed))
        return MoveError{MoveError::Kind::ambiguous, "it does not say what the pawn becomes"};
    if (const auto* piece = std::get_if<SelectedPiece>(&typed))
        return MoveError{MoveError::Kind::illegal,
                         "a piece of one's own is on " + name_of(piece->square)};
    const auto* refusal = std::get_if<MoveError>(&typed);
    return refusal != nullptr ? std::optional(*refusal) : std::nullopt;
}

bool speaks_of_castling(std::string_view words) {
    return to_lower(words).find("castl") != std::string::npos;
}

} // namespace

TypedMovetext::TypedMovetext(std::string_view text, PieceLetters letters)
    : letters_(has_figurine(text) ? PieceLetters::english : letters) {
    int depth = 0;
    while (!(text = trim(text)).empty()) {
        const char first = text.front();
        std::size_t length = 1;
        if (first == '{' || first == ';') {
            length = std::min(text.find(first == '{' ? '}' : '\n'), text.size());
            is_open_ = first == '{' && length == text.size();
            tokens_.push_back(
                {TypedMovetextToken::Kind::comment, std::string(text.substr(1, length++ - 1))});
        } else if (first == '(' || (first == ')' && depth > 0)) {
            depth += first == '(' ? 1 : -1;
            tokens_.push_back(
                {first == '(' ? TypedMovetextToken::Kind::open : TypedMovetextToken::Kind::close});
        } else if (first != ')' || tokens_.empty() ||
                   tokens_.back().kind != TypedMovetextToken::Kind::number) {
            length = std::min(text.find_first_of("{}(); \t\r\n", 1), text.size());
            for (const std::string& word :
                 split_words(with_plain_punctuation(text.substr(0, length))))
                cut_word(word);
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    is_open_ = is_open_ || depth > 0;
}

TypedMovetext::TypedMovetext(const PgnLine& line, std::size_t ply)
    : letters_(PieceLetters::english), ply_of_bad_move_(ply) {
    add_tokens_of(line);
}

/// The comments around a line go to its first move, so that the first token is that move.
void TypedMovetext::add_tokens_of(const PgnLine& line) {
    const auto add_comments = [this](const std::vector<std::string>& comments) {
        for (const std::string& comment : comments)
            tokens_.push_back({TypedMovetextToken::Kind::comment, comment});
    };
    for (const PgnMove& move : line.moves) {
        tokens_.push_back({TypedMovetextToken::Kind::word, move.san});
        for (const Nag mark : move.marks)
            tokens_.push_back({TypedMovetextToken::Kind::mark, sign_of(mark)});
        if (&move == &line.moves.front())
            add_comments(line.comments_before);
        add_comments(move.comments);
        for (const PgnLine& variation : move.variations) {
            tokens_.push_back({TypedMovetextToken::Kind::open});
            add_tokens_of(variation);
            tokens_.push_back({TypedMovetextToken::Kind::close});
            add_comments(variation.comments_after);
        }
    }
}

void TypedMovetext::cut_word(std::string_view word) {
    if (parse_result(word))
        return tokens_.push_back({TypedMovetextToken::Kind::result, std::string(word)});
    const MovetextWord parts =
        is_null_move(word) ? MovetextWord{.move = word} : split_movetext_word(word);
    const std::string dots = word.find("..") == std::string_view::npos ? "." : "...";
    if (!parts.number.empty())
        tokens_.push_back({TypedMovetextToken::Kind::number, std::string(parts.number) + dots});
    else if (word.starts_with("..") && !tokens_.empty() &&
             tokens_.back().kind == TypedMovetextToken::Kind::number)
        tokens_.back().text += "..";
    if (!parts.move.empty() && !is_one_of(to_lower(parts.move), {"check", "checkmate", "mate"}))
        tokens_.push_back({TypedMovetextToken::Kind::word, std::string(parts.move)});
    for (const Nag mark : parts.marks)
        tokens_.push_back({TypedMovetextToken::Kind::mark, sign_of(mark)});
}

TypedMovetext::EnteredMoves TypedMovetext::play(Cursor& cursor) {
    go_to_first_number(cursor);
    return take_all(cursor);
}

TypedMovetext::EnteredMoves TypedMovetext::resume(Cursor& cursor) {
    const bool is_mended = cursor.ply() > ply_of_bad_move_;
    cursor.go_to(ply_of_bad_move_ + (is_mended ? 1 : 0));
    if (is_mended && !tokens_.empty() && tokens_.front().kind == TypedMovetextToken::Kind::word)
        tokens_.pop_front();
    return take_all(cursor);
}

void TypedMovetext::append(const TypedMovetext& later) {
    tokens_.insert(tokens_.end(), later.tokens_.begin(), later.tokens_.end());
}

std::size_t TypedMovetext::moves_left() const {
    return std::ranges::count_if(tokens_, [](const TypedMovetextToken& token) {
        return token.kind == TypedMovetextToken::Kind::word && could_be_move(token.text);
    });
}

bool TypedMovetext::is_ahead_of(const Cursor& cursor) const {
    std::int64_t ply = cursor.board().ply();
    for (const TypedMovetextToken& token : tokens_) {
        if (token.kind == TypedMovetextToken::Kind::number)
            return has_known_numbers(cursor) && ply_of_label(token.text) > ply;
        ply += token.kind == TypedMovetextToken::Kind::word ? 1 : 0;
    }
    return false;
}

void TypedMovetext::go_to_first_number(Cursor& cursor) const {
    if (tokens_.size() < 2 || tokens_.front().kind != TypedMovetextToken::Kind::number ||
        !has_known_numbers(cursor))
        return;
    const auto ply = static_cast<std::size_t>(ply_of_label(tokens_.front().text));
    if (ply >= cursor.ply())
        return;
    const TreePath here = cursor.path();
    cursor.go_to(ply);
    // People also write "12. Nf6" for Black's move, and a refused move must leave the cursor alone.
    if (refusal_in(read_typed_move(cursor.board(), tokens_[1].text, letters_)) &&
        could_be_move(tokens_[1].text))
        follow(cursor, here);
}

TypedMovetext::EnteredMoves TypedMovetext::take_all(Cursor& cursor) {
    EnteredMoves progress;
    while (!tokens_.empty() && !progress.refusal)
        progress.refusal = take_next(cursor, progress);
    ply_of_bad_move_ = cursor.ply();
    return progress;
}

/// A token that is refused stays, to be tried again.
std::optional<MoveError> TypedMovetext::take_next(Cursor& cursor, EnteredMoves& progress) {
    const auto unclear = [](std::string reason) {
        return MoveError{MoveError::Kind::not_understood, std::move(reason)};
    };
    const auto& [kind, text] = tokens_.front();
    if (cursor.last_move() == nullptr &&
        (kind == TypedMovetextToken::Kind::mark || kind == TypedMovetextToken::Kind::open))
        return unclear("a mark or a variation must follow a move");
    switch (kind) {
    case TypedMovetextToken::Kind::word: return take_move(cursor, progress);
    case TypedMovetextToken::Kind::number:
        if (tokens_.size() == 1 && progress.moves.empty())
            return unclear("a number needs a move; goto goes to one");
        if (tokens_.size() > 1 && ply_of_label(text) / 2 + 1 != cursor.board().move_number() &&
            has_known_numbers(cursor))
            return MoveError{MoveError::Kind::illegal,
                             shortened(text + " " + printable(tokens_[1].text), 24) +
                                 " does not fit here, where " + move_label(cursor.board()) +
                                 " comes next"};
        break;
    case TypedMovetextToken::Kind::mark:
        add_mark(cursor, split_movetext_word(text).marks.front());
        break;
    case TypedMovetextToken::Kind::comment: add_comment(cursor, text); break;
    case TypedMovetextToken::Kind::result:
        if (cursor.is_on_main_line() && open_variations_.empty() && text != "*")
            progress.result = parse_result(text);
        break;
    case TypedMovetextToken::Kind::open:
        if (std::ssize(open_variations_) == deepest_variation)
            return unclear("the variations are past the limit of 256 deep");
        open_variations_.push_back({cursor.ply() - 1, cursor.last_move()->move});
        cursor.back();
        break;
    case TypedMovetextToken::Kind::close:
        cursor.go_to(open_variations_.back().ply);
        cursor.play(open_variations_.back().move);
        open_variations_.pop_back();
    }
    tokens_.pop_front();
    return std::nullopt;
}

std::optional<MoveError> TypedMovetext::take_move(Cursor& cursor, EnteredMoves& progress) {
    const Board& board = cursor.board();
    if (board.ply() >= longest_game)
        return MoveError{MoveError::Kind::illegal,
                         "the line has reached the limit of 20,000 plies"};
    std::optional<Move> move;
    std::size_t words = 1;
    if (is_null_move(tokens_.front().text)) {
        if (is_in_check(board) || (cursor.is_on_main_line() && cursor.branches().empty()))
            return MoveError{MoveError::Kind::illegal,
                             "a null move is for variations, and not in check"};
    } else {
        TypedMove typed;
        std::tie(typed, words) = read_next_move(board, progress.moves.empty());
        if (auto refusal = refusal_in(typed)) {
            if (!progress.moves.empty() || moves_left() > 1)
                refusal->reason = move_label(board) + " " +
                                  shortened(printable(tokens_.front().text), 24) + ": " +
                                  refusal->reason;
            return refusal;
        }
        move = std::get<Move>(typed);
    }
    AcceptedMove played{board.side_to_move(), "", move ? move_in_words(board, *move) : "passes"};
    cursor.play(move);
    played.san = cursor.last_move()->san;
    progress.moves.push_back(std::move(played));
    tokens_.erase(tokens_.begin(), tokens_.begin() + static_cast<std::ptrdiff_t>(words));
    return std::nullopt;
}

/// A move may be several words, as "e2 e4" and "knight takes f3" are. Also returns how many.
std::pair<TypedMove, std::size_t> TypedMovetext::read_next_move(const Board& board,
                                                                bool is_first) const {
    constexpr std::size_t most_words = 9;
    std::vector<std::string> phrases{tokens_.front().text};
    while (phrases.size() < std::min(most_words, tokens_.size()) &&
           tokens_[phrases.size()].kind == TypedMovetextToken::Kind::word)
        phrases.push_back(phrases.back() + " " + tokens_[phrases.size()].text);
    const auto read = [&](std::size_t words) {
        return std::pair(read_typed_move(board, phrases[words - 1], letters_), words);
    };
    // Any words around "castles" would be taken for part of it.
    const bool may_be_one_move = is_first && phrases.size() == tokens_.size() &&
                                 (!speaks_of_castling(phrases.back()) || moves_left() == 0);
    if (may_be_one_move && (!refusal_in(read(phrases.size()).first) || moves_left() == 0))
        return read(phrases.size());
    if (speaks_of_castling(phrases.front()) && phrases.size() > 1 &&
        !could_be_move(tokens_[1].text))
        return read(2);
    auto alone = read(1);
    const bool is_incomplete =
        !could_be_move(phrases.front()) || std::holds_alternative<SelectedPiece>(alone.first);
    for (std::size_t words = 2; refusal_in(alone.first) && is_incomplete && words <= phrases.size();
         ++words)
        if (auto longer = read(words); !refusal_in(longer.first))
            return longer;
    return may_be_one_move && is_incomplete && moves_left() == 1 ? read(phrases.size()) : alone;
}

} // namespace heatmate
