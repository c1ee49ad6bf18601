#include "training/workshop/builder.hpp"

#include "bots/book/opening_book.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "library/player_profile.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/san.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <set>

namespace heatmate::training {

namespace {

constexpr std::size_t deepest_built_ply = 24;
constexpr std::size_t recent_game_count = 100;

/// The player's move in a position of the new repertoire.
struct ChosenMove {
    Move move;
    /// The usual move, if that is a mistake.
    std::optional<UnsoundMove> replaces{};
};

class RepertoireBuilder {
public:
    RepertoireBuilder(library::Library& library, const library::Query& games,
                      const Repertoire& known, OpeningJudge& judge)
        : library_(library), games_(latest_of(library, games, library::games_that_show_openings)),
          recent_games_(latest_of(library, games, recent_game_count)), known_(known),
          judge_(judge) {
        result_.games = library.find(games_, 0, 0).count;
    }

    /// First the moves are chosen, a ply at a time so that all cores have moves to judge. Then they
    /// are written down.
    BuiltRepertoire build() {
        const GameLine start{standard_setup(), {}};
        std::vector<GameLine> positions =
            known_.side() == Color::white ? std::vector{start} : replies_to(start);
        while (!positions.empty() && !judge_.is_stopped()) {
            std::vector<GameLine> next;
            for (const GameLine& line : choose_moves(positions))
                std::ranges::copy(replies_to(line), std::back_inserter(next));
            positions = std::move(next);
        }
        write_chapters();
        return std::move(result_);
    }

private:
    /// In how many games a move must occur to count as usual. Someone with few games is taken at
    /// their word for the first moves.
    std::int64_t fewest_games(const GameLine& before) const {
        constexpr std::size_t few_games = 10;
        constexpr std::size_t first_plies = 8;
        return result_.games < few_games && before.moves.size() < first_plies ? 1 : 2;
    }

    /// The player's usual move. One that has lately taken over beats that of older games.
    std::optional<OpeningMove> usual_move(const GameLine& line) {
        constexpr std::int64_t enough_recent_games = 4;
        const Board board = board_at_end(line);
        const std::vector<library::ExplorerMove> played = library_.explore(board, games_);
        if (played.empty() || played.front().total() < fewest_games(line))
            return std::nullopt;
        const std::vector<library::ExplorerMove> recent = library_.explore(board, recent_games_);
        const auto usual =
            recent.empty() || recent.front().total() < enough_recent_games
                ? played.begin()
                : std::ranges::find(played, recent.front().move, &library::ExplorerMove::move);
        return OpeningMove{line, usual->move, usual->total()};
    }

    /// The line with each of the opponent's repeated replies, the commonest first.
    std::vector<GameLine> replies_to(const GameLine& line) {
        constexpr std::int64_t rarest_share = 200;
        const std::int64_t fewest =
            std::max(fewest_games(line), static_cast<std::int64_t>(result_.games) / rarest_share);
        std::vector<GameLine> lines;
        if (line.moves.size() < deepest_built_ply)
            for (const library::ExplorerMove& reply : library_.explore(board_at_end(line), games_))
                if (reply.total() >= fewest)
                    lines.emplace_back(line).moves.push_back(reply.move);
        return lines;
    }

    /// Chooses the player's move in each position that is new, and returns the lines with it.
    std::vector<GameLine> choose_moves(const std::vector<GameLine>& positions) {
        std::vector<GameLine> lines;
        std::vector<OpeningMove> usual;
        for (const GameLine& line : positions) {
            const PositionKey key = key_of(board_at_end(line));
            const Repertoire::RepertoireMove* kept = known_.main_move_at(key);
            const std::optional<OpeningMove> move =
                kept != nullptr ? OpeningMove{line, *kept->move.move} : usual_move(line);
            if (!move || !chosen_.try_emplace(key, ChosenMove{move->move}).second)
                continue;
            lines.push_back(line);
            if (kept == nullptr)
                usual.push_back(*move);
        }
        for (UnsoundMove& unsound : judge_.unsound_among(usual)) {
            chosen_[key_of(board_at_end(unsound.before))] = {replacement_for(unsound), unsound};
            result_.replaced.push_back(std::move(unsound));
        }
        result_.moves += static_cast<int>(usual.size());
        for (GameLine& line : lines)
            line.moves.push_back(chosen_.at(key_of(board_at_end(line))).move);
        return lines;
    }

