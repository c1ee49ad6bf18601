#include "core/unicode.hpp"
#include "fuzz/fuzzing.hpp"
#include "online/lichess_events.hpp"
#include "online/source.hpp"

namespace heatmate {

/// Whatever a site sends, the texts in it are printable, and the ids can stand in a path.
void fuzz(std::string_view bytes) {
    if (const auto source = online::parse_source(bytes))
        require(online::is_plain_name(source->name));
    const auto json = online::Json::parse(bytes);
    if (!json)
        return;
    require(is_safe_for_a_terminal(json->text()));
    if (const auto event = account_event_in(*json))
        std::visit([](const auto& news) { require(online::is_plain_name(news.id)); }, *event);
    const auto facts = game_facts_in(*json);
    if (const auto state = game_state_in((*json)["state"], facts ? facts->start : standard_setup()))
        require(state->moves.size() <= bytes.size());
}

} // namespace heatmate
