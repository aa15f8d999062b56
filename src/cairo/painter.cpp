#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "cairo/cairo.hpp"
#include "cairo/round_pen.hpp"
#include "edgewise/codecs/picture.hpp"

namespace edgewise::plan {
namespace {

class CairoPainter {
public:
    CairoPainter(const Drawing& drawing, cairo_surface_t* surface, double scale)
        : drawing_(drawing),
          cairo_(cairo_create(surface)),
          on_pixels_(cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE),
          scale_(scale) {
        cairo_scale(cairo_.get(), scale, scale);
        // A PDF keeps its curves. Cairo flattens each stroke only to learn how far it reaches.
        if (is_drawn_on_paper()) cairo_set_tolerance(cairo_.get(), 1);
    }

    void operator()(const Figure& figure) {
        cairo_t* cairo = cairo_.get();
        const Paint& paint = figure.paint;
        if (is_drawn_on_pixels() && RoundPen::suits(paint)) {
            if (use(paint.fill.color)) {
                trace(figure.shape);
                cairo_fill(cairo);
            }
            if (paint.line.color.a == 0) return;
            return pen_.stroke(figure.shape, paint.width, paint.line.color,
                               cairo_get_group_target(cairo));
        }
        trace(figure.shape, grain_for(paint));
        finish(paint);
    }

    /// Fills and strokes the path that cairo holds.
    void finish(const Paint& paint) const {
        cairo_t* cairo = cairo_.get();
        if (use(paint.fill.color)) cairo_fill_preserve(cairo);
        if (use(paint.line.color)) {
            constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND,
                                      CAIRO_LINE_CAP_SQUARE};
            const bool round = paint.ends == Paint::Ends::round;
            cairo_set_line_width(cairo, paint.width);
            cairo_set_line_cap(cairo, caps[static_cast<int>(paint.ends)]);
            cairo_set_line_join(cairo, round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
            cairo_set_dash(cairo, &paint.dash, paint.dash > 0 ? 1 : 0, 0);
            cairo_stroke_preserve(cairo);
        }
        cairo_new_path(cairo);
    }

    void operator()(const Label& label) const {
        const TextLayout layout =
            lay_out_text(label.text, label.size, {drawing_.style.font, label.bold},
                         is_drawn_on_pixels() && label.halo.color.a == 0);
        int width = 0;
        pango_layout_get_size(layout.get(), &width, nullptr);
        cairo_t* cairo = cairo_.get();
        const auto go_to_start = [&] {
            cairo_move_to(
                cairo, label.at.x - (label.centred ? pango_units_to_double(width) / 2 : 0),
                label.baseline() - pango_units_to_double(pango_layout_get_baseline(layout.get())));
        };
        cairo_save(cairo);
        if (label.turn != 0) {
            cairo_translate(cairo, label.at.x, label.at.y);
            cairo_rotate(cairo, label.turn * std::numbers::pi / 180);
            cairo_translate(cairo, -label.at.x, -label.at.y);
            pango_cairo_update_layout(cairo, layout.get());
        }
        const bool haloed = label.halo.color.a > 0;
        if (haloed) {
            go_to_start();
            pango_cairo_layout_path(cairo, layout.get());
            finish({.line = label.halo, .width = label.halo_width()});
        }
        go_to_start();
        use(label.ink.color);
        // Cairo would put each letter on a whole pixel, and so off its halo.
        if (on_pixels_ && haloed) {
            pango_cairo_layout_path(cairo, layout.get());
            cairo_fill(cairo);
        } else {
            pango_cairo_show_layout(cairo, layout.get());
        }
        cairo_new_path(cairo);
        cairo_restore(cairo);
    }

