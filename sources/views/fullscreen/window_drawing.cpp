// The windows that cover the screen: dialogs, forms, the promotion and pages of text.

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/fullscreen/panel_drawing.hpp"
#include "views/fullscreen/shortcuts.hpp"
#include "views/palette.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

/// Fades the screen behind a window, so that the window stands out.
void fade(ScreenFrame& frame, const ScreenRect& body) {
    for (int row = body.corner.row; row < body.bottom(); ++row)
        for (int column = 0; column < body.width; ++column) {
            const TextStyle style = frame.canvas.at({column, row}).text_style;
            if (!style.background || style.background == palette::focus)
                frame.canvas.restyle({column, row}, {.faint = true});
        }
    frame.deactivate();
}

/// The box of a window in the middle of `area`, with a blank column on each side of it.
ScreenRect clear_window(Canvas& canvas, const ScreenRect& area, int width, int height) {
    height = std::min(height, area.height);
    const ScreenRect box{{std::max(area.corner.column + (area.width - width) / 2, 0),
                          area.corner.row + (area.height - height) / 2},
                         width,
                         height};
    canvas.fill({{box.corner.column - 1, box.corner.row}, width + 2, height}, {});
    return box;
}

/// Returns the window's box.
ScreenRect draw_window(ScreenFrame& frame, const ScreenState& state, const Panel& panel, int width,
                       int least_height = 0) {
    const ScreenRect body = body_of(state.size);
    width = std::min(width, body.width);
    const MeasuredPanel measured = measure(panel, state, width);
    fade(frame, body);
    const ScreenRect box =
        clear_window(frame.canvas, body, width, std::max(measured.wanted_height(), least_height));
    draw_panel(frame, state, measured, box);
    return box;
}

/// Draws a rank of pieces at the top of a window.
void draw_sample(ScreenFrame& frame, const ScreenState& state, const ScreenRect& window,
                 int height) {
    using enum PieceKind;
    constexpr std::array<ColoredPiece, board_size> pieces{{{Color::white, king},
                                                           {Color::white, queen},
                                                           {Color::white, knight},
                                                           {Color::white, pawn},
                                                           {Color::black, pawn},
                                                           {Color::black, bishop},
                                                           {Color::black, rook},
                                                           {Color::black, king}}};
    const int width = board_size * square_width_for(height, state.picture_cell);
    draw_pieces(frame, state, pieces,
                {{window.corner.column + (window.width - width) / 2, window.corner.row + 1},
                 width,
                 height});
}

void draw_form(ScreenFrame& frame, const ScreenState& state, const Form& form) {
    constexpr int form_width = 74;
    const int width = std::min(form_width, state.size.columns);
    const FormField& field =
        form.fields[std::clamp<std::size_t>(state.focus.value_or(0), 0, form.fields.size() - 1)];
    // A sample takes the rows that the fields leave, and first the two blank ones around them.
    constexpr int other_rows = 5;
    const int free_rows =
        body_of(state.size).height - static_cast<int>(form.fields.size()) - other_rows;
    // If it lacks just one, it takes that of the button, which the footer has too.
    const bool has_button = form.sample == Form::Sample::none || free_rows != 1;
    const int spare_rows = free_rows + (has_button ? 0 : 1);
    const int sample_rows =
        form.sample == Form::Sample::none || spare_rows < 2 ? 0 : std::clamp(spare_rows - 2, 2, 3);
    Panel panel{form.title,
                std::vector<Widget>(std::clamp(spare_rows, 0, sample_rows + 1), Prose{})};
    panel.widgets.emplace_back(form);
    if (spare_rows > sample_rows + 1)
        panel.widgets.emplace_back(Prose{});
    // The hint and the messages share two rows, so that the form never changes its size.
    const Prose remark = state.messages.empty() ? Prose{field.hint, Tone::faint}
                                                : Prose{state.messages.back().text, Tone::mistake};
    panel.widgets.emplace_back(remark);
    if (wrapped_rows(remark.text, {}, 0, width - 4).size() < 2)
        panel.widgets.emplace_back(Prose{});
    if (has_button)
        panel.widgets.emplace_back(ButtonRow{
            "", {{form.submit_label, intent::RunCommand{"submit"}, Button::State::suggested}}});
    const ScreenRect window = draw_window(frame, state, panel, width);
    if (sample_rows > 0)
        draw_sample(frame, state, window, sample_rows);
}

