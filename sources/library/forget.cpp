// Taking an import out of the library, without the games that other imports share with it.

#include "core/text.hpp"
#include "library/import.hpp"
#include "library/import_files.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "storage/user_file.hpp"

#include <fstream>
#include <unordered_set>

namespace heatmate::library {
namespace {

using Imports = std::map<std::string, FilesOfImport>;
using RecordsByFile = std::map<std::string, std::vector<ImportedGameOffset>>;

Expected<std::string> origin_meant_by(const std::filesystem::path& typed, const Imports& imports) {
    constexpr std::size_t most_named = 10;
    if (imports.contains(origin_of(typed)))
        return origin_of(typed);
    // An origin may have been written on another system.
    if (!typed.empty() && imports.contains(typed.string()))
        return typed.string();
    std::vector<std::string> meant;
    std::vector<std::string> some;
    for (const auto& [origin, files] : imports) {
        if (!origin.empty() && some.size() < most_named)
            some.push_back(origin);
        if (!origin.empty() && origin.substr(origin.find_last_of("/\\") + 1) == typed.string())
            meant.push_back(origin);
    }
    if (meant.size() == 1)
        return meant.front();
    return Error{!meant.empty() ? typed.string() + " could be " + listed(meant, "or")
                                : "nothing was imported from " + typed.string() +
                                      (some.empty() ? "" : "; there is " + listed(some))};
}

/// The games that the remaining imports list in their `.shared` files.
class SharedRecords {
public:
    SharedRecords(const Imports& staying, const RecordsByFile& stored) {
        std::unordered_set<ContentHash> present;
        for (const auto& [name, records] : stored)
            for (const ImportedGameOffset& record : records)
                present.insert(record.content_hash);
        for (const auto& [origin, files] : staying) {
            for (const ImportedGameOffset& record : shared_records_of(files)) {
                content_hashes_.insert(record.content_hash);
                if (!present.contains(record.content_hash))
                    moves_of_edited_.insert(record.moves);
            }
        }
    }

    bool contains(const ImportedGameOffset& record) const {
        return content_hashes_.contains(record.content_hash) ||
               moves_of_edited_.contains(record.moves);
    }

private:
    std::unordered_set<ContentHash> content_hashes_;
    /// The main-line hashes of shared games whose text has since been edited by hand.
    std::unordered_set<std::uint64_t> moves_of_edited_;
};

/// Leaves only the games that begin at these offsets in a file, which then has no origin.
std::error_code keep_only(const std::filesystem::path& path,
                          const std::unordered_set<std::uint64_t>& offsets) {
    constexpr std::size_t chunk_size = 256UL * 1024;
    if (std::error_code error; offsets.empty())
        return std::filesystem::remove(path, error) ? std::error_code() : error;
    return platform::AtomicFile(path).replace([&](const platform::ByteSink& write) {
        std::ifstream file(path, std::ios::binary);
        PgnScanner scanner(file);
        std::string text = heading_for("");
        std::size_t kept = 0;
        while (const auto scanned = scanner.next_game()) {
            const auto game = offsets.contains(scanned->begin) ? parse_game(*scanned) : PgnError();
            text += game ? to_pgn(*game) : "";
            kept += game ? 1 : 0;
            if (text.size() > chunk_size)
                if (const std::error_code error = write(std::exchange(text, {})))
                    return error;
        }
        return kept == offsets.size() ? write(text) : std::make_error_code(std::errc::io_error);
    });
}

} // namespace

Expected<std::size_t> forget_import(const DataPaths& folders, const std::filesystem::path& typed,
                                    const IndexLimits& limits) {
    const platform::FolderLock lock(folders.library());
    if (lock.is_contested())
        return Error{"another import is at work; try again when it has ended"};
    Imports imports = imports_in(folders.library());
    const auto origin = origin_meant_by(typed, imports);
    if (!origin)
        return origin.error();
    const FilesOfImport forgotten = imports.extract(*origin).mapped();

    Library before(folders, {}, folders_without_studies, limits);
    const std::size_t count = before.count_imported();
    RecordsByFile stored = before.imported_records();
    const SharedRecords shared(imports, stored);
    // Games kept from imports that were removed earlier may have been needed by this import alone.
    for (const auto* files : {&forgotten.games, &std::as_const(imports[""]).games}) {
        for (const std::filesystem::path& path : *files) {
            const std::vector<ImportedGameOffset>& records = stored[path.filename().string()];
            std::unordered_set<std::uint64_t> offsets;
            for (const ImportedGameOffset& record : records)
                if (shared.contains(record))
                    offsets.insert(record.offset);
            if (files == &forgotten.games || offsets.size() < records.size())
                if (const std::error_code error = keep_only(path, offsets))
                    return unwritable(path, error);
        }
    }
    for (const std::filesystem::path& path : forgotten.shared)
        if (const std::error_code error = keep_only(path, {}))
            return unwritable(path, error);
    return count -
           std::min(count, Library(folders, {}, folders_without_studies, limits).count_imported());
}

} // namespace heatmate::library