    void operator()(const Picture& picture) const {
        const auto [width, height] = picture.pixels.size();
        const Surface source(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
        auto* pixels = reinterpret_cast<Color*>(cairo_image_surface_get_data(source.get()));
        if (pixels != nullptr) {
            std::transform(picture.pixels.data(),
                           picture.pixels.data() + picture.pixels.box().area(), pixels,
                           [&](Color color) { return on_pixels_ ? color : red_for_blue(color); });
            cairo_surface_mark_dirty(source.get());
        }
        if (!on_pixels_) attach_jpeg(picture.pixels, source.get());

        cairo_t* cairo = cairo_.get();
        const Point size = picture.high - picture.low;
        cairo_save(cairo);
        cairo_translate(cairo, picture.low.x, picture.low.y);
        cairo_scale(cairo, size.x / width, size.y / height);
        cairo_set_source_surface(cairo, source.get(), 0, 0);
        cairo_paint(cairo);
        cairo_restore(cairo);
    }

    /// On pixels a clip would be worked out again for every figure, so they are drawn on a layer
    /// that is cut out once.
    void operator()(const Clip& clip) const {
        if (on_pixels_) return cairo_push_group(cairo_.get());
        cairo_save(cairo_.get());
        trace(clip.shape);
        cairo_clip(cairo_.get());
    }

    void operator()(const EndClip& end) const {
        if (!on_pixels_) return cairo_restore(cairo_.get());
        cairo_pop_group_to_source(cairo_.get());
        trace(std::get<Clip>(drawing_.parts[end.clip]).shape);
        cairo_fill(cairo_.get());
    }

    cairo_status_t status() const { return cairo_status(cairo_.get()); }

private:
    /// The plain plan keeps cairo's own strokes and spacing, and so its pixels.
    bool is_drawn_on_pixels() const {
        return on_pixels_ && drawing_.style.symbols != PlanStyle::Symbols::plain;
    }

    bool is_drawn_on_paper() const {
        return !on_pixels_ && drawing_.style.symbols != PlanStyle::Symbols::plain;
    }

    /// A PDF spells out each number, so the ends of strokes go to a half or a quarter of a point,
    /// if that is well within their own width. 0 leaves them where they are.
    double grain_for(const Paint& paint) const {
        if (!is_drawn_on_paper() || paint.fill.color.a > 0 || paint.ends != Paint::Ends::round)
            return 0;
        const double points = paint.width * scale_;
        return (points >= 1 ? 0.5 : 0.25) / scale_;
    }

    static Color red_for_blue(Color color) { return {color.b, color.g, color.r, color.a}; }

    /// A PDF takes it in place of the pixels, at a tenth of their size.
    static void attach_jpeg(const Image& image, cairo_surface_t* surface) {
        Result<std::string> packed = encode_picture(image, PictureKind::jpeg);
        if (!packed) return;
        auto* bytes = new std::string(std::move(*packed));
        const auto release = [](void* held) { delete static_cast<std::string*>(held); };
        if (cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG,
                                        reinterpret_cast<const unsigned char*>(bytes->data()),
                                        bytes->size(), release, bytes) != CAIRO_STATUS_SUCCESS) {
            release(bytes);
        }
    }

    /// Red and blue change places, so that cairo's pixels come out in the order of an Image.
    bool use(Color color) const {
        if (on_pixels_) color = red_for_blue(color);
        cairo_set_source_rgba(cairo_.get(), color.r / 255.0, color.g / 255.0, color.b / 255.0,
                              color.a / 255.0);
        return color.a > 0;
    }

    void trace(const Shape& shape, double grain = 0) const {
        cairo_t* cairo = cairo_.get();
        const Point* at = shape.points.data();
        if (std::ranges::count(shape.verbs, Shape::Verb::curve) > 0) grain = 0;
        const auto near = [&](double place) {
            return grain > 0 ? std::round(place / grain) * grain : place;
        };
        for (const Shape::Verb verb : shape.verbs) {
            switch (verb) {
                case Shape::Verb::move: cairo_move_to(cairo, near(at->x), near(at->y)); break;
                case Shape::Verb::line: cairo_line_to(cairo, near(at->x), near(at->y)); break;
                case Shape::Verb::curve:
                    cairo_curve_to(cairo, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
                    break;
                case Shape::Verb::close: cairo_close_path(cairo); break;
            }
            at += Shape::points_of(verb);
        }
    }

    const Drawing& drawing_;
    Owned<cairo_t, cairo_destroy> cairo_;
    bool on_pixels_;
    double scale_;
    RoundPen pen_;
};

}  // namespace

const detail::PlanBackEnd& cairo_back_end() {
    static const CairoBackEnd back_end;
    return back_end;
}

Status cairo_outcome(cairo_status_t status) {
    if (status == CAIRO_STATUS_SUCCESS) return {};
    return fail(Error::Kind::io, fmt::format("cannot draw: {}", cairo_status_to_string(status)));
}

Status paint(const Drawing& drawing, cairo_surface_t* surface, double scale) {
    CairoPainter painter(drawing, surface, scale);
    for (const auto& part : drawing.parts) std::visit(painter, part);
    return cairo_outcome(painter.status());
}

}  // namespace edgewise::plan
