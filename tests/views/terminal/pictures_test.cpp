#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/image_decoders.hpp"
#include "support/screen_fixture.hpp"
#include "views/fullscreen/layout.hpp"
#include "views/terminal/pictures.hpp"

#include <csignal>
#include <map>

namespace heatmate::views {

namespace {

constexpr drawing::PixelSize test_cell{6, 12};

/// A terminal that keeps the images that it is sent. Text wipes sixels, but not kitty's images.
class ImageTerminal {
public:
    /// Returns how many images the output had.
    int take(std::string_view output) {
        int images = 0;
        while (!output.empty()) {
            if (output.starts_with("\x1b[")) {
                const std::size_t end = output.find_first_of("Hm");
                if (const auto numbers = split(output.substr(2, end - 2), ';'); output[end] == 'H')
                    caret_ = {std::stoi(numbers[1]) - 1, std::stoi(numbers[0]) - 1};
                output.remove_prefix(end + 1);
            } else if (output.front() == '\x1b') {
                const std::string_view sequence = output.substr(0, output.find("\x1b\\") + 2);
                images += sequence[1] == 'P' ? take_sixel(sequence) : take_kitty(sequence);
                output.remove_prefix(sequence.size());
            } else {
                paste(sixels_, caret_, drawing::rasterize({}, {}, 1, test_cell));
                ++caret_.column;
                output.remove_prefix(1);
            }
        }
        return images;
    }

    drawing::Image pixels() const {
        drawing::Image all = sixels_;
        for (const auto& [id, placed] : kitty_images_)
            paste(all, placed.first, placed.second);
        return all;
    }

    static drawing::Image blank() {
        return drawing::rasterize({}, {}, 1, {80 * test_cell.width, 24 * test_cell.height});
    }

    static void paste(drawing::Image& onto, ScreenPoint at, drawing::Image image) {
        for (int y = 0; y < image.size.height; ++y)
            for (int x = 0; x < image.size.width; ++x)
                onto.at(at.column * test_cell.width + x, at.row * test_cell.height + y) =
                    image.at(x, y);
    }

private:
    int take_sixel(std::string_view sequence) {
        paste(sixels_, caret_, decode_sixel(sequence));
        return 1;
    }

    int take_kitty(std::string_view sequence) {
        const std::vector<std::string> parts = split(sequence.substr(3, sequence.size() - 5), ';');
        for (const std::string& key : split(parts[0], ','))
            id_ = key.starts_with("i=") ? key : id_;
        if (parts[0].starts_with("a=d")) {
            kitty_images_.erase(id_);
            return 0;
        }
        chunks_ += parts.at(1);
        if (parts[0].ends_with("m=1"))
            return 0;
        kitty_images_[id_] = {caret_, decode_png(from_base64(std::exchange(chunks_, "")))};
        return 1;
    }

