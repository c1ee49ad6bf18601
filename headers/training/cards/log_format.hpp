#pragma once

#include "training/cards/card.hpp"
#include "training/cards/problem.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

// Cards, problems and any text as words of the progress log. What is damaged is read as none.

/// One word, with `%20` and the like for blanks and control characters.
std::string as_word(std::string_view text);
std::string text_of_word(std::string_view word);

inline constexpr std::size_t words_in_a_card = 3;

/// The card's words, and then the others.
std::vector<std::string> words_of(const Card& card, const std::vector<std::string>& others);
std::optional<Card> card_in(std::span<const std::string> words);

std::vector<std::string> words_of(const Problem& problem);
/// Its moves are not checked yet.
std::optional<Problem> problem_in(std::span<const std::string> words);

} // namespace heatmate::training