    /// The player's second choice if that is sound, since it is familiar; else the engine's.
    Move replacement_for(const UnsoundMove& unsound) {
        const std::vector<library::ExplorerMove> played =
            library_.explore(board_at_end(unsound.before), games_);
        const auto other = std::ranges::find_if(
            played, [&](const library::ExplorerMove& move) { return move.move != unsound.move; });
        if (other != played.end() && other->total() > 1 &&
            judge_.unsound_among({{unsound.before, other->move}}).empty())
            return other->move;
        return unsound.verdict.best.moves.front();
    }

    /// Each of the opponent's common first moves gets a chapter, and the rare ones share the last.
    void write_chapters() {
        constexpr std::size_t most_chapters = 6;
        GameLine trunk{standard_setup(), {}};
        if (const auto first = chosen_.find(key_of(Board())); first != chosen_.end())
            trunk.moves.push_back(first->second.move);
        else if (known_.side() == Color::white)
            return;
        std::vector<GameLine> replies = replies_to(trunk);
        std::erase_if(replies, [this](const GameLine& line) {
            return !chosen_.contains(key_of(board_at_end(line)));
        });
        for (std::size_t first = 0; first < std::min(replies.size(), most_chapters); ++first)
            write_chapter(trunk, std::span(replies).subspan(first, first + 1 < most_chapters
                                                                       ? 1
                                                                       : replies.size() - first));
        if (replies.empty() && !trunk.moves.empty())
            write_chapter(trunk, {});
    }

    void write_chapter(const GameLine& trunk, std::span<const GameLine> replies) {
        Cursor cursor(empty_chapter(known_.side(), replies.empty() ? trunk : replies.front()));
        if (replies.size() > 1)
            change_tag(cursor, "Event", "Other first moves");
        if (!trunk.moves.empty())
            write_my_move(cursor);
        for (const GameLine& reply : replies)
            write_reply(cursor, reply.moves.back());
        result_.chapters.push_back(cursor.game());
    }

    /// Adds a reply with all that follows it, and leaves the cursor where it was.
    void write_reply(Cursor& cursor, Move reply) {
        const PositionKey key = key_of(board_after(cursor.board(), reply));
        if (!chosen_.contains(key))
            return;
        cursor.play(reply);
        write_my_move(cursor);
        if (written_.insert(key).second)
            for (const GameLine& next : replies_to(cursor.played()))
                write_reply(cursor, next.moves.back());
        cursor.back();
        cursor.back();
    }

    void write_my_move(Cursor& cursor) {
        const auto& [move, replaces] = chosen_.at(key_of(cursor.board()));
        cursor.play(move);
        if (!replaces)
            return;
        cursor.back();
        const Text why = explanation_of_mistake(cursor.board(), replaces->verdict);
        cursor.play(replaces->move);
        add_mark(cursor, replaces->verdict.judgement == coach::MoveClassification::blunder
                             ? Nag::blunder
                             : Nag::mistake);
        add_comment(cursor, "Your usual move, in " + counted(replaces->games, "game") + ". " +
                                why.written());
        cursor.back();
        cursor.play(move);
    }

    library::Library& library_;
    library::Query games_;
    library::Query recent_games_;
    const Repertoire& known_;
    OpeningJudge& judge_;
    std::map<PositionKey, ChosenMove> chosen_;
    std::set<PositionKey> written_;
    BuiltRepertoire result_;
};

} // namespace

Expected<BuiltRepertoire> build_repertoire(library::Library& library, const library::Query& games,
                                           const Repertoire& known, OpeningJudge& judge) {
    BuiltRepertoire built = RepertoireBuilder(library, games, known, judge).build();
    if (judge.is_stopped())
        return Error{"the work was stopped; the moves that were judged are remembered"};
    if (built.chapters.empty())
        return Error{built.games == 0
                         ? "the library has no game of yours as " + name_of(known.side()) +
                               "; import yours, and say who you are in them"
                         : "your games as " + name_of(known.side()) + " repeat no opening"};
    std::ranges::stable_sort(built.replaced, std::greater(), &UnsoundMove::games);
    return built;
}

PgnGame empty_chapter(Color side, GameLine line) {
    const std::size_t first_reply = line.start.side_to_move == side ? 2 : 1;
    std::string title = "My repertoire for " + name_of(side);
    if (line.moves.size() >= first_reply) {
        line.moves.resize(first_reply);
        const Opening* opening =
            side == Color::white ? OpeningBook::shared()->opening_of(line) : nullptr;
        title = (side == Color::white ? "" : "Against ") +
                numbered_line(*Board::from_setup(line.start), line.moves) +
                (opening != nullptr ? ", " + opening->name : "");
    }
    return {.tags = {{"Event", title}, {"Orientation", adjective_of(side)}}, .start = line.start};
}

} // namespace heatmate::training
