#pragma once

#include "training/cards/card.hpp"
#include "training/cards/problem.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

// Converts cards, problems and text to and from the space-separated words of the progress log. The
// parsers return nothing for corrupt input.

/// Encodes text as one word of the progress log, with percent-escapes such as `%20` for spaces and
/// control characters.
std::string as_word(std::string_view text);
std::string text_of_word(std::string_view word);

inline constexpr std::size_t words_in_a_card = 3;

/// The words of a progress log entry: those that identify the card, followed by `others`.
std::vector<std::string> words_of(const Card& card, const std::vector<std::string>& others);
std::optional<Card> card_in(std::span<const std::string> words);

std::vector<std::string> words_of(const TrainingProblem& problem);
/// Parses a training problem from the words of a progress log entry. Its moves are not checked for
/// legality.
std::optional<TrainingProblem> problem_in(std::span<const std::string> words);

} // namespace heatmate::training
