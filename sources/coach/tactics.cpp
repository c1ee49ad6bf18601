#include "coach/tactics.hpp"

#include "core/text.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <string_view>

namespace heatmate::coach {

namespace {

constexpr std::size_t trusted_plies = 6;

/// The trusted part of a line, and on until neither a capture nor a check is in the air.
std::span<const Move> settled_part(Board board, std::span<const Move> line) {
    std::size_t plies = 0;
    for (; plies < line.size(); board.play(line[plies++]))
        if (plies >= trusted_plies && board.victim_of(line[plies]) == nullptr &&
            !line[plies].promotion && !is_in_check(board))
            break;
    // A line that is cut off in the middle of an exchange proves nothing by its last captures.
    for (; plies > 0 && plies == line.size() && exchange_gain(board, line[plies - 1].to) > 0;
         line = line.first(--plies))
        board.undo();
    return line.first(plies);
}

int worth_of(const Piece& piece) {
    return piece.kind() == PieceKind::king ? 100 : points_of(piece.kind());
}

bool attacks(const Board& board, const Piece& piece, Square square) {
    return std::ranges::count(attackers_of(board, square, piece.color()), &piece) > 0;
}

/// The first three moves of a line: the blow, the answer, and the capture that follows.
class Combination {
public:
    Combination(const Board& before, std::span<const Move> line)
        : before_(before), board_(before), blow_{line[0].from, before.destination_of(line[0])},
          capture_(line[2]) {
        board_.play(line[0]);
        answer_ = {line[1].from, board_.destination_of(line[1])};
        Board later = board_;
        later.play(line[1]);
        // The piece that is taken in the end, where it stands after the blow.
        if (later.victim_of(capture_) != nullptr)
            victim_ = board_.at(capture_.to == answer_.to ? answer_.from : capture_.to);
    }

    std::optional<Tactic> tactic() const {
        if (victim_ == nullptr || victim_->kind() == PieceKind::pawn)
            return std::nullopt;
        const Square target = victim_->square();
        const auto found = [&](Tactic::Kind kind, const std::string& object) {
            return Tactic{kind, object, target};
        };
        if (is_discovered())
            return found(Tactic::Kind::discovered_attack, describe(*victim_));
        // The other tactics need the striker to stay on the board.
        if (answer_.to == blow_.to)
            return std::nullopt;
        if (is_fork())
            return found(Tactic::Kind::fork, name_of(blow_.to));
        if (is_skewer())
            return found(Tactic::Kind::skewer, describe(*victim_));
        if (is_pinned())
            return found(Tactic::Kind::pin, describe(*victim_));
        return std::nullopt;
    }

private:
    const Piece& striker() const { return *board_.at(blow_.to); }

    /// A piece is really attacked if it is worth more than its attacker, or has no defender.
    bool is_threatened(const Piece& prey, const Piece& hunter) const {
        return attacks(board_, hunter, prey.square()) &&
               (worth_of(prey) > worth_of(hunter) ||
                !is_attacked(board_, prey.square(), prey.color()));
    }

    bool is_fork() const {
        const auto is_other_prey = [&](const Piece* prey) {
            return prey != victim_ && prey->kind() != PieceKind::pawn &&
                   is_threatened(*prey, striker());
        };
        return capture_.from == blow_.to && is_threatened(*victim_, striker()) &&
               std::ranges::any_of(board_.pieces_in_play(victim_->color()), is_other_prey);
    }

    /// The piece behind `front`, as the slider on `from` sees them.
    const Piece* piece_behind(Square from, const Piece& front) const {
        const auto step = step_towards(from, front.square());
        const bool is_seen = step && slides_along(board_.at(from)->kind(), *step) &&
                             first_piece_along(board_, from, *step) == &front;
        return is_seen ? first_piece_along(board_, front.square(), *step) : nullptr;
    }

    bool is_skewer() const {
        const Piece& front = *board_.at(answer_.from);
        return capture_.from == blow_.to && worth_of(front) >= worth_of(*victim_) &&
               piece_behind(blow_.to, front) == victim_;
    }

    /// The victim stays where it is, in front of something dearer, and the blow pins or attacks it.
    bool is_pinned() const {
        const auto pins = [&](const Piece* slider) {
            const Piece* behind = piece_behind(slider->square(), *victim_);
            return behind != nullptr && behind->color() == victim_->color() &&
                   worth_of(*behind) > std::max(worth_of(*victim_), worth_of(*slider));
        };
        return capture_.to == victim_->square() && attacks(board_, striker(), victim_->square()) &&
               std::ranges::any_of(board_.pieces_in_play(striker().color()), pins);
    }

