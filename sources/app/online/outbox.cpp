#include "app/online/outbox.hpp"

namespace heatmate::app {

void Outbox::send(online::Request request, Receipt on_end) {
    waiting_.emplace_back(std::move(request), std::move(on_end));
    if (waiting_.size() == 1)
        send_first();
}

void Outbox::send_first() {
    job_.start(
        {},
        [this, request = waiting_.front().first](const JobControl& control, const auto&) -> Action {
            return [this, error = lichess_.send(request, control.stop)] {
                const Receipt on_end = std::move(waiting_.front().second);
                waiting_.pop_front();
                if (!waiting_.empty())
                    send_first();
                if (on_end)
                    on_end(error);
                else if (error)
                    context_.complain(*error);
            };
        });
}

} // namespace heatmate::app
