#include "uci/requests.hpp"

#include "core/text.hpp"
#include "notation/move_pattern.hpp"
#include "notation/move_reader.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "rules/perft.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

namespace heatmate::uci {

namespace {

/// Parses a UCI move. Also accepts forms that some GUIs send: a capital promotion letter, and
/// castling as the king onto its rook.
Expected<Move> legal_move_in(const Board& board, const std::string& word) {
    if (!parse_uci(to_lower(word)))
        return Error{in_quotes(word) + " is not a move in the form e2e4"};
    const auto move = read_written_move(board, to_lower(word));
    if (!move)
        return Error{"illegal move " + word + ": " + move.error().reason};
    return *move;
}

std::optional<Error> play_given(UciPosition& position, const std::string& word) {
    if (word == "0000" && !is_in_check(position.board)) {
        position.board.pass();
        position.line = {position.board.setup(), {}};
        return std::nullopt;
    }
    const auto move = legal_move_in(position.board, word);
    if (!move)
        return move.error();
    position.board.play(*move);
    position.line.moves.push_back(*move);
    return std::nullopt;
}

constexpr std::array number_keys{"wtime", "btime", "winc", "binc",     "movestogo",
                                 "depth", "nodes", "mate", "movetime", "perft"};

bool is_go_key(const std::string& word) {
    return std::ranges::count(number_keys, word) > 0 ||
           is_one_of(word, {"infinite", "ponder", "searchmoves"});
}

class GoNumbers {
public:
    void set(const std::string& key, std::int64_t value) { values_[key] = value; }
    bool has(const std::string& key) const { return values_.contains(key); }

    std::optional<std::int64_t> within(const std::string& key, std::int64_t lowest,
                                       std::int64_t highest) const {
        return values_.contains(key) ? std::optional(std::clamp(values_.at(key), lowest, highest))
                                     : std::nullopt;
    }
    std::optional<int> int_within(const std::string& key, int lowest, int highest) const {
        return within(key, lowest, highest);
    }
    std::optional<Milliseconds> time(const std::string& key) const {
        constexpr std::int64_t a_year = 365LL * 24 * 3600 * 1000;
        const auto value = within(key, 0, a_year);
        return value ? std::optional(Milliseconds{*value}) : std::nullopt;
    }

private:
    std::map<std::string, std::int64_t> values_;
};

void apply(const GoNumbers& numbers, Color mover, GoRequest& request) {
    engine::Limits& limits = request.limits;
    request.perft_depth = numbers.int_within("perft", 1, deepest_perft);
    limits.depth = numbers.int_within("depth", 1, engine::deepest_search).value_or(limits.depth);
    limits.mate = numbers.int_within("mate", 1, engine::deepest_search / 2);
    limits.nodes = numbers.within("nodes", 1, std::numeric_limits<std::int64_t>::max());
    if (request.is_infinite)
        return;
    limits.move_time = numbers.time("movetime");
    const std::string own = mover == Color::white ? "w" : "b";
    // With only the other side's clock given, that is the best guess at one's own.
    const auto left = numbers.time(own + "time")
                          ? numbers.time(own + "time")
                          : numbers.time(mover == Color::white ? "btime" : "wtime");
    if (left)
        limits.clock = {*left, numbers.time(own + "inc").value_or(Milliseconds{}),
                        numbers.int_within("movestogo", 0, 1000).value_or(0)};
    request.has_no_limit = !numbers.has("depth") && !limits.mate && !limits.nodes &&
                           !limits.move_time && !limits.clock && !request.perft_depth &&
                           !request.ponders;
}

/// The protocol says to pass over unknown words. One that may be a move, or a field of a FEN, is
/// kept: to skip it would give another position.
std::vector<std::string> known_words(Words words) {
    constexpr int fields_that_may_be_letters = 4;
    std::vector<std::string> known;
    int fields_to_come = 0;
    for (const std::string& word : words) {
        const bool is_field = word != "moves" && fields_to_come-- > 0;
        if (is_field || is_one_of(word, {"startpos", "fen", "moves"}) ||
            std::ranges::any_of(word, is_digit) || could_be_move(word) ||
            is_one_of(word, {"null", "--", "(none)"}))
            known.push_back(word);
        fields_to_come = word == "fen"     ? fields_that_may_be_letters
                         : word == "moves" ? 0
                                           : fields_to_come;
    }
    return known;
}

} // namespace

Expected<UciPosition> parse_position(Words given, Variant variant) {
    const std::vector<std::string> words = known_words(given);
    const auto moves = std::ranges::find(words, "moves");
    UciPosition position;
    if (!words.empty() && words.front() == "fen") {
        auto board = Board::from_fen(join({words.begin() + 1, moves}, " "), variant);
        if (!board)
            return Error{"bad FEN: " + board.error().message};
        position = {*board, {board->setup(), {}}};
    } else if (moves - words.begin() != 1 || words.front() != "startpos") {
        return Error{"position takes startpos or fen, and then moves"};
    } else if (variant == Variant::chess960) {
        const PositionSetup start = chess960_setup(usual_chess960_start);
        position = {*Board::from_setup(start), {start, {}}};
    }
    if (words.end() - moves > longest_game + 1)
        return Error{"the game is past the limit of 20,000 plies"};
    for (auto word = moves; words.end() - word > 1; ++word)
        if (const auto error = play_given(position, word[1]))
            return *error;
    return position;
}

GoRequest parse_go(Words words, const Board& board) {
    constexpr std::size_t most_warnings = 8;
    GoRequest request;
    GoNumbers numbers;
    std::string key;
    for (const std::string& word : words) {
        const bool awaits_number = std::ranges::count(number_keys, key) > 0;
        const auto number =
            parse_decimal(word) ? parse_integer(word.substr(0, word.find('.'))) : std::nullopt;
        if (awaits_number && !number)
            request.warnings.push_back(key + " needs a number, not " + in_quotes(word));
        if (is_go_key(word)) {
            key = word;
            request.is_infinite |= word == "infinite";
            request.ponders |= word == "ponder";
        } else if (awaits_number) {
            // A limit that cannot be read must not turn into no limit at all.
            numbers.set(std::exchange(key, ""), number.value_or(0));
        } else if (key != "searchmoves") {
            request.warnings.push_back("go does not know " + in_quotes(word));
        } else if (const auto move = legal_move_in(board, word)) {
            request.limits.only_moves.push_back(*move);
        } else {
            request.warnings.push_back(move.error().message);
        }
    }
    if (std::ranges::count(number_keys, key) > 0) {
        request.warnings.push_back(key + " needs a number");
        numbers.set(key, 0);
    }
    request.warnings.resize(std::min(request.warnings.size(), most_warnings));
    apply(numbers, board.side_to_move(), request);
    return request;
}

} // namespace heatmate::uci