    /// The blow opens a line, to the victim or to the king while the striker goes for the victim.
    bool is_discovered() const {
        const auto is_uncovered = [&](const Piece* slider, Square target) {
            return slider != &striker() && is_between(blow_.from, slider->square(), target) &&
                   attacks(board_, *slider, target) && before_.at(slider->square()) != nullptr;
        };
        const Square king = board_.king_square(victim_->color());
        if (capture_.from == blow_.to)
            return attacks(board_, striker(), victim_->square()) &&
                   std::ranges::any_of(
                       attackers_of(board_, king, striker().color()),
                       [&](const Piece* slider) { return is_uncovered(slider, king); });
        return capture_.to == victim_->square() && board_.at(capture_.from) != nullptr &&
               is_uncovered(board_.at(capture_.from), victim_->square());
    }

    const Board& before_;
    Board board_;
    Move blow_;
    Move answer_;
    Move capture_;
    const Piece* victim_ = nullptr;
};

/// A first move that wins about as much as the whole line does, just by capturing.
std::optional<Tactic> capture_in(const Board& board, Move move, int swing) {
    const Piece* victim = board.victim_of(move);
    // What defends a pawn does not help against en passant, which lands on another square.
    if (victim == nullptr || victim->square() != move.to)
        return std::nullopt;
    Board after = board;
    after.play(move);
    const int gain = points_of(victim->kind()) - exchange_gain(after, move.to);
    if (gain <= 0 || gain < swing - 2 || gain > swing + 1)
        return std::nullopt;
    const bool is_defended = is_attacked(after, move.to, victim->color());
    return Tactic{is_defended ? Tactic::Kind::winning_capture : Tactic::Kind::free_capture,
                  describe(*victim), victim->square()};
}

std::string with_articles(std::vector<PieceKind> kinds) {
    std::vector<std::string> parts;
    for (const PieceKind kind :
         {PieceKind::queen, PieceKind::rook, PieceKind::bishop, PieceKind::knight, PieceKind::pawn})
        if (const auto count = std::ranges::count(kinds, kind); count > 0)
            parts.push_back(count == 1 ? "a " + name_of(kind) : counted(count, name_of(kind)));
    return listed(parts);
}

} // namespace

int material_swing(Board board, std::span<const Move> line) {
    const Color side = board.side_to_move();
    const int before = material_lead(board, side);
    for (const Move move : settled_part(board, line))
        board.play(move);
    return material_lead(board, side) - before;
}

std::string spoils_of(Board board, std::span<const Move> line) {
    ByColor<std::vector<PieceKind>> taken;
    for (const Move move : settled_part(board, line)) {
        if (move.promotion)
            return "material";
        if (const Piece* victim = board.victim_of(move)) {
            // Like for like is a trade, and no part of the spoils.
            std::vector<PieceKind>& theirs = taken[victim->color()];
            const auto like = std::ranges::find(theirs, points_of(victim->kind()), points_of);
            if (like != theirs.end())
                theirs.erase(like);
            else
                taken[board.side_to_move()].push_back(victim->kind());
        }
        board.play(move);
    }
    const auto points = [&](Color side) {
        return std::accumulate(taken[side].begin(), taken[side].end(), 0,
                               [](int sum, PieceKind kind) { return sum + points_of(kind); });
    };
    const Color winner = points(Color::white) > points(Color::black) ? Color::white : Color::black;
    return with_articles(taken[winner]) + (taken[opposite(winner)].empty()
                                               ? ""
                                               : " for " + with_articles(taken[opposite(winner)]));
}

std::optional<Tactic> tactic_in(const Board& board, std::span<const Move> line) {
    const int swing = material_swing(board, line);
    if (swing <= 0)
        return std::nullopt;
    if (auto tactic = capture_in(board, line.front(), swing))
        return tactic;
    if (line.size() >= 3 && swing >= 2)
        if (auto tactic = Combination(board, line).tactic())
            return tactic;
    const std::span<const Move> settled = settled_part(board, line);
    for (std::size_t index = 0; index < settled.size() && swing > points_of(PieceKind::rook);
         index += 2)
        if (settled[index].promotion)
            return Tactic{Tactic::Kind::promotion, name_of(settled[index].to), settled[index].to};
    return std::nullopt;
}

std::string name_of(const Tactic& tactic) {
    switch (tactic.kind) {
    case Tactic::Kind::free_capture:
        return "a free" + tactic.object.substr(std::string_view("the").size());
    case Tactic::Kind::winning_capture: return "a winning capture of " + tactic.object;
    case Tactic::Kind::fork: return "a fork on " + tactic.object;
    case Tactic::Kind::skewer: return "a skewer that wins " + tactic.object;
    case Tactic::Kind::pin: return "a pin that wins " + tactic.object;
    case Tactic::Kind::discovered_attack: return "a discovered attack that wins " + tactic.object;
    case Tactic::Kind::promotion: return "a promotion on " + tactic.object;
    }
    return "";
}

std::vector<const Piece*> hanging_pieces(const Board& board) {
    std::vector<const Piece*> pieces = board.pieces_in_play(opposite(board.side_to_move()));
    std::erase_if(pieces, [&](const Piece* piece) {
        return piece->kind() == PieceKind::king || exchange_gain(board, piece->square()) <= 0;
    });
    std::ranges::stable_sort(pieces, std::greater(), &Piece::kind);
    return pieces;
}

} // namespace heatmate::coach
