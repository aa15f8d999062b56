#include <memory>

#include <pango/pangocairo.h>

#include "media/plan/drawing.hpp"

namespace edgewise::plan {
namespace {

template <auto Release>
struct Releaser {
    void operator()(auto* held) const { Release(held); }
};

template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

class Painter {
public:
    explicit Painter(cairo_surface_t* surface) : cairo_(cairo_create(surface)) {}

    void operator()(const Figure& figure) const {
        cairo_t* cairo = cairo_.get();
        trace(figure.shape);
        const Paint& paint = figure.paint;
        if (use(paint.fill)) cairo_fill_preserve(cairo);
        if (use(paint.line)) {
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
        const Owned<PangoLayout, g_object_unref> layout(pango_cairo_create_layout(cairo_.get()));
        const Owned<PangoFontDescription, pango_font_description_free> font(
            pango_font_description_new());
        pango_font_description_set_family(font.get(), font_family);
        pango_font_description_set_weight(font.get(),
                                          label.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pango_font_description_set_absolute_size(font.get(), label.size * PANGO_SCALE);
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_set_text(layout.get(), label.text.c_str(), -1);

        int width = 0;
        pango_layout_get_size(layout.get(), &width, nullptr);
        cairo_move_to(
            cairo_.get(), label.at.x - (label.centred ? pango_units_to_double(width) / 2 : 0),
            label.baseline() - pango_units_to_double(pango_layout_get_baseline(layout.get())));
        use(label.color);
        pango_cairo_show_layout(cairo_.get(), layout.get());
        cairo_new_path(cairo_.get());
    }

    cairo_status_t status() const { return cairo_status(cairo_.get()); }

private:
    /// Red and blue change places, so that cairo's pixels come out in the order of an Image.
    bool use(Color color) const {
        cairo_set_source_rgba(cairo_.get(), color.b / 255.0, color.g / 255.0, color.r / 255.0,
                              color.a / 255.0);
        return color.a > 0;
    }

    void trace(const Shape& shape) const {
        cairo_t* cairo = cairo_.get();
        const Point* at = shape.points.data();
        for (const Shape::Verb verb : shape.verbs) {
            switch (verb) {
                case Shape::Verb::move: cairo_move_to(cairo, at->x, at->y); break;
                case Shape::Verb::line: cairo_line_to(cairo, at->x, at->y); break;
                case Shape::Verb::curve:
                    cairo_curve_to(cairo, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
                    break;
                case Shape::Verb::close: cairo_close_path(cairo); break;
            }
            at += Shape::points_of(verb);
        }
    }

    Owned<cairo_t, cairo_destroy> cairo_;
};

}  // namespace

Result<Image> to_image(const Drawing& drawing) {
    Result<Image> image = Image::make(drawing.size, drawing.paper);
    if (!image) return image;
    // The paper is opaque, so it makes no difference that cairo multiplies alpha in.
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(image->data()), CAIRO_FORMAT_ARGB32, drawing.size.w,
        drawing.size.h, 4 * drawing.size.w));
    const Painter painter(surface.get());
    for (const auto& part : drawing.parts) std::visit(painter, part);
    cairo_surface_flush(surface.get());
    if (painter.status() == CAIRO_STATUS_SUCCESS) return image;
    return fail(Error::Kind::io,
                std::string("cannot draw: ") + cairo_status_to_string(painter.status()));
}

}  // namespace edgewise::plan
