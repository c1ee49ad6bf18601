#include "engine/engine.hpp"

#include "engine/search/searcher.hpp"
#include "engine/search/time_manager.hpp"

#include <algorithm>
#include <cstddef>
#include <new>
#include <span>
#include <system_error>
#include <thread>

namespace heatmate::engine {

Engine::Engine(Megabytes table) : table_(std::make_unique<TranspositionTable>()) {
    if (!resize_table(table))
        throw std::bad_alloc();
    set_threads(1);
}

Engine::~Engine() = default;

// Lazy SMP: the helpers search the same tree, and help only through the table that they share.
Report Engine::search(const GameLine& game, const Limits& limits, const SearchControl& control) {
    table_->begin_search();
    TimeManager time_manager(limits, control);
    std::vector<std::jthread> helpers;
    try {
        for (const auto& searcher : std::span(searchers_).subspan(1))
            helpers.emplace_back([&, helper = searcher.get()] {
                helper->run(game, time_manager, SearchThreadRole::helper);
            });
    } catch (const std::system_error&) {
        // The system has no more threads to give, and the search needs none of them.
    }
    Report report = searchers_.front()->run(game, time_manager, SearchThreadRole::leader);
    time_manager.abort_search();
    helpers.clear();
    report.nodes = time_manager.nodes();
    return report;
}

bool Engine::resize_table(Megabytes size) {
    return table_->resize(static_cast<std::size_t>(size) << 20);
}

void Engine::warm_up(MemoryAdvisor advisor) {
    // Beyond this, memory is taken only as it is needed, since the system may have promised too
    // much.
    constexpr std::size_t most_bytes = 512UL * 1024 * 1024;
    const std::span<std::byte> memory = table_->memory();
    if (advisor != nullptr)
        advisor(memory);
    if (table_->is_blank())
        std::ranges::fill(memory.first(std::min(memory.size(), most_bytes)), std::byte{});
}

void Engine::set_threads(int count) {
    while (std::ssize(searchers_) < count)
        searchers_.push_back(std::make_unique<Searcher>(*table_));
    searchers_.resize(count);
}

void Engine::clear() {
    table_->clear();
    for (const auto& searcher : searchers_)
        searcher->clear();
}

} // namespace heatmate::engine
