#pragma once

#include "app/shared/guest.hpp"
#include "notation/move_reader.hpp"

#include <vector>

namespace heatmate::app {

/// Puts the person back before each of their mistakes in a reviewed game, to find a better move.
class Retry final : public Guest {
public:
    explicit Retry(Table& table);

    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;

private:
    const coach::Verdict& mistake() const { return table().review()->verdicts[plies_[index_]]; }
    void pose();
    void take(const TypedMove& typed);
    void judge(Move move);
    void conclude(const std::string& remark);

    std::vector<std::size_t> plies_;
    std::size_t index_ = 0;
    /// The next position waits for Enter, so that the answer can be read beside its own.
    bool is_concluded_ = false;
};

} // namespace heatmate::app
