#include "training/cards/log_format.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"

#include <charconv>

namespace heatmate::training {

namespace {

constexpr std::string_view no_words = "-";

template <typename Number>
std::optional<Number> parse_whole(std::string_view word, int base) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, base);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                    : std::nullopt;
}

std::string list_word(const std::string& words) {
    return words.empty() ? std::string(no_words) : as_word(replace_all(words, " ", ","));
}

std::string list_in(const std::string& word) {
    return word == no_words ? "" : replace_all(text_of_word(word), ",", " ");
}

} // namespace

std::string as_word(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string word;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        word += byte <= ' ' || letter == '%'
                    ? std::string{'%', digits[byte / 16], digits[byte % 16]}
                    : std::string{letter};
    }
    return word;
}

std::string text_of_word(std::string_view word) {
    if (word.find('%') == std::string_view::npos)
        return std::string(word);
    std::string text;
    while (!word.empty()) {
        const auto byte = word.front() == '%' && word.size() >= 3
                              ? parse_whole<unsigned char>(word.substr(1, 2), 16)
                              : std::nullopt;
        text += byte ? static_cast<char>(*byte) : word.front();
        word.remove_prefix(byte ? 3 : 1);
    }
    return text;
}

std::vector<std::string> words_of(const Card& card, const std::vector<std::string>& others) {
    std::vector<std::string> words{
        name_of(card.kind), std::to_string(static_cast<std::uint64_t>(card.position)), card.move};
    words.insert(words.end(), others.begin(), others.end());
    return words;
}

std::optional<Card> card_in(std::span<const std::string> words) {
    if (words.size() < words_in_a_card)
        return std::nullopt;
    const auto kind = kind_named(words[0]);
    const auto key = parse_whole<std::uint64_t>(words[1], 10);
    if (!kind || !key || !parse_uci(words[2]))
        return std::nullopt;
    return Card{*kind, PositionKey{*key}, words[2]};
}

std::vector<std::string> words_of(const TrainingProblem& problem) {
    return {problem.posed.start.variant == Variant::chess960 ? "chess960" : "standard",
            list_word(to_fen(problem.posed.start)),
            list_word(to_uci(problem.posed.moves)),
            list_word(to_uci(problem.solution)),
            list_word(join(problem.themes, " ")),
            problem.mistake ? to_uci(*problem.mistake) : std::to_string(points_of(problem.rating))};
}

std::optional<TrainingProblem> problem_in(std::span<const std::string> words) {
    if (words.size() < 6)
        return std::nullopt;
    const auto start = parse_fen(list_in(words[1]),
                                 words[0] == "chess960" ? Variant::chess960 : Variant::standard);
    const auto moves = parse_uci_moves(list_in(words[2]));
    const auto solution = parse_uci_moves(list_in(words[3]));
    if (!start || !moves || !solution)
        return std::nullopt;
    return TrainingProblem{{*start, *moves},
                           *solution,
                           split_words(list_in(words[4])),
                           Rating{parse_in_range(words[5], 0, most_rating_points).value_or(0)},
                           parse_uci(words[5])};
}

} // namespace heatmate::training
