

#include "platform/environment.hpp"
#include "support/mock_engine.hpp"
#include "support/mock_server.hpp"

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

int main(int count, char** arguments) {
    const auto words = heatmate::platform::program_arguments(count, arguments);
    if (words == std::vector<std::string>{"-q", "--config", "-"})
        return heatmate::act_as_curl();
    if (words.size() > 1 && words.front() == "--stand-in")
        return heatmate::run_stand_in(std::span(words).subspan(1));
    return Catch::Session().run(count, arguments);
}
