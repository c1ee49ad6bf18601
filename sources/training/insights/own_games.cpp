#include "training/insights/own_games.hpp"

#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/notes.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "storage/game_picker.hpp"
#include "storage/game_writer.hpp"

#include <fstream>
#include <limits>

namespace heatmate::training {

namespace {

void keep_only_clocks(PgnLine& line) {
    line.comments_before.clear();
    for (PgnMove& move : line.moves) {
        std::vector<std::string> commands = commands_in(join(move.comments, " "));
        std::erase_if(commands,
                      [](const std::string& command) { return !command.starts_with("[%clk "); });
        move = {move.move, move.san, {}, std::move(commands)};
    }
}

} // namespace

std::optional<SideReview> review_side(PgnGame game, Color side, Rating otherwise,
                                      coach::Effort effort, const std::stop_token& stop) {
    auto review = coach::review_by({PlayerKind::engine}, {game.start, game.moves()}, stop, {},
                                   effort, {side, coach::evaluations_in(game)});
    if (!review)
        return std::nullopt;
    review->ratings = coach::ratings_in(game.tags, otherwise);
    keep_only_clocks(game.main_line);
    return SideReview{*review, coach::annotated(std::move(game), *review)};
}

std::vector<OwnGame> own_games(library::Library& games, const std::vector<std::string>& my_names) {
    std::vector<OwnGame> own;
    for (library::FoundGame& game :
         games.find({.mine = library::Mine{my_names}}, 0, library::most_games).games)
        if (const auto side = game.my_side(my_names);
            side && game.row.plies >= 2 && game.row.standing != library::Standing::can_go_on)
            own.push_back({std::move(game), *side});
    return own;
}

std::optional<PgnGame> ReviewShelf::notes_on(const OwnGame& game) const {
    std::ifstream file(path_for(game), std::ios::binary);
    PgnScanner scanner(file);
    auto notes = read_numbered_game(scanner, 1, "");
    if (!notes || coach::evaluations_in(*notes).size() != game.found.row.plies)
        return std::nullopt;
    return *std::move(notes);
}

std::optional<Error> ReviewShelf::keep(const OwnGame& game) const {
    if (folder_.empty())
        return std::nullopt;
    platform::make_private_folder(folder_);
    if (const std::error_code error =
            platform::AtomicFile(path_for(game)).replace(to_pgn(game.notes)))
        return unwritable(path_for(game), error);
    return std::nullopt;
}

std::filesystem::path ReviewShelf::path_for(const OwnGame& game) const {
    return folder_.empty() ? ""
                           : folder_ / (std::to_string(static_cast<std::uint64_t>(game.found.id)) +
                                        "-" + adjective_of(game.side) + ".pgn");
}

} // namespace heatmate::training
