#include "core/site.hpp"

#include "core/text.hpp"

namespace heatmate {

std::string name_of(Site site) {
    return site == Site::lichess ? "Lichess" : "Chess.com";
}

std::optional<Site> site_named_in(std::string_view place) {
    const std::string words = to_lower(place);
    for (const Site site : {Site::lichess, Site::chesscom})
        if (words.find(to_lower(name_of(site))) != std::string::npos)
            return site;
    return std::nullopt;
}

} // namespace heatmate
