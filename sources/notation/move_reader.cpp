#include "notation/move_reader.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_pattern.hpp"
#include "notation/move_words.hpp"
#include "notation/san.hpp"
#include "rules/illegal_move_reasons.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

namespace {

using MoveOrError = Expected<Move, MoveError>;

MoveError illegal(std::string reason) {
    return {MoveError::Kind::illegal, std::move(reason)};
}

MoveError not_understood(std::string_view text) {
    return {MoveError::Kind::not_understood, in_quotes(text) + " is not a move", true};
}

MoveError ambiguous(const Board& board, const MoveList& moves) {
    std::vector<std::string> readings;
    for (const Move move : moves) {
        const bool is_pawn_to_last_rank = !is_legal(board, move);
        const std::string text = is_pawn_to_last_rank ? to_uci(move) : to_san(board, move);
        readings.push_back(text + " (" + describe(*board.at(move.from)) + ")");
    }
    return {MoveError::Kind::ambiguous, "it could be " + listed(readings, "or")};
}

MoveOrError read_castling(const Board& board, Wing wing) {
    const Move move = board.castling(board.side_to_move(), wing).move_in(board.variant());
    if (board.castling_wing(move) && is_legal(board, move))
        return move;
    return illegal(why_cannot_castle(board, wing));
}

/// In either variant, a king move onto its own rook is castling, and so is a king move of two files
/// or more.
std::optional<Wing> wing_of_king_move(const Board& board, const MovePattern& pattern) {
    const Color side = board.side_to_move();
    const Square king = board.king_square(side);
    if (pattern.from() != king || pattern.promotion)
        return std::nullopt;
    for (const Wing wing : both_wings) {
        const Castling castling = board.castling(side, wing);
        const bool is_onto_rook =
            pattern.to == castling.rook.from && board.holds(pattern.to, {side, PieceKind::rook});
        const bool is_long_way = pattern.to == castling.king.to && distance(king, pattern.to) > 1 &&
                                 pattern.kind.value_or(PieceKind::king) == PieceKind::king &&
                                 board.variant() == Variant::chess960;
        if (king == castling.king.from && (is_onto_rook || is_long_way))
            return wing;
    }
    return std::nullopt;
}

/// A pawn's move that names no file and no capture goes straight ahead.
MovePattern with_implied_file(MovePattern pattern) {
    if (pattern.kind == PieceKind::pawn && !pattern.from_file && !pattern.claims_capture)
        pattern.from_file = pattern.to.file();
    return pattern;
}

/// The legal moves that fit. A promotion that names no piece comes back once, without one.
MoveList matching_moves(const Board& board, const MovePattern& pattern) {
    MoveList moves = pattern.kind ? legal_moves_to(board, *pattern.kind, pattern.to)
                                  : legal_moves_from(board, *pattern.from());
    std::erase_if(moves, [&](Move move) {
        const bool fits_promotion = move.promotion == pattern.promotion ||
                                    (!pattern.promotion && move.promotion == PieceKind::queen);
        return move.to != pattern.to || !pattern.fits_origin(move.from) || !fits_promotion ||
               (!pattern.from() && board.castling_wing(move));
    });
    for (Move& move : moves)
        move.promotion = pattern.promotion;
    return moves;
}

std::vector<const Piece*> pieces_meant(const Board& board, const MovePattern& pattern) {
    std::vector<const Piece*> pieces = board.pieces_in_play(board.side_to_move());
    std::erase_if(pieces, [&](const Piece* piece) {
        return piece->kind() != pattern.kind || !pattern.fits_origin(piece->square());
    });
    return pieces;
}

std::string why_nothing_matches(const Board& board, MovePattern pattern) {
    const std::optional<PieceKind> promotion = std::exchange(pattern.promotion, std::nullopt);
    if (const MoveList unpromoted = matching_moves(board, pattern); !unpromoted.empty())
        return why_illegal(board, {unpromoted.front().from, pattern.to, promotion});
    if (!pattern.kind)
        return why_illegal(board, {*pattern.from(), pattern.to});
    const ColoredPiece piece{board.side_to_move(), *pattern.kind};
    const std::vector<const Piece*> pieces = pieces_meant(board, pattern);
    if (pieces.empty() && pattern.from())
        return "there is no " + name_of(piece) + " on " + name_of(*pattern.from());
    if (pieces.empty() && piece.kind != PieceKind::pawn && (pattern.from_file || pattern.from_rank))
        return "there is no " + name_of(piece) + " on " +
               (pattern.from_file ? std::string("file ") + letter_of(*pattern.from_file)
                                  : std::string("rank ") + digit_of(*pattern.from_rank));
    return why_none_can_reach(board, piece, pieces, pattern.to);
}

/// Of two failed readings of a "b", the bishop's is the one to explain unless a pawn is near.
const MovePattern& likelier_reading(const Board& board, const std::vector<MovePattern>& patterns) {
    const MovePattern& first = patterns.front();
    const auto is_near = [&](const Piece* pawn) { return distance(pawn->square(), first.to) == 1; };
    const bool is_unlikely =
        first.kind == PieceKind::pawn && std::ranges::none_of(pieces_meant(board, first), is_near);
    return is_unlikely ? patterns.back() : first;
}

enum class MoveSource : std::uint8_t { keyboard, file };

/// The legal moves that the readings of a text stand for. Exact SAN beats a second reading.
MoveList candidate_moves(const Board& board, std::string_view text,
                         const std::vector<MovePattern>& patterns, MoveSource source) {
    MoveList moves = matching_moves(board, patterns.front());
    if (patterns.size() == 1)
        return moves;
    const bool case_decides =
        std::ranges::any_of(text, is_lower) &&
        (source == MoveSource::file || is_upper(text.front()) || text.substr(1).starts_with('x'));
    if (moves.empty() || !case_decides)
        for (const Move move : matching_moves(board, patterns.back()))
            if (std::ranges::count(moves, move) == 0)
                moves.push_back(move);
    return moves;
}

MoveOrError read_patterns(const Board& board, std::string_view text,
                          std::vector<MovePattern> patterns, MoveSource source) {
    if (const auto wing = wing_of_king_move(board, patterns.front()))
        return read_castling(board, *wing);
    for (MovePattern& pattern : patterns)
        pattern = with_implied_file(pattern);
    const MoveList moves = candidate_moves(board, text, patterns, source);
    if (moves.empty())
        return illegal(why_nothing_matches(board, likelier_reading(board, patterns)));
    if (moves.size() > 1)
        return ambiguous(board, moves);
    // A person who types a capture of nothing has the wrong board in mind.
    if (source == MoveSource::keyboard && patterns.front().claims_capture &&
        board.victim_of(moves.front()) == nullptr)
        return illegal("there is nothing to take on " + name_of(moves.front().to));
    return moves.front();
}

MoveOrError read_in(PieceLetters letters, const Board& board, std::string_view text,
                    MoveSource source) {
    std::vector<MovePattern> patterns = parse_patterns(text, letters);
    if (patterns.empty())
        return not_understood(text);
    return read_patterns(board, text, std::move(patterns), source);
}

/// The capital of a move's text that is no piece in these letters, but may be one in others.
std::optional<char> strange_letter_in(std::string_view text, PieceLetters letters) {
    for (const char letter : text)
        if (is_upper(letter) &&
            parse_kind(letter, letters).value_or(PieceKind::pawn) == PieceKind::pawn &&
            std::ranges::any_of(text, is_lower))
            return letter;
    return std::nullopt;
}

/// "Dxe4" is a pawn's move in English, but is not played as one if a queen could be meant.
MoveOrError checked_against_other_letters(const MoveOrError& reading, char letter,
                                          const Board& board, std::string_view text) {
    std::vector<std::string> codes;
    std::optional<Move> rival;
    for (const PieceLetters other : all_letters) {
        if (other == PieceLetters::english || !own_kind_of(letter, other) ||
            parse_patterns(text, other).empty())
            continue;
        const MoveOrError theirs = read_in(other, board, text, MoveSource::file);
        if (theirs && (!reading || *theirs != *reading))
            rival = *theirs;
        codes.emplace_back(letters_codes.at(index_of(other)));
    }
    const std::string advice = "for another language's " + std::string{letter} +
                               ", use --letters " + listed(codes, "or") + ", or the setting";
    if (reading && rival)
        return MoveError{MoveError::Kind::ambiguous,
                         ambiguous(board, {*reading, *rival}).reason + "; " + advice};
    const bool is_like_no_pawn_move = text.size() == 3 && letter != 'P';
    if (reading || codes.empty() ||
        (!rival && !is_like_no_pawn_move &&
         reading.error().kind != MoveError::Kind::not_understood))
        return reading;
    return MoveError{reading.error().kind, in_quotes(text) + " names no piece; " + advice};
}

MoveOrError read_move(const Board& board, std::string_view text, MoveSource source,
                      PieceLetters letters) {
    if (const auto wing = parse_castling(text))
        return read_castling(board, *wing);
    MoveOrError reading = read_in(letters, board, text, source);
    const auto letter = strange_letter_in(text, letters);
    return letter ? checked_against_other_letters(reading, *letter, board, text) : reading;
}

bool lacks_promotion(const Board& board, Move move) {
    return !move.promotion && board.at(move.from)->kind() == PieceKind::pawn &&
           move.to.seen_by(board.side_to_move()).rank() == Rank::eighth;
}

std::string_view without_move_number(std::string_view text) {
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos || text[digits] != '.')
        return text;
    return text.substr(std::min(text.find_first_not_of(". ", digits), text.size()));
}

