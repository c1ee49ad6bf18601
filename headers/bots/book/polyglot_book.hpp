#pragma once

#include "bots/book/book.hpp"
#include "bots/book/polyglot_key.hpp"

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace heatmate {

/// An opening book in the Polyglot format: sorted 16-byte entries, binary-searched on disk.
class PolyglotBook final : public Book {
public:
    /// Opens a Polyglot book. Returns an error if the file is missing, truncated or in another
    /// format.
    static Expected<std::shared_ptr<const Book>> open(const std::filesystem::path& path);
    static Expected<std::shared_ptr<const Book>> read_from(std::unique_ptr<std::istream> input);

    PolyglotBook(std::unique_ptr<std::istream> input, std::uint64_t entries)
        : input_(std::move(input)), entries_(entries) {}

    std::vector<BookMove> moves_for(const Board& board) const override;

private:
    struct PolyglotEntry {
        PolyglotKey key;
        std::uint16_t move;
        std::uint16_t weight;
    };

    std::optional<PolyglotEntry> entry_at(std::uint64_t index) const;
    bool looks_like_a_book() const;

    mutable std::mutex mutex_;
    std::unique_ptr<std::istream> input_;
    std::uint64_t entries_;
};

/// Decodes the 16-bit move of a Polyglot book entry. The result may be an illegal move.
Move polyglot_move(const Board& board, std::uint16_t bits);

} // namespace heatmate
