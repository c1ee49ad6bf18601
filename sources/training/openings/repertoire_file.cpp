#include "training/openings/repertoire_file.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "storage/paths.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

bool has_text(const std::vector<Tag>& tags, std::string_view wanted) {
    return wanted.empty() || std::ranges::any_of(tags, [&](const Tag& tag) {
               return to_lower(tag.value).find(to_lower(wanted)) != std::string::npos;
           });
}

} // namespace

std::optional<Error> read_repertoire(const KeptFile& file, std::string_view wanted,
                                     const Dialect& dialect, const ByColor<Repertoire*>& into,
                                     const std::function<void(const std::string&)>& tell) {
    constexpr std::uint64_t largest_file = 8 << 20;
    const auto input = open_without_waiting(file.path);
    if (!input)
        return input.error();
    if (platform::facts_of(file.path).value_or(platform::FileFacts()).size > largest_file)
        return Error{file.path.string() + " is larger than a repertoire's limit of 8 MiB"};
    std::vector<PgnGame> games;
    PgnScanner scanner(**input);
    while (const auto scanned = scanner.next_game()) {
        auto read = read_game(*scanned, dialect);
        if (!read)
            tell(read.error().message(file.path.string()));
        else if (!read->game.main_line.moves.empty())
            games.push_back(std::move(read->game));
    }
    if (games.empty())
        return Error{file.path.string() + " holds no line to practise"};
    const Color usual = file.side ? *file.side : likely_side_of(games);
    for (const PgnGame& game : games)
        if (has_text(game.tags, wanted))
            into[file.side ? usual
                           : side_named(tag_value(game.tags, "Orientation")).value_or(usual)]
                ->add(game);
    return std::nullopt;
}

} // namespace heatmate::training
