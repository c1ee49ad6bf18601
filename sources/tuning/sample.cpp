#include "tuning/sample.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "rules/board.hpp"

#include <algorithm>
#include <vector>

namespace heatmate::tuning {

namespace {

constexpr EnumArray<GameResult, std::string_view, 3> result_words{"0-1", "1/2-1/2", "1-0"};

} // namespace

std::string to_line(const Sample& sample) {
    return to_fen(sample.position) + " | " + std::to_string(sample.score) + " | " +
           std::string(result_words[sample.result]);
}

Expected<Sample> parse_sample(std::string_view line) {
    const std::vector<std::string> fields = split(line, '|');
    if (fields.size() != 3)
        return Error{"it does not have the three fields FEN | score | result"};
    const auto board = Board::from_fen(fields[0]);
    if (!board)
        return board.error();
    const auto score = parse_in_range(trim(fields[1]), -30'000, 30'000);
    if (!score)
        return Error{in_quotes(trim(fields[1])) + " is not a score"};
    const auto* const result = std::ranges::find(result_words, trim(fields[2]));
    if (result == result_words.end())
        return Error{in_quotes(trim(fields[2])) + " is not a result"};
    return Sample{board->setup(), *score, static_cast<GameResult>(result - result_words.begin())};
}

} // namespace heatmate::tuning