void draw_question(ScreenFrame& frame, const ScreenState& state, const Question& question) {
    constexpr int narrowest = 56;
    constexpr int widest = 96;
    const AnswerChoice* usual = question.choice_named(question.default_answer);
    Panel panel{question.title.empty() ? "Heatmate" : question.title,
                {},
                Panel::Place::left,
                Panel::Height::fits,
                Panel::Messages::here};
    if (question.title.empty() || question.choices.empty())
        panel.widgets.emplace_back(Prose{question.prompt, Tone::strong});
    const bool has_default = !is_one_of(question.default_answer, {"", "back"});
    if (question.choices.empty() && has_default)
        panel.widgets.emplace_back(Prose{users_text(question.default_answer)});
    if (question.choices.empty())
        panel.widgets.emplace_back(
            Prose{has_default ? "Enter takes that. Or type another in the line below."
                              : "Type in the line below, and press Enter.",
                  Tone::faint});
    Menu menu;
    int width = std::max(narrowest, width_of(panel.title) + 6);
    for (const AnswerChoice& choice : question.choices) {
        menu.entries.push_back(
            {choice.key, choice.label, intent::ChooseAnswer{choice.key}, choice.detail,
             std::nullopt, &choice == usual ? Button::State::suggested : Button::State::usual});
        width = std::max(width, width_of(choice.label + choice.detail) + 13);
    }
    panel.widgets.emplace_back(std::move(menu));
    draw_window(frame, state, panel, std::min(width, widest));
}

void draw_promotion(ScreenFrame& frame, const ScreenState& state, const Question& question) {
    constexpr int narrowest_choice = 8;
    const BoardLayout layout = board_layout_for(state.size, state.picture_cell);
    const int pitch = std::max(layout.square_width + 2, narrowest_choice);
    const Panel window{"Promote to", {}};
    frame.deactivate();
    const ScreenRect box = clear_window(frame.canvas, layout.squares,
                                        static_cast<int>(promotion_kinds.size()) * pitch + 2,
                                        layout.square_height + 3);
    draw_panel(frame, state, {&window, {}}, box);
    frame.focus = std::min(state.focus.value_or(0), static_cast<int>(promotion_kinds.size()) - 1);
    for (std::size_t index = 0; index < promotion_kinds.size(); ++index) {
        const AnswerChoice& choice = question.choices[index];
        const ScreenRect place{
            {box.corner.column + 1 + static_cast<int>(index) * pitch, box.corner.row + 1},
            pitch,
            box.height - 2};
        draw_pieces(frame, state,
                    std::array{ColoredPiece{state.scene.board_state->position.side_to_move,
                                            promotion_kinds[index]}},
                    {{place.corner.column + (pitch - layout.square_width) / 2, place.corner.row},
                     layout.square_width,
                     layout.square_height});
        frame.canvas.write(
            {place.corner.column + (pitch - width_of(choice.label)) / 2, place.bottom() - 1},
            choice.label,
            frame.focus == static_cast<int>(index) ? selection_style(state.depth) : TextStyle());
        frame.hotspots.push_back({place, intent::ChooseAnswer{choice.key}});
        frame.stops.push_back({{{choice.label, intent::ChooseAnswer{choice.key}}}, place.corner});
    }
}

bool has_all_words(const TextPageEntry& entry, const std::vector<std::string>& words) {
    const std::string text = to_lower(entry.term + " " + entry.text.written() + " " + entry.keys);
    return std::ranges::all_of(
        words, [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

} // namespace

void draw_dialog(ScreenFrame& frame, const ScreenState& state) {
    const Question& question = *state.dialog();
    if (question.form)
        draw_form(frame, state, *question.form);
    else if (question.kind == Question::Kind::promotion && state.scene.board_state)
        draw_promotion(frame, state, question);
    else
        draw_question(frame, state, question);
}

void draw_page(ScreenFrame& frame, const ScreenState& state) {
    constexpr int widest_page = 100;
    TextPage page = *state.page;
    Panel panel{std::exchange(page.title, ""), {}};
    int least_height = 0;
    if (page.kind == TextPage::Kind::searchable_list) {
        const std::vector<std::string> words = split_words(to_lower(state.editor.short_text()));
        std::erase_if(page.entries,
                      [&](const TextPageEntry& entry) { return !has_all_words(entry, words); });
        if (page.entries.empty())
            page.entries.push_back({"", "No command has these words."});
        panel.note = "type to search";
        least_height = state.size.rows;
    }
    int width = width_of(panel.title) + 6;
    for (const TextPageEntry& entry : page.entries)
        width = std::max(width, width_of(entry.term + entry.text.written()) + 24);
    panel.widgets = {page};
    if (page.kind == TextPage::Kind::help)
        panel.widgets.insert(panel.widgets.end(), {Prose{}, keys_page(state.scene)});
    draw_window(frame, state, panel,
                page.kind == TextPage::Kind::plain ? std::min(width, widest_page) : widest_page,
                least_height);
    frame.hotspots.insert(frame.hotspots.begin(), {body_of(state.size), click::ClosePage{}});
}

} // namespace heatmate::views
