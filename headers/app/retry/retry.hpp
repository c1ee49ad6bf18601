#pragma once

#include "app/shared/guest.hpp"
#include "notation/move_reader.hpp"

#include <vector>

namespace heatmate::app {

/// Puts the person back before each of their mistakes in a reviewed game, to find a better move
/// and to play on until its point is made.
class Retry final : public Guest {
public:
    explicit Retry(Table& table);

    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;

    Scene scene() const override;

private:
    void pose();
    void take(const TypedMove& typed);
    void judge(Move move);
    void accept(const coach::Verdict& verdict);
    void refuse(const coach::Verdict& verdict);
    void conclude(const std::string& remark);
    Picture picture() const;

    std::vector<std::size_t> plies_;
    std::size_t index_ = 0;
    /// The tries are not played at the table, whose game they would change.
    Cursor cursor_;
    /// The best line from there, and how many of its plies it still takes to make the point.
    engine::Variation best_;
    std::size_t plies_to_point_ = 0;
    /// The next position waits for Enter, so that the answer can be read beside its own.
    bool is_concluded_ = false;
};

} // namespace heatmate::app
