#include "app/play/seat.hpp"

namespace heatmate::app {

namespace {

class LocalSeat final : public Seat {
public:
    LocalSeat(SeatConnection game, Color color) : game_(std::move(game)), color_(color) {}

    void take_turn() override { game_.referee.start_clock(game_.context.now()); }

    /// Two people at one keyboard settle a takeback between themselves.
    void consider(Offer offer) override {
        const Action accept = [this, offer] { game_.send(color_, seat_event::Accepted{offer}); };
        if (offer == Offer::takeback)
            return accept();
        game_.context.dialog().confirm(
            name_of(opposite(color_)) + " offers a draw. " + name_of(color_) + ", do you accept?",
            accept, [this, offer] { game_.send(color_, seat_event::Declined{offer}); });
    }

private:
    SeatConnection game_;
    Color color_;
};

} // namespace

std::unique_ptr<Seat> make_local_seat(const SeatConnection& game, Color color) {
    return std::make_unique<LocalSeat>(game, color);
}

} // namespace heatmate::app
