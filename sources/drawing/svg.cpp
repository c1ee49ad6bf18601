#include "core/text.hpp"
#include "drawing/formats.hpp"

#include <cmath>

namespace heatmate::drawing {

namespace {

std::string svg_number(float value) {
    return with_decimals(value, std::lround(value * 10) % 10 == 0 ? 0 : 1);
}

std::string svg_point(Point point) {
    return svg_number(point.x) + " " + svg_number(point.y);
}

std::string svg_paint(const std::string& attribute, Paint paint) {
    if (paint.opacity == 0)
        return " " + attribute + "=\"none\"";
    std::string color = "#";
    for (const std::uint8_t channel : {paint.color.red, paint.color.green, paint.color.blue})
        for (const int digit : {channel / 16, channel % 16})
            color += std::string_view("0123456789abcdef")[digit];
    return " " + attribute + "=\"" + color + "\"" +
           (paint.opacity < 1
                ? " " + attribute + "-opacity=\"" + with_decimals(paint.opacity, 2) + "\""
                : "");
}

std::string svg_path_data(const Path& path) {
    const std::vector<Point>& points = path.points;
    std::string data = "M" + svg_point(points.front());
    for (std::size_t index = 0; index + 3 < points.size(); index += 3) {
        const bool is_straight =
            points[index] == points[index + 1] && points[index + 2] == points[index + 3];
        data += is_straight
                    ? "L"
                    : "C" + svg_point(points[index + 1]) + " " + svg_point(points[index + 2]) + " ";
        data += svg_point(points[index + 3]);
    }
    return data + (path.is_closed ? "Z" : "");
}

} // namespace

std::string svg_of(std::span<const Shape> shapes, Point size) {
    std::string text = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )" +
                       svg_point(size) + "\" width=\"" + svg_number(size.x / 2) + "\" height=\"" +
                       svg_number(size.y / 2) +
                       "\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n";
    for (const Shape& shape : shapes) {
        // Two smoothed edges that meet would let the page shine through between the squares.
        const bool is_block = shape.outline.opacity == 0 && shape.fill.opacity == 1 &&
                              shape.path == Path::rectangle(shape.bounds());
        text += "<path d=\"" + svg_path_data(shape.path) + "\"" + svg_paint("fill", shape.fill);
        if (shape.outline.opacity > 0)
            text += svg_paint("stroke", shape.outline) + " stroke-width=\"" +
                    svg_number(shape.outline_width) + "\"";
        text += is_block ? " shape-rendering=\"crispEdges\"/>\n" : "/>\n";
    }
    return text + "</svg>\n";
}

} // namespace heatmate::drawing
