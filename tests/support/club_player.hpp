#pragma once

#include "library/import.hpp"
#include "support/files.hpp"
#include "support/screen_fixture.hpp"

namespace heatmate {

/// The home of a user named Ann, who has imported four games. For her it is noon on 12 March 2024.
class ClubPlayer {
public:
    ClubPlayer() {
        library::import_games(folders(),
                              {library::ImportSource::of_text("games", std::string(games), {})}, {},
                              [](const std::string&) {});
    }

    DataPaths folders() const {
        return {path(), path() / "games", path() / "settings", path() / "cache"};
    }
    const std::filesystem::path& path() const { return home_.path(); }

    app::SessionConfig config() const {
        using namespace std::chrono;
        app::SessionConfig config = on_full_screen();
        config.settings.name = "Ann";
        config.settings.me = {"Ann"};
        config.folders = folders();
        config.date = [] { return sys_days{2024y / March / 12} + 12h; };
        return config;
    }

private:
    static constexpr std::string_view games = R"(
[White "Ann"] [Black "Dan"] [Date "2024.01.05"] [WhiteElo "1840"] [BlackElo "1700"] [TimeControl "600+0"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
[White "Eve"] [Black "Ann"] [Date "2024.02.01"] [WhiteElo "1900"] [BlackElo "1850"] [TimeControl "600+0"]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0
[White "Ann"] [Black "Cid"] [Date "2024.03.09"] [WhiteElo "1850"] [BlackElo "1990"] [TimeControl "180+2"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1
[White "Bob"] [Black "Ann"] [Date "2024.03.10"] [WhiteElo "1810"] [BlackElo "1850"] [TimeControl "600+0"]
1. e4 {[%clk 0:09:58]} e5 {[%clk 0:09:55]} 2. Qh5 {[%clk 0:09:50]} Nc6 {[%clk 0:09:41]}
3. Bc4 {[%clk 0:09:48]} Nf6 {[%clk 0:09:30]} 4. Qxf7# {[%clk 0:09:45]} 1-0
)";

    ScratchFolder home_;
};

} // namespace heatmate
