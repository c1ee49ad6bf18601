#include "online/sync.hpp"

#include "core/text.hpp"
#include "library/index/date.hpp"
#include "online/game_download.hpp"
#include "online/token_file.hpp"
#include "storage/user_file.hpp"
#include "training/deck.hpp"
#include "training/repertoire_file.hpp"

#include <algorithm>
#include <deque>
#include <sstream>

namespace heatmate::online {

namespace {

constexpr const char* game_details = "clocks=true&evals=true&opening=true";

/// When Lichess created a game, to the second, in milliseconds. Zero if the tags do not say.
std::int64_t creation_of(const std::vector<PgnTag>& tags) {
    const auto date = library::parse_date(tag_value(tags, "UTCDate"));
    return date ? 1000 * library::start_of(*date, library::second_of_day_in(tags))
                             .time_since_epoch()
                             .count()
                : 0;
}

/// The download of one source. Games go into the library a batch at a time, and only then is the
/// source's position moved past them. So a cut or a kill loses nothing, and what comes twice is
/// known to the library as a duplicate.
class SourceSync {
public:
    SourceSync(const SyncRequest& request, SyncState& state, const SyncConfig& config)
        : state_(state), config_(config), result_{request},
          followed_(state.find(request.source) != nullptr ? *state.find(request.source)
                                                          : FollowedSource{request.source}) {
        followed_.owner = request.owner;
    }

    SyncResult run() {
        if (!wait_out_rate_limit())
            result_.failure = Error{"stopped"};
        else if (source().kind == Source::Kind::lichess_player)
            sync_lichess_player();
        else if (source().kind == Source::Kind::chesscom_player)
            sync_chesscom_player();
        else if (source().kind == Source::Kind::study)
            sync_study();
        else
            sync_game();
        return std::move(result_);
    }

private:
    const Source& source() const { return followed_.source; }
    const DataPaths& folders() const { return config_.training.folders; }
    const std::stop_token& stop() const { return config_.job_control.stop; }
    Timestamp now() const {
        return std::chrono::ceil<std::chrono::seconds>(config_.training.wall_clock());
    }

    bool wait_out_rate_limit() {
        const Milliseconds pause = config_.network.rate_limit_pause;
        const Milliseconds left = std::min<Milliseconds>(
            std::chrono::ceil<Milliseconds>(state_.rate_limited[source().site()] + pause -
                                            config_.training.wall_clock()),
            pause);
        if (left > Milliseconds{})
            config_.tell(name_of(source().site()) + " asked for a pause; waiting " +
                         counted(left / std::chrono::seconds{1}, "second"));
        return pause_for(left, stop());
    }

    /// Notes how a request ended, and returns whether the work can go on.
    bool accept(const Response& response, const std::string& if_missing) {
        result_.exists = result_.exists || !response.failure;
        if (response.status == HttpStatus::too_many_requests) {
            state_.rate_limited[source().site()] = now();
            state_.write(folders());
        }
        const bool is_missing = response.status == HttpStatus::not_found ||
                                response.status == HttpStatus::forbidden ||
                                response.status == HttpStatus::unauthorized;
        if (response.failure && !result_.failure)
            result_.failure =
                is_missing && !if_missing.empty()
                    ? Error{if_missing + " (" + std::to_string(index_of(response.status)) + ")"}
                    : *response.failure;
        return !result_.failure;
    }

    std::string no_such_player() const {
        return name_of(source().site()) + " has no player " + in_quotes(source().name) +
               ", or keeps the games back";
    }

    std::optional<Error> take(const DownloadedGame& game) {
        constexpr std::size_t largest_batch = 2 << 20;
        constexpr std::chrono::seconds longest_batch{20};
        result_.exists = true;
        if (!variant_in(game.tags))
            ++result_.other_variants;
        else if (game.is_running())
            ++result_.running;
        else if (game.result != GameResult::unfinished)
            batch_ += game.pgn;
        config_.job_control.on_progress(++games_seen_, std::nullopt);
        return batch_.size() > largest_batch || steady_now() - batch_began_ > longest_batch
                   ? commit()
                   : std::nullopt;
    }

    /// Imports the batch, and then stores how far the source has come.
    std::optional<Error> commit() {
        if (!batch_.empty()) {
            auto games = library::ImportSource::of_text(
                source().is_player() ? to_lower(to_string(source())) : to_string(source()),
                std::exchange(batch_, {}), {});
            games.deleted = source().is_player() ? library::DeletedGames::stay_deleted
                                                 : library::DeletedGames::come_back;
            const library::ImportReport report =
                library::import_games(folders(), {games}, {}, config_.tell);
            result_.report += report;
            if (report.has_failed)
                return result_.failure = Error{"the games could not be added to the library"};
        }
        batch_began_ = steady_now();
        // After a failure to store games, the position must not pass them.
        if (!result_.exists || source().kind == Source::Kind::game || result_.report.has_failed)
            return std::nullopt;
        if (state_.find(source()) == nullptr)
            state_.sources.push_back(followed_);
        *state_.find(source()) = followed_;
        std::optional<Error> error = state_.write(folders());
        result_.failure = result_.failure ? result_.failure : error;
        return error;
    }

