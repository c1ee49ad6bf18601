#pragma once

#include "bots/book/book.hpp"
#include "bots/book/polyglot_key.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/game.hpp"
#include "rules/position_key.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace heatmate {

struct Opening {
    std::string eco;
    std::string name;
    MoveList moves;
};

/// The book that is compiled in. It knows positions, so it finds transpositions, and a move weighs
/// as much as the number of lines that go through it.
class OpeningBook final : public Book {
public:
    /// Read on the first call.
    static const std::shared_ptr<const OpeningBook>& shared();

    /// Throws if a line is not "ECO name: legal moves".
    explicit OpeningBook(std::string_view lines) : OpeningBook(lines, "") {}
    /// `names` are more such lines, which give names and no moves.
    OpeningBook(std::string_view lines, std::string_view names);

    std::vector<BookMove> moves_for(const Board& board) const override;
    const std::vector<Opening>& openings() const { return openings_; }
    /// The last position of a game that has a name, or null.
    const Opening* opening_of(const GameLine& game) const;
    /// The one that ends in this very position, or null.
    const Opening* opening_at(PositionKey key) const;

    static constexpr std::size_t latest_named_ply = 40;

private:
    struct Known {
        std::vector<BookMove> moves;
        /// Counted through the openings and then the names.
        std::optional<std::size_t> opening;
    };

    const Opening& numbered(std::size_t index) const {
        return index < openings_.size() ? openings_[index] : names_[index - openings_.size()];
    }
    void note_move(const Board& board, Move move);

    std::vector<Opening> openings_;
    std::vector<Opening> names_;
    std::unordered_map<PositionKey, Known> positions_;
};

/// The text of the built-in book.
std::string_view opening_lines();
std::string_view opening_names();

/// Adds the tags ECO and Opening to a record that lacks them, if its opening is known.
void name_opening(PgnGame& record);

} // namespace heatmate
