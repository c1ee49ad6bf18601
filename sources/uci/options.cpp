#include "uci/options.hpp"

#include "bots/book/polyglot_book.hpp"
#include "bots/tablebase_folders.hpp"
#include "core/text.hpp"

#include <new>
#include <type_traits>

namespace heatmate::uci {

namespace {

constexpr std::string_view empty_string = "<empty>";

std::optional<Error> set_hash(EngineWithOptions& state, const UciOptionValue& value) {
    if (state.engine.resize_table(engine::Megabytes{value.number}))
        return std::nullopt;
    return Error{"Hash: " + value.text + " MB cannot be had, so the old table stays"};
}

std::optional<Error> set_threads(EngineWithOptions& state, const UciOptionValue& value) {
    try {
        state.engine.set_threads(value.number);
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        state.engine.set_threads(1);
        return Error{"Threads: there is no memory for " + value.text + ", so one is used"};
    }
}

std::optional<Error> set_book_file(EngineWithOptions& state, const UciOptionValue& value) {
    state.book = nullptr;
    if (value.text.empty() || value.text == empty_string)
        return std::nullopt;
    const auto book = PolyglotBook::open(value.text);
    if (!book)
        return book.error();
    state.book = *book;
    return std::nullopt;
}

std::optional<Error> set_syzygy_path(EngineWithOptions& state, const UciOptionValue& value) {
    const auto opened = open_tablebases(value.text == empty_string ? "" : value.text);
    // What the transposition table has from other tablebases no longer holds.
    state.engine.clear();
    state.tablebases = opened ? *opened : nullptr;
    if (state.tablebases)
        state.output("info string found tablebases of up to " +
                     std::to_string(state.tablebases->most_pieces()) + " pieces");
    state.report_tablebase_problems();
    return opened ? std::nullopt : std::optional(opened.error());
}

std::optional<Error> clear_hash(EngineWithOptions& state, const UciOptionValue& /*value*/) {
    state.engine.clear();
    return std::nullopt;
}

/// For an option that the engine need not know of: `Ponder` is the GUI's affair, and `UciProtocol`
/// reads `UCI_Chess960`.
std::optional<Error> accept(EngineWithOptions& /*state*/, const UciOptionValue& /*value*/) {
    return std::nullopt;
}

template <auto Member, auto Field>
std::optional<Error> assign(EngineWithOptions& state, const UciOptionValue& value) {
    state.*Member = std::decay_t<decltype(state.*Member)>(value.*Field);
    return std::nullopt;
}

Expected<UciOptionValue> value_for(const UciOption& option, std::string_view text) {
    UciOptionValue value{.is_on = to_lower(text) == "true", .text = std::string(text)};
    const std::string name(option.name);
    if (option.type == UciOption::Type::check && !is_one_of(to_lower(text), {"true", "false"}))
        return Error{name + " takes true or false, not " + in_quotes(text)};
    if (option.type != UciOption::Type::spin)
        return value;
    const auto number = parse_in_range(text, option.lowest, option.highest);
    if (!number)
        return Error{name + " takes a number from " + std::to_string(option.lowest) + " to " +
                     std::to_string(option.highest) + ", not " + in_quotes(text)};
    value.number = *number;
    return value;
}

} // namespace

const std::vector<UciOption>& option_table() {
    using enum UciOption::Type;
    constexpr auto number = &UciOptionValue::number;
    constexpr auto is_on = &UciOptionValue::is_on;
    static const std::vector<UciOption> table{
        {"Hash", spin, set_hash, index_of(engine::Engine::default_table), 1, 65'536},
        {"Threads", spin, set_threads, 1, 1, 256},
        {"MultiPV", spin, assign<&EngineWithOptions::lines, number>, 1, 1, 256},
        {"Ponder", check, accept},
        {"Move Overhead", spin, assign<&EngineWithOptions::overhead, number>,
         static_cast<int>(engine::ClockState{}.overhead.count()), 0, 5000},
        {"Clear Hash", button, clear_hash},
        {"Skill Level", spin, assign<&EngineWithOptions::skill_level, number>, level_count, 1,
         level_count},
        {"UCI_LimitStrength", check, assign<&EngineWithOptions::limits_strength, is_on>},
        {"UCI_Elo", spin, assign<&EngineWithOptions::rating, number>, points_of(default_rating),
         points_of(weakest_level), points_of(full_strength)},
        {"OwnBook", check, assign<&EngineWithOptions::uses_book, is_on>},
        {"BookFile", string, set_book_file},
        {chess960_option, check, accept},
        {"SyzygyPath", string, set_syzygy_path},
    };
    return table;
}

std::string declaration_of(const UciOption& option) {
    const std::string start = "option name " + std::string(option.name) + " type ";
    switch (option.type) {
    case UciOption::Type::check: return start + "check default false";
    case UciOption::Type::button: return start + "button";
    case UciOption::Type::string: return start + "string default " + std::string(empty_string);
    default:
        return start + "spin default " + std::to_string(option.default_value) + " min " +
               std::to_string(option.lowest) + " max " + std::to_string(option.highest);
    }
}

Expected<UciOptionChange> parse_option(std::string_view request) {
    // The value is taken as it stands, since a path may hold runs of spaces.
    std::vector<std::string> name;
    while (!request.empty()) {
        const auto [word, rest] = split_first_word(request);
        request = rest;
        if (to_lower(word) == "value")
            break;
        name.emplace_back(word);
    }
    if (name.size() < 2 || to_lower(name.front()) != "name")
        return Error{"setoption takes name NAME value VALUE"};
    const std::string wanted = join({name.begin() + 1, name.end()}, " ");
    for (const UciOption& option : option_table()) {
        if (to_lower(option.name) != to_lower(wanted))
            continue;
        const auto value = value_for(option, request);
        if (!value)
            return value.error();
        return UciOptionChange{&option, *value};
    }
    return Error{"there is no option " + in_quotes(wanted)};
}

} // namespace heatmate::uci
