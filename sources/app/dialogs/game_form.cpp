#include "app/dialogs/game_form.hpp"

#include "app/dialogs/new_game.hpp"
#include "app/shared/my_rating.hpp"

#include <algorithm>
#include <map>

namespace heatmate::app {

namespace {

/// The form for a new game. Its values stay text, as they are typed and remembered, until `plan`
/// reads them.
class GameForm {
public:
    GameForm(AppContext& context, std::optional<GameMode> mode, NewGameOptions base)
        : context_(context), fixed_mode_(mode), base_(std::move(base)),
          bots_(bot_options(context)) {
        const Settings& settings = context.settings();
        const bool is_beginner = is_new_to_chess(context);
        values_ = {{"players", word_for(GameMode::against_bot)},
                   {"opponent", is_beginner ? "level:1" : std::string(matched_opponent)},
                   {"colour", "white"},
                   {"kind", is_beginner ? "practice" : "rated"},
                   {"guard", is_beginner && settings.last_form.empty()
                                 ? "on"
                                 : find_setting("guard")->read(settings)},
                   {"variant", "standard"},
                   {"white", settings.name},
                   {"black", "Guest"},
                   {"white-bot", "level:4"},
                   {"black-bot", "heatmap"},
                   {"pace", "1"},
                   {"games", "1"},
                   {"clock", find_setting("clock")->read(settings)}};
        // A remembered value that is no longer valid is refused like a typed one.
        for (const auto& [key, value] : settings.last_form)
            set(key, value);
        set("opponent", settings.opponent);
        if (is_from_a_position())
            values_["colour"] = adjective_of(base_.game.board().side_to_move());
    }

    Form describe() const {
        Form form{fixed_mode_ ? label_of(mode()) : "Play from this position", {}, "Start"};
        if (!fixed_mode_) {
            form.fields.push_back(field("players", "Players", {}));
            for (const GameMode any : all_game_modes)
                form.fields.back().options.push_back({word_for(any), label_of(any)});
        }
        std::ranges::move(player_fields(), std::back_inserter(form.fields));
        form.fields.push_back(
            field("clock", "Clock", clock_options(),
                  "Minutes, plus the seconds added for each move. Or type any, such as 20+10."));
        if (!is_from_a_position())
            form.fields.push_back(field("variant", "Pieces",
                                        {{"standard", "Standard"}, {"chess960", "Chess960"}},
                                        "In Chess960 the back rank is shuffled."));
        return form;
    }

    std::optional<Error> set(std::string_view key, std::string_view typed) {
        const auto known = values_.find(std::string(key));
        if (known == values_.end())
            return Error{in_quotes(key) + " is not a field of this form"};
        const Expected<std::string> value = checked(key, std::string(trim(typed)));
        if (!value)
            return value.error();
        known->second = *value;
        return std::nullopt;
    }

    void submit() {
        context_.change_setting("clock", values_.at("clock"));
        if (mode() == GameMode::against_bot)
            context_.change_setting("opponent", values_.at("opponent"));
        Settings remembered{.last_form = values_};
        // These three are settings of their own.
        for (const char* key : {"clock", "opponent", "guard"})
            remembered.last_form.erase(key);
        if (mode() == GameMode::against_bot)
            context_.change_setting("guard", values_.at("guard"));
        if (!is_from_a_position())
            context_.change_setting("last-form", find_setting("last-form")->read(remembered));
        context_.go(plan());
    }

private:
    bool is_from_a_position() const {
        return !fixed_mode_ || !is_starting_position(base_.game.board().setup());
    }

    GameMode mode() const {
        return fixed_mode_ ? *fixed_mode_
                           : *std::ranges::find(all_game_modes, values_.at("players"), word_for);
    }

    FormField field(const std::string& key, std::string label,
                    std::vector<FormField::Option> options, std::string hint = "") const {
        return {key, std::move(label), values_.at(key), std::move(options), std::move(hint)};
    }

    std::vector<FormField> player_fields() const {
        const std::string bot_hint = "Left and Right choose. Or type a rating such as 1350, or "
                                     "uci:COMMAND for an engine of your own.";
        if (mode() == GameMode::two_people)
            return {
                field("white", "White", {}, "Type a name and Enter. Enter alone starts the game."),
                field("black", "Black", {}, "Type a name and Enter. Enter alone starts the game.")};
        if (mode() == GameMode::two_bots)
            return {
                field("white-bot", "White", bots_, bot_hint),
                field("black-bot", "Black", bots_, bot_hint),
                field("pace", "Pace",
                      {{"3", "Slow"}, {"1", "Steady"}, {"0", "Fast"}, {"step", "A move at a time"}},
                      "Or type the seconds between two moves."),
                field("games", "Games", {{"1", "1"}, {"2", "2"}, {"10", "10"}},
                      "The bots change colours after each game.")};
        std::vector fields{field("opponent", "Opponent", bots_, bot_hint),
                           field("colour", "I play",
                                 {{"white", "White"}, {"black", "Black"}, {"random", "Either"}})};
        if (!is_from_a_position())
            fields.push_back(field("kind", "Game", {{"rated", "Rated"}, {"practice", "Practice"}},
                                   "A rated game counts for your rating, and has no score, hints "
                                   "or undo. Practice has them all."));
        if (is_from_a_position() || values_.at("kind") == "practice")
            fields.push_back(field("guard", "Warn me",
                                   {{"on", "Before a bad mistake"}, {"off", "Never"}},
                                   "The coach asks before a move that would give much away."));
        return fields;
    }

