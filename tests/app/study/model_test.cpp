#include "notation/pgn/comments.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "storage/game_store.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"
#include "support/session_fixture.hpp"

#include <algorithm>
#include <vector>

namespace heatmate::app {

namespace {

/// The plainest tree there is, and the edits as the manual words them.
struct Node {
    Move move{};
    std::string note{};
    std::string mark{};
    std::vector<Node> next{};
};

std::string text_of(const Node& node) {
    std::string text = to_uci(node.move) + node.mark + "{" + node.note + "}(";
    for (const Node& child : node.next)
        text += text_of(child);
    return text + ")";
}

void add_line(Node& parent, const PgnLine& line) {
    Node* at = &parent;
    for (const PgnMove& move : line.moves) {
        const std::size_t own = at->next.size();
        at->next.push_back({*move.move, comment_text_of(move), suffix_of(move)});
        for (const PgnLine& variation : move.variations)
            add_line(*at, variation);
        at = &at->next[own];
    }
}

std::string text_of_file(const std::filesystem::path& path) {
    Node root;
    add_line(root, parse_first_game(contents_of(path))->main_line);
    return text_of(root);
}

/// Only pawns step forward here, so a later move is legal or not, and never means another.
void cut_illegal(Node& node, const Board& board) {
    std::erase_if(node.next, [&](const Node& child) { return !is_legal(board, child.move); });
    for (Node& child : node.next) {
        Board after = board;
        after.play(child.move);
        cut_illegal(child, after);
    }
}

class Model {
public:
    /// Does something at random, and returns what to type for the same.
    std::string act(Random& random) {
        const State before = now_;
        const std::size_t choice = random.below(20);
        if (choice >= 17)
            return choice == 17 ? shift(undone_, done_, "redo") : shift(done_, undone_, "undo");
        std::string typed = choice < 8 || now_.path.empty() ? play(random) : change(choice, random);
        if (text_of(now_.root) != text_of(before.root)) {
            done_.push_back({before, now_});
            undone_.clear();
        }
        return typed;
    }
    std::string text() const { return text_of(now_.root); }
    Board board(std::size_t short_by = 0) {
        Board board;
        for (std::size_t ply = 1; ply + short_by <= now_.path.size(); ++ply)
            board.play(node_at(ply).move);
        return board;
    }

private:
    struct State {
        Node root;
        std::vector<std::ptrdiff_t> path;
    };
    using Edits = std::vector<std::pair<State, State>>;

    Node& node_at(std::size_t ply) {
        Node* node = &now_.root;
        for (std::size_t step = 0; step < ply; ++step)
            node = &node->next[now_.path[step]];
        return *node;
    }

    static Move quiet_move(const Board& board, Random& random) {
        MoveList moves = legal_moves(board);
        std::erase_if(moves, [&](Move move) {
            return board.at(move.from)->kind() != PieceKind::pawn ||
                   move.to - move.from != forward(board.side_to_move());
        });
        moves.resize(std::min<std::size_t>(moves.size(), 4));
        return random.pick(moves);
    }

    std::string play(Random& random) {
        const Move move = quiet_move(board(), random);
        std::vector<Node>& next = node_at(now_.path.size()).next;
        now_.path.push_back(std::ranges::find(next, move, &Node::move) - next.begin());
        if (now_.path.back() == std::ssize(next))
            next.push_back({move});
        return to_uci(move);
    }

    std::string change(std::size_t choice, Random& random) {
        Node& node = node_at(now_.path.size());
        std::vector<Node>& rivals = node_at(now_.path.size() - 1).next;
        const Move other = quiet_move(board(1), random);
        if (choice == 8)
            return "note " + (node.note = "n" + std::to_string(random.below(99)));
        if (choice == 9)
            return "mark " + (node.mark = random.pick(std::array{"!", "?", "!?"}));
        if (choice == 10) {
            rivals.erase(rivals.begin() + now_.path.back());
            now_.path.pop_back();
            return "delete";
        }
        if (choice == 11 && std::ranges::count(rivals, other, &Node::move) == 0) {
            node.move = other;
            cut_illegal(node, board());
            return "replace " + to_uci(other);
        }
        if (choice == 12 || choice == 13)
            return promote();
        const std::size_t plies = 1 + random.below(now_.path.size());
        now_.path.resize(now_.path.size() - plies);
        return "back " + std::to_string(plies);
    }

    std::string promote() {
        for (std::size_t ply = now_.path.size(); ply-- > 0;) {
            if (const auto branch = std::exchange(now_.path[ply], 0); branch > 0) {
                const auto first = node_at(ply).next.begin();
                std::rotate(first, first + branch, first + branch + 1);
                break;
            }
        }
        return "promote";
    }

    std::string shift(Edits& from, Edits& to, const std::string& word) {
        if (!from.empty()) {
            now_ = from.back().first;
            to.emplace_back(from.back().second, now_);
            from.pop_back();
        }
        return word;
    }

    State now_;
    Edits done_;
    Edits undone_;
};

TEST_CASE("Random edits do what a simple model does, and survive saving and loading") {
    Random random(Seed{static_cast<std::uint64_t>(GENERATE(1, 2, 3, 4))});
    const ScratchFolder folder;
    SessionFixture session(StudyOptions{}, {.folders = {.games = folder.path()}});
    Model model;
    std::string typed;
    for (int step = 0; step < 200; ++step) {
        const std::string line = model.act(random);
        session.type({line});
        INFO((typed += line + "; "));
        REQUIRE(session.fen() == model.board().fen());
        for (const auto& stored : game_files_in(folder.path() / "studies"))
            REQUIRE(text_of_file(stored) == model.text());
    }
    const auto first = folder.path() / "first.pgn";
    const auto second = folder.path() / "second.pgn";
    session.type({"save " + first.string(), "load " + first.string(), "save " + second.string()});
    CHECK(text_of_file(second) == model.text());
}

} // namespace

} // namespace heatmate::app
