#pragma once

#include "support/program_run.hpp"
#include "support/saved_games.hpp"
#include "support/session_fixture.hpp"

namespace heatmate {

/// A home with one stored game, which is still being played.
struct GameInPlay {
    ScratchFolder home;
    std::filesystem::path games = (home.path() / ".local/share/heatmate").make_preferred();
    std::optional<SessionFixture> session;
    std::filesystem::path file;

    GameInPlay() {
        session.emplace(plan_of("human", "human"),
                        app::SessionConfig{.folders = {home.path(), games}});
        session->type({"e4", "e5"});
        file = saved_games_in(games).at(0).path;
    }

    std::string type(const std::string& line) { return session->type(std::vector{line}); }
    ProgramRun go_on(std::string_view input) const {
        return invoke_in(home.path(), {"play", "--continue"}, input);
    }
};

} // namespace heatmate
