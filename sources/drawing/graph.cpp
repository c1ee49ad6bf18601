#include "drawing/graph.hpp"

namespace heatmate::drawing {

Shapes graph_shapes(const std::vector<GraphPoint>& points, Point size) {
    constexpr Paint grey = solid({130, 130, 130});
    constexpr float dot_radius = 9;
    const auto place_of = [&](std::size_t index) {
        return Point{size.x * static_cast<float>(index) / static_cast<float>(points.size() - 1),
                     size.y * static_cast<float>(1 - points[index].chances)};
    };
    std::vector<Point> corners{size, {0, size.y}};
    for (std::size_t index = 0; index < points.size(); ++index)
        corners.push_back(place_of(index));
    Shapes shapes{{Path::rectangle({{}, size}), solid({90, 90, 96})},
                  {Path::polygon(corners), solid({244, 244, 240})},
                  {Path::rectangle({{}, {size.x, size.y / 2}}), {}, grey, 2},
                  {Path::rectangle({{}, size}), {}, grey, 4}};
    for (std::size_t index = 0; index < points.size(); ++index)
        if (const auto color = points[index].dot) {
            const Point place = place_of(index);
            shapes.push_back({Path::circle({std::clamp(place.x, dot_radius, size.x - dot_radius),
                                            std::clamp(place.y, dot_radius, size.y - dot_radius)},
                                           dot_radius),
                              solid(*color), solid({255, 255, 255}), 2});
        }
    return shapes;
}

} // namespace heatmate::drawing
