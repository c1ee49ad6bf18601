#include "training/cards/problem.hpp"

#include "core/text.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "storage/text_search.hpp"
#include "training/cards/game_phase.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

std::optional<Error> play_checked(Board& board, const MoveList& moves) {
    for (const Move move : moves) {
        if (!is_legal(board, move))
            return Error{"the move " + to_uci(move) + " is not legal"};
        board.play(move);
    }
    return std::nullopt;
}

} // namespace

bool TrainingProblem::has_theme(std::string_view theme) const {
    if (theme.empty())
        return true;
    if (const auto phase = mistake ? phase_named(theme) : std::nullopt)
        return !find_fault(*this) && phases_of(posed).back() == phase;
    return std::ranges::count(themes, theme_key(theme), theme_key) > 0;
}

std::vector<coach::Theme> TrainingProblem::known_themes() const {
    std::vector<coach::Theme> known;
    for (const std::string& code : themes)
        if (const auto theme = coach::parse_theme(code))
            known.push_back(*theme);
    return known;
}

std::optional<Error> find_fault(const TrainingProblem& problem) {
    auto board = Board::from_setup(problem.posed.start);
    if (!board)
        return board.error();
    if (problem.solution.empty())
        return Error{"it has no move to find"};
    if (auto fault = play_checked(*board, problem.posed.moves))
        return fault;
    if (problem.mistake && !is_legal(*board, *problem.mistake))
        return Error{"its mistake is not legal"};
    return play_checked(*board, problem.solution);
}

Card card_of(const TrainingProblem& problem) {
    return card_for(problem.mistake ? CardKind::mistake : CardKind::puzzle,
                    board_at_end(problem.posed),
                    problem.mistake.value_or(problem.solution.front()));
}

std::vector<std::string> theme_codes(const std::vector<coach::Theme>& themes) {
    std::vector<std::string> codes;
    for (const coach::Theme theme : themes)
        for (const coach::Theme each : {theme, is_mate(theme) ? coach::Theme::mate : theme})
            if (std::ranges::count(codes, code_of(each)) == 0)
                codes.push_back(code_of(each));
    return codes;
}

std::string theme_key(std::string_view theme) {
    std::string key = search_key(theme);
    std::erase_if(key, [](char letter) { return !is_letter(letter) && !is_digit(letter); });
    if (key.size() > 1 && key.ends_with('s'))
        key.pop_back();
    return key;
}

Expected<MoveList> parse_uci_moves(std::string_view text) {
    MoveList moves;
    for (const std::string& word : split_words(replace_all(text, ",", " "))) {
        const auto move = parse_uci(to_lower(word));
        if (!move)
            return Error{in_quotes(word) + " is not a move such as e2e4"};
        moves.push_back(*move);
    }
    return moves;
}

} // namespace heatmate::training
