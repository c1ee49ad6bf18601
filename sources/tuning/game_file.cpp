#include "tuning/game_file.hpp"

#include "notation/pgn/parser.hpp"
#include "tuning/whole_file.hpp"

#include <stdexcept>

namespace heatmate::tuning {

void for_each_game(const std::filesystem::path& path, const TaskControl& task,
                   const std::function<void(const PgnGame&)>& visit) {
    const auto file = open_or_throw(path);
    PgnScanner scanner(*file);
    for (auto text = scanner.next_game(); text && !task.is_cancelled();
         text = scanner.next_game()) {
        if (const auto game = parse_game(*text))
            visit(*game);
        else
            task.report(game.error().message(path.string()));
    }
}

} // namespace heatmate::tuning
