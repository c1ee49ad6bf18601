#include "app/online/sync_screen.hpp"

#include "app/shared/my_rating.hpp"
#include "library/found_game.hpp"

namespace heatmate::app {

/// With nothing left to ask or to wait for, the screen goes.
void SyncScreen::on_front() {
    if (!std::exchange(has_begun_, true))
        begin();
    if (!job_.is_busy() && context_.dialog().question() == nullptr)
        context_.go(GoBack{});
}

void SyncScreen::begin() {
    const auto state = online::SyncState::read(context_.config().folders);
    if (!state)
        return context_.complain(state.error());
    if (plan_.source.empty() && !state->sources.empty())
        return fetch({});
    if (!plan_.source.empty()) {
        if (const auto error = take_source(plan_.source))
            context_.complain(*error);
        return;
    }
    context_.dialog().ask(
        {.prompt =
             "Your name on Lichess or Chess.com, or the address of a profile, a game or a study",
         .default_answer = "back",
         .takes_own_words = true},
        [this](const std::string& answer) { return take_source(answer); });
}

void SyncScreen::ask_for_site(const std::string& name) {
    context_.dialog().choose(
        {.prompt = "Is " + name + " on Lichess (l), or on Chess.com (c)?", .default_answer = "l"},
        {{{"l", "Lichess"}, [this, name] { take_source("lichess:" + name); }},
         {{"c", "Chess.com", {"chesscom"}}, [this, name] { take_source("chesscom:" + name); }}});
}

std::optional<Error> SyncScreen::take_source(const std::string& text) {
    if (online::is_plain_name(text)) {
        ask_for_site(text);
        return std::nullopt;
    }
    const auto source = online::parse_source(text);
    if (!source)
        return source.error();
    auto state = online::SyncState::read(context_.config().folders);
    const online::FollowedSource* known = state ? state->find(*source) : nullptr;
    const auto fetch_as = [this, source](online::Owner owner) {
        return [=, this] { fetch({{*source, owner}}); };
    };
    if (known != nullptr)
        fetch_as(known->owner)();
    else if (!source->is_player() || plan_.purpose == OpenSync::Purpose::prepare)
        fetch_as(online::Owner::other)();
    else
        context_.dialog().confirm("Is " + source->name + " you?", fetch_as(online::Owner::me),
                                  fetch_as(online::Owner::other), DefaultAnswer::yes);
    return std::nullopt;
}

void SyncScreen::fetch(std::vector<online::SyncRequest> requests) {
    context_.narrate("Fetching. Ctrl-C stops, and keeps what has come.");
    job_.start({"Fetching", "game"},
               [this, requests = std::move(requests), network = context_.config().network,
                training = training_config_of(context_)](const JobControl& control,
                                                         const Job::Post& post) -> Action {
                   const auto tell = [&](const std::string& message) {
                       post([this, message] { context_.warn(message); });
                   };
                   return [this,
                           results = online::sync(requests, {network, training, control, tell})] {
                       results ? conclude(*results) : context_.complain(results.error());
                   };
               });
}

void SyncScreen::conclude(const std::vector<online::SyncResult>& results) {
    bool has_my_games = false;
    for (const online::SyncResult& result : results) {
        const auto& [source, owner] = result.request;
        const bool is_mine = result.exists && source.is_player() && owner == online::Owner::me;
        if (is_mine && !library::is_among(source.name, context_.settings().me))
            context_.add_my_name(source.name);
        has_my_games = has_my_games || (is_mine && result.report.games > 0);
        context_.say(script_line_for(result.report), Notice::Kind::fixed);
        if (result.exists && source.is_player())
            context_.say(source.name + " on " + name_of(source.site()) + ": " +
                         (result.report.games == 0 ? "no new game"
                                                   : counted(result.report.games, "new game")) +
                         ".");
        for (const std::string& remark : remarks_on(result))
            context_.say(remark);
        if (result.failure)
            context_.warn(result.failure->message);
    }
    context_.known_ratings().has_asked_library = false;
    if (has_my_games && context_.config().has_keyboard)
        review_archive_in_background(context_, my_archive_config(context_));
    context_.go(GoBack{});
    if (results.size() == 1 && results.front().game)
        context_.go(StudyOptions{.picked = {*results.front().game}});
    else if (results.size() == 1 && results.front().exists &&
             results.front().request.source.is_player() &&
             plan_.purpose == OpenSync::Purpose::prepare)
        context_.go(OpenRepertoire{.opponent = results.front().request.source.name});
}

void SyncScreen::handle(const Intent& intent) {
    if (intent == Intent(intent::DismissQuestion{}))
        interrupt();
}

bool SyncScreen::interrupt() {
    job_.hurry();
    return job_.is_busy();
}

Scene SyncScreen::scene() const {
    if (!job_.is_busy())
        return {};
    return {.panels = {{"Sync",
                        {job_.progress(), Prose{},
                         Prose{"Lichess sends 20 games a second. The other tabs work meanwhile, "
                               "and if you stop, the next sync goes on from here.",
                               Tone::faint}}}},
            .buttons = {{"Stop", intent::DismissQuestion{}}},
            .prompt = job_.status()};
}

} // namespace heatmate::app
