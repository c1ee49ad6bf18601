#include "tuning/weights_file.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <cstddef>
#include <sstream>

namespace heatmate::tuning {

namespace {

std::string rows_of(std::span<const engine::EvalWeight> table, std::size_t columns) {
    const std::size_t per_line = columns <= 9 ? columns : 8;
    std::string text;
    for (std::size_t index = 0; index < table.size(); ++index) {
        const std::size_t column = index % columns;
        text += '{';
        text += right_aligned(std::to_string(table[index].middlegame), 3) + "," +
                right_aligned(std::to_string(table[index].endgame), 4) + "},";
        if (column % per_line == per_line - 1 || column == columns - 1)
            text += '\n';
    }
    return text;
}

} // namespace

std::string weights_source(std::span<const engine::EvalWeight> weights, std::string_view command) {
    std::string text =
        "#pragma once\n\n#include \"engine/features.hpp\"\n\n#include <array>\n\n// clang-format "
        "off\n"
        "// Written by the tuner, as {middlegame, endgame}. docs/engine.md says how to repeat "
        "it.\n// " +
        printable(command) +
        "\n\nnamespace heatmate::engine {\n\n"
        "inline constexpr std::array<EvalWeight, weight_count> weights{{\n";
    for (const engine::EvalFeatureTableShape& shape : engine::feature_shapes) {
        const std::size_t size = static_cast<std::size_t>(shape.rows) * shape.columns;
        text += "// " + std::string(shape.name) + ": " + std::string(shape.meaning) + "\n" +
                rows_of(weights.first(size), shape.columns);
        weights = weights.subspan(size);
    }
    return text + "}};\n\n} // namespace heatmate::engine\n";
}

Expected<std::vector<engine::EvalWeight>> parse_weights_source(std::string_view source) {
    std::vector<engine::EvalWeight> weights;
    for (const std::string& line : split(source, '\n')) {
        if (!line.starts_with('{'))
            continue;
        std::istringstream cells(line);
        std::array<char, 4> punctuation{};
        for (engine::EvalWeight weight; cells >> punctuation[0] >> weight.middlegame >>
                                        punctuation[1] >> weight.endgame >> punctuation[2] >>
                                        punctuation[3];)
            weights.push_back(weight);
    }
    if (weights.size() != engine::weight_count)
        return Error{"it holds " + counted(std::ssize(weights), "weight") +
                     ", and the engine has " + std::to_string(engine::weight_count)};
    return weights;
}

} // namespace heatmate::tuning
