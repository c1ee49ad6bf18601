#include "engine/syzygy/table_files.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "engine/syzygy/checksum.hpp"

namespace heatmate::engine::syzygy {

namespace {

bool is_size_of_a_table(std::uint64_t size) {
    return size > 64 && size % 64 == sizeof(Checksum);
}

/// A file's bytes before its checksum, which is tested if the file is not too large.
std::string_view checked_body_of(std::string_view file) {
    expect(is_size_of_a_table(file.size()));
    const std::string_view body = file.substr(0, file.size() - sizeof(Checksum));
    expect(body.size() > most_checksummed_bytes ||
           checksum_of(body) == Checksum{little_endian<std::uint64_t>(file, body.size()),
                                         little_endian<std::uint64_t>(file, body.size() + 8)});
    return body;
}

} // namespace

TableFiles::TableFiles(const std::vector<TablebaseFile>& files) {
    for (const TablebaseFile& file : files)
        for (const TableKind kind : {TableKind::wdl, TableKind::dtz}) {
            const std::size_t dot = std::min(file.name.find('.'), file.name.size());
            const auto material = Material::named(file.name.substr(0, dot));
            if (!material || to_lower(file.name.substr(dot)) != table_endings[kind] ||
                has(*material, kind))
                continue;
            if (!is_size_of_a_table(file.size)) {
                note("the tablebase " + file.name + " is cut off, and is not used");
                continue;
            }
            slots_[{material->canonical(), kind}].file = file;
            fingerprint_ += hash_of(file.name, file.size);
            if (kind == TableKind::wdl)
                most_pieces_ = std::max(most_pieces_, material->count());
        }
}

const Table* TableFiles::table_in(Slot& slot, TableId id, std::uint64_t most_bytes) const {
    const std::uint64_t body_size = slot.file.size - sizeof(Checksum);
    if (slot.state == Slot::State::closed &&
        (body_size <= most_bytes || body_size > most_checksummed_bytes)) {
        const std::scoped_lock lock(slot.opening);
        if (slot.state == Slot::State::closed && (slot.bytes = slot.file.open())) {
            slot.table.emplace(checked_body_of(*slot.bytes), id.second, id.first);
            slot.state = Slot::State::open;
        } else if (slot.state == Slot::State::closed) {
            set_aside(slot, "cannot be read");
        }
    }
    return slot.state == Slot::State::open ? &*slot.table : nullptr;
}

void TableFiles::set_aside(Slot& slot, const std::string& why) const {
    slot.state = Slot::State::set_aside;
    note("the tablebase " + slot.file.name + " " + why + ", and is not used");
}

void TableFiles::note(const std::string& problem) const {
    const std::scoped_lock lock(problems_mutex_);
    if (known_problems_.insert(problem).second)
        new_problems_.push_back({problem});
}

std::vector<Error> TableFiles::take_problems() const {
    const std::scoped_lock lock(problems_mutex_);
    return std::exchange(new_problems_, {});
}

} // namespace heatmate::engine::syzygy