    Response
    download_game(const std::string& id,
                  const std::function<std::optional<Error>(DownloadedGame)>& on_game) const {
        return download_games(config_.network, {.path = "/game/export/" + id + "?" + game_details},
                              on_game, stop());
    }

    /// Lichess lists games by their creation, so one that ends late would be passed over. Those
    /// that are running are therefore noted and asked for by themselves, and the last few come
    /// again.
    void sync_lichess_player() {
        constexpr std::size_t overlap = 20;
        constexpr std::size_t most_running = 500;
        constexpr std::int64_t earliest_since = 1'356'998'400'070;
        const std::int64_t latest_since = 1000 * now().time_since_epoch().count();
        const std::string since = followed_.position < earliest_since
                                      ? ""
                                      : "since=" + std::to_string(followed_.position) + "&";
        std::vector<std::string> awaited = followed_.running;
        std::deque<std::int64_t> latest;
        const auto on_game = [&](const DownloadedGame& game) {
            if (const auto address = parse_source(tag_value(game.tags, "Site"));
                address && address->kind == Source::Kind::game) {
                std::erase(awaited, address->name);
                std::erase(followed_.running, address->name);
                if (game.is_running() && followed_.running.size() < most_running)
                    followed_.running.push_back(address->name);
            }
            latest.push_back(std::min(creation_of(game.tags), latest_since));
            if (latest.size() > overlap)
                latest.pop_front();
            followed_.position = std::max(followed_.position, std::ranges::min(latest));
            return take(game);
        };
        accept(download_games(config_.network,
                              {.path = "/api/games/user/" + source().name + "?" + since +
                                       "sort=dateAsc&ongoing=true&" + game_details},
                              on_game, stop()),
               no_such_player());
        for (auto id = awaited.begin(); id != awaited.end() && !result_.failure; ++id)
            look_after(*id);
        commit();
    }

    /// Asks for a game that was running last time. One that was aborted is gone.
    void look_after(const std::string& id) {
        const Response response = download_game(id, [&](const DownloadedGame& game) {
            if (!game.is_running())
                std::erase(followed_.running, id);
            return take(game);
        });
        if (response.status == HttpStatus::not_found)
            std::erase(followed_.running, id);
        else
            accept(response, "");
    }

    /// Only the months are taken from the list of archives, and never its addresses.
    void sync_chesscom_player() {
        const std::string games = "/pub/player/" + to_lower(source().name) + "/games/";
        Json archives;
        if (!accept(
                fetch_json(config_.network, {Site::chesscom, games + "archives"}, archives, stop()),
                no_such_player()))
            return;
        std::set<int> months;
        for (const Json& address : archives["archives"].items())
            if (const std::vector<std::string> parts = split(address.raw_text(), '/');
                parts.size() > 2)
                if (const auto year = parse_in_range(parts[parts.size() - 2], 1990, 2200),
                    month = parse_in_range(parts.back(), 1, 12);
                    year && month)
                    months.insert(100 * *year + *month);
        for (auto month = months.lower_bound(static_cast<int>(followed_.position % 1'000'000));
             month != months.end() && !result_.failure; ++month) {
            const Request request{.site = Site::chesscom,
                                  .path = games + std::to_string(*month / 100) + "/" +
                                          two_digits(*month % 100) + "/pgn",
                                  .etag = *month == followed_.position ? followed_.etag : ""};
            const Response response = download_games(
                config_.network, request, [this](const DownloadedGame& game) { return take(game); },
                stop());
            if (accept(response, "") && response.status != HttpStatus::not_modified) {
                followed_.position = *month;
                followed_.etag = response.etag;
            }
        }
        commit();
    }

    void sync_game() {
        const auto on_game = [this](const DownloadedGame& game) {
            if (const auto picked = GameSource::of_text("", game.pgn, {}).pick(1);
                picked && game.result != GameResult::unfinished)
                result_.game = picked->game;
            return take(game);
        };
        if (accept(download_game(source().name, on_game), "Lichess has no game " + source().name) &&
            result_.running > 0)
            result_.failure = Error{
                "that game is still being played, so it is closed to the coach and the engine"};
        commit();
    }

