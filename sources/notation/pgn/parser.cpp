#include "notation/pgn/parser.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/fen_reader.hpp"
#include "notation/move_pattern.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn/tokens.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <new>
#include <optional>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

namespace {

constexpr const char* letters_tag = "HeatmateLetters";

void take_back(Board& board, std::size_t plies) {
    for (; plies > 0; --plies)
        board.undo();
}

class MovetextParser {
public:
    MovetextParser(const ScannedGame& scanned, Board board, PieceLetters letters)
        : scanned_(scanned), board_(std::move(board)), letters_(letters),
          next_(scanned.tokens.begin()), texts_(scanned.texts) {}

    /// Reads a line up to its closing bracket or the end, and leaves the board there.
    std::optional<PgnError> read_line(PgnLine& line, int depth) {
        while (next_ != scanned_.tokens.end()) {
            const ScannedGame::MovetextToken token = *next_++;
            const std::string_view text = token.take_text(texts_);
            lines_in_ = token.lines_in;
            if (anchor_ && depth == 0 && token.kind == ScannedGame::Kind::word)
                if (auto error = settle_anchor(line, text))
                    return error;
            std::optional<PgnError> error;
            switch (token.kind) {
            case ScannedGame::Kind::word: error = read_word(line, text, depth); break;
            case ScannedGame::Kind::comment: add_comment(line, tidy_comment(text)); break;
            case ScannedGame::Kind::open: error = read_variation(line, depth + 1); break;
            case ScannedGame::Kind::close:
                return depth > 0 ? std::nullopt : fault("a ) closes no variation");
            }
            if (error)
                return error;
        }
        return depth == 0 ? settle_anchor(line, "") : fault("a variation is never closed");
    }

    const Board& board() const { return board_; }
    const std::vector<PgnError>& warnings() const { return warnings_; }

private:
    std::optional<PgnError> fault(std::string cause, std::string_view move = "") const {
        return PgnError{scanned_.first_line + lines_in_, scanned_.number,
                        move.empty() ? ""
                                     : move_label(board_) + " " + shortened(printable(move), 24),
                        std::move(cause)};
    }

    static void add_comment(PgnLine& line, std::string comment) {
        if (comment.empty())
            return;
        if (line.moves.empty())
            line.comments_before.push_back(std::move(comment));
        else if (line.moves.back().variations.empty())
            line.moves.back().comments.push_back(std::move(comment));
        else
            line.moves.back().variations.back().comments_after.push_back(std::move(comment));
    }

    std::optional<PgnError> read_word(PgnLine& line, std::string_view word, int depth) {
        const MovetextWord parts =
            is_null_move(word) ? MovetextWord{.move = word} : split_movetext_word(word);
        if (!parts.number.empty())
            number_ = parts.number;
        if (!parts.move.empty()) {
            check_number(parts.move);
            if (auto error = read_move(line, parts.move, depth))
                return error;
        }
        // A mark may stand before a line's first move, as "better is" does; it goes to that move.
        std::ranges::copy(parts.marks, std::back_inserter(early_marks_));
        if (!line.moves.empty() && !early_marks_.empty())
            std::ranges::copy(std::exchange(early_marks_, {}),
                              std::back_inserter(line.moves.back().marks));
        return std::nullopt;
    }

    /// Numbers that skip show that moves are missing. From a FEN they may begin anywhere.
    void check_number(std::string_view move) {
        const auto number = parse_integer(std::exchange(number_, ""));
        if (!number || is_misnumbered_)
            return;
        if (!shift_)
            shift_ = tag_value(scanned_.tags, "FEN").empty() ? 0 : *number - board_.move_number();
        is_misnumbered_ = *number - board_.move_number() != *shift_;
        if (is_misnumbered_)
            warnings_.push_back(*fault("the file numbers it " + std::to_string(*number) +
                                           ", so moves may be missing",
                                       move));
    }

    std::optional<PgnError> read_move(PgnLine& line, std::string_view text, int depth) {
        if (board_.ply() >= longest_game)
            return fault("it is past the limit of 20,000 plies", text);
        if (is_null_move(text)) {
            if (is_in_check(board_))
                return fault("a null move is not legal in check", text);
            if (depth == 0)
                anchor_ = fault("a null move is not legal in the main line", text);
            board_.pass();
            line.moves.push_back({std::nullopt, "--"});
            return std::nullopt;
        }
        const auto move = read_written_move(board_, text, letters_);
        if (!move) {
            constexpr EnumArray<MoveError::Kind, std::string_view, 3> verdicts{
                "not understood: ", "illegal: ", "ambiguous: "};
            return fault(std::string(verdicts[move.error().kind]) + move.error().reason, text);
        }
        line.moves.push_back({*move, play_as_san(board_, *move)});
        return std::nullopt;
    }

