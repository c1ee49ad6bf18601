#include "core/text.hpp"
#include "fuzz/fuzzing.hpp"
#include "uci/options.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// The parsers, and a short search on whatever they accept.
void fuzz(std::string_view bytes) {
    static uci::EngineWithOptions thinker{
        [](const std::string& line) { require(is_safe_for_a_terminal(line)); }, steady_now,
        Random(Seed{}), engine::Engine(engine::Megabytes{1})};
    uci::UciPosition position;
    for (const std::string& line : split(bytes, '\n')) {
        const auto [command, rest] = split_first_word(line);
        const std::string lower = to_lower(rest);
        // These three would open any file, or take all memory.
        const bool is_harmless = lower.find("bookfile") == std::string::npos &&
                                 lower.find("hash") == std::string::npos &&
                                 lower.find("threads") == std::string::npos;
        if (command == "setoption" && is_harmless) {
            if (const auto change = uci::parse_option(rest))
                change->apply_to(thinker);
        } else if (command == "position") {
            if (const auto given = uci::parse_position(split_words(rest)))
                position = *given;
        } else if (command == "go") {
            uci::GoRequest request = uci::parse_go(split_words(rest), position.board);
            uci::SearchSignals switches(request);
            switches.stop();
            require(thinker.go(position, request, switches).has_value() !=
                    request.perft_depth.has_value());
            return;
        }
    }
}

} // namespace heatmate
