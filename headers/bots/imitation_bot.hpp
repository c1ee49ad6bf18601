#pragma once

#include "bots/book/book.hpp"
#include "bots/bot.hpp"
#include "core/rating.hpp"

#include <functional>
#include <memory>

namespace heatmate {

/// What is needed to play like a real person.
struct Imitation {
    std::string name;
    Rating rating{};
    /// The moves that the person has played, weighted by how often.
    std::shared_ptr<const Book> moves;
};

/// Looks a person up by name. It may take a while, and is called on the bot's thread.
using ImitationSource = std::function<Expected<Imitation>(const std::string& name)>;

/// The bot `like:NAME`. It plays a person's own moves wherever there are any, and elsewhere as
/// people of that person's rating do.
class ImitationBot final : public Bot {
public:
    ImitationBot(std::string name, ImitationSource source, Seed seed)
        : name_(std::move(name)), source_(std::move(source)), random_(seed) {}

    std::optional<BotFailure> get_ready(const Thinking& thinking) override;
    BotMove choose_move(const Game& game, const Thinking& thinking) override;
    bool accepts_draw(const Game& game, Color side) override;

private:
    std::string name_;
    ImitationSource source_;
    Random random_;
    std::shared_ptr<const Book> own_moves_;
    std::unique_ptr<Bot> stand_in_;
};

} // namespace heatmate