    void sync_study() {
        std::string text;
        const auto gather = [&](const std::string& line) {
            return (text += line + "\n").size() > training::largest_repertoire
                       ? std::optional(training::too_large_repertoire("the study"))
                       : std::nullopt;
        };
        Request request{.path = "/api/study/" + source().name + ".pgn?orientation=true",
                        .accept = "application/x-chess-pgn",
                        .token = stored_token(folders())};
        Response response = fetch(config_.network, request, {gather}, stop());
        // A token that has expired must not hide a public study.
        if (response.status == HttpStatus::unauthorized &&
            !std::exchange(request.token.secret, "").empty())
            response = fetch(config_.network, request, {gather}, stop());
        if (accept(response,
                   "the study is private, or does not exist. For one of your own, run heatmate "
                   "login with a valid token that has the scope study:read"))
            result_.failure = store_study(text);
        result_.exists = !result_.failure;
        commit();
    }

    std::optional<Error> store_study(const std::string& text) {
        std::istringstream stream(text);
        const auto chapters = training::read_chapters(stream, {to_string(source())}, config_.tell);
        if (!trim(text).starts_with('[') || !chapters || chapters->empty())
            return Error{"the study holds no line to practise"};
        const std::filesystem::path path =
            training::absolute_path_of(folders().followed_studies() / (source().name + ".pgn"));
        platform::make_private_folder(path.parent_path());
        const bool is_new = !platform::id_of_file(path);
        const auto old = SafeFileWriter(path, folders(), PieceLetters::english)
                             .overwrite(platform::writer_of(text));
        if (!old)
            return old.error();
        (is_new ? result_.report.games : result_.report.duplicates) = std::ssize(*chapters);
        auto log = training::TrainingLog::open(folders().progress(), config_.training.wall_clock);
        if (!log)
            return log.error();
        const bool is_practised =
            std::ranges::count(log->files(), path, &training::TrainingSourceFile::path) > 0;
        return is_practised ? std::nullopt : log->keep({training::CardKind::opening, path});
    }

    SyncState& state_;
    const SyncConfig& config_;
    SyncResult result_;
    FollowedSource followed_;
    std::string batch_;
    Instant batch_began_ = steady_now();
    std::int64_t games_seen_ = 0;
};

/// The lock that lets one sync run at a time.
Expected<platform::FolderLock> lock_sources(const DataPaths& folders) {
    if (folders.online().empty())
        return Error{"there is no folder to keep games in"};
    if (const std::error_code error = platform::make_private_folder(folders.online()))
        return unwritable(folders.online(), error);
    platform::FolderLock lock(folders.online());
    if (lock.is_contested())
        return Error{"another Heatmate is syncing; try again when it is done"};
    return lock;
}

void note_arrival(SyncState& state, const std::vector<SyncResult>& results,
                  const SyncConfig& config) {
    Arrival arrival{std::chrono::floor<std::chrono::seconds>(config.training.wall_clock())};
    for (const SyncResult& result : results)
        if (result.request.source.is_player() && result.request.owner == Owner::me &&
            result.report.games > 0) {
            arrival.site =
                result.report.games > arrival.games ? result.request.source.site() : arrival.site;
            arrival.games += result.report.games;
        }
    if (arrival.games == 0)
        return;
    state.arrival = arrival;
    state.write(config.training.folders);
    if (auto deck = training::Deck::open({training::CardKind::opening}, config.training))
        deck->fail_forgotten_moves(config.job_control.stop);
}

} // namespace

Expected<std::vector<SyncResult>> sync(std::vector<SyncRequest> requests,
                                       const SyncConfig& config) {
    const auto lock = lock_sources(config.training.folders);
    auto state = lock ? SyncState::read(config.training.folders) : lock.error();
    if (!state)
        return state.error();
    if (requests.empty())
        for (const FollowedSource& followed : state->sources)
            requests.push_back({followed.source, followed.owner});
    std::vector<SyncResult> results;
    for (const SyncRequest& request : requests)
        if (!config.job_control.stop.stop_requested())
            results.push_back(SourceSync(request, *state, config).run());
    note_arrival(*state, results, config);
    return results;
}

std::optional<Error> forget_source(const Source& source, const DataPaths& folders) {
    const auto lock = lock_sources(folders);
    auto state = lock ? SyncState::read(folders) : lock.error();
    if (!state)
        return state.error();
    if (std::erase_if(state->sources, [&](const FollowedSource& one) {
            return one.source.is_same_as(source);
        }) == 0)
        return Error{to_string(source) + " is not among the sources that are synced"};
    return state->write(folders);
}

std::vector<std::string> remarks_on(const SyncResult& result) {
    std::vector<std::string> remarks;
    if (result.other_variants > 0)
        remarks.push_back("Passed over: " + counted(result.other_variants, "game") +
                          " of other variants.");
    if (result.running > 0 && result.request.source.is_player())
        remarks.push_back("Still being played: " + counted(result.running, "game") +
                          ", to come with a later sync.");
    if (result.request.source.kind == Source::Kind::study && result.exists)
        remarks.emplace_back("The study's chapters are a part of your repertoire, and follow "
                             "Lichess with each sync.");
    return remarks;
}

} // namespace heatmate::online
