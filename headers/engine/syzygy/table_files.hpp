#pragma once

#include "engine/syzygy/table.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <set>

namespace heatmate::engine::syzygy {

/// The Syzygy files at hand. Each is opened and checked when it is first read, and one that turns
/// out to be damaged is told of and set aside.
class TableFiles {
public:
    explicit TableFiles(const std::vector<TablebaseFile>& files);

    int most_pieces() const { return most_pieces_; }
    std::uint64_t fingerprint() const { return fingerprint_; }
    bool has(Material material, TableKind kind) const {
        return slots_.contains({material.canonical(), kind});
    }

    /// Returns what `question` gets from a table, or nothing if that is missing or damaged, or is
    /// still closed and would take reading more than `most_bytes`.
    template <typename Answer, typename Question>
    std::optional<Answer> ask(Material material, TableKind kind, std::uint64_t most_bytes,
                              const Question& question) const {
        const auto found = slots_.find({material.canonical(), kind});
        if (found == slots_.end())
            return std::nullopt;
        try {
            if (const Table* table = table_in(found->second, found->first, most_bytes))
                return std::optional<Answer>(std::in_place, question(*table));
        } catch (const DamagedTable&) {
            set_aside(found->second, "is damaged");
        }
        return std::nullopt;
    }

    /// Keeps a problem for the user, unless it has been told before.
    void note(const std::string& problem) const;
    std::vector<Error> take_problems() const;

private:
    using TableId = std::pair<Material, TableKind>;

    struct Slot {
        enum class State : std::uint8_t { closed, open, set_aside };

        TablebaseFile file{};
        std::atomic<State> state = State::closed;
        std::mutex opening{};
        std::shared_ptr<const std::string_view> bytes{};
        std::optional<Table> table{};
    };

    const Table* table_in(Slot& slot, TableId id, std::uint64_t most_bytes) const;
    void set_aside(Slot& slot, const std::string& why) const;

    mutable std::map<TableId, Slot> slots_;
    int most_pieces_ = 0;
    std::uint64_t fingerprint_ = 0;
    mutable std::mutex problems_mutex_;
    mutable std::set<std::string> known_problems_;
    mutable std::vector<Error> new_problems_;
};

} // namespace heatmate::engine::syzygy
