#include "tuning/puzzles/mining.hpp"

#include "bots/bot_factory.hpp"
#include "coach/accuracy.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/human_model.hpp"
#include "training/puzzles/puzzle_rows.hpp"
#include "tuning/puzzles/composer.hpp"

#include <algorithm>
#include <atomic>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

using training::TrainingProblem;

/// The CSV file of mined puzzles, with counts by rating band and theme that show what it still
/// lacks.
class MinedPuzzles {
public:
    explicit MinedPuzzles(const std::filesystem::path& path) : file_(path, std::ios::app) {
        std::ifstream earlier(path);
        std::string line;
        if (!std::getline(earlier, line))
            write(std::string(training::puzzle_heading));
        const auto layout = training::PuzzleCsvColumns::shown_by(training::puzzle_heading);
        while (std::getline(earlier, line)) {
            if (const auto row = layout->row_in(line); row && row->problem())
                count(*row->problem());
            last_game_ = std::max(last_game_,
                                  parse_in_range(split(line, '-').front(), 0, 1 << 30).value_or(0));
        }
    }

    int last_game() const { return last_game_; }

    std::size_t size() const {
        const std::scoped_lock lock(mutex_);
        return cards_.size();
    }

    /// Whether a puzzle is wanted. No theme may crowd the others out of a 100-point rating band,
    /// but a rare theme is welcome at any rating.
    bool lacks(const TrainingProblem& puzzle) const {
        constexpr int of_a_theme_in_a_band = 40;
        constexpr int of_a_rare_theme = 40;
        const std::scoped_lock lock(mutex_);
        const auto is_rare = [&](const std::string& theme) {
            return held(0, theme) < of_a_rare_theme;
        };
        const auto has_room = [&](const std::string& theme) {
            return held(band_of(puzzle), theme) < of_a_theme_in_a_band;
        };
        return !puzzle.themes.empty() && !cards_.contains(card_of(puzzle)) &&
               (std::ranges::any_of(puzzle.themes, is_rare) ||
                std::ranges::all_of(puzzle.themes, has_room));
    }

    void add(const std::string& id, const TrainingProblem& puzzle) {
        const std::scoped_lock lock(mutex_);
        write(row_of(id, puzzle));
        count(puzzle);
    }

private:
    static int band_of(const TrainingProblem& puzzle) {
        return std::clamp(points_of(puzzle.rating) / 100, 4, 23);
    }

    int held(int band, const std::string& theme) const {
        return counts_.contains({band, theme}) ? counts_.at({band, theme}) : 0;
    }

    void count(const TrainingProblem& puzzle) {
        cards_.insert(card_of(puzzle));

        for (const std::string& theme : puzzle.themes)
            for (const int band : {0, band_of(puzzle)})
                ++counts_[{band, theme}];
    }

    void write(const std::string& line) {
        if (!(file_ << line << std::endl))
            throw std::runtime_error("cannot write the puzzles");
    }

    mutable std::mutex mutex_;
    std::ofstream file_;
    int last_game_ = 0;
    std::set<training::Card> cards_;
    /// The number of puzzles for each rating band and theme. Band zero counts all bands together.
    std::map<std::pair<int, std::string>, int> counts_;
};

GameLine game_between_bots(int number) {
    constexpr std::size_t most_plies = 140;
    Random random(Seed{static_cast<std::uint64_t>(number)});
    const PlayerSpec player{PlayerKind::rated, 900 + static_cast<int>(random.below(1100))};
    const std::unique_ptr<Bot> bot = make_bot(player, {random.next_seed()});
    Game game;
    while (!game.outcome() && game.turns().size() < most_plies)
        game.play(*bot->choose_move(game, {}));
    return game.line();
}

/// The moves other than the best that people often play, in a position that is not yet decided.
MoveList tempting_moves(const GameLine& game, const engine::Variation& best) {
    constexpr std::size_t first_ply = 8;
    constexpr double least_chance = 0.04;
    const double chances = coach::win_percent(best.score);
    MoveList moves;
    if (game.moves.size() >= first_ply && chances >= 35 && chances <= 92)
        for (const auto& [move, chance] : engine::HumanModel(game).at(average_rating))
            if (chance >= least_chance && move != best.moves.front())
                moves.push_back(move);
    return moves;
}

/// Finds the puzzles in a game with three passes, each searching deeper and at fewer positions.
struct PuzzleMiner {
    MinedPuzzles& mined;
    const PuzzleRatingModel& rating_model;
    coach::CoachEngine deep_engine;
    coach::CoachEngine quick_engine{coach::NodeBudget{8'000}};
    coach::CoachEngine shallow_engine{coach::NodeBudget{2'000}};

    void search_game(int number) {
        const GameLine whole = game_between_bots(number);
        GameLine game{whole.start, {}};
        for (const Move played : whole.moves) {
            const engine::Variation best = shallow_engine.best_line(game);
            const std::string id = std::to_string(number) + "-" + std::to_string(game.moves.size());
            if (best.score.is_mating() && best.score.moves_to_mate() <= 3)
                try_puzzle(id, [&](coach::CoachEngine& coach_engine) {
                    return tactical_puzzle(coach_engine, game);
                });
            for (const Move move : tempting_moves(game, best))
                try_mistake(id + "-" + to_uci(move), game, move, best.score);
            game.moves.push_back(played);
        }
    }

    /// A move that throws a game away makes a puzzle of its refutation, or of the better move.
    void try_mistake(const std::string& id, const GameLine& game, Move move, Score before) {
        constexpr double least_drop = 22;
        if (coach::drop_between(before, -shallow_engine.reply_to(game, move).score) < least_drop)
            return;
        GameLine after = game;
        after.moves.push_back(move);
        try_puzzle(id, [&](coach::CoachEngine& coach_engine) {
            return tactical_puzzle(coach_engine, after);
        });
        try_puzzle(id, [&](coach::CoachEngine& coach_engine) {
            return quiet_puzzle(coach_engine, game, move);
        });
    }

    void try_puzzle(const std::string& id, const auto& compose) {
        std::optional<TrainingProblem> puzzle;
        for (coach::CoachEngine* coach_engine : {&quick_engine, &deep_engine}) {
            if (!(puzzle = compose(*coach_engine)))
                return;
            puzzle->rating = rating_model.rating_of(*puzzle);
            if (!mined.lacks(*puzzle))
                return;
        }
        mined.add(id, *puzzle);
    }
};

} // namespace

void mine_puzzles(const MiningOptions& options, const PuzzleRatingModel& rating_model,
                  const TaskControl& task) {
    MinedPuzzles mined(options.output);
    std::atomic<int> last_game = mined.last_game();
    in_parallel(options.threads, [&](int /*thread*/) {
        PuzzleMiner miner{mined, rating_model,
                          coach::CoachEngine(coach::NodeBudget{options.nodes})};
        for (int number = ++last_game; number <= options.games && !task.is_cancelled();
             number = ++last_game) {
            miner.search_game(number);
            if (number % 100 == 0)
                task.report(counted(number, "game") + ", " +
                            counted(static_cast<std::int64_t>(mined.size()), "puzzle"));
        }
    });
}

} // namespace heatmate::tuning
