#include "core/random.hpp"
#include "core/text.hpp"
#include "notation/pgn/game_record.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <sstream>
#include <string>
#include <vector>

namespace heatmate {

namespace {

/// The games that were read from a PGN text, and all errors and warnings about it.
struct ParsedFile {
    std::vector<PgnGame> games;
    std::string messages;

    explicit ParsedFile(const std::string& text, PieceLetters letters = PieceLetters::english) {
        std::istringstream input(text);
        PgnScanner scanner(input);
        while (const auto scanned = scanner.next_game()) {
            const auto read = read_game(*scanned, {letters});
            for (const PgnError& error : read ? read->warnings : std::vector{read.error()})
                messages += error.message("f") + "\n";
            if (read)
                games.push_back(read->game);
        }
    }

    /// "e4 e5 1-0 | d4 *".
    std::string moves() const {
        std::vector<std::string> texts;
        for (const PgnGame& game : games) {
            texts.emplace_back();
            for (const PgnMove& move : game.main_line.moves)
                texts.back() += move.san + " ";
            texts.back() += to_string(game.result);
        }
        return join(texts, " | ");
    }
};

TEST_CASE("An ordinary file is read without a word") {
    const auto [text, moves] = GENERATE(table<std::string, std::string>({
        {"1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5 *", "e4 e5 Nf3 Nc6 * | d4 d5 *"},
        {"1. e4\n\n1. d4", "e4 * | d4 *"},
        {"1. e4 {a}\n\n1. ... e5 *", "e4 e5 *"},
        {"1 e4 e5 2 Nf3 Nc6\n\n1 d4 d5\n\n1 - 0", "e4 e5 Nf3 Nc6 * | d4 d5 1-0"},
        {"1. e4 e5*", "e4 e5 *"},
        {"[Result \"0-0\"]\n\n1. e4 e5 0-0\n\n[Result \"0-0\"]\n\n0-0", "e4 e5 * | *"},
        {"[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 d6 0-0",
         "e4 e5 Nf3 Nf6 Be2 Be7 O-O d6 *"},
        {"1. e4 (1. d4 <> 2. c4 pass 3. Nc3 Z0) e5 *", "e4 e5 *"},
        {"[Variant \"Odds Chess\"]\n1. e4 *", "e4 *"},
        {"1. f3 e5 2. g4 Qh4#", "f3 e5 g4 Qh4# 0-1"},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 40\"]\n1... Kd7 2. Ra7+ *", "Kd7 Ra7+ *"},
        {"Game 5: A - B 1-0\n\n1. e4 *", "e4 *"},
        {"1. Pe4 Pe5 *", "e4 e5 *"},
    }));
    const ParsedFile parsed(text);
    CHECK(parsed.moves() == moves);
    CHECK(parsed.messages.empty());
}

TEST_CASE("Nothing is skipped, merged or overruled in silence") {
    const auto [text, moves, message] = GENERATE(table<std::string, std::string, std::string>({
        {"1. e4 e5 1-0\n\n1. Sf3 Sf6 2. c4 e6 3. Sc3 Lb4 0-1\n\n1. d4 d5 1-0",
         "e4 e5 1-0 | d4 d5 1-0",
         "game 2, move 1. Sf3: not understood: \"Sf3\" names no piece; for another language's S, "
         "use --letters de"},
        {"1. e4 e5 2. Pf3 Pc6 3. d4 exd4 *", "", "--letters nl"},
        {"1. e4 *\n\n1. Кf3 Кf6 *\n\n1. d4 *", "e4 * | d4 *", "game 2"},
        {"1. e4 (1. d4 *\n\n1. d4 d5 *\n\n1. c4 *", "d4 d5 * | c4 *", "never closed"},
        {"1. e4 *\n\n1. P-K4 P-K4 2. N-KB3 N-QB3 0-1\n\n1. d4 *", "e4 * | d4 *", "game 2"},
        {"1. e4 *\n\n1. е4 е5 0-1\n\n1. d4 *", "e4 * | d4 *", "game 2"},
        {"1. e4 e5 2. Af3 *", "", "--letters es or it"},
        {"1. e4 e5 3. Bb5 a6 *", "e4 e5 Bb5 a6 *", "move 2. Bb5: the file numbers it 3"},
        {"[Result \"0-1\"]\n1. e4 1-0", "e4 1-0", "its Result tag says 0-1"},
        {"[Result \"0-1\"]\n1. e4 e5", "e4 e5 0-1", "may be cut off"},
        {"1. f3 e5 2. g4 Qh4# 1-0", "f3 e5 g4 Qh4# 1-0", "it ends in checkmate"},
        {"[Event \"a\"]\n\n1. e4 {unclosed\n\n[White \"b\"]\n\n1. d4 {x} e5 *", "d4 e5 *",
         "never closed"},
        {"1. e4 {unclosed *\n\n1. d4 {x} e5 *", "e4 e5 *", "may lack a }"},
        {"1. e4 e5 2. Nf3 Nc6 1. d4 *", "e4 e5 Nf3 Nc6 * | d4 *", "move 1 comes again"},
        {"Here White should try e4 or so\n\n1. d4 *", "d4 *", "skipped as a title"},
        {"[White \"a\"]\n[White \"b\"]\n1. e4 *", "e4 *", "comes twice"},
        {"[White \"\xCA\xE0\xF0\xEF\xEE\xE2\"]\n1. e4 *", "e4 *", "iconv"},
    }));
    const ParsedFile parsed(text);
    CHECK(parsed.moves() == moves);
    CHECK_THAT(parsed.messages, has(message));
}

TEST_CASE("A name that is not UTF-8 is read in one encoding throughout") {
    CHECK(tag_value(ParsedFile("[White \"\xD0\xB8\xE9\"] *").games.at(0).tags, "White") == "Ð¸é");
}

TEST_CASE("A file is read in the letters that are asked for, unless it is plainly English") {
    const auto [letters, text] = GENERATE(table<PieceLetters, std::string>({
        {PieceLetters::german, "1. e4 e5 2. Sf3 Df6 3. Lc4 Ke7 4. Tf1 *"},
        {PieceLetters::spanish, "1. e4 e5 2. Cf3 Df6 3. Ac4 Re7 4. Tf1 *"},
        {PieceLetters::french, "1. e4 e5 2. Cf3 Df6 3. Fc4 Re7 4. Tf1 *"},
        {PieceLetters::italian, "1. e4 e5 2. Cf3 Df6 3. Ac4 Re7 4. Tf1 *"},
        {PieceLetters::dutch, "1. e4 e5 2. Pf3 Df6 3. Lc4 Ke7 4. Tf1 *"},
        {PieceLetters::french, "1. e4 e5 2. Nf3 Qf6 3. Bc4 Ke7 4. Rf1 *"},
    }));
    CHECK(ParsedFile(text, letters).moves() == "e4 e5 Nf3 Qf6 Bc4 Ke7 Rf1 *");
}

TEST_CASE("A game whose only piece is R is read as it can be, with a doubt if both ways can") {
    CHECK(ParsedFile("1. h4 h5 2. Rh3 a6 *", PieceLetters::french).moves() == "h4 h5 Rh3 a6 *");
    const ParsedFile both("[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] 1. Rd1 *", PieceLetters::french);
    CHECK(both.moves() == "Kd1 *");
    CHECK_THAT(both.messages, has("could be the English rook"));
}

TEST_CASE("A promotion is read in the letters that are asked for, and in coordinates") {
    const std::string move = GENERATE("a8=T", "a8T", "a8(T)", "a7a8r");
    CHECK(ParsedFile("[FEN \"8/P7/7k/8/8/8/8/4K3 w\"] 1. " + move + " *", PieceLetters::french)
              .moves() == "a8=R *");
}

/// Takes out a line, a bracket, a result or a move.
std::string damaged(std::string text, Random& random) {
    std::vector<std::pair<std::size_t, std::size_t>> parts;
    const auto kind = random.below(4);
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end =
            std::min(text.find_first_of(kind == 0 ? "\n" : " \n", start), text.size());
        const std::string word = text.substr(start, end - start);
        if (kind == 0 || (kind == 1 && is_one_of(word, {"{", "}", "(", ")"})) ||
            (kind == 2 && word == "1-0") ||
            (kind == 3 && !word.empty() && is_letter(word.front()) && word != "note"))
            parts.emplace_back(start, end - start + (kind == 0 ? 1 : 0));
        start = end + 1;
    }
    const auto [start, length] = random.pick(parts);
    return text.erase(start, length);
}

