#include "tuning/sample.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "rules/board.hpp"

#include <algorithm>
#include <vector>

namespace heatmate::tuning {

std::string to_line(const Sample& sample) {
    return to_fen(sample.position) + " | " + std::to_string(sample.score) + " | " +
           to_string(sample.result);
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
    for (const GameResult result :
         {GameResult::black_won, GameResult::drawn, GameResult::white_won})
        if (trim(fields[2]) == to_string(result))
            return Sample{board->setup(), *score, result};
    return Error{in_quotes(trim(fields[2])) + " is not a result"};
}

} // namespace heatmate::tuning
