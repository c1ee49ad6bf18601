#include "online/sync_state.hpp"

#include "core/text.hpp"
#include "platform/atomic_file.hpp"
#include "storage/user_file.hpp"

#include <algorithm>

namespace heatmate::online {

namespace {

constexpr std::string_view sync_heading = "heatmate-sync";
constexpr std::string_view sync_version = "1";
constexpr EnumArray<Site, const char*, 2> site_words{"lichess", "chesscom"};

std::filesystem::path sources_path(const DataPaths& folders) {
    return folders.online() / "sources";
}

std::int64_t count_in(const std::string& word) {
    constexpr std::int64_t largest = 999'999'999'999'999;
    return std::clamp<std::int64_t>(parse_integer(word).value_or(0), 0, largest);
}

/// A line that is not understood is passed over.
void take_line(SyncState& state, const std::vector<std::string>& words) {
    if (words.size() < 3)
        return;
    const Site site = words[1] == site_words[Site::lichess] ? Site::lichess : Site::chesscom;
    const Timestamp time{std::chrono::seconds{count_in(words[2]) % 8'000'000'000}};
    if (words[0] == "limited") {
        state.rate_limited[site] = time;
    } else if (words[0] == "arrived" && words.size() > 3) {
        state.arrival = {time, site, count_in(words[3])};
    } else if (const auto source = parse_source(words[1]);
               words[0] == "source" && source && words.size() > 4) {
        FollowedSource followed{*source, words[2] == "me" ? Owner::me : Owner::other,
                                count_in(words[3]), words[4] == "-" ? "" : words[4]};
        std::copy_if(words.begin() + 5, words.end(), std::back_inserter(followed.running),
                     is_plain_name);
        state.sources.push_back(std::move(followed));
    }
}

} // namespace

Expected<SyncState> SyncState::read(const DataPaths& folders) {
    SyncState state;
    if (folders.online().empty() || !platform::id_of_file(sources_path(folders)))
        return state;
    const auto file = open_to_read(sources_path(folders));
    if (!file)
        return file.error();
    for (std::string line; std::getline(**file, line);) {
        if (const auto [heading, version] = split_first_word(line);
            heading == sync_heading && version != sync_version)
            return Error{sources_path(folders).string() + ": its format is " + in_quotes(version) +
                         ", from a later Heatmate"};
        take_line(state, split_words(line));
    }
    return state;
}

std::optional<Error> SyncState::write(const DataPaths& folders) const {
    const auto seconds = [](Timestamp time) {
        return std::to_string(time.time_since_epoch().count());
    };
    std::vector<std::string> lines{std::string(sync_heading) + " " + std::string(sync_version)};
    for (const auto& [source, owner, position, etag, running] : sources)
        lines.emplace_back(
            trim(join({"source", to_string(source), owner == Owner::me ? "me" : "other",
                       std::to_string(position), etag.empty() ? "-" : etag, join(running, " ")},
                      " ")));
    if (arrival)
        lines.push_back(join({"arrived", site_words[arrival->site], seconds(arrival->time),
                              std::to_string(arrival->games)},
                             " "));
    for (const Site site : {Site::lichess, Site::chesscom})
        if (rate_limited[site] != Timestamp{})
            lines.push_back(join({"limited", site_words[site], seconds(rate_limited[site])}, " "));
    const std::error_code error =
        platform::AtomicFile(sources_path(folders)).replace(join(lines, "\n") + "\n");
    return error ? std::optional(unwritable(sources_path(folders), error)) : std::nullopt;
}

FollowedSource* SyncState::find(const Source& source) {
    const auto found = std::ranges::find_if(
        sources, [&](const FollowedSource& one) { return one.source.is_same_as(source); });
    return found == sources.end() ? nullptr : &*found;
}

} // namespace heatmate::online
