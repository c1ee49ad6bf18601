#include "notation/pgn/comments.hpp"

#include "core/text.hpp"
#include "notation/pgn/tokens.hpp"

#include <array>
#include <map>

namespace heatmate {

std::string without_commands(std::string_view comment, std::string_view start) {
    std::string rest;
    for (std::size_t first = comment.find(start); first != std::string_view::npos;
         first = comment.find(start)) {
        const std::size_t last = comment.find(']', first);
        if (last == std::string_view::npos)
            break;
        rest.append(comment.substr(0, first)).append(" ");
        comment.remove_prefix(last + 1);
    }
    return join(split_words(rest.append(comment)), " ");
}

std::vector<std::string> commands_in(std::string_view comment) {
    std::vector<std::string> commands;
    for (std::size_t first = comment.find("[%"), last = comment.find(']', first);
         last != std::string_view::npos;
         first = comment.find("[%", last), last = comment.find(']', first))
        commands.emplace_back(comment.substr(first, last - first + 1));
    return commands;
}

std::vector<ArrowOrCircle> shapes_in(const std::vector<std::string>& comments) {
    std::vector<ArrowOrCircle> shapes;
    for (const std::string& command : commands_in(join(comments, " "))) {
        if (!command.starts_with("[%cal") && !command.starts_with("[%csl"))
            continue;
        // Each is the initial of a colour and one or two squares: "Ge2e4,Rd5".
        const std::string list = command.substr(5, command.size() - 6);
        for (const std::string& word : split_words(replace_all(list, ",", " "))) {
            if (word.size() != 3 && word.size() != 5)
                continue;
            const std::size_t hue = std::string_view("gryb").find(to_lower(word).front());
            const auto from = parse_square(word.substr(1, 2));
            const auto to = parse_square(word.substr(word.size() - 2));
            if (from && to)
                shapes.push_back({static_cast<ArrowOrCircle::Hue>(hue < 4 ? hue : 0), *from, *to});
        }
    }
    return shapes;
}

std::string commands_for(const std::vector<ArrowOrCircle>& shapes) {
    std::vector<std::string> circles;
    std::vector<std::string> arrows;
    for (const auto& [hue, from, to] : shapes) {
        const std::string start = "GRYB"[index_of(hue)] + name_of(from);
        from == to ? circles.push_back(start) : arrows.push_back(start + name_of(to));
    }
    return (circles.empty() ? "" : "[%csl " + join(circles, ",") + "]") +
           (arrows.empty() ? "" : "[%cal " + join(arrows, ",") + "]");
}

std::string comment_text_of(const PgnMove& move) {
    std::string text = join(move.comments, " ");
    for (const PgnLine& variation : move.variations)
        text += " " + join(variation.comments_after, " ");
    return without_commands(text);
}

std::string suffix_of(const PgnMove& move) {
    for (const Nag mark : move.marks)
        if (is_move_assessment(mark))
            return sign_of(mark);
    return "";
}

std::string meaning_of(Nag mark) {
    static const std::map<int, std::string_view> meanings{{1, "a good move"},
                                                          {2, "a mistake"},
                                                          {3, "a brilliant move"},
                                                          {4, "a blunder"},
                                                          {5, "an interesting move"},
                                                          {6, "a dubious move"},
                                                          {7, "a forced move"},
                                                          {10, "the game is level"},
                                                          {13, "the position is unclear"},
                                                          {14, "White is slightly better"},
                                                          {15, "Black is slightly better"},
                                                          {16, "White is better"},
                                                          {17, "Black is better"},
                                                          {18, "White is winning"},
                                                          {19, "Black is winning"},
                                                          {22, "White is in zugzwang"},
                                                          {23, "Black is in zugzwang"},
                                                          {146, "a novelty"}};
    const auto found = meanings.find(index_of(mark));
    return found == meanings.end() ? "mark " + std::to_string(index_of(mark))
                                   : std::string(found->second);
}

} // namespace heatmate
