#pragma once

#include "coach/review.hpp"
#include "notation/move_reader.hpp"
#include "ui/question.hpp"
#include "ui/scene.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace heatmate::ui {

/// A sentence for the player.
struct Notice {
    std::string text;
};

/// Something went wrong outside the game, and play goes on.
struct Warning {
    std::string text;
};

/// Text to read at leisure. A tab in a line separates a term from what is said about it.
struct Page {
    std::string title;
    std::vector<std::string> lines;
    /// The notation in it is the subject, and is not to be put into words for a listener.
    bool teaches_notation = false;
};

/// The answer to a command that scripts rely on: "FEN: ...".
struct Answer {
    enum class Kind : std::uint8_t { fen, moves, candidates, hint };
    Kind kind;
    std::string text;
    /// The same as a sentence, for those who listen.
    std::string spoken;
};

struct Moved {
    Color mover;
    std::string san;
    std::string spoken;
    /// For White, after the move.
    std::optional<Score> score;
    /// Whether the score, put into words, is news.
    bool changes_verdict = false;
};

struct Refused {
    Refusal refusal;
};

struct Ended {
    Outcome outcome;
};

struct BoardShown {
    enum class Cause : std::uint8_t { start, change, step, request };
    Scene scene;
    Cause cause = Cause::change;
};

/// The summary of a review. Its turning points follow as boards and sentences.
struct Reviewed {
    std::shared_ptr<const coach::Review> review;
    ByColor<std::string> names;
};

struct Asked {
    Question question;
};

/// What the menu and the game tell a view, which words or draws it in its own way.
using Event =
    std::variant<Notice, Warning, Page, Answer, Moved, Refused, Ended, BoardShown, Reviewed, Asked>;

} // namespace heatmate::ui