    /// A field's value in the form in which it is kept, or the reason why it is refused.
    Expected<std::string> checked(std::string_view key, const std::string& typed) const {
        static const std::map<std::string_view, std::vector<std::string>> choices{
            {"players", {"people", "bot", "bots"}},
            {"colour", {"white", "black", "random"}},
            {"kind", {"rated", "practice"}},
            {"guard", {"on", "off"}},
            {"variant", {"standard", "chess960"}}};
        const std::string word = to_lower(typed);
        if (choices.contains(key))
            return std::ranges::count(choices.at(key), word) > 0
                       ? Expected<std::string>(word)
                       : Error{in_quotes(typed) + " is not " + listed(choices.at(key), "or")};
        if (key == "opponent" || key.ends_with("-bot"))
            return checked_bot(typed);
        if (key == "clock") {
            Settings settings;
            const std::optional<Error> complaint = find_setting(key)->write(settings, typed);
            return complaint ? *complaint
                             : Expected<std::string>(find_setting(key)->read(settings));
        }
        if (const auto pace = parse_pace(typed); key == "pace" && word != "step" && !pace)
            return pace.error();
        if (key == "games" && !parse_in_range(typed, 1, longest_series))
            return Error{in_quotes(typed) + " is not a number from 1 to " +
                         std::to_string(longest_series)};
        constexpr std::size_t longest_name = 80;
        return key == "pace" ? word : shortened(printable(typed), longest_name);
    }

    Expected<std::string> checked_bot(const std::string& typed) const {
        const Expected<PlayerSpec> bot = bot_answered(context_, typed);
        if (!bot || bot->is_person())
            return Error{in_quotes(typed) + " is not a bot: type a level from 1 to 12, a rating "
                                            "from 400 to 2400, or uci:COMMAND"};
        return typed == matched_opponent ? typed : to_string(*bot);
    }

    NewGameOptions plan() const {
        NewGameOptions plan = base_;
        const std::optional<TimeControl>& clock = context_.settings().clock;
        const Variant variant =
            values_.at("variant") == "chess960" ? Variant::chess960 : Variant::standard;
        plan.game = is_from_a_position() ? game_along(base_.game.line(), clock)
                                         : Game(first_board(context_, variant), clock);
        if (mode() == GameMode::two_people) {
            plan.names = {values_.at("white"), values_.at("black")};
        } else if (mode() == GameMode::two_bots) {
            const bool steps = values_.at("pace") == "step";
            plan.players = {*bot_answered(context_, values_.at("white-bot")),
                            *bot_answered(context_, values_.at("black-bot"))};
            plan.show = {steps ? plan.show.pace : *parse_pace(values_.at("pace")), steps,
                         *parse_in_range(values_.at("games"), 1, longest_series)};
        } else {
            const std::optional<Color> side = side_named(values_.at("colour"));
            plan.players[opposite(side ? *side : context_.random().pick(both_colors))] =
                *bot_answered(context_, values_.at("opponent"));
            plan.rating_rule =
                values_.at("kind") == "rated" ? RatingRule::rated : RatingRule::practice;
        }
        return plan;
    }

    AppContext& context_;
    std::optional<GameMode> fixed_mode_;
    NewGameOptions base_;
    std::vector<FormField::Option> bots_;
    std::map<std::string, std::string> values_;
};

} // namespace

std::string label_of(GameMode mode) {
    return EnumArray<GameMode, const char*, all_game_modes.size()>{
        "Player vs Player", "Bot vs Player", "Bot vs Bot"}[mode];
}

std::string word_for(GameMode mode) {
    return EnumArray<GameMode, const char*, all_game_modes.size()>{"people", "bot", "bots"}[mode];
}

void attach_game_form(AppContext& context, std::optional<GameMode> mode,
                      const NewGameOptions& plan) {
    const auto form = std::make_shared<GameForm>(context, mode, plan);
    context.dialog().attach(
        {[form] { return form->describe(); },
         [form](std::string_view key, std::string_view value) { return form->set(key, value); },
         [form] { form->submit(); }});
}

void open_game_form(AppContext& context, GameMode mode) {
    context.dialog().ask({.prompt = "Enter to start, set KEY VALUE, or back",
                          .default_answer = "submit",
                          .names_enter = true},
                         [](const std::string& answer) {
                             return Error{in_quotes(answer) +
                                          " is not understood. Type as in: set clock 10+5"};
                         });
    attach_game_form(context, mode, {});
    context.tell(Narration{{*context.dialog().question()->form}});
}

bool prefers_rated_games(const Settings& settings) {
    return settings.last_form.contains("kind") && settings.last_form.at("kind") == "rated";
}

} // namespace heatmate::app