    /// ChessBase ends a main line with a null move so that variations can hang on it. The first of
    /// them then becomes the main line. `next_word` is what follows, or empty at the game's end.
    std::optional<PgnError> settle_anchor(PgnLine& line, std::string_view next_word) {
        if (!anchor_ || (!next_word.empty() && !is_null_move(next_word) &&
                         split_movetext_word(next_word).move.empty()))
            return std::nullopt;
        std::vector<PgnLine>& branches = line.moves.back().variations;
        if (!next_word.empty() || branches.empty() ||
            std::ranges::count(branches.front().moves, std::optional<Move>(), &PgnMove::move) > 0)
            return anchor_;
        anchor_->cause =
            "a null move only holds variations here, so the first is taken as the main line";
        warnings_.push_back(*anchor_);
        PgnMove null_move = std::move(line.moves.back());
        line.moves.pop_back();
        std::ranges::move(null_move.comments, std::back_inserter(line.closing_comments()));
        board_.undo();
        for (const PgnMove& move : null_move.variations.front().moves)
            board_.play(*move.move);
        append_branches(line, std::move(null_move.variations));
        return std::nullopt;
    }

    std::optional<PgnError> read_variation(PgnLine& line, int depth) {
        if (depth > deepest_variation)
            return fault("its variations are past the limit of 256 deep");
        if (line.moves.empty())
            return fault("a variation stands before any move");
        PgnMove& replaced = line.moves.back();
        PgnLine variation;
        board_.undo();
        if (auto error = read_line(variation, depth))
            return error;
        take_back(board_, variation.moves.size());
        play_or_pass(board_, replaced);
        if (!variation.moves.empty())
            replaced.variations.push_back(std::move(variation));
        else
            for (std::string& comment : variation.comments_before)
                add_comment(line, std::move(comment));
        return std::nullopt;
    }

