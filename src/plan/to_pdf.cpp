#include <cairo-pdf.h>

#include "plan/cairo.hpp"

namespace edgewise::plan {

PdfWriter::PdfWriter(const std::string& title) {
    const auto append = [](void* bytes, const unsigned char* data, unsigned int length) {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    };
    surface_.reset(cairo_pdf_surface_create_for_stream(append, &bytes_, 1, 1));
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                   printable(title).c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Edgewise");
}

Status PdfWriter::add(const Drawing& page, Point size) {
    cairo_pdf_surface_set_size(surface_.get(), size.x / pixels_per_point,
                               size.y / pixels_per_point);
    return paint(page, surface_.get(), 1 / pixels_per_point).map([&] {
        cairo_surface_show_page(surface_.get());
    });
}

Result<std::string> PdfWriter::finish() {
    cairo_surface_finish(surface_.get());
    return cairo_outcome(cairo_surface_status(surface_.get())).map([&] {
        return std::move(bytes_);
    });
}

}  // namespace edgewise::plan
