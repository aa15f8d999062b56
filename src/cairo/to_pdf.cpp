#include <cairo-pdf.h>

#include "cairo/cairo.hpp"

namespace edgewise::plan {
namespace {

class CairoPdf : public PdfWriter {
public:
    explicit CairoPdf(const std::string& title) {
        const auto append = [](void* bytes, const unsigned char* data, unsigned int length) {
            static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
            return CAIRO_STATUS_SUCCESS;
        };
        surface_.reset(cairo_pdf_surface_create_for_stream(append, &bytes_, 1, 1));
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Edgewise");
        // Not the clock's, so that the same map gives the same bytes.
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                       "2000-01-01T00:00:00Z");
    }

    // The surface writes to this object's address.
    CairoPdf(const CairoPdf&) = delete;
    CairoPdf& operator=(const CairoPdf&) = delete;

    Status add(const Drawing& page, Point size) override {
        cairo_pdf_surface_set_size(surface_.get(), size.x / pixels_per_point,
                                   size.y / pixels_per_point);
        return paint(page, surface_.get(), 1 / pixels_per_point).map([&] {
            cairo_surface_show_page(surface_.get());
            ++pages_;
        });
    }

    void bookmark(const std::string& title, int depth) override {
        const std::string link = "page=" + std::to_string(pages_ + 1);
        const int id = cairo_pdf_surface_add_outline(
            surface_.get(), depth == 0 ? CAIRO_PDF_OUTLINE_ROOT : chapter_,
            cairo_back_end().printable(title).c_str(), link.c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
        if (depth == 0) chapter_ = id;
    }

    Result<std::string> finish() override {
        cairo_surface_finish(surface_.get());
        return cairo_outcome(cairo_surface_status(surface_.get())).map([&] {
            return std::move(bytes_);
        });
    }

private:
    std::string bytes_;
    Surface surface_;
    int pages_ = 0;
    int chapter_ = CAIRO_PDF_OUTLINE_ROOT;
};

}  // namespace

std::unique_ptr<PdfWriter> CairoBackEnd::new_pdf(const std::string& title) const {
    return std::make_unique<CairoPdf>(printable(title));
}

}  // namespace edgewise::plan
