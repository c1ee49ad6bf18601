#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/clock.hpp"
#include "views/line/speech.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

/// The line that does the same as an intent when it is typed, to be said after a label.
std::string how_to_type(const Intent& intent) {
    if (const auto* command = std::get_if<intent::RunCommand>(&intent))
        return "type " + std::string(trim(command->command + " " + command->argument));
    if (const auto* choice = std::get_if<intent::ChooseAnswer>(&intent))
        return "type " + choice->key;
    return "";
}

struct WidgetSpeaker {
    using Lines = std::vector<std::string>;

    Lines operator()(const Prose& prose) const { return {as_sentence(prose.text.spoken())}; }

    Lines operator()(const TextPage& page) const {
        Lines lines{as_sentence(page.title)};
        for (const TextPageEntry& entry : page.entries)
            if (const std::string text = entry.text.spoken(); !text.empty())
                lines.push_back(row_as_sentence(entry.term, text));
        return lines;
    }

    Lines operator()(const ButtonRow& row) const {
        Lines lines{as_sentence(std::string(trim(row.label)))};
        for (const auto& [label, intent, state] : row.buttons)
            lines.push_back(
                row_as_sentence(label + (state == Button::State::selected ? ", selected" : ""),
                                how_to_type(intent)));
        return lines;
    }

    Lines operator()(const Menu& menu) const {
        Lines lines;
        for (const MenuEntry& entry : menu.entries) {
            const Text rest = join_texts(
                {entry.detail, entry.key.empty() ? how_to_type(entry.intent) : ""}, "; ");
            lines.push_back(row_as_sentence(
                entry.key + (entry.key.empty() ? "" : ", ") + entry.label.spoken(), rest.spoken()));
        }
        return lines;
    }

    Lines operator()(const Table& table) const {
        Lines lines;
        for (std::size_t row = 0; row < std::min(table.row_count, most_rows_told); ++row)
            lines.push_back(as_sentence(table.row(row).spoken));
        if (table.row_count > most_rows_told)
            lines.push_back("And " + std::to_string(table.row_count - most_rows_told) + " more.");
        return lines;
    }

    Lines operator()(const BarChart& chart) const {
        Lines lines{as_sentence(chart.title)};
        for (const BarChart::Bar& bar : chart.bars)
            lines.push_back(row_as_sentence(
                bar.label, bar.figure + (bar.remark.empty() ? "" : "; " + bar.remark)));
        return lines;
    }

    Lines operator()(const Graph& graph) const { return {as_sentence(graph.summary)}; }

    Lines operator()(const ProgressBar& bar) const {
        return {row_as_sentence(bar.label,
                                bar.percent ? std::to_string(*bar.percent) + " per cent" : "")};
    }

    Lines operator()(const Form& form) const {
        Lines lines{as_sentence(form.title)};
        for (const FormField& field : form.fields) {
            std::vector<std::string> values;
            for (const FormField::Option& option : field.options)
                values.push_back(option.value);
            lines.push_back(row_as_sentence(field.label, field.value_label()) + " Type set " +
                            field.key + " and " +
                            (values.empty() ? "a value" : listed(values, "or")) + ".");
        }
        return lines;
    }

    Lines operator()(const PlayerCard& card) const {
        const PlayerInfo& player = card.player;
        return {row_as_sentence(
            name_of(card.color),
            player.name +
                (player.rating ? ", rated " + std::to_string(points_of(*player.rating)) : "") +
                (player.clock ? ", " + clock_face(*player.clock) + " on the clock" : ""))};
    }

    Lines operator()(const ScoreSheet& sheet) const {
        Lines lines;
        for (const ScoreSheet::ListedMove& move : sheet.moves)
            lines.push_back(as_sentence(
                numbered_move_text(move.number, move.mover, move_text(move.san)).spoken()));
        return lines;
    }

    Lines operator()(const LinkedText& text) const {
        Lines lines;
        for (const Paragraph& paragraph : *text.paragraphs) {
            std::string words;
            for (const LinkedWord& word : paragraph.words)
                words += (word.spoken.empty() ? word.text : word.spoken) + " ";
            lines.push_back(row_as_sentence("", words));
        }
        return lines;
    }
};

} // namespace

std::vector<std::string> spoken_widget(const Widget& widget) {
    std::vector<std::string> lines = std::visit(WidgetSpeaker(), widget);
    std::erase(lines, "");
    return lines;
}

} // namespace heatmate::views
