#include "core/unicode.hpp"
#include "platform/signals.hpp"
#include "tuning/commands.hpp"

#include <atomic>
#include <iostream>
#include <string>
#include <vector>

int main(int count, char** words) {
    using namespace heatmate;
    const platform::EventWaiter waiter;
    const platform::SignalCatcher catcher(waiter);
    std::atomic<bool> is_cancelled = false;
    const tuning::TaskControl task{
        [](const std::string& line) { std::cerr << "tuning: " + printable(line) + "\n"; },
        [&] {
            if (platform::take_stop_signal())
                is_cancelled = true;
            return is_cancelled.load();
        }};
    return tuning::run_tuning(std::vector<std::string>(words + 1, words + count), std::cout, task);
}
