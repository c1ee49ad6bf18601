#pragma once

#include "coach/advice.hpp"
#include "coach/review.hpp"
#include "ui/context.hpp"
#include "ui/worker.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

namespace heatmate::ui {

/// The coach's side of one game: its work in the background, and what it has found.
class Coaching {
public:
    /// Says what the work has got to. Safe in the job's thread.
    using Status = std::function<void(std::string)>;
    using Job = std::function<Action(const std::stop_token&, const Status&)>;

    explicit Coaching(Action wake) : worker_(std::move(wake)) {}

    /// Runs a job in the background, and then the action that it returns.
    void start(std::string status, Job job);
    void deliver() { worker_.deliver(); }
    void cancel() { worker_.cancel(); }
    bool is_busy() const { return worker_.is_busy(); }
    const std::string& status() const { return status_; }

    /// White's score, at a glance.
    Score score_of(const Game& game);

    /// The hint that was given for this very position, or null.
    const coach::Hint* hint_for(const Setup& position) const {
        return hint_ && hinted_position_ == position ? &*hint_ : nullptr;
    }
    void keep(const Setup& position, coach::Hint hint) {
        hinted_position_ = position;
        hint_ = std::move(hint);
    }
    /// The review of this very game, or null.
    std::shared_ptr<const coach::Review> review_of(const Game& game) const;
    void keep(std::shared_ptr<const coach::Review> review) { review_ = std::move(review); }

private:
    coach::Analyst scorer_{coach::Effort::glance};
    std::string status_;
    Setup hinted_position_;
    std::optional<coach::Hint> hint_;
    std::shared_ptr<const coach::Review> review_;
    Worker worker_;
};

} // namespace heatmate::ui