    const ScannedGame& scanned_;
    Board board_;
    PieceLetters letters_;
    std::deque<ScannedGame::MovetextToken>::const_iterator next_;
    std::string_view texts_;
    std::int64_t lines_in_ = 0;
    std::vector<Nag> early_marks_;
    /// The number that stands before the next move.
    std::string_view number_;
    /// How far the file's move numbers are ahead of the board's. The first number sets it.
    std::optional<std::int64_t> shift_;
    bool is_misnumbered_ = false;
    /// The refusal of a null move at the end of the main line, unless variations hang on it.
    std::optional<PgnError> anchor_;
    std::vector<PgnError> warnings_;
};

Expected<Board> starting_board_of(const std::vector<PgnTag>& tags, Variant untagged) {
    const std::optional<Variant> variant =
        variant_in(tags) == Variant::standard ? untagged : variant_in(tags);
    if (!variant)
        return Error{"its variant is " + in_quotes(tag_value(tags, "Variant")) +
                     ", and only standard chess and Chess960 can be read"};
    const std::string fen = tag_value(tags, "FEN");
    if (trim(fen).empty())
        return variant == Variant::standard
                   ? Board()
                   : Board::from_setup(chess960_setup(usual_chess960_start));
    Expected<Board> board = Board::from_fen(
        fen, tag_value(tags, "Variant").empty() ? variant_of_fen(fen, *variant) : *variant);
    if (!board)
        return Error{"its FEN tag is bad: " + board.error().message};
    return board;
}

/// The wanted letters if a move shows them, or else English ones if a move shows those. R shows
/// neither, since it is the king in French.
std::optional<PieceLetters> letters_shown_by(const ScannedGame& scanned, PieceLetters wanted) {
    if (wanted == PieceLetters::english || !tag_value(scanned.tags, "HeatmateFormat").empty() ||
        tag_value(scanned.tags, letters_tag) == "en")
        return PieceLetters::english;
    std::optional<PieceLetters> shown;
    std::string_view texts = scanned.texts;
    for (const ScannedGame::MovetextToken& token : scanned.tokens) {
        const std::string_view text = token.take_text(texts);
        const std::string_view move =
            token.kind == ScannedGame::Kind::word ? split_movetext_word(text).move : "";
        if (!could_be_move(move) || !is_upper(move.front()))
            continue;
        const bool is_english = own_kind_of(move.front(), PieceLetters::english).has_value();
        if (is_english == own_kind_of(move.front(), wanted).has_value())
            continue;
        if (!is_english)
            return wanted;
        shown = PieceLetters::english;
    }
    return shown;
}

/// Sets a missing result from a final mate or stalemate, and warns if the stated result contradicts
/// the position.
void settle_result(const ScannedGame& scanned, const Board& board, ParsedGame& read) {
    GameResult& result = read.game.result;
    const auto warn = [&](const std::string& cause) {
        read.warnings.push_back({scanned.first_line, scanned.number, "",
                                 cause + ", but its result is taken as " + to_string(result)});
    };
    const GameResult tagged = result_of({.tags = scanned.tags});
    if (tagged != GameResult::unfinished && tagged != result) {
        const bool board_agrees = !has_legal_move(board) && tagged == outcome_on(board)->result();
        warn(board_agrees ? "its moves end with " + to_string(std::exchange(result, tagged))
                          : "its Result tag says " + to_string(tagged));
    }
    if (has_legal_move(board)) {
        if (!scanned.result && result != GameResult::unfinished)
            warn("its moves end without a result and may be cut off");
        return;
    }
    const Outcome outcome = *outcome_on(board);
    if (result == GameResult::unfinished)
        result = result_for(outcome.winner);
    else if (result != result_for(outcome.winner))
        warn("it ends in " + name_of(outcome.reason));
}

Expected<ParsedGame, PgnError> read_exactly(const ScannedGame& scanned,
                                            const PgnReadOptions& pgn_options) {
    if (scanned.fault)
        return *scanned.fault;
    Expected<Board> start = starting_board_of(scanned.tags, pgn_options.variant);
    if (!start)
        return PgnError{scanned.first_line, scanned.number, "", start.error().message};

    ParsedGame read{{.tags = scanned.tags, .start = start->setup(), .result = result_of(scanned)},
                    scanned.warnings};
    // What these tags say is in `start` and `result` from here on.
    for (const std::string_view name : {"Result", "FEN", "SetUp"})
        remove_tag(read.game.tags, name);
    read.game.main_line.moves.reserve(std::min<std::size_t>(scanned.tokens.size(), 256));
    MovetextParser parser(scanned, *std::move(start), pgn_options.letters);
    try {
        if (auto error = parser.read_line(read.game.main_line, 0))
            return *error;
    } catch (const std::bad_alloc&) {
        // Millions of tiny variations fit into the limits. They must not cost the other games.
        read = {};
        return PgnError{scanned.first_line, scanned.number, "",
                        "there is not enough memory for it"};
    }
    std::ranges::copy(parser.warnings(), std::back_inserter(read.warnings));
    settle_result(scanned, parser.board(), read);
    return read;
}

} // namespace

Expected<PgnGame, PgnError> parse_game(const ScannedGame& scanned) {
    auto read = read_game(scanned);
    if (!read)
        return read.error();
    return std::move(read->game);
}

Expected<ParsedGame, PgnError> read_game(const ScannedGame& scanned,
                                         const PgnReadOptions& pgn_options) {
    if (const auto letters = letters_shown_by(scanned, pgn_options.letters))
        return read_exactly(scanned, {*letters, pgn_options.variant});
    auto read = read_exactly(scanned, pgn_options);
    auto in_english = read_exactly(scanned, {PieceLetters::english, pgn_options.variant});
    if (!read && in_english)
        return in_english;
    if (read && in_english && read->game != in_english->game)
        read->warnings.push_back({scanned.first_line, scanned.number, "",
                                  "its R is read as the king, but could be the English rook; for "
                                  "that, use --letters en"});
    return read;
}

void tag_letters_if_ambiguous(PgnGame& game, PieceLetters letters) {
    if (letters == PieceLetters::english)
        return;
    std::istringstream text(to_pgn(game));
    const ScannedGame scanned = *PgnScanner(text).next_game();
    if (letters_shown_by(scanned, letters))
        return;
    if (const auto read = read_game(scanned, {letters}), english = read_game(scanned);
        read && english && read->game != english->game)
        set_tag(game.tags, letters_tag, "en");
}

} // namespace heatmate