/// "knight takes pawn", which names no square.
MoveOrError read_capture(const Board& board, const SpokenCapture& capture) {
    MoveList moves = legal_moves(board);
    std::erase_if(moves, [&](Move move) {
        const Piece* victim = board.victim_of(move);
        return board.at(move.from)->kind() != capture.captor || victim == nullptr ||
               victim->kind() != capture.victim ||
               move.promotion.value_or(PieceKind::queen) != PieceKind::queen;
    });
    if (moves.empty())
        return illegal("no " + name_of(capture.captor) + " of yours can take a " +
                       name_of(capture.victim));
    if (moves.size() > 1)
        return ambiguous(board, moves);
    return Move{moves.front().from, moves.front().to};
}

TypedMove choose_piece(const Board& board, Square square) {
    MoveList moves = legal_moves_from(board, square);
    if (moves.empty())
        return illegal(why_cannot_move(board, square));
    return SelectedPiece{square, std::move(moves)};
}

} // namespace

TypedMove read_typed_move(const Board& board, std::string_view text, PieceLetters letters) {
    const std::string plain = with_plain_punctuation(text);
    const std::string_view unnumbered = without_move_number(trim(plain));
    const std::string notation = words_to_notation(unnumbered);
    // Words and figurines have been turned into English letters.
    if (notation != unnumbered || has_figurine(text))
        letters = PieceLetters::english;
    if (notation == castling_on_either_wing) {
        const MoveOrError kingside = read_castling(board, Wing::kingside);
        const MoveOrError queenside = read_castling(board, Wing::queenside);
        if (kingside && queenside)
            return ambiguous(board, {*kingside, *queenside});
        return read_typed_move(board, queenside ? "O-O-O" : "O-O");
    }
    const auto square = parse_square(replace_all(notation, " ", ""));
    if (square && board.at(*square) != nullptr &&
        board.at(*square)->color() == board.side_to_move())
        return choose_piece(board, *square);
    const auto capture = parse_spoken_capture(plain);
    const MoveOrError reading = capture ? read_capture(board, *capture)
                                        : read_move(board, notation, MoveSource::keyboard, letters);
    if (!reading)
        return reading.error().is_no_move ? not_understood(trim(text)) : reading.error();
    if (lacks_promotion(board, *reading))
        return UnfinishedPromotion{*reading};
    return *reading;
}

TypedMove read_pointed_move(const Board& board, Move move) {
    const MovePattern pattern{std::nullopt, move.from.file(), move.from.rank(), move.to,
                              move.promotion};
    const MoveOrError reading = read_patterns(board, "", {pattern}, MoveSource::keyboard);
    if (!reading)
        return reading.error();
    return lacks_promotion(board, *reading) ? TypedMove(UnfinishedPromotion{*reading}) : *reading;
}

Expected<Move, MoveError> read_written_move(const Board& board, std::string_view text,
                                            PieceLetters letters) {
    MoveOrError reading = read_move(board, text, MoveSource::file, letters);
    if (reading && lacks_promotion(board, *reading))
        return MoveError{MoveError::Kind::ambiguous, "it does not say what the pawn becomes"};
    return reading;
}

} // namespace heatmate
