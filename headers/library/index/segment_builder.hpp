#pragma once

#include "library/index/limits.hpp"
#include "library/index/segment.hpp"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace heatmate::library {

/// Collects games in memory and writes them as one index segment. A full segment needs about 100
/// MB.
class SegmentBuilder {
public:
    explicit SegmentBuilder(const IndexLimits& limits) : limits_(limits) {}

    bool is_empty() const { return games_.empty(); }
    /// Whether the segment might have no room for one more game.
    bool is_full() const;
    void add(const IndexEntry& entry);
    SegmentHeader write(ChecksummedWriter& writer);

private:
    /// A search term's hash with a posting's detail packed into its low bits, which the index does
    /// not otherwise use.
    enum class TermOccurrence : std::uint64_t {};

    struct PendingGame {
        GameIdentity identity;
        GameMetadata row;
        std::vector<TermOccurrence> occurrences;
    };

    static TermOccurrence occurrence_of(IndexTerm term, std::uint16_t detail);
    GameNumber number_of(const std::string& text);
    void for_each_occurrence(const auto& visit) const;
    void write_postings(ChecksummedWriter& writer, SegmentHeader& head) const;

    IndexLimits limits_;
    std::vector<PendingGame> games_;
    std::size_t occurrences_ = 0;
    std::vector<std::string> texts_;
    /// The search form of each string, from `searchable`. Its first line is the normalised string.
    std::vector<std::string> searched_texts_;
    std::unordered_map<std::string, GameNumber> numbers_;
};

} // namespace heatmate::library
