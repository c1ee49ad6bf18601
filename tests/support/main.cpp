

#include "platform/environment.hpp"
#include "support/mock_engine.hpp"

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

int main(int count, char** arguments) {
    if (const auto words = heatmate::platform::program_arguments(count, arguments);
        words.size() > 1 && words.front() == "--stand-in")
        return heatmate::run_stand_in(std::span(words).subspan(1));
    return Catch::Session().run(count, arguments);
}
