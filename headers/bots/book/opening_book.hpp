#pragma once

#include "bots/book/book.hpp"
#include "bots/book/polyglot_key.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/game.hpp"
#include "rules/position_key.hpp"

#include <bitset>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace heatmate {

/// A named opening: its ECO code, its name, and its moves from the starting position.
struct Opening {
    std::string eco;
    std::string name;
    MoveList moves;
};

/// The built-in opening book. It is keyed by position, so it finds transpositions. A move's weight
/// is the number of book lines that contain it.
class OpeningBook final : public Book {
public:
    /// Returns the built-in opening book, which is parsed on the first call.
    static const std::shared_ptr<const OpeningBook>& shared();

    /// Parses an opening book from text. Throws if a line is not "ECO name: legal moves". `names`
    /// has further lines in that format, which only name positions and add no book moves.
    OpeningBook(std::string_view lines, std::string_view names);

    std::vector<BookMove> moves_for(const Board& board) const override;
    const std::vector<Opening>& openings() const { return openings_; }
    /// Returns the opening of a game: that of the last position in it that has a name, or null.
    const Opening* opening_of(const GameLine& game) const;
    /// Returns the opening whose line ends in exactly this position, or null.
    const Opening* opening_at(PositionKey key) const;

    static constexpr std::size_t latest_named_ply = 40;

private:
    static constexpr std::size_t filter_slots = 16'384;
    static std::size_t filter_slot_of(PositionKey key) {
        return static_cast<std::uint64_t>(key) % filter_slots;
    }

    /// The book moves and the opening name of one position.
    struct PositionEntry {
        std::vector<BookMove> moves;
        /// The index of the opening that ends in this position, counting through `openings_` and
        /// then `names_`.
        std::optional<std::size_t> opening;
    };

    const Opening& numbered(std::size_t index) const {
        return index < openings_.size() ? openings_[index] : names_[index - openings_.size()];
    }
    void note_move(const Board& board, Move move);

    std::vector<Opening> openings_;
    std::vector<Opening> names_;
    std::unordered_map<PositionKey, PositionEntry> positions_;
    /// A Bloom filter of the named positions. It fits in the processor's cache, and spares an
    /// import nearly all its lookups in `positions_`.
    std::bitset<filter_slots> may_be_named_;
};

/// The source text of the built-in opening book.
std::string_view opening_lines();
std::string_view opening_names();

/// Adds the PGN tags ECO and Opening to a game that lacks them, if its opening is known.
void name_opening(PgnGame& record);

} // namespace heatmate
