#include "cli/long_job.hpp"

#include "core/unicode.hpp"

#include <optional>

namespace heatmate::cli {

InterruptGuard::InterruptGuard()
    : watcher_([this](const std::stop_token& done) {
          while (!done.stop_requested()) {
              if (platform::take_stop_signal()) {
                  has_happened_ = true;
                  source_.request_stop();
              }
              waiter_.wait(nullptr, std::nullopt);
          }
      }) {}

InterruptGuard::~InterruptGuard() {
    watcher_.request_stop();
    waiter_.wake();
}

void ProgressLine::show(const std::string& text) {
    if (!is_wanted_ || text == shown_)
        return;
    console_.errors << '\r' << padded(text, shown_.size()) << (text.empty() ? "\r" : "")
                    << std::flush;
    shown_ = text;
}

} // namespace heatmate::cli
