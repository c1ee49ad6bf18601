#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::engine {

/// Win, draw or loss with best play. A cursed win and a blessed loss take so long that the
/// fifty-move rule makes draws of them.
enum class Wdl : std::int8_t { loss = -2, blessed_loss, draw, cursed_win, win };

constexpr Wdl operator-(Wdl wdl) {
    return static_cast<Wdl>(-static_cast<int>(wdl));
}

/// The result by the fifty-move rule: a win, a draw or a loss.
constexpr Wdl by_the_rules(Wdl wdl) {
    return wdl == Wdl::win || wdl == Wdl::loss ? wdl : Wdl::draw;
}

/// "win", "draw" or "loss", by the fifty-move rule.
std::string name_of(Wdl wdl);

/// What the tablebases say of a position or of a move in it, for the side to move.
struct TablebaseResult {
    /// It counts the plies that the halfmove clock has already run.
    Wdl wdl = Wdl::draw;
    /// The distance to zeroing (DTZ): the plies up to and with the next capture, pawn move or mate.
    /// A table may round it down by one. A draw has none, nor has a win whose table is missing.
    std::optional<int> dtz{};
    /// False for a win or loss that the fifty-move rule might still turn into a draw, since its
    /// distance is unknown or right on the limit.
    bool is_certain = true;

    bool operator==(const TablebaseResult&) const = default;
};

/// A legal move, and its result for the mover. It has none if the table that it leads to is
/// missing.
struct TablebaseMove {
    Move move;
    std::optional<TablebaseResult> result;
};

struct TablebaseEntry {
    TablebaseResult result;
    /// All legal moves: first the quickest wins, and last the quickest losses.
    std::vector<TablebaseMove> moves;
};

/// A file that may be a Syzygy table, such as KRvK.rtbw. It is opened when it is first needed.
struct TablebaseFile {
    std::string name;
    std::uint64_t size = 0;
    /// Returns the file's bytes, or null if it cannot be read.
    std::function<std::shared_ptr<const std::string_view>()> open;
};

namespace syzygy {
class TableFiles;
} // namespace syzygy

/// Syzygy endgame tablebases of up to seven pieces. Any number of threads may use them at once.
class Tablebases {
public:
    /// Files with other names than a table's are ignored.
    explicit Tablebases(const std::vector<TablebaseFile>& files);
    Tablebases(const Tablebases&) = delete;
    Tablebases& operator=(const Tablebases&) = delete;
    ~Tablebases();

    /// The pieces of the largest table, with the kings; zero if there is no table.
    int most_pieces() const;
    /// A number that is the same for the same files, by their names and sizes.
    std::uint64_t fingerprint() const;

    /// Looks up the last position of a game. Returns nothing if the tables lack it, a side may
    /// still castle, or there is no legal move.
    std::optional<TablebaseEntry> look_up(const GameLine& game) const;

    /// The files that have turned out to be damaged or missing since the last call. Each is told
    /// once, and a damaged one is not used.
    std::vector<Error> take_problems() const;

    /// The files themselves, for the search.
    const syzygy::TableFiles& files() const { return *files_; }

private:
    std::unique_ptr<syzygy::TableFiles> files_;
};

} // namespace heatmate::engine
