#include "core/text.hpp"
#include "engine/endings/mate_tables.hpp"
#include "engine/engine.hpp"
#include "engine/syzygy/checksum.hpp"
#include "engine/syzygy/position_index.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/syzygy_writer.hpp"

#include <set>

namespace heatmate::engine {

namespace {

GameLine game_at(const std::string& fen, const std::string& moves = "") {
    GameLine game{board_from(fen).setup(), {}};
    for (const std::string& move : split_words(moves))
        game.moves.push_back(parse_uci(move).value());
    return game;
}

TablebaseResult table_result_at(const std::string& fen) {
    return tablebases_of(small_syzygy_files())->look_up(game_at(fen)).value().result;
}

TEST_CASE("Tablebase files give the results and distances of the mate tables, for either colour") {
    const auto tablebases = tablebases_of(small_syzygy_files());
    Random random(Seed{3});
    for (int checked = 0; checked < 600;) {
        const ColoredPiece piece{
            random.pick(both_colors),
            random.pick(std::array{PieceKind::pawn, PieceKind::rook, PieceKind::queen})};
        PositionSetup setup{.side_to_move = random.pick(both_colors)};
        for (const ColoredPiece placed :
             {piece, {Color::white, PieceKind::king}, {Color::black, PieceKind::king}})
            setup.pieces[random.pick(all_squares)] = placed;
        const auto board = Board::from_setup(setup);
        if (!board || outcome_on(*board))
            continue;
        INFO(board->fen());
        const auto plies = MateTables::of_three_pieces().plies_to_mate(Position(setup));
        const TablebaseEntry entry = tablebases->look_up({setup, {}}).value();
        REQUIRE(entry.result.wdl == (!plies                              ? Wdl::draw
                                     : piece.color == setup.side_to_move ? Wdl::win
                                                                         : Wdl::loss));
        REQUIRE(entry.moves.size() == legal_moves(*board).size());
        REQUIRE(entry.moves.front().result.value().wdl == entry.result.wdl);
        if (piece.kind != PieceKind::pawn)
            REQUIRE((entry.result.dtz == plies && entry.moves.front().result->dtz == plies));
        ++checked;
    }
}

TEST_CASE("Positions share a number only if they are mirror images") {
    using namespace syzygy;
    const std::string letters =
        GENERATE("KkRR", "KQkr", "PPKk", "PpKk", "pPPKkNN", "KkBBnnn", "QRKkqrn");
    std::vector<ColoredPiece> pieces;
    for (const char letter : letters)
        pieces.push_back({letter < 'a' ? Color::white : Color::black, *parse_kind(letter)});
    const bool has_pawns = pieces.front().kind == PieceKind::pawn;
    const PositionIndex index(pieces, {1, 0}, File::a);
    // A placement as sorted text, in the one of its mirror images that sorts first.
    const auto form_of = [&](const PieceSquares& squares) {
        std::set<std::string> forms;
        for (int mirror = 0; mirror < (has_pawns ? 2 : 8); ++mirror) {
            std::string form(square_count, '.');
            for (std::size_t place = 0; place < letters.size(); ++place) {
                const int square = squares[place].index() ^ (mirror & 1) * 7 ^ (mirror & 2) * 28;
                form[mirror < 4 ? square : square % 8 * 8 + square / 8] = letters[place];
            }
            forms.insert(form);
        }
        return *forms.begin();
    };
    std::map<std::uint64_t, std::string> numbered;
    Random random(Seed{4});
    for (int placed = 0; placed < 1500;) {
        PieceSquares squares{};
        Bitboard taken;
        Bitboard leaders;
        bool is_possible = true;
        for (std::size_t place = 0; place < pieces.size(); ++place) {
            const Square square = squares[place] = random.pick(all_squares);
            const bool is_pawn = pieces[place].kind == PieceKind::pawn;
            is_possible = is_possible && !taken.has(square) &&
                          !(is_pawn && (square < "a2"_sq || square > "h7"_sq));
            taken |= square;
            leaders |= pieces[place] == pieces.front() ? square : Bitboard();
        }
        if (!is_possible || (has_pawns ? leading_file_of(leaders) != File::a
                                       : distance(squares[0], squares[1]) < 2))
            continue;
        const std::uint64_t number = index.number_of(squares);
        REQUIRE(number < index.size());
        REQUIRE(numbered.emplace(number, form_of(squares)).first->second == form_of(squares));
        ++placed;
    }
}

TEST_CASE("The checksum is CityHash's, for a short file, an ordinary one and one of two chunks") {
    const auto checksum_of_size = [](std::size_t size) {
        std::string body(size, 'x');
        body.replace(size / 2, 8, "Heatmate");
        return syzygy::checksum_of(body).front();
    };
    CHECK(checksum_of_size(64) == 0xA0BC3E2313A5F439);
    CHECK(checksum_of_size(1024) == 0x513025E66AB63901);
    CHECK(checksum_of_size((1U << 24) + 320) == 0x1DEDB95882353586);
}

TEST_CASE("The fifty-move rule and repetition count in a tablebase's result") {
    const std::string mate_in_two = "k7/8/2K5/8/8/8/8/7R w - - ";
    CHECK(table_result_at(mate_in_two + "96 80") == TablebaseResult{Wdl::win, 3});
    CHECK(table_result_at(mate_in_two + "97 80") == TablebaseResult{Wdl::win, 3, false});
    CHECK(table_result_at(mate_in_two + "98 80").wdl == Wdl::cursed_win);
    CHECK(table_result_at("k7/8/1K6/8/8/8/8/7R w - - 99 80") == TablebaseResult{Wdl::win, 1});

    const auto entry =
        tablebases_of(small_syzygy_files())
            ->look_up(game_at("k7/8/1K6/8/8/8/8/2R5 b", "a8b8 c1c2 b8a8 c2c1 a8b8 c1c2 b8a8"));
    const auto again =
        std::ranges::find(entry.value().moves, *parse_uci("c2c1"), &TablebaseMove::move);
    CHECK(entry->result.wdl == Wdl::win);
    CHECK(again->result == TablebaseResult{Wdl::draw});
}

TEST_CASE("A position with a right to castle, or without its table, is not looked up") {
    auto files = small_syzygy_files();
    CHECK_FALSE(tablebases_of(files)->look_up(game_at("4k3/8/8/8/8/8/8/4K2R w K -")));
    files.erase("KQvK.rtbw");
    const auto tablebases = tablebases_of(files);
    CHECK_FALSE(tablebases->look_up(game_at("4k3/8/8/8/8/8/8/4K2Q w")));
    CHECK(tablebases->take_problems().at(0).message == "the tablebase KQvK.rtbw is missing");
    const auto promotions = tablebases->look_up(game_at("8/P7/8/8/8/8/8/K6k w")).value();
    CHECK(promotions.moves.front().move == *parse_uci("a7a8r"));
    CHECK_FALSE(
        std::ranges::find(promotions.moves, *parse_uci("a7a8q"), &TablebaseMove::move)->result);
}

TEST_CASE("A cut-off or damaged tablebase is named, and gives no result") {
    auto files = small_syzygy_files();
    const std::string whole = files["KRvK.rtbw"];
    Random random(Seed{5});
    for (int attempt = 0; attempt < 60; ++attempt) {
        std::string& bytes = files["KRvK.rtbw"] = whole;
        const std::size_t place = random.below(whole.size());
        if (attempt % 3 == 0)
            bytes.resize(attempt % 2 == 0 ? place : place / 64 * 64 + 16);
        else
            bytes[place] ^= 4;
        const auto tablebases = tablebases_of(files);
        REQUIRE_FALSE(tablebases->look_up(game_at("k7/8/2K5/8/8/8/8/7R w")));
        REQUIRE_THAT(tablebases->take_problems().at(0).message,
                     has("KRvK.rtbw is cut off") || has("KRvK.rtbw is damaged"));
    }
}

TEST_CASE("Nonsense behind a right checksum is read without harm") {
    Random random(Seed{6});
    std::size_t refused = 0;
    for (int attempt = 0; attempt < 300; ++attempt) {
        auto files = small_syzygy_files();
        std::string& bytes = files[random.pick(std::array{"KRvK.rtbw", "KRvK.rtbz", "KPvK.rtbw"})];
        bytes[random.below(attempt % 2 == 0 ? 40 : 1000)] = static_cast<char>(random.below(256));
        bytes = with_syzygy_checksum(bytes.substr(0, bytes.size() - 16));
        const auto tablebases = tablebases_of(files);
        for (const char* fen : {"k7/8/2K5/8/8/8/8/7R w", "8/P7/8/8/8/8/8/K6k w"})
            tablebases->look_up(game_at(fen));
        refused += std::ranges::count_if(tablebases->take_problems(), [](const Error& problem) {
            return problem.message.find("damaged") != std::string::npos;
        });
    }
    CHECK(refused > 100);
}

constexpr Milliseconds too_short_for_mate_tables{20};

SearchControl stopped_clock() {
    return {.now = [] { return Instant(); }};
}

TEST_CASE("A search with no time to read a file leaves it closed") {
    const auto tablebases = tablebases_of(small_syzygy_files());
    const auto hits_within = [&](Milliseconds time) {
        return Engine(Megabytes{1})
            .search(game_at("k7/8/2K5/8/8/8/8/7R w"),
                    {.depth = 1, .move_time = time, .tablebases = tablebases}, stopped_clock())
            .tablebase_hits;
    };
    CHECK(hits_within(Milliseconds{0}) == 0);
    CHECK(hits_within(Milliseconds{20}) > 0);
    CHECK(hits_within(Milliseconds{0}) > 0);
}

TEST_CASE("The search uses the tablebases at its root and below it", "[threads]") {

    const auto search = [](const std::string& fen, int lines) {
        Engine engine(Megabytes{1});
        engine.set_threads(2);
        return engine.search(game_at(fen),
                             {.depth = 3,
                              .move_time = too_short_for_mate_tables,
                              .lines = lines,
                              .tablebases = tablebases_of(small_syzygy_files())},
                             stopped_clock());
    };
    const Report root = search("7K/8/8/8/8/8/8/kR6 b", 8);
    CHECK(root.lines.front().score == Score());
    CHECK(root.lines.back().score == -Score::tablebase_win());
    CHECK(search("8/8/8/3k4/8/8/8/R3K3 w - - 90 80", 1).lines.front().score == Score());
    CHECK(search("k7/8/1K6/8/8/8/8/7R w", 1).lines.front().score == Score::mating_in(1));

    const Report below = search("8/8/8/3k4/8/8/n7/R3K3 w", 1);
    CHECK(below.lines.front().score == Score::tablebase_win());
    CHECK(below.lines.front().moves.front() == *parse_uci("a1a2"));
    CHECK(below.tablebase_hits > 0);
}

TEST_CASE("By the tablebases alone, a search of one ply mates before the fifty moves are up") {
    const Limits limits{.depth = 1,
                        .move_time = too_short_for_mate_tables,
                        .eval_kind = EvalKind::hand_crafted,
                        .tablebases = tablebases_of(small_syzygy_files())};
    Game game(board_from("8/8/8/3k4/8/8/8/R3K3 w - - 66 80"));
    for (Engine engine(Megabytes{1}); !game.outcome();)
        game.play(engine.search(game.line(), limits, stopped_clock()).lines.front().moves.front());
    CHECK(game.outcome()->reason == Termination::checkmate);
}

} // namespace

} // namespace heatmate::engine
