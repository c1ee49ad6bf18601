#include "app/library/job_activity.hpp"

#include "core/text.hpp"

namespace heatmate::app {

void JobActivity::tick() {
    worker_.deliver();
    if (!worker_.is_busy() && !is_leaving_ && context_.dialog().question() == nullptr)
        ask();
}

bool JobActivity::interrupt() {
    worker_.hurry();
    return worker_.is_busy();
}

void JobActivity::start(const std::string& what, Job job) {
    status_ = what;
    worker_.start([this, what, job = std::move(job)](const std::stop_token& stop,
                                                     const BackgroundWorker::Post& post) {
        const auto on_progress = [&](std::int64_t games, std::optional<int> percent) {
            post([this, status = what + ": " + counted(games, "game") +
                                 (percent ? ", " + std::to_string(*percent) + "%" : "")] {
                status_ = status;
            });
        };
        return job({stop, on_progress}, post);
    });
}

void JobActivity::leave(Destination destination) {
    is_leaving_ = true;
    context_.go(std::move(destination));
}

} // namespace heatmate::app