TEST_CASE("Whatever one part of a file is dropped, no game vanishes or merges without a message") {
    constexpr std::size_t games = 4;
    Random random(Seed{15});
    const bool has_tags = GENERATE(true, false);
    std::string file;
    std::vector<MoveList> originals;
    while (originals.size() < games) {
        const Game game = random_game(random, 30);
        PgnGame record{.main_line = pgn_line_of(Board(), game.line().moves),
                       .result = GameResult::white_won};
        if (game.outcome())
            continue;
        record.main_line.moves[random.below(30)].comments = {"note"};
        record.main_line.moves[random.below(30)].comments = {"note"};
        record.main_line.moves[0].variations = {
            pgn_line_of(Board(), game_of("h4 h5").line().moves)};
        const std::string text = to_pgn(record);
        file += has_tags ? text : text.substr(text.find("\n\n") + 2);
        originals.push_back(record.moves());
    }
    REQUIRE(ParsedFile(file).messages.empty());
    int noticed = 0;
    for (int round = 0; round < 400; ++round) {
        const std::string text = damaged(file, random);
        const ParsedFile parsed(text);
        INFO(text);
        noticed += parsed.messages.empty() ? 0 : 1;
        if (!parsed.messages.empty())
            continue;
        REQUIRE(parsed.games.size() == games);
        // Only the very end of a game can go without a trace.
        for (std::size_t index = 0; index < games; ++index) {
            const MoveList moves = parsed.games[index].moves();
            REQUIRE(moves.size() <= originals[index].size());
            REQUIRE(std::equal(moves.begin(), moves.end() - 1, originals[index].begin()));
        }
    }
    CHECK(noticed > 100);
}

TEST_CASE("A list of games passes over their variations") {
    std::istringstream input("1. e4 {a} (1. d4 {)} (1. c4 ; )\n) d5) e5 *\n\n1. c4 *");
    PgnScanner scanner(input, PgnScanner::ScanDepth::main_lines);
    const PgnGame game = *parse_game(*scanner.next_game());
    CHECK(to_pgn(game) == to_pgn(ParsedFile("1. e4 {a} e5 *").games.at(0)));
    CHECK(scanner.next_game());
}

} // namespace

} // namespace heatmate
