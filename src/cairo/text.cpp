#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cairo/cairo.hpp"

namespace edgewise::plan {
namespace {

/// Large, so that Pango's rounding does not count.
constexpr double measuring_size = 64;

Owned<PangoContext, g_object_unref> unhinted_context(bool whole_pixels) {
    Owned<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), whole_pixels ? TRUE : FALSE);
    return context;
}

}  // namespace

TextLayout lay_out_text(const std::string& text, double size, Face face, bool whole_pixels) {
    TextLayout layout(pango_layout_new(unhinted_context(whole_pixels).get()));
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_new());
    const std::string families =
        cairo_back_end().printable(fmt::to_string(fmt::join(families_of(face.font), ",")));
    pango_font_description_set_family(font.get(), families.c_str());
    pango_font_description_set_weight(font.get(),
                                      face.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font.get());
    // Numbers as tall as capitals, which sit in the middle of a ring.
    const Owned<PangoAttrList, pango_attr_list_unref> features(pango_attr_list_new());
    pango_attr_list_insert(features.get(), pango_attr_font_features_new("lnum"));
    pango_layout_set_attributes(layout.get(), features.get());
    pango_layout_set_text(layout.get(), cairo_back_end().printable(text).c_str(), -1);
    return layout;
}

double CairoBackEnd::width(const std::string& text, Face face) const {
    int width = 0;
    pango_layout_get_size(lay_out_text(text, measuring_size, face).get(), &width, nullptr);
    return pango_units_to_double(width) / measuring_size;
}

std::vector<std::string> CairoBackEnd::wrap(const std::string& text, double width,
                                            Face face) const {
    const TextLayout layout = lay_out_text(text, measuring_size, face);
    pango_layout_set_width(layout.get(), pango_units_from_double(width * measuring_size));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    const char* all = pango_layout_get_text(layout.get());
    std::vector<std::string> lines;
    for (const GSList* at = pango_layout_get_lines_readonly(layout.get()); at != nullptr;
         at = at->next) {
        const auto* line = static_cast<const PangoLayoutLine*>(at->data);
        lines.emplace_back(all + line->start_index, line->length);
    }
    return lines;
}

std::string CairoBackEnd::initials(const std::string& text) const {
    std::array<char, 16> letters{};
    const int length =
        g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(text.c_str())), letters.data());
    if (!text.empty()) g_utf8_strncpy(&letters[length], g_utf8_next_char(text.c_str()), 1);
    return letters.data();
}

std::string CairoBackEnd::as_utf8(const std::string& bytes) const {
    return Owned<char, g_free>(g_utf8_make_valid(bytes.data(), std::ssize(bytes))).get();
}

}  // namespace edgewise::plan
