#include "drawing/shape.hpp"

#include "core/text.hpp"

namespace heatmate::drawing {

Path Path::parse(std::string_view text) {
    Path path;
    const std::vector<std::string> words = split_words(text);
    std::size_t next = 0;
    const auto take_number = [&] {
        return static_cast<float>(parse_decimal(words.at(next++)).value());
    };
    const auto take_point = [&] { return Point{take_number(), take_number()}; };
    while (next < words.size()) {
        const std::string& command = words[next++];
        if (command == "M")
            path.points.push_back(take_point());
        else if (command == "L")
            path.line_to(take_point());
        else if (command == "C")
            path.points.insert(path.points.end(), {take_point(), take_point(), take_point()});
        else
            path.is_closed = true;
    }
    return path;
}

Path Path::polygon(const std::vector<Point>& corners) {
    Path path{{corners.front()}, true};
    for (std::size_t index = 1; index < corners.size(); ++index)
        path.line_to(corners[index]);
    return path;
}

Path Path::rectangle(const Bounds& bounds) {
    const auto [low, high] = bounds;
    return polygon({low, {high.x, low.y}, high, {low.x, high.y}});
}

Path Path::circle(Point centre, float radius) {
    // With its control points this far out, a cubic curve is nearly a quarter circle.
    constexpr float pull = 0.5523F;
    const Path half{{{0, -1}, {pull, -1}, {1, -pull}, {1, 0}, {1, pull}, {pull, 1}, {0, 1}}};
    return half.with_mirror_image(0).placed(centre, radius);
}

void Path::line_to(Point end) {
    const Point start = points.back();
    points.insert(points.end(), {start, end, end});
}

Path Path::with_mirror_image(float x) const {
    Path whole{points, true};
    for (auto point = points.rbegin() + 1; point != points.rend(); ++point)
        whole.points.push_back({2 * x - point->x, point->y});
    return whole;
}

Path Path::placed(Point origin, float scale) const {
    Path path = *this;
    for (Point& point : path.points)
        point = origin + point * scale;
    return path;
}

Bounds Shape::bounds() const {
    Bounds box{path.points.front(), path.points.front()};
    for (const Point point : path.points)
        box = box.joined_with({point, point});
    const Point margin{outline_width / 2, outline_width / 2};
    return {box.low - margin, box.high + margin};
}

} // namespace heatmate::drawing
