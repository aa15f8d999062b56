#pragma once

#include <memory>

#include <pango/pangocairo.h>

#include "plan/drawing.hpp"

namespace edgewise::plan {

template <auto Release>
struct Releaser {
    void operator()(auto* held) const { Release(held); }
};

template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using TextLayout = Owned<PangoLayout, g_object_unref>;

/// Unhinted, so that it measures the same at every size and on every surface.
TextLayout lay_out_text(const std::string& text, double size, bool bold);

/// The surface is either a PDF, or the pixels of an Image.
[[nodiscard]] Status paint(const Drawing& drawing, cairo_surface_t* surface, double scale = 1);

[[nodiscard]] Status cairo_outcome(cairo_status_t status);

/// Collects drawings as the pages of a PDF file.
class PdfWriter {
public:
    static constexpr double pixels_per_point = 2;

    explicit PdfWriter(const std::string& title);
    PdfWriter(const PdfWriter&) = delete;
    PdfWriter& operator=(const PdfWriter&) = delete;
    ~PdfWriter() = default;

    /// `size` is in the drawing's pixels, but need not be whole.
    [[nodiscard]] Status add(const Drawing& page, Point size);
    [[nodiscard]] Result<std::string> finish();

private:
    std::string bytes_;
    Surface surface_;
};

}  // namespace edgewise::plan
