#include "engine/tablebases.hpp"

#include "engine/syzygy/prober.hpp"

namespace heatmate::engine {

std::string name_of(Wdl wdl) {
    return wdl == Wdl::win ? "win" : wdl == Wdl::loss ? "loss" : "draw";
}

Tablebases::Tablebases(const std::vector<TablebaseFile>& files)
    : files_(std::make_unique<syzygy::TableFiles>(files)) {}

Tablebases::~Tablebases() = default;

int Tablebases::most_pieces() const {
    return files_->most_pieces();
}

std::uint64_t Tablebases::fingerprint() const {
    return files_->fingerprint();
}

std::optional<TablebaseEntry> Tablebases::look_up(const GameLine& game) const {
    RepetitionHistory history;
    const Position position = history.follow(game);
    return syzygy::Prober(*files_).entry_of(position, std::move(history));
}

std::vector<Error> Tablebases::take_problems() const {
    return files_->take_problems();
}

} // namespace heatmate::engine
