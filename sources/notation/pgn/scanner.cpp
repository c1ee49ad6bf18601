#include "notation/pgn/scanner.hpp"

#include "core/packed_file.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/tokens.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace heatmate {

namespace {

constexpr std::size_t longest_look_ahead = 512;
constexpr std::size_t most_warnings = 10;

bool ends_word(char byte) {
    return is_space(byte) || byte == '{' || byte == '}' || byte == '(' || byte == ')' ||
           byte == '[' || byte == ';' || byte == '*' || byte == '\x1A';
}

/// The words with which a score sheet ends, which are kept as a comment.
std::size_t closing_remark_length(std::string_view text) {
    static constexpr std::array<std::string_view, 8> remarks{
        "White resigns", "Black resigns", "Resigns",   "resigns",
        "Draw agreed",   "Checkmate",     "checkmate", "mate"};
    for (const std::string_view remark : remarks)
        if (text.front() == remark.front() && text.starts_with(remark))
            return remark.size();
    return 0;
}

/// Whether a word is a pawn's move to the last rank. After any other, "(D)" asks for a diagram.
bool is_promotion_square(std::string_view word) {
    const std::string_view move = split_movetext_word(word).move;
    return !move.empty() && is_lower(move.front()) && move.size() <= 4 &&
           (move.ends_with('8') || move.ends_with('1'));
}

/// The length of a result written with spaces, "1 - 0", or of a word with brackets, "e8(Q)".
std::size_t word_length(std::string_view text) {
    if (is_digit(text.front()) && text.substr(1, 3).find(' ') != std::string_view::npos)
        for (const std::string_view spaced : {"1 - 0", "0 - 1", "1/2 - 1/2"})
            if (text.starts_with(spaced))
                return spaced.size();
    std::size_t length = std::find_if(text.begin() + 1, text.end(), ends_word) - text.begin();
    if (length + 2 < text.size() && text[length] == '(' && text[length + 2] == ')' &&
        (parse_kind(text[length + 1]) || is_promotion_square(text.substr(0, length))))
        length = std::find_if(text.begin() + length + 3, text.end(), ends_word) - text.begin();
    return length;
}

/// The place of the line end before the first line of tags.
std::size_t first_tag_line_in(std::string_view text, std::size_t from) {
    for (from = text.find("\n[", from); from != std::string_view::npos;
         from = text.find("\n[", from + 1)) {
        const std::string_view rest = text.substr(from + 1, longest_look_ahead);
        if (rest.starts_with("[Event ") || is_tag_line(rest.substr(0, rest.find('\n'))))
            break;
    }
    return from;
}

std::string_view first_line_of(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

/// Whether a tag that has come to a line's end goes on in the next, with `quotes` seen so far.
bool tag_goes_on(std::string_view so_far, int quotes, std::string_view next_line) {
    next_line = trim(next_line);
    if (quotes == 1)
        return next_line.ends_with("\"]") && std::ranges::count(next_line, '"') == 1;
    if (quotes > 1)
        return next_line.starts_with(']');
    return next_line.starts_with('"') ||
           (trim(so_far) == "[" && next_line.find('"') != std::string_view::npos &&
            !next_line.starts_with('['));
}

/// Whether two bytes of a tag's value are an escaped quote or backslash.
bool is_escape(std::string_view pair) {
    return pair == R"(\")" || pair == R"(\\)";
}

} // namespace

GameResult result_of(const ScannedGame& game) {
    if (game.result && game.result != GameResult::unfinished)
        return *game.result;
    const std::string tag = with_plain_punctuation(tag_value(game.tags, "Result"));
    return parse_result(replace_all(tag, " ", "")).value_or(GameResult::unfinished);
}

std::optional<ScannedGame> PgnScanner::next_game() {
    game_ = {.number = games_ + 1};
    tag_names_.clear();
    first_title_.reset();
    depth_ = move_number_ = first_moves_ = 0;
    has_movetext_ = false;
    if (source_.offset() == 0)
        refuse_packed_file();
    skip_blanks();
    game_offset_ = source_.offset();
    game_.first_line = source_.line();
    for (std::size_t skipped_lines_seen = 0; !is_packed_ && skip_blanks();) {
        const bool has_begun = !tag_names_.empty() || has_movetext_ || !game_.tokens.empty();
        if (!has_begun)
            game_.begin = source_.offset();
        if (scan_token() == ScanState::game_ended)
            break;
        game_.end = source_.offset();
        for (; skipped_lines_seen < game_.skipped_lines.size(); ++skipped_lines_seen)
            if (has_begun)
                game_.inner_skipped_lines.push_back(game_.skipped_lines[skipped_lines_seen]);
        check_size();
    }
    check_size();
    if (source_.has_failed() && source_.ahead().empty() &&
        !std::exchange(has_reported_failure_, true))
        game_.fault = {source_.line(), game_.number, "", "the file could not be read beyond here"};
    // Prose behind the last game is a footer, unless it may be a game that cannot be read.
    const bool is_footer = games_ > 0 && !has_movetext_ && game_.warnings.empty();
    if (first_title_ && !is_footer)
        fail(first_title_->line, first_title_->cause);
    if (tag_names_.empty() && !has_movetext_ && !game_.fault)
        return std::nullopt;
    ++games_;
    return std::move(game_);
}

void PgnScanner::refuse_packed_file() {
    if (const auto advice = is_packed_ ? std::nullopt : packing_advice(source_.ahead(8))) {
        is_packed_ = true;
        fail(1, *advice);
    }
}

/// Returns whether any text follows the blanks.
bool PgnScanner::skip_blanks() {
    follows_blank_line_ = false;
    for (std::string_view text; !(text = source_.ahead(4)).empty();) {
        // A fence of Markdown comes with PGN that was copied from a chat or a page.
        if (is_in_first_column_ && (text.front() == '%' || text.starts_with("```"))) {
            record_skipped_line(read_until("\n"));
            continue;
        }
        const std::size_t length = blank_length(text);
        if (length == 0)
            return true;
        follows_blank_line_ |= text.front() == '\n' && is_at_line_start_;
        is_at_line_start_ |= text.front() == '\n';
        // A byte order mark takes no column.
        is_in_first_column_ =
            text.front() == '\n' || (is_in_first_column_ && text.starts_with("\xEF\xBB\xBF"));
        source_.skip(length);
    }
    return false;
}

PgnScanner::ScanState PgnScanner::scan_token() {
    const char next = source_.ahead().front();
    // A comment after the result still belongs to its game.
    if (game_.result && next != '{' &&
        (next != ';' || (is_at_line_start_ && !only_remarks_are_left())))
        return ScanState::game_ended;
    if (is_at_line_start_ && is_at_next_title())
        return ScanState::game_ended;
    is_in_first_column_ = false;
    if (next == '[')
        return scan_tag();
    const bool was_at_line_start = std::exchange(is_at_line_start_, false);
    if (scope_ == ScanDepth::main_lines && depth_ > 0 && !ends_word(next)) {
        read_until("(){;[\n");
    } else if (next == '{') {
        scan_comment();
    } else if (next == ';') {
        source_.skip(1);
        add(ScannedGame::Kind::comment, read_until("\n"));
    } else if (next == '%') {
        scan_percent_sign();
    } else if (tag_names_.empty() && !has_movetext_ &&
               is_prose(first_line_of(
                   source_.ahead(longest_look_ahead).substr(0, longest_look_ahead)))) {
        skip_prose();
    } else if (next == '(' || next == ')') {
        source_.skip(1);
        depth_ += next == '(' ? 1 : 0;
        add(next == '(' ? ScannedGame::Kind::open : ScannedGame::Kind::close);
        depth_ -= next == '(' ? 0 : 1;
    } else if (scan_word() == ScanState::game_ended) {
        is_at_line_start_ = was_at_line_start;
        return ScanState::game_ended;
    }
    return ScanState::goes_on;
}

PgnScanner::ScanState PgnScanner::scan_tag() {
    const std::size_t length = tag_length();
    const std::string_view text = source_.ahead().substr(0, length);
    const std::optional<PgnTag> tag =
        text.ends_with(']') ? parse_tag(text.substr(1, length - 2)) : std::nullopt;
    const bool is_quoted = text.find('"') != std::string_view::npos;
    if (tag && has_movetext_ && (is_quoted || is_at_line_start_))
        return ScanState::game_ended;
    // Games without moves or a result are told apart by a tag that comes again.
    if (tag && tag_names_.contains(tag->name) && (follows_blank_line_ || tag->name == "Event"))
        return ScanState::game_ended;
    if (tag_names_.empty() && !has_movetext_ && !tag && !is_quoted) {
        skip_prose();
        return ScanState::goes_on;
    }
    if (length > longest_game_text)
        fail(source_.line(), "its text is past the limit of 16 MiB");
    if (!tag || has_movetext_)
        fail(source_.line(), in_quotes(text) + " is not a tag, which looks like [Name \"value\"]");
    else
        add_tag(*tag);
    note_encoding(text);
    first_title_.reset();
    is_at_line_start_ = false;
    source_.skip(length);
    return ScanState::goes_on;
}

/// A tag ends at a bracket after an unescaped quote, since values may hold both; or else at the
/// line's last bracket.
std::size_t PgnScanner::tag_length() {
    std::size_t last_bracket = 0;
    int quotes = 0;
    bool follows_quote = false;
    for (std::size_t index = 1;; ++index) {
        const std::string_view text = source_.ahead(index + 2);
        if (index < text.size() && text[index] == '\n' && last_bracket == 0) {
            const std::string_view around = source_.ahead(index + longest_look_ahead);
            if (!tag_goes_on(around.substr(0, index), quotes,
                             first_line_of(around.substr(index + 1, longest_look_ahead))))
                return index;
            continue;
        }
        if (index >= text.size() || text[index] == '\n' || index > longest_game_text)
            return last_bracket > 0 ? last_bracket + 1 : std::min(index, text.size());
        const char byte = text[index];
        if (byte == ']' && (quotes == 0 || (follows_quote && quotes > 1)))
            return index + 1;
        last_bracket = byte == ']' ? index : last_bracket;
        quotes += static_cast<int>(byte == '"');
        follows_quote = byte == '"' || (follows_quote && byte == ' ');
        index += is_escape(text.substr(index, 2)) ? 1 : 0;
    }
}

/// A comment that runs over the next game's tags and into another comment was never closed.
void PgnScanner::scan_comment() {
    const std::int64_t line = source_.line();
    std::string text;
    std::size_t next_game = std::string::npos;
    do {
        const std::size_t from = text.size();
        source_.skip(1);
        text += "{" + read_until("{}");
        next_game = first_tag_line_in(text, from);
    } while (source_.ahead().starts_with('{') && next_game == std::string::npos &&
             text.size() <= longest_game_text);
    if (source_.ahead().starts_with('}')) {
        source_.skip(1);
        add(ScannedGame::Kind::comment, std::string_view(text).substr(1));
        if (text.find('{', 1) != std::string::npos)
            warn(line, "the comment that begins here holds a {, so it may lack a } and hide moves");
        return;
    }
    if (next_game != std::string::npos)
        source_.put_back(std::string_view(text).substr(next_game));
    check_size();
    fail(line, "the comment that begins here is never closed");
    has_movetext_ = true;
}

PgnScanner::ScanState PgnScanner::scan_word() {
    std::string_view word = source_.ahead(longest_look_ahead).substr(0, longest_look_ahead);
    if (const std::size_t length = closing_remark_length(word); length > 0) {
        add(ScannedGame::Kind::comment, word.substr(0, length));
        source_.skip(length);
        return ScanState::goes_on;
    }
    const std::size_t length = word.front() == '*' ? 1 : word_length(word);
    // Outside any variation, "1)" is a move number.
    const bool has_bracket = depth_ == 0 && word.substr(length).starts_with(')') &&
                             parse_integer(word.substr(0, length));
    if (begins_next_game(word))
        return ScanState::game_ended;
    word = word.substr(0, length);
    source_.skip(has_bracket ? 1 : 0);
    source_.skip(word.size());
    if (is_ascii(word))
        take_word(word);
    else
        for (const std::string& part : split_words(with_plain_punctuation(word)))
            take_word(part);
    return ScanState::goes_on;
}

/// Without a result or tags between them, games are told apart by White's first move coming again.
bool PgnScanner::begins_next_game(std::string_view ahead) {
    if (!has_movetext_ || (depth_ > 0 && !(follows_result_ && follows_blank_line_)) ||
        ahead.size() < 3 || !is_one_of(ahead.substr(0, 2), {"1.", "1 ", "1)"}))
        return false;
    // Not Black's "1...", nor the result "1 - 0".
    if (const std::string_view rest = trim(ahead.substr(2));
        rest.empty() || rest.starts_with('.') || rest.starts_with('-') || rest.starts_with("…"))
        return false;
    const bool has_passed_move_one = move_number_ > 1 || first_moves_ > 1;
    if (has_passed_move_one && !follows_blank_line_)
        warn(source_.line(), "it has no result, and is taken to end where move 1 comes again");
    return has_passed_move_one || follows_blank_line_;
}

/// Whether lines of prose come next, and behind them another game. They end a game that has no
/// result.
bool PgnScanner::is_at_next_title() {
    constexpr std::size_t most_bytes = 4096;
    if (!has_movetext_ || depth_ > 0)
        return false;
    std::string_view rest = source_.ahead(most_bytes).substr(0, most_bytes);
    const std::string_view first_word = rest.substr(0, word_length(rest));
    // ChessBase heads a game with "(2) Smith - Jones [B20]", and Markdown with "**Game 2**".
    const bool is_heading =
        rest.starts_with("**") ||
        (rest.starts_with('(') && parse_integer(rest.substr(1, rest.find(')') - 1)));
    if ((ends_word(rest.front()) && !is_heading) || rest.front() == '%' ||
        closing_remark_length(rest) > 0)
        return false;
    // Nearly every line begins with a move or a number, and is passed quickly.
    if (const std::string_view move = split_movetext_word(first_word).move;
        !follows_blank_line_ && !is_heading && (move.empty() || could_be_move(move)))
        return false;
    bool has_title = false;
    for (; !rest.empty() && !looks_like_pgn(rest) && is_prose(first_line_of(rest));
         has_title = true)
        rest = trim(rest.substr(first_line_of(rest).size()));
    return has_title && looks_like_pgn(rest);
}

/// Only in the first column does % hide its line. Elsewhere it begins a remark, unless moves
/// follow.
void PgnScanner::scan_percent_sign() {
    source_.skip(1);
    const std::string_view rest =
        first_line_of(source_.ahead(longest_look_ahead).substr(0, longest_look_ahead));
    if (!is_prose(rest) || trim(rest).starts_with('['))
        return warn(source_.line(), "a % that is not in the first column is passed over");
    if (may_hold_moves(rest))
        warn(source_.line(), in_quotes(rest) + " is taken as a remark, though it may hold moves");
    has_movetext_ ? add(ScannedGame::Kind::comment, read_until("\n"))
                  : record_skipped_line("%" + read_until("\n"));
}

/// The result of a game that both sides lost looks like castling, but is the last of its words.
bool PgnScanner::is_double_forfeit() {
    if (depth_ > 0 || tag_value(game_.tags, "Result") != "0-0")
        return false;
    const std::string_view rest =
        without_blanks(source_.ahead(longest_look_ahead).substr(0, longest_look_ahead));
    return rest.empty() || rest.starts_with('[');
}

/// Lines that begin with a semicolon belong to the next game, if there is one.
bool PgnScanner::only_remarks_are_left() {
    constexpr std::size_t most_bytes = 64UL * 1024;
    std::string_view rest = source_.ahead(most_bytes);
    const bool reaches_end = rest.size() < most_bytes;
    while (reaches_end && rest.starts_with(';'))
        rest = trim(rest.substr(std::min(rest.find('\n'), rest.size())));
    return rest.empty();
}

void PgnScanner::take_word(std::string_view word) {
    if (depth_ <= 0 && is_digit(word.front()))
        move_number_ = parse_in_range(split_movetext_word(word).number, 1, longest_game)
                           .value_or(move_number_);
    if (depth_ <= 0 && move_number_ == 1 && could_be_move(split_movetext_word(word).move))
        ++first_moves_;
    if (!std::exchange(has_movetext_, true) && move_number_ == 1)
        first_title_.reset();
    const auto result = word.find(' ') == std::string_view::npos
                            ? parse_result(word)
                            : parse_result(replace_all(word, " ", ""));
    follows_result_ = result.has_value();
    if (result && !game_.result) {
        game_.result = depth_ <= 0 ? result : std::nullopt;
    } else if (word != "0-0") {
        add(ScannedGame::Kind::word, word);
    } else if (is_double_forfeit()) {
        add(ScannedGame::Kind::comment, "Both sides forfeit.");
        game_.result = GameResult::unfinished;
    } else {
        add(ScannedGame::Kind::word, "0-0");
    }
}

void PgnScanner::skip_prose() {
    const std::int64_t line = source_.line();
    const std::string text = read_until("\n");
    if (!first_title_)
        first_title_ = {.line = line, .cause = in_quotes(text) + " is not PGN"};
    if (may_hold_moves(text))
        warn(line, in_quotes(text) + " is skipped as a title, though it may hold moves");
    record_skipped_line(text);
}

void PgnScanner::record_skipped_line(std::string_view line) {
    if (!game_.fault && game_.skipped_lines.size() < most_tags)
        game_.skipped_lines.push_back(tidy_comment(line));
}

void PgnScanner::note_encoding(std::string_view text) {
    if (!is_utf8(text) && std::ranges::count(game_.warnings, not_utf8, &PgnError::cause) == 0)
        warn(source_.line(), std::string(not_utf8));
}

/// Reads up to one of some bytes or the end of the file, but never much past a game's limit.
std::string PgnScanner::read_until(std::string_view stops) {
    std::string text;
    for (std::string_view ahead;
         text.size() <= longest_game_text && !(ahead = source_.ahead()).empty();) {
        const std::string_view part(ahead.begin(), std::ranges::find_first_of(ahead, stops));
        text += part;
        source_.skip(part.size());
        if (part.size() < ahead.size())
            break;
    }
    return text;
}

void PgnScanner::add(ScannedGame::Kind kind, std::string_view text) {
    if (game_.fault || (scope_ == ScanDepth::main_lines && depth_ > 0))
        return;
    if (kind == ScannedGame::Kind::comment)
        note_encoding(text);
    game_.tokens.push_back({static_cast<std::uint32_t>(text.size()),
                            static_cast<std::uint32_t>(source_.line() - game_.first_line), kind});
    game_.texts += text;
}

void PgnScanner::add_tag(const PgnTag& tag) {
    if (game_.tags.size() == most_tags)
        fail(source_.line(), "it is past the limit of 10,000 tags");
    else if (tag_names_.insert(tag.name).second)
        game_.tags.push_back(tag);
    else if (game_.inner_skipped_lines.size() < most_warnings &&
             tag_value(game_.tags, tag.name) != tag.value) {
        game_.inner_skipped_lines.push_back("% [" + tag.name + " \"" + tag.value + "\"]");
        warn(source_.line(),
             "its tag " + shortened(tag.name, 40) + " comes twice, and the first is taken");
    }
}

void PgnScanner::fail(std::int64_t line, const std::string& cause) {
    if (!game_.fault)
        game_.fault = {line, game_.number, "", cause};
}

void PgnScanner::warn(std::int64_t line, const std::string& cause) {
    if (game_.warnings.size() < most_warnings)
        game_.warnings.push_back({line, game_.number, "", cause});
}

void PgnScanner::check_size() {
    if (source_.offset() - game_offset_ > longest_game_text && !game_.fault)
        fail(game_.first_line, "its text is past the limit of 16 MiB");
}

} // namespace heatmate
