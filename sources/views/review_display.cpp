#include "views/review_display.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <vector>

namespace heatmate::views {

std::string mates_text(const ReviewSummary& summary) {
    std::vector<std::string> remarks;
    for (const Text& remark : summary.mates)
        remarks.push_back(remark.written());
    return "Mates: " + join(remarks, "; ");
}

std::string mark_in_column(std::span<const std::string> marks, int column, int columns) {
    std::string worst;
    for (std::size_t ply = 0; ply < marks.size(); ++ply)
        if (static_cast<int>(ply * columns / marks.size()) == column &&
            is_one_of(marks[ply], {"?", "??"}))
            worst = std::max(worst, marks[ply]);
    return worst;
}

} // namespace heatmate::views
