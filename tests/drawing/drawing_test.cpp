#include "core/random.hpp"
#include "core/text.hpp"
#include "drawing/board.hpp"
#include "drawing/formats.hpp"
#include "drawing/pieces.hpp"
#include "support/catch.hpp"
#include "support/image_decoders.hpp"

#include <cmath>
#include <numbers>

namespace heatmate::drawing {

namespace {

constexpr Paint white_paint = solid({255, 255, 255});

/// How many pixels' worth of a black image a white shape covers.
double area_of(const Shape& shape) {
    const Shapes shapes{{Path::rectangle({{}, {100, 100}}), solid({})}, shape};
    double area = 0;
    for (const auto& pixel : rasterize(shapes, {}, 1, {100, 100}).pixels)
        area += pixel.value().red / 255.0;
    return area;
}

TEST_CASE("Smooth edges cover as much as the shape does") {
    CHECK(area_of({Path::rectangle({{10, 10}, {30, 50}}), white_paint}) == 800);
    CHECK(std::abs(area_of({Path::circle({50.3F, 49.6F}, 30), white_paint}) -
                   900 * std::numbers::pi) < 15);
    CHECK(std::abs(area_of({Path::circle({50, 50}, 30), {}, white_paint, 4}) -
                   240 * std::numbers::pi) < 15);
    CHECK(std::abs(area_of({Path::polygon({{-100, 0}, {100, 100}, {-100, 100}}), white_paint}) -
                   2500) < 15);
}

TEST_CASE("Each piece stays inside its square, and differs from the others even at 24 pixels") {
    std::vector<Image> seen;
    for (const Color color : both_colors)
        for (const PieceKind kind : all_kinds) {
            for (const Shape& shape : shapes_of({color, kind})) {
                const auto [low, high] = shape.bounds();
                CHECK((low.x >= 0 && low.y >= 0 && high.x <= square_size && high.y <= square_size));
            }
            const Image image = rasterize(shapes_of({color, kind}), {}, 0.24F, {24, 24});
            for (const Image& other : seen) {
                int differing = 0;
                for (std::size_t index = 0; index < image.pixels.size(); ++index)
                    differing +=
                        image.pixels[index].has_value() != other.pixels[index].has_value() ||
                                std::abs(image.pixels[index].value_or(Rgb{}).red -
                                         other.pixels[index].value_or(Rgb{}).red) > 100
                            ? 1
                            : 0;
                CHECK(differing > 40);
            }
            seen.push_back(image);
        }
}

/// An image of runs and noise in a few or many colours, with some pixels transparent.
Image random_image(Random& random) {
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random.below(most - least + 1));
    };
    Image image{{between(1, 300), between(1, 70)}, {}};
    const int colors = between(1, 254);
    const int longest_run = between(0, 1) == 0 ? 2 : 700;
    while (std::ssize(image.pixels) < std::int64_t{image.size.width} * image.size.height) {
        const auto shade = static_cast<std::uint8_t>(between(0, colors));
        image.pixels.insert(
            image.pixels.end(), between(1, longest_run),
            shade == 0 ? std::nullopt
                       : std::optional(Rgb{shade, static_cast<std::uint8_t>(shade * 7), 200}));
    }
    image.pixels.resize(static_cast<std::size_t>(image.size.width) * image.size.height);
    return image;
}

TEST_CASE("Any image comes back from its PNG and from its sixels") {
    Random random(Seed{34});
    for (int round = 0; round < 30; ++round) {
        const Image image = random_image(random);
        CHECK(difference_between(decode_png(png_of(indexed(image))), image) == 0);
        CHECK(difference_between(decode_sixel(sixel_of(indexed(image))), image) <= 1);
    }
}

TEST_CASE("A PNG ends with the checksum that every PNG ends with") {
    CHECK(png_of(indexed({{1, 1}, {Rgb{}}})).ends_with("IEND\xAE\x42\x60\x82"));
}

TEST_CASE("Base64 is that of RFC 4648") {
    CHECK(to_base64("f") == "Zg==");
    CHECK(to_base64("fooba") == "Zm9vYmE=");
    CHECK(to_base64("foobar\xFF\xFF\xFE") == "Zm9vYmFy///+");
}

TEST_CASE("With sixteen colours a square still looks like itself") {
    const Image image = rasterize(shapes_of(BoardDiagram{.pieces = standard_setup().pieces}),
                                  {100, 700}, 0.5F, {50, 50});
    REQUIRE(indexed(image, 16).palette.size() == 16);
    CHECK(difference_between(decode_png(png_of(indexed(image, 16))), image) < 40);
}

/// A colour as it is seen without the red or the green cones (Viénot, Brettel and Mollon, 1999), in
/// CIELAB's lightness and yellow-blue, which are all that is then left.
Point as_seen(Rgb color, double red_share) {
    const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
    const double yellow = red_share * linear(color.red) + (1 - red_share) * linear(color.green);
    const double y = std::cbrt(0.9278 * yellow + 0.0722 * linear(color.blue));
    const double z = std::cbrt(0.1272 * yellow + 0.8728 * linear(color.blue));
    return {static_cast<float>(116 * y), static_cast<float>(200 * (y - z))};
}

double distance_without_red_or_green(Rgb one, Rgb other) {
    double least = 1000;
    for (const double red_share : {0.11238, 0.29275}) {
        const Point gap = as_seen(one, red_share) - as_seen(other, red_share);
        least = std::min<double>(least, std::hypot(gap.x, gap.y));
    }
    return least;
}

TEST_CASE("Every theme can be read with red-green colour blindness") {
    constexpr double plainly_different = 12;
    using enum SquareMark;
    const BoardTheme theme =
        GENERATE(BoardTheme::blue, BoardTheme::wood, BoardTheme::grey, BoardTheme::contrast);
    for (const auto [light, dark] : {picture_colors_of(theme), plain_colors_of(theme)}) {
        CAPTURE(theme, light.red);
        CHECK(distance_without_red_or_green(light, dark) > plainly_different);
        for (const Rgb square : {light, dark})
            for (const auto& [one, other] : {std::pair(none, last_move),
                                             {none, check},
                                             {none, selected},
                                             {none, wrong_move},
                                             {none, right_move},
                                             {wrong_move, right_move},
                                             {last_move, selected},
                                             {cold, mild},
                                             {mild, warm},
                                             {warm, hot}}) {
                CAPTURE(square.red, one, other);
                CHECK(distance_without_red_or_green(marked_color(square, one),
                                                    marked_color(square, other)) >
                      plainly_different);
            }
    }
    using Hue = ArrowOrCircle::Hue;
    for (const Hue one : {Hue::green, Hue::red, Hue::yellow, Hue::blue}) {
        CAPTURE(theme, one);
        CHECK(distance_without_red_or_green(color_of(one), picture_colors_of(theme).dark) >
              plainly_different);
        for (const Hue other : {Hue::green, Hue::red, Hue::yellow, Hue::blue})
            CHECK((one == other || distance_without_red_or_green(color_of(one), color_of(other)) >
                                       2 * plainly_different));
    }
}

} // namespace

} // namespace heatmate::drawing
