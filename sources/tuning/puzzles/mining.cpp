#include "tuning/puzzles/mining.hpp"

#include "bots/bot_factory.hpp"
#include "coach/accuracy.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/people.hpp"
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

using training::Problem;

/// What the file holds, and so what it still lacks.
class Harvest {
public:
    explicit Harvest(const std::filesystem::path& path) : file_(path, std::ios::app) {
        std::ifstream earlier(path);
        std::string line;
        if (!std::getline(earlier, line))
            write(std::string(training::puzzle_heading));
        const auto layout = training::PuzzleLayout::shown_by(training::puzzle_heading);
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

    /// No theme may crowd the others out of a hundred points. A rare one is welcome at any rating.
    bool lacks(const Problem& puzzle) const {
        constexpr int of_a_theme_in_a_band = 40;
        constexpr int of_a_rare_theme = 30;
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

    void add(const std::string& id, const Problem& puzzle) {
        const std::scoped_lock lock(mutex_);
        write(row_of(id, puzzle));
        count(puzzle);
    }

private:
    static int band_of(const Problem& puzzle) {
        return std::clamp(points_of(puzzle.rating) / 100, 4, 23);
    }

    int held(int band, const std::string& theme) const {
        return counts_.contains({band, theme}) ? counts_.at({band, theme}) : 0;
    }

    void count(const Problem& puzzle) {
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
    /// Band zero is all bands.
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

/// The other moves that people would often play, while there is still a game to lose.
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

/// Looks at a game three times, each time closer and at fewer positions.
struct Prospector {
    Harvest& harvest;
    const PuzzleScale& scale;
    coach::Analyst closely;
    coach::Analyst briefly{coach::NodeBudget{8'000}};
    coach::Analyst at_a_glance{coach::NodeBudget{2'000}};

    void search_game(int number) {
        const GameLine whole = game_between_bots(number);
        GameLine game{whole.start, {}};
        for (const Move played : whole.moves) {
            const engine::Variation best = at_a_glance.best_line(game);
            const std::string id = std::to_string(number) + "-" + std::to_string(game.moves.size());
            if (best.score.is_mating() && best.score.moves_to_mate() <= 3)
                try_out(id,
                        [&](coach::Analyst& analyst) { return tactical_puzzle(analyst, game); });
            for (const Move move : tempting_moves(game, best))
                try_slip(id + "-" + to_uci(move), game, move, best.score);
            game.moves.push_back(played);
        }
    }

    /// A move that throws a game away makes a puzzle of its refutation, or of the better move.
    void try_slip(const std::string& id, const GameLine& game, Move move, Score before) {
        constexpr double least_slip = 22;
        if (coach::drop_between(before, -at_a_glance.reply_to(game, move).score) < least_slip)
            return;
        GameLine after = game;
        after.moves.push_back(move);
        try_out(id, [&](coach::Analyst& analyst) { return tactical_puzzle(analyst, after); });
        try_out(id, [&](coach::Analyst& analyst) { return quiet_puzzle(analyst, game, move); });
    }

    void try_out(const std::string& id, const auto& compose) {
        std::optional<Problem> puzzle;
        for (coach::Analyst* analyst : {&briefly, &closely}) {
            if (!(puzzle = compose(*analyst)))
                return;
            puzzle->rating = scale.rating_of(*puzzle);
            if (!harvest.lacks(*puzzle))
                return;
        }
        harvest.add(id, *puzzle);
    }
};

} // namespace

void mine_puzzles(const MiningPlan& plan, const PuzzleScale& scale, const Task& task) {
    Harvest harvest(plan.output);
    std::atomic<int> last_game = harvest.last_game();
    in_parallel(plan.threads, [&](int /*thread*/) {
        Prospector prospector{harvest, scale, coach::Analyst(coach::NodeBudget{plan.nodes})};
        for (int number = ++last_game; number <= plan.games && !task.is_cancelled();
             number = ++last_game) {
            prospector.search_game(number);
            if (number % 100 == 0)
                task.report(counted(number, "game") + ", " +
                            counted(static_cast<std::int64_t>(harvest.size()), "puzzle"));
        }
    });
}

} // namespace heatmate::tuning
