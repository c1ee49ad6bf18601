#include "training/workshop/workshop.hpp"

#include "notation/pgn/editing.hpp"
#include "notation/pgn/merge.hpp"
#include "platform/files.hpp"
#include "rules/game.hpp"
#include "storage/user_file.hpp"

#include <algorithm>

namespace heatmate::training {

Workshop::Workshop(Color side, TrainingConfig config, Deck deck,
                   std::shared_ptr<library::Library> library,
                   std::optional<library::PlayerProfile> opponent)
    : side_(side), config_(std::move(config)), deck_(std::move(deck)), library_(std::move(library)),
      opponent_(std::move(opponent)),
      forecast_(forecast_for_peers(library_, *my_games().mine,
                                   config_.strength.value_or(average_rating))) {
    if (opponent_)
        forecast_ = {opponent_->rating.value_or(forecast_.rating()), library_,
                     latest_of(*library_, opponent_->games(opposite(side)),
                               library::games_that_show_openings)};
    coverage_ = coverage_of(repertoire(), forecast_, {repertoire().start(), {}}, {});
}

Expected<Workshop> Workshop::open(const WorkshopSubject& subject, const TrainingConfig& config,
                                  const std::stop_token& stop) {
    auto deck = Deck::open({CardKind::opening}, config);
    if (!deck)
        return deck.error();
    auto library = std::make_shared<library::Library>(config.folders, JobControl{stop},
                                                      library::folders_without_studies);
    if (stop.stop_requested())
        return Error{"the work was stopped"};
    std::optional<library::PlayerProfile> opponent;
    if (!subject.opponent.empty()) {
        const auto found = find_player(*library, subject.opponent);
        if (!found)
            return found.error();
        opponent = *found;
    }
    return Workshop(subject.side, config, *std::move(deck), std::move(library),
                    std::move(opponent));
}

std::optional<Error> Workshop::reload() {
    auto deck = Deck::open({CardKind::opening}, config_);
    if (!deck)
        return deck.error();
    deck_ = *std::move(deck);
    coverage_ = coverage_of(repertoire(), forecast_, {repertoire().start(), {}}, {});
    return std::nullopt;
}

std::filesystem::path Workshop::own_file() const {
    return config_.folders.repertoires().empty()
               ? ""
               : config_.folders.repertoires() / (adjective_of(side_) + ".pgn");
}

GameSource Workshop::source_of(const std::filesystem::path& file) const {
    const std::vector<TrainingSourceFile>& files = deck_.training_log().files();
    const auto kept = std::ranges::find(files, file, &TrainingSourceFile::path);
    return GameSource::of_file(file, kept == files.end() ? config_.pgn_options
                                                         : pgn_options_for(*kept, config_));
}

ChapterToEdit Workshop::own_chapter_for(const GameLine& line) const {
    const std::vector<Repertoire::Chapter>& chapters = repertoire().chapters();
    PgnGame chapter = empty_chapter(side_, line);
    ChapterPlace last{own_file(), 0};
    for (const auto& [start, title, place] : chapters) {
        if (is_followed(place.file))
            continue;
        if (auto same = title == title_in(chapter.tags) ? source_of(place.file).pick(place.number)
                                                        : Error{};
            same && start == line.start)
            return {source_of(place.file), *std::move(same), {}, line.moves};
        last = place;
    }
    return {source_of(last.file),
            {.game = std::move(chapter), .number = last.number + 1},
            {},
            line.moves};
}

Expected<ChapterToEdit> Workshop::chapter_for(const GameLine& line) const {
    if (own_file().empty())
        return Error{"there is no folder to keep a repertoire in"};
    const std::size_t first_reply = line.start.side_to_move == side_ ? 2 : 1;
    Board board = board_at_end(line);
    std::size_t plies = line.moves.size();
    for (; plies > 0 && !repertoire().find(key_of(board)); --plies)
        board.undo();
    const auto node = repertoire().find(key_of(board));
    if (!node ||
        (plies < std::min(first_reply, line.moves.size()) && repertoire().chapters().size() > 1))
        return own_chapter_for(line);
    const ChapterPlace& place = repertoire().chapters()[repertoire().nodes()[*node].chapter].place;
    if (is_followed(place.file))
        return own_chapter_for(line);
    const GameSource source = source_of(place.file);
    auto picked = source.pick(place.number);
    if (!picked)
        return picked.error();
    const auto path = path_of_position(picked->game, key_of(board));
    if (!path)
        return Error{place.file.string() + " has just been changed; try again"};
    return ChapterToEdit{
        source,
        *std::move(picked),
        *path,
        {line.moves.begin() + static_cast<std::ptrdiff_t>(plies), line.moves.end()}};
}

/// A chapter with the same title takes the new lines in.
std::optional<Error> Workshop::merge_into_own_file(const PgnGame& chapter) const {
    const SafeFileWriter file(own_file(), config_.folders, config_.pgn_options.letters);
    const auto same =
        std::ranges::find_if(repertoire().chapters(), [&](const Repertoire::Chapter& old) {
            return old.place.file == own_file() && old.title == title_in(chapter.tags);
        });
    const auto old = same == repertoire().chapters().end()
                         ? Error{}
                         : source_of(own_file()).pick(same->place.number);
    const auto written = old ? file.replace_games(std::array{GameReplacement{
                                   {*old->fingerprint, old->number}, merged(old->game, chapter)}})
                             : file.append(chapter);
    return written ? std::nullopt : std::optional(written.error());
}

Expected<BuiltRepertoire> Workshop::build(OpeningJudge& judge) {
    auto built = build_repertoire(*library_, my_games(), repertoire(), judge);
    if (!built || built->moves == 0)
        return built;
    if (const std::error_code error = platform::make_private_folder(config_.folders.repertoires()))
        return unwritable(own_file(), error);
    for (const PgnGame& chapter : built->chapters)
        if (const auto error = merge_into_own_file(chapter))
            return *error;
    if (const auto error = remember_repertoire(own_file(), side_, config_))
        return *error;
    return built;
}

std::optional<Error> remember_repertoire(const std::filesystem::path& file, Color side,
                                         const TrainingConfig& config) {
    auto log = TrainingLog::open(config.folders.progress(), config.wall_clock);
    if (!log)
        return log.error();
    const bool is_known = std::ranges::any_of(log->files(), [&](const TrainingSourceFile& kept) {
        return kept.path == absolute_path_of(file) && kept.side.value_or(side) == side;
    });
    return is_known ? std::nullopt
                    : log->keep({CardKind::opening, absolute_path_of(file), side,
                                 config.pgn_options.letters});
}

} // namespace heatmate::training
