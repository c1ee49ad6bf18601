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

/// Is shown a table's memory before it is used, and may tell the system how best to map it.
using MemoryAdvisor = void (*)(std::span<std::byte>);

/// The alpha-beta engine. It keeps what it has learned from one search to the next. One thread at
/// a time may use it.
class Engine {
public:
    static constexpr Megabytes default_table{64};

    explicit Engine(Megabytes table = default_table);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Searches the position at the end of a game of legal moves. However soon it is stopped, the
    /// first line begins with a legal move if there is one.
    Report search(const GameLine& game, const Limits& limits, const SearchControl& control = {});

    /// Says whether the memory could be had. If not, the old table stays.
    bool resize_table(Megabytes size);
    /// Has a new table's memory mapped now, which is slow, and not during the first search.
    void warm_up(MemoryAdvisor advisor);
    void set_threads(int count);
    /// Forgets all earlier searches, so that the next goes as in a new engine.
    void clear();

private:
    std::unique_ptr<TranspositionTable> table_;
    std::vector<std::unique_ptr<Searcher>> searchers_;
};

} // namespace heatmate::engine
