#include "app/shared/job.hpp"
#include "support/catch.hpp"

#include <atomic>
#include <condition_variable>
#include <vector>

namespace heatmate::app {

namespace {

/// GCC 12's `std::counting_semaphore` can miss a release, and then waits for ever.
class Semaphore {
public:
    void release() {
        const std::scoped_lock lock(mutex_);
        ++count_;
        released_.notify_one();
    }
    void acquire() {
        std::unique_lock lock(mutex_);
        released_.wait(lock, [this] { return count_ > 0; });
        --count_;
    }

private:
    std::mutex mutex_;
    std::condition_variable released_;
    int count_ = 0;
};

struct JobFixture {
    Semaphore posts;
    Mailbox mailbox{[this] { posts.release(); }};
    Job job{mailbox, Job::Delivery::at_once};

    void finish() {
        while (job.is_busy()) {
            posts.acquire();
            mailbox.deliver();
        }
    }
};

TEST_CASE("A new job does not wait for the one that it replaces, whose result is dropped",
          "[threads]") {
    JobFixture fixture;
    Semaphore has_begun;
    Semaphore may_end;
    std::atomic<bool> has_ended = false;
    std::vector<std::string> results;
    fixture.job.start({}, [&](const JobControl&, const Job::Post& post) -> Action {
        post([&] { results.emplace_back("early news"); });
        has_begun.release();
        may_end.acquire();
        has_ended = true;
        return [&] { results.emplace_back("first"); };
    });
    has_begun.acquire();
    fixture.job.start({}, [&](const JobControl&, const auto&) -> Action {
        return [&, is_alone = has_ended.load()] {
            results.emplace_back(is_alone ? "second" : "too soon");
        };
    });
    may_end.release();
    fixture.finish();
    CHECK(results == std::vector<std::string>{"second"});
}

TEST_CASE("A hurried job gives what it has, and its progress can be told meanwhile", "[threads]") {
    JobFixture fixture;
    bool has_result = false;
    fixture.job.start({"Importing", "game"}, [&](const JobControl& control, const auto&) -> Action {
        control.on_progress(12, 40);
        while (!control.stop.stop_requested())
            std::this_thread::yield();
        return [&] { has_result = true; };
    });
    fixture.posts.acquire();
    fixture.mailbox.deliver();
    CHECK(fixture.job.status() == "Importing: 12 games, 40%");
    fixture.job.hurry();
    fixture.finish();
    CHECK(has_result);
}

TEST_CASE("A result waits until its screen is in front", "[threads]") {
    JobFixture fixture;
    const ScreenId screen = fixture.mailbox.open_screen();
    Job job(fixture.mailbox);
    const ScreenId other = fixture.mailbox.open_screen();
    fixture.mailbox.set_screens({other}, {screen, other});
    job.start({}, [](const JobControl&, const auto&) -> Action { return [] {}; });
    fixture.posts.acquire();
    fixture.mailbox.deliver();
    CHECK(job.is_busy());
    fixture.mailbox.set_screens({screen}, {screen});
    fixture.mailbox.deliver();
    CHECK(!job.is_busy());
}

TEST_CASE("What a job throws is thrown again on the session's thread", "[threads]") {
    JobFixture fixture;
    fixture.job.start({}, [](const JobControl&, const auto&) -> Action {
        throw std::runtime_error("no memory");
    });
    CHECK_THROWS_WITH(fixture.finish(), "no memory");
}

} // namespace

} // namespace heatmate::app
