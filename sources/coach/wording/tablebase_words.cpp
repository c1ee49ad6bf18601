#include "coach/wording/tablebase_words.hpp"

namespace heatmate::coach {

std::string result_in_words(const engine::TablebaseResult& result) {
    if (by_the_rules(result.wdl) != result.wdl)
        return "draw by the fifty-move rule";
    return name_of(result.wdl) + (result.dtz ? " (DTZ " + std::to_string(*result.dtz) + ")" : "") +
           (result.is_certain ? "" : " unless fifty moves run out");
}

} // namespace heatmate::coach
