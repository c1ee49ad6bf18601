// Turns shapes into pixels.

#include "drawing/image.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::drawing {

namespace {

/// A path as straight lines, in pixels. Each curve is cut so finely that no corner shows.
std::vector<Point> flattened(const Path& path) {
    std::vector<Point> corners{path.points.front()};
    for (std::size_t index = 0; index + 3 < path.points.size(); index += 3) {
        const auto curve = std::span(path.points).subspan(index, 4);
        const auto distance = [&](std::size_t from) {
            return std::hypot(curve[from + 1].x - curve[from].x, curve[from + 1].y - curve[from].y);
        };
        const bool is_straight = curve[0] == curve[1] && curve[2] == curve[3];
        const int steps =
            is_straight
                ? 1
                : 2 + static_cast<int>(1.3F * std::sqrt(distance(0) + distance(1) + distance(2)));
        for (int step = 1; step <= steps; ++step) {
            const float done = static_cast<float>(step) / static_cast<float>(steps);
            const float left = 1 - done;
            corners.push_back(
                curve[0] * (left * left * left) + curve[1] * (3 * left * left * done) +
                curve[2] * (3 * left * done * done) + curve[3] * (done * done * done));
        }
    }
    if (path.is_closed)
        corners.push_back(corners.front());
    return corners;
}

/// How much of each pixel a shape covers, within the part of an image that the shape may touch.
class Coverage {
public:
    Coverage(const Bounds& bounds, PixelSize image)
        : left_(clamped(bounds.low.x - 1, image.width)),
          top_(clamped(bounds.low.y - 1, image.height)),
          right_(clamped(bounds.high.x + 2, image.width)),
          bottom_(clamped(bounds.high.y + 2, image.height)),
          shares_(static_cast<std::size_t>(right_ - left_ + 2) * (bottom_ - top_)) {}

    /// Covers the inside of a closed line. Each edge notes where the coverage changes in a row, and
    /// summing these changes from left to right gives the coverage.
    void fill(const std::vector<Point>& corners) {
        for (std::size_t index = 1; index < corners.size(); ++index)
            add_edge(corners[index - 1], corners[index]);
        for (int y = top_; y < bottom_; ++y) {
            float sum = 0;
            for (int x = left_; x < right_; ++x) {
                sum += at(x, y);
                at(x, y) = std::abs(sum);
            }
        }
    }

    /// Covers all that is within half a width of a line, which gives it round ends and corners.
    void stroke(const std::vector<Point>& corners, float width) {
        const float reach = width / 2 + 0.5F;
        for (std::size_t index = 1; index < corners.size(); ++index) {
            const Point start = corners[index - 1];
            const Point end = corners[index];
            const Point along = end - start;
            const float inverse = 1 / std::max(along.x * along.x + along.y * along.y, 1e-6F);
            const auto [low, high] = Bounds{start, start}.joined_with({end, end});
            const int first_x = std::max(clamped(low.x - reach + 0.5F, right_), left_);
            const int end_x = clamped(high.x + reach + 0.5F, right_);
            const int end_y = clamped(high.y + reach + 0.5F, bottom_);
            for (int y = std::max(clamped(low.y - reach + 0.5F, bottom_), top_); y < end_y; ++y)
                for (int x = first_x; x < end_x; ++x) {
                    const Point pixel =
                        Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - start;
                    const Point off =
                        pixel -
                        along * std::clamp((pixel.x * along.x + pixel.y * along.y) * inverse, 0.0F,
                                           1.0F);
                    if (const float squared = off.x * off.x + off.y * off.y;
                        squared < reach * reach && at(x, y) < 1)
                        at(x, y) = std::max(at(x, y), std::min(reach - std::sqrt(squared), width));
                }
        }
    }

    /// Paints what is covered. A few levels look as smooth as many, and need a smaller palette.
    void paint(Image& image, Paint paint) {
        constexpr float levels = 6;
        const auto weight_of_a_level = static_cast<int>(std::lround(paint.opacity * 256));
        for (int y = top_; y < bottom_; ++y)
            for (int x = left_; x < right_; ++x) {
                const auto level = static_cast<int>(std::min(at(x, y), 1.0F) * levels + 0.49F);
                if (level <= 0)
                    continue;
                const int weight = weight_of_a_level * level / static_cast<int>(levels);
                if (weight == 256) {
                    image.at(x, y) = paint.color;
                    continue;
                }
                const Rgb under = image.at(x, y).value_or(paint.color);
                const auto mixed = [weight](int old, int added) {
                    return static_cast<std::uint8_t>((old * (256 - weight) + added * weight) / 256);
                };
                image.at(x, y) = {mixed(under.red, paint.color.red),
                                  mixed(under.green, paint.color.green),
                                  mixed(under.blue, paint.color.blue)};
            }
    }

private:
    static int clamped(float value, int end) {
        return static_cast<int>(std::clamp(value, 0.0F, static_cast<float>(end)));
    }
    float& at(int x, int y) {
        return shares_[static_cast<std::size_t>(y - top_) * (right_ - left_ + 2) + x - left_];
    }

    /// An edge is sampled at several heights in each row of pixels.
    void add_edge(Point start, Point end) {
        constexpr int samples_in_a_row = 6;
        const float change = (start.y < end.y ? 1.0F : -1.0F) / samples_in_a_row;
        const auto sample_at = [&](float y) {
            return std::clamp(static_cast<int>(std::ceil(y * samples_in_a_row - 0.5F)),
                              top_ * samples_in_a_row, bottom_ * samples_in_a_row);
        };
        for (int sample = sample_at(std::min(start.y, end.y));
             sample < sample_at(std::max(start.y, end.y)); ++sample) {
            const float y = (static_cast<float>(sample) + 0.5F) / samples_in_a_row;
            const float x =
                std::clamp(start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y),
                           static_cast<float>(left_), static_cast<float>(right_));
            const auto column = static_cast<int>(x);
            const float past = x - static_cast<float>(column);
            at(column, sample / samples_in_a_row) += change * (1 - past);
            at(column + 1, sample / samples_in_a_row) += change * past;
        }
    }

    int left_;
    int top_;
    int right_;
    int bottom_;
    std::vector<float> shares_;
};

} // namespace

Image rasterize(std::span<const Shape> shapes, Point origin, float scale, PixelSize size) {
    Image image{
        size, std::vector<std::optional<Rgb>>(static_cast<std::size_t>(size.width) * size.height)};
    for (const Shape& drawn : shapes) {
        const Shape shape = drawn.placed(origin * -scale, scale);
        const std::vector<Point> corners = flattened(shape.path);
        if (shape.fill.opacity > 0) {
            Coverage inside(shape.bounds(), size);
            inside.fill(corners);
            inside.paint(image, shape.fill);
        }
        if (shape.outline.opacity > 0) {
            Coverage edge(shape.bounds(), size);
            edge.stroke(corners, shape.outline_width);
            edge.paint(image, shape.outline);
        }
    }
    return image;
}

} // namespace heatmate::drawing
