// How the search uses the mate tables and the Syzygy tablebases.

#include "engine/search/searcher.hpp"

#include <algorithm>

namespace heatmate::engine {

namespace {

/// The search chooses only among the root moves of the highest rank. Far from the fifty-move rule
/// all wins have one rank, so that it may play the most natural of them. Nearer, or once a position
/// has been repeated, the distance decides.
int tablebase_rank_of(TablebaseResult result, int halfmove_clock, bool has_repeated) {
    constexpr int ranks_of_a_result = 10'000;
    const int dtz = result.dtz.value_or(fifty_move_plies);
    const bool is_free = !has_repeated && halfmove_clock + 2 * dtz < fifty_move_plies;
    const int delay = is_free || result.wdl == Wdl::draw ? 0 : dtz;
    return ranks_of_a_result * static_cast<int>(result.wdl) +
           (result.wdl > Wdl::draw ? -delay : delay);
}

} // namespace

/// The mate tables take time to build, so a short search asks for them only if the root is in them.
void Searcher::choose_mate_tables(const Position& root) {
    constexpr std::uint64_t short_search = 10'000;
    const Limits& limits = time_manager_->limits();
    const int most_pieces = limits.nodes.value_or(short_search) < short_search ? 3 : 8;
    const bool is_wanted = root.pieces().count() <= most_pieces;
    if (!is_wanted || (mate_tables_ != nullptr && mate_tables_->piece_count() > 3))
        mate_tables_ = nullptr;
    if (is_wanted && time_manager_->has_time_to_spare())
        mate_tables_ = &MateTables::of_three_pieces();
    if (eval_kind_ != EvalKind::network || !MateTables::is_bishop_and_knight(root))
        return;
    if (const MateTables* tables = MateTables::of_bishop_and_knight([this] {
            return role_ == SearchThreadRole::helper || !time_manager_->has_time_to_spare() ||
                   time_manager_->has_used_spare_time();
        }))
        mate_tables_ = tables;
}

std::optional<Value> Searcher::probe_mate_tables(const Position& position, int ply) const {
    if (mate_tables_ == nullptr || position.pieces().count() > mate_tables_->piece_count() ||
        position.castling().index() != 0)
        return std::nullopt;
    const auto plies = mate_tables_->plies_to_mate(position);
    if (!plies || (*plies > 0 && position.pieces(PieceKind::pawn).none() &&
                   position.halfmove_clock() + *plies > fifty_move_plies))
        return 0;
    return *plies % 2 == 1 ? mating_at(ply + *plies) : mated_at(ply + *plies);
}

void Searcher::rank_by_tablebases(const Position& root) {
    const Limits& limits = time_manager_->limits();
    syzygy_.reset();
    if (!limits.tablebases || limits.mate)
        return;
    // A file is read whole when it is first opened. On a slow disk, that may take half the time.
    constexpr std::uint64_t bytes_a_millisecond = 50'000;
    const Milliseconds time = time_manager_->hard_limit().value_or(std::chrono::hours{1});
    syzygy_.emplace(limits.tablebases->files(), bytes_a_millisecond * time.count());
    const auto entry = syzygy_->entry_of(root, repetitions_);
    // A root with a result but no entry is in tables that contradict each other.
    if (!entry && syzygy_->may_have(root) && syzygy_->wdl_of(root))
        syzygy_.reset();
    if (!entry)
        return;
    const bool has_repeated = repetitions_.has_repeated(root);
    bool knows_the_way = true;
    for (RootMove& root_move : root_moves_) {
        const auto& result =
            std::ranges::find(entry->moves, root_move.move.unpacked(), &TablebaseMove::move)
                ->result;
        if (result && result->is_certain)
            root_move.table_result = by_the_rules(result->wdl);
        // A move into a missing table may be as good as the position is.
        root_move.table_rank =
            tablebase_rank_of(result.value_or(TablebaseResult{entry->result.wdl}),
                              root.halfmove_clock(), has_repeated);
        knows_the_way = knows_the_way && result && (result->dtz || result->wdl == Wdl::draw);
        time_manager_->count_tablebase_hit();
    }
    std::ranges::stable_sort(root_moves_, std::greater(), &RootMove::table_rank);
    // The ranks keep the result. With probes, the search would give up pieces to reach any won
    // table.
    if (knows_the_way)
        syzygy_.reset();
}

/// The tables' results hold for a halfmove clock of zero, so they are asked right after a capture
/// or a pawn move.
std::optional<Value> Searcher::probe_tablebases(const Position& position, int ply) {
    if (!syzygy_ || position.halfmove_clock() != 0 || !syzygy_->may_have(position))
        return std::nullopt;
    const auto wdl = syzygy_->wdl_of(position);
    // A probe may have waited for the disk, so the time is checked at the next node.
    next_poll_ = nodes_;
    if (!wdl)
        return std::nullopt;
    time_manager_->count_tablebase_hit();
    return wdl == Wdl::win ? tablebase_win_at(ply) : wdl == Wdl::loss ? -tablebase_win_at(ply) : 0;
}

/// A root move's result in the tablebases overrules the search, which can only add a mate.
Score Searcher::RootMove::score_for(Value searched) const {
    const Score score = to_score(searched);
    if (table_result == Wdl::win)
        return std::max(score, Score::tablebase_win());
    if (table_result == Wdl::loss)
        return std::min(score, -Score::tablebase_win());
    return table_result ? Score() : score;
}

} // namespace heatmate::engine
