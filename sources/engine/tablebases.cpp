#include "engine/tablebases.hpp"

#include "engine/syzygy/tables.hpp"

namespace heatmate::engine {

std::string name_of(Wdl wdl) {
    return wdl == Wdl::win ? "win" : wdl == Wdl::loss ? "loss" : "draw";
}

Tablebases::Tablebases(const std::vector<TablebaseFile>& files)
    : tables_(std::make_unique<syzygy::Tables>(files)) {}

Tablebases::~Tablebases() = default;

int Tablebases::most_pieces() const {
    return tables_->files().most_pieces();
}

std::uint64_t Tablebases::fingerprint() const {
    return tables_->files().fingerprint();
}

std::optional<TablebaseEntry> Tablebases::look_up(const GameLine& game) const {
    RepetitionHistory history;
    const Position position = history.follow(game);
    return tables_->entry_of(position, std::move(history));
}

std::vector<Error> Tablebases::take_problems() const {
    return tables_->files().take_problems();
}

} // namespace heatmate::engine
