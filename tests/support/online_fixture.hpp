#pragma once

#include "online/token_file.hpp"
#include "support/home_fixture.hpp"
#include "support/mock_sites.hpp"

namespace heatmate {

/// A temporary home whose sites are a mock.
struct OnlineFixture {
    HomeFixture home;
    MockSites sites;

    ProgramRun run(const std::vector<std::string>& words, std::string_view input = "") {
        return invoke_in(home.scratch.path(), words, input, sites.server().address());
    }
    std::size_t game_count() const { return home.library().find({}, 0, 0).count; }
};

} // namespace heatmate
