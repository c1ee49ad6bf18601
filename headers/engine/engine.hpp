#pragma once

#include "core/setup.hpp"
#include "engine/limits.hpp"
#include "engine/report.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace heatmate::engine {

class TranspositionTable;
class Searcher;

enum class Megabytes : int {};

/// A callback that receives the transposition table's memory before its first use, and may advise
/// the operating system how to map it (with huge pages, for example).
using MemoryAdvisor = void (*)(std::span<std::byte>);

/// The alpha-beta engine. It keeps its transposition table and histories from one search to the
/// next. Only one thread at a time may call it.
class Engine {
public:
    static constexpr Megabytes default_table{64};

    explicit Engine(Megabytes table = default_table);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Searches the final position of a game of legal moves. However soon the search is stopped,
    /// the report's first line begins with a legal move if there is one.
    Report search(const GameLine& game, const Limits& limits, const SearchControl& control = {});

    /// Resizes the transposition table. If the memory cannot be allocated, returns false and keeps
    /// the old table.
    bool resize_table(Megabytes size);
    /// Touches a new transposition table's pages now, so that the slow mapping of its memory does
    /// not happen during the first search.
    void warm_up(MemoryAdvisor advisor);
    void set_threads(int count);
    /// Clears the transposition table and the histories, so that the next search runs as in a new
    /// engine.
    void clear();

private:
    std::unique_ptr<TranspositionTable> table_;
    std::vector<std::unique_ptr<Searcher>> searchers_;
};

} // namespace heatmate::engine