    ScreenPoint caret_;
    drawing::Image sixels_ = blank();
    std::map<std::string, std::pair<ScreenPoint, drawing::Image>> kitty_images_;
    std::string id_;
    std::string chunks_;
};

/// Each picture of a frame painted in one piece, and cut to the cells that show it.
drawing::Image expected_pixels(const ScreenFrame& frame) {
    drawing::Image all = ImageTerminal::blank();
    for (std::size_t index = 0; index < frame.pictures.size(); ++index) {
        const auto& [box, width, height, shapes] = frame.pictures[index];
        drawing::Image whole =
            rasterize(shapes, {}, static_cast<float>(height * test_cell.height) / 100,
                      {box.width * test_cell.width, box.height * test_cell.height});
        for (int y = 0; y < whole.size.height; ++y)
            for (int x = 0; x < whole.size.width; ++x)
                if (frame.canvas
                        .at({box.corner.column + x / test_cell.width,
                             box.corner.row + y / test_cell.height})
                        .picture == index)
                    all.at(box.corner.column * test_cell.width + x,
                           box.corner.row * test_cell.height + y) = whole.at(x, y);
    }
    return all;
}

TEST_CASE(
    "A terminal's pixels are the drawing's after each change, and only what changed is sent") {
    const PictureFormat format{GENERATE(PictureProtocol::sixel, PictureProtocol::kitty), test_cell};
    ScreenFixture screen(
        plan_of("human", "human", game_of("", board_from("4k3/P7/8/8/8/8/4P3/4K1N1 w - - 0 1"))),
        {}, on_full_screen());
    screen.state().picture_cell = test_cell;
    ImageTerminal terminal;
    PictureWriter writer;
    Canvas shown(80, 24);
    const auto images_sent = [&] {
        screen.state().glide.reset();
        const ScreenFrame frame = screen.frame();
        const std::string text =
            changes_between(std::exchange(shown, frame.canvas), frame.canvas, ColorDepth::full);
        const int images =
            terminal.take(text + writer.update(frame.pictures, frame.canvas, format));
        // Rounding may put a pixel at an edge into the next of its six levels.
        CHECK(difference_between(terminal.pixels(), expected_pixels(frame)) < 50);
        return images;
    };
    CHECK(images_sent() == 64);
    CHECK(images_sent() == 0);
    screen.type("e4");
    CHECK(images_sent() == 2);
    screen.type("Ke7");
    CHECK(images_sent() == 4);
    for (const char* line : {"a7 a8", "q", "settings", "back", "help", "tab learn"}) {
        CAPTURE(line);
        screen.type(line);
        images_sent();
    }
    CHECK(difference_between(terminal.pixels(), ImageTerminal::blank()) == 0);
}

TEST_CASE("A move glides, forwards and back, but a jump through the game does not") {
    ScreenFixture screen(plan_of("human", "human", game_of("e4 d5")), {}, on_full_screen());
    screen.state().picture_cell = test_cell;
    screen.type("exd5");
    CHECK(screen.state().glide.value().victim == ColoredPiece{Color::black, PieceKind::pawn});
    screen.type("back");
    CHECK(screen.state().glide.value().move == Move{"d5"_sq, "e4"_sq});
    screen.type("start");
    CHECK_FALSE(screen.state().glide);
}

std::optional<PictureFormat> format_after(std::string_view replies,
                                          platform::WindowSize window = {}) {
    InputDecoder decoder;
    PictureSupport support;
    for (const char byte : replies)
        if (const auto input = decoder.feed(byte))
            support.take(std::get<TerminalReply>(*input));
    return support.format(window);
}

TEST_CASE("The terminal's replies choose the protocol") {
    CHECK(format_after("\x1b_Gi=1;OK\x1b\\\x1b[6;20;9t\x1b[?62;c") ==
          PictureFormat{PictureProtocol::kitty, {9, 20}});
    CHECK(format_after("\x1b[?1;0;16S\x1b[?63;1;2;4;6c", {80, 24, 800, 480}) ==
          PictureFormat{PictureProtocol::sixel, {10, 20}, 16});
    CHECK_FALSE(format_after("\x1b_Gi=1;ENOTSUPPORTED\x1b\\\x1b[6;20;9t\x1b[?64;1;44c"));
    // A VT132 is model 4, and has no sixel.
    CHECK_FALSE(format_after("\x1b[6;20;9t\x1b[?4;6c"));
    CHECK_FALSE(format_after("\x1b[?63;4c"));
    CHECK_FALSE(format_after("\x1b[6;9999;9999t\x1b[?63;4c"));
}

TEST_CASE("Inside tmux, and without colour, images must be asked for") {
    const auto wants = [](PieceLook look, const char* variable, const char* value) {
        platform::Environment environment{.variables = {{"TERM", "xterm"}},
                                          .output_is_terminal = true};
        environment.variables[variable] = value;
        return wants_pictures({.pieces = look}, environment);
    };
    CHECK(wants(PieceLook::automatic, "LANG", "C"));
    CHECK_FALSE(wants(PieceLook::blocks, "LANG", "C"));
    CHECK_FALSE(wants(PieceLook::automatic, "TMUX", "/socket"));
    CHECK_FALSE(wants(PieceLook::automatic, "TERM", "screen-256color"));
    CHECK_FALSE(wants(PieceLook::automatic, "NO_COLOR", "1"));
    CHECK(wants(PieceLook::image, "TMUX", "/socket"));
}

TEST_CASE("Without images an arrow is a trail of signs that point its way") {
    ScreenFixture screen(app::StudyOptions{}, {}, on_full_screen());
    screen.state().depth = ColorDepth::indexed;
    screen.state().has_unicode = true;
    screen.draw("a3"_sq, "c3"_sq);
    screen.draw("h6"_sq, "f4"_sq);
    CHECK_THAT(screen.text(), has("→→→→→→→→→→→") && has("↙") && !has("↗"));
}

} // namespace

} // namespace heatmate::views
