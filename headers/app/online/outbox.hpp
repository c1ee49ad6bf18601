#pragma once

#include "app/shared/context.hpp"
#include "online/lichess.hpp"

#include <deque>

namespace heatmate::app {

/// Sends requests to Lichess in the background, one at a time and in their order.
class Outbox {
public:
    /// Gets the error, if the request failed.
    using Receipt = std::function<void(const std::optional<Error>&)>;

    Outbox(AppContext& context, online::Lichess lichess)
        : context_(context), lichess_(std::move(lichess)) {}

    /// Without `on_end`, a failure is told to the user.
    void send(online::Request request, Receipt on_end = {});
    bool is_busy() const { return job_.is_busy(); }

private:
    void send_first();

    AppContext& context_;
    online::Lichess lichess_;
    std::deque<std::pair<online::Request, Receipt>> waiting_;
    Job job_{context_.mailbox(), Job::Delivery::at_once};
};

} // namespace heatmate::app
