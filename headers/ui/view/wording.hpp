#pragma once

#include "bots/heatmap/heatmap_bot.hpp"
#include "ui/events.hpp"
#include "ui/question.hpp"
#include "ui/scene.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace heatmate::ui {

/// The text of an event, the same in every view that prints it. Other people's text is made
/// printable, and never stands at the start of a line.
std::string line_for(const Moved& moved);
std::string line_for(const Refused& refused);
std::string line_for(const Ended& ended);
std::string line_for(const Answer& answer);

/// Lines with their tabs turned into aligned columns, indented and wrapped to `width`.
std::vector<std::string> laid_out(const std::vector<std::string>& lines, std::size_t width);
/// A question's choices as lines for `laid_out`.
std::vector<std::string> choice_lines(const Question& question);

/// "QPP +4": what a side has taken, and its lead.
std::string captures_text(const SeatCard& seat);
/// "+0.35, White is slightly better".
std::string score_text(Score for_white);
/// "Nf3 50: heat 38, check 12".
std::string candidate_text(const HeatmapView::Candidate& candidate);

/// "depth 12, +0.35: 3. Nf3 Nc6 4. Bb5", with the score for White.
std::string thoughts_text(const Board& board, const engine::Report& report);

} // namespace heatmate::ui
