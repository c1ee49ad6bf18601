#include "engine/syzygy/prober.hpp"

#include "engine/board/move_generator.hpp"

#include <algorithm>
#include <tuple>

namespace heatmate::engine::syzygy {

namespace {

bool is_zeroing(const Position& position, PackedMove move) {
    return position.captures(move) || position.kind_on(move.from()) == PieceKind::pawn;
}

/// The distance of a zeroing move. The tables count a cursed win as over a hundred plies, even if
/// its long phase comes later.
int dtz_of_zeroing(Wdl wdl) {
    return by_the_rules(wdl) == Wdl::draw ? fifty_move_plies + 1 : 1;
}

/// Applies the fifty-move rule to a result that holds for a halfmove clock of zero.
TablebaseResult with_clock(TablebaseResult result, int halfmove_clock) {
    if (by_the_rules(result.wdl) == Wdl::draw || halfmove_clock == 0)
        return result;
    const int plies = halfmove_clock + result.dtz.value_or(1);
    if (plies > fifty_move_plies)
        result.wdl = result.wdl == Wdl::win ? Wdl::cursed_win : Wdl::blessed_loss;
    else
        result.is_certain = result.dtz && plies < fifty_move_plies;
    return result;
}

/// Sorts the best move first: the quickest win, or the slowest loss. A move without a result may be
/// as good as any, but a known win comes before it.
auto rank_of(const TablebaseMove& move) {
    constexpr int unknown_distance = 10'000;
    const TablebaseResult result = move.result.value_or(TablebaseResult{Wdl::cursed_win});
    const int distance = result.dtz.value_or(unknown_distance);
    return std::tuple(-result.wdl, result.wdl > Wdl::draw ? distance : -distance);
}

} // namespace

/// Where a capture is best, the file may store anything that is no better.
std::optional<Wdl> Prober::wdl_of(const Position& position) const {
    if (position.has_insufficient_material())
        return Wdl::draw;
    int moves_left = count_moves(position);
    if (moves_left == 0)
        return position.in_check() ? Wdl::loss : Wdl::draw;
    const auto stored =
        files_->ask<Wdl>(Material(position), TableKind::wdl, most_bytes_,
                         [&](const Table& table) { return table.stored_wdl(position); });
    if (!stored || stored == Wdl::win)
        return stored;
    Wdl best_capture = Wdl::loss;
    bool lacks_table = false;
    for_each_move<MoveGenType::noisy>(position, [&](PackedMove move) {
        if (!position.captures(move) || best_capture == Wdl::win)
            return;
        const auto reply = wdl_of(position.after(move));
        lacks_table = lacks_table || !reply;
        best_capture = std::max(best_capture, -reply.value_or(Wdl::win));
        --moves_left;
    });
    if (lacks_table && best_capture != Wdl::win)
        return std::nullopt;
    // If en passant is the only move, the file has taken the position for a stalemate.
    return moves_left == 0 ? best_capture : std::max(best_capture, *stored);
}

/// `wdl` is the position's result, and is no draw. The file's distance holds only if the best move
/// is not a zeroing one.
std::optional<int> Prober::dtz_of(const Position& position, Wdl wdl, int plies_to_try) const {
    const std::vector<PackedMove> moves = legal_moves(position);
    const auto zeroes = [&](PackedMove move) { return is_zeroing(position, move); };
    if (std::ranges::all_of(moves, zeroes))
        return moves.empty() ? 0 : dtz_of_zeroing(wdl);
    bool lacks_table = false;
    for (const PackedMove move : moves)
        if (wdl > Wdl::draw && zeroes(move)) {
            const auto reply = wdl_of(position.after(move));
            if (reply == -wdl)
                return dtz_of_zeroing(wdl);
            lacks_table = lacks_table || !reply;
        }
    if (lacks_table)
        return std::nullopt;
    // En passant may be what puts a loss off, and then the file's distance is that of a plain loss.
    const bool may_be_stored = position.en_passant().none() || wdl != Wdl::blessed_loss;
    const auto stored = files_->ask<std::optional<int>>(
        Material(position), TableKind::dtz, most_bytes_, [&](const Table& table) {
            return may_be_stored ? table.stored_dtz(position, wdl) : std::nullopt;
        });
    if (!stored)
        return std::nullopt;
    return *stored || plies_to_try == 0 ? *stored : dtz_by_moves(position, wdl, plies_to_try - 1);
}

/// For the side that the file leaves out: the winner takes the shortest way, and the loser the
/// longest.
std::optional<int> Prober::dtz_by_moves(const Position& position, Wdl wdl, int plies_to_try) const {
    std::optional<int> best;
    for (const PackedMove move : legal_moves(position)) {
        const bool zeroes = is_zeroing(position, move);
        if (zeroes && wdl > Wdl::draw)
            continue;
        const Position next = position.after(move);
        const auto reply = wdl_of(next);
        if (reply && (*reply == Wdl::draw || (*reply > Wdl::draw) == (wdl > Wdl::draw)))
            continue;
        const auto rest = !reply   ? std::nullopt
                          : zeroes ? dtz_of_zeroing(*reply) - 1
                                   : dtz_of(next, *reply, plies_to_try);
        if (!rest)
            return std::nullopt;
        if (!best || (wdl > Wdl::draw ? *rest + 1 < *best : *rest + 1 > *best))
            best = *rest + 1;
    }
    return best;
}

std::optional<TablebaseResult> Prober::result_of_move(const Position& position,
                                                      PackedMove move) const {
    const Position next = position.after(move);
    const auto reply = wdl_of(next);
    if (!reply) {
        note_if_missing(next, TableKind::wdl);
        return std::nullopt;
    }
    if (reply == Wdl::draw)
        return TablebaseResult{};
    if (is_zeroing(position, move) || count_moves(next) == 0)
        return TablebaseResult{-*reply, dtz_of_zeroing(*reply)};
    TablebaseResult result = with_clock({-*reply, dtz_of(next, *reply)}, next.halfmove_clock());
    if (result.dtz)
        ++*result.dtz;
    return result;
}

std::optional<TablebaseEntry> Prober::entry_of(const Position& position,
                                               RepetitionHistory history) const {
    const auto wdl =
        may_have(position) && count_moves(position) > 0 ? wdl_of(position) : std::nullopt;
    if (!wdl) {
        if (may_have(position))
            note_if_missing(position, TableKind::wdl);
        return std::nullopt;
    }
    TablebaseEntry entry;
    if (wdl != Wdl::draw) {
        entry.result = with_clock({*wdl, dtz_of(position, *wdl)}, position.halfmove_clock());
        note_if_missing(position, TableKind::dtz);
    }
    history.push(position);
    Wdl best = Wdl::loss;
    for (const PackedMove move : legal_moves(position)) {
        std::optional<TablebaseResult> result = result_of_move(position, move);
        best = std::max(best, result ? result->wdl : *wdl);
        entry.moves.push_back({move.unpacked(), history.is_drawn(position.after(move), 0)
                                                    ? TablebaseResult{}
                                                    : result});
    }
    // A file too large for its checksum shows its damage here.
    if ((best <=> Wdl::draw) != (*wdl <=> Wdl::draw)) {
        files_->note("the tablebase " + Material(position).canonical().name() +
                     " disagrees with itself or a smaller one, so one of them is damaged");
        return std::nullopt;
    }
    std::ranges::stable_sort(entry.moves, {}, rank_of);
    // The moves know of repetitions, and may be surer at the limit of fifty moves.
    const bool knows_all_moves = std::ranges::all_of(
        entry.moves, [](const TablebaseMove& move) { return move.result.has_value(); });
    if (const auto first = entry.moves.front().result;
        knows_all_moves && first->is_certain &&
        (!entry.result.is_certain || by_the_rules(first->wdl) != by_the_rules(entry.result.wdl)))
        entry.result = *first;
    return entry;
}

/// A result needs the tables that captures lead to as well.
void Prober::note_if_missing(const Position& position, TableKind kind) const {
    if (position.has_insufficient_material())
        return;
    if (const Material material(position); !files_->has(material, kind))
        files_->note("the tablebase " + material.canonical().name() +
                     std::string(table_endings[kind]) + " is missing");
    else if (kind == TableKind::wdl)
        for (const PackedMove move : legal_moves(position))
            if (position.captures(move))
                note_if_missing(position.after(move), kind);
}

} // namespace heatmate::engine::syzygy
