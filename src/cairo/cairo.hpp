#pragma once

#include <memory>

#include <pango/pangocairo.h>

#include "edgewise/cairo/detail/back_end.hpp"

namespace edgewise::plan {

template <auto Release>
struct Releaser {
    void operator()(auto* held) const { Release(held); }
};

template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using TextLayout = Owned<PangoLayout, g_object_unref>;

/// Unhinted, so that it measures the same at every size and on every surface. With `whole_pixels`
/// each letter is instead a whole number wide, which spaces small type evenly in an image.
TextLayout lay_out_text(const std::string& text, double size, Face face, bool whole_pixels = false);

/// The surface is either a PDF, or the pixels of an Image.
[[nodiscard]] Status paint(const Drawing& drawing, cairo_surface_t* surface, double scale = 1);

[[nodiscard]] Status cairo_outcome(cairo_status_t status);

class CairoBackEnd : public detail::PlanBackEnd {
public:
    double width(const std::string& text, Face face) const override;
    std::vector<std::string> wrap(const std::string& text, double width, Face face) const override;
    std::string initials(const std::string& text) const override;
    std::string as_utf8(const std::string& bytes) const override;
    Result<Image> to_image(const Drawing& drawing) const override;
    std::unique_ptr<PdfWriter> new_pdf(const std::string& title) const override;
};

}  // namespace edgewise::plan
