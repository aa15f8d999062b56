// Written by hand because cairo's SVG turns text into outlines.
#include <cmath>

#include <fmt/format.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/plan/detail/drawing.hpp"
#include "edgewise/store/detail/base64.hpp"

namespace edgewise::plan {
namespace {

/// To two places, with no zeros at the end. Paths have tens of thousands, so it is done by hand.
void append_number(std::string& text, double value) {
    const long long hundredths = std::llround(std::abs(value) * 100);
    if (value < 0 && hundredths > 0) text += '-';
    const fmt::format_int whole(hundredths / 100);
    text.append(whole.data(), whole.size());
    if (hundredths % 100 == 0) return;
    text += '.';
    text += static_cast<char>('0' + hundredths / 10 % 10);
    if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
}

std::string svg_number(double value) {
    std::string text;
    append_number(text, value);
    return text;
}

std::string xml_escaped(std::string_view text) {
    constexpr std::string_view special = "&<>'\"";
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&apos;", "&quot;"};
    std::string escaped;
    for (const char byte : text) {
        const std::size_t index = special.find(byte);
        escaped += index < special.size() ? entities[index] : std::string(1, byte);
    }
    return escaped;
}

std::string color_attributes(std::string_view name, Color color) {
    if (color.a == 0) return fmt::format(R"( {}="none")", name);
    std::string text = fmt::format(R"( {}="{}")", name, to_string(color.with_alpha(255)));
    if (color.a < 255)
        text += fmt::format(R"( {}-opacity="{}")", name, svg_number(color.a / 255.0));
    return text;
}

/// CSS wants quotes round a name unless it is plain words, and none round "serif".
std::string css_font(const Drawing& drawing) {
    std::string list;
    for (const std::string& name : families_of(drawing.type.printable(drawing.style.font))) {
        const bool plain = std::ranges::all_of(name, [](char letter) {
            return letter == ' ' || letter == '-' || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
        });
        list += fmt::format("{0}{1}{2}{1}", list.empty() ? "" : ", ", plain ? "" : "\"", name);
    }
    return xml_escaped(list);
}

std::string path_data(const Shape& shape) {
    std::string text;
    const Point* at = shape.points.data();
    for (const Shape::Verb verb : shape.verbs) {
        text += static_cast<char>(verb);
        for (int i = 0; i < Shape::points_of(verb); ++i, ++at) {
            if (i > 0) text += ' ';
            append_number(text, at->x);
            text += ' ';
            append_number(text, at->y);
        }
    }
    return text;
}

/// Named after its shape, so that several pictures can share a web page.
std::string element(const Clip& clip) {
    const std::string data = path_data(clip.shape);
    return fmt::format(
        "<clipPath id=\"c{0:x}\"><path d=\"{1}\"/></clipPath>\n"
        "<g clip-path=\"url(#c{0:x})\">\n",
        seed_from_text(data), data);
}

std::string element(const EndClip& /*end*/) {
    return "</g>\n";
}

std::string element(const Figure& figure) {
    std::string text = "<path d=\"" + path_data(figure.shape);
    const Paint& paint = figure.paint;
    text += '"' + color_attributes("fill", paint.fill.color);
    if (paint.line.color.a > 0) {
        constexpr std::array ends{"", R"( stroke-linecap="round" stroke-linejoin="round")",
                                  R"( stroke-linecap="square")"};
        text += color_attributes("stroke", paint.line.color);
        text += fmt::format(R"( stroke-width="{}"{})", svg_number(paint.width),
                            ends[static_cast<int>(paint.ends)]);
        if (paint.dash > 0)
            text += fmt::format(R"( stroke-dasharray="{}")", svg_number(paint.dash));
    }
    return text + "/>\n";
}

std::string element(const Label& label) {
    std::string more = color_attributes("fill", label.ink.color);
    if (label.halo.color.a > 0) {
        more += fmt::format(R"({} stroke-width="{}" stroke-linejoin="round" paint-order="stroke")",
                            color_attributes("stroke", label.halo.color),
                            svg_number(label.halo_width()));
    }
    if (label.turn != 0) {
        more += fmt::format(" transform=\"rotate({} {} {})\"", label.turn, svg_number(label.at.x),
                            svg_number(label.at.y));
    }
    return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}{}{}>{}</text>\n",
                       svg_number(label.at.x), svg_number(label.baseline()), svg_number(label.size),
                       label.centred ? R"( text-anchor="middle")" : "",
                       label.bold ? R"( font-weight="bold")" : "", more, xml_escaped(label.text));
}

Result<std::string> element(const Picture& picture) {
    const Point size = picture.high - picture.low;
    return encode_picture(picture.pixels, PictureKind::jpeg).map([&](const std::string& bytes) {
        return fmt::format(
            R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none")"
            " href=\"data:{};base64,{}\"/>\n",
            svg_number(picture.low.x), svg_number(picture.low.y), svg_number(size.x),
            svg_number(size.y), media_type(PictureKind::jpeg), detail::to_base64(bytes));
    });
}

/// All motions share one clock, which pauses at the start and the end, and then goes round again.
std::string animation(const Motion& motion, std::size_t ticks) {
    constexpr double ticks_a_second = 4;
    constexpr std::size_t pause = 4;
    const auto total = static_cast<double>(ticks + 2 * pause);
    const std::vector<Point>& shifts = motion.shifts;
    const auto text_of = [](Point shift) {
        return svg_number(shift.x) + " " + svg_number(shift.y);
    };
    std::string times = "0";
    std::string values = text_of(shifts.front());
    for (std::size_t tick = 0; tick < shifts.size(); ++tick) {
        // A straight run needs only its ends.
        if (tick > 0 && tick + 1 < shifts.size() &&
            shifts[tick] - shifts[tick - 1] == shifts[tick + 1] - shifts[tick]) {
            continue;
        }
        times += fmt::format(";{:.6f}", static_cast<double>(pause + tick) / total);
        values += fmt::format(";{}", text_of(shifts[tick]));
    }
    return fmt::format(R"(<animateTransform attributeName="transform" type="translate" dur="{}s")"
                       " repeatCount=\"indefinite\" keyTimes=\"{};1\" values=\"{};{}\"/>\n",
                       svg_number(total / ticks_a_second), times, values, text_of(shifts.back()));
}

}  // namespace

Result<std::string> to_svg(const Drawing& drawing) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        " font-family=\"{2}\" style=\"font-variant-numeric:lining-nums\">\n<rect width=\"{0}\" "
        "height=\"{1}\"{3}/>\n",
        drawing.size.w, drawing.size.h, css_font(drawing), color_attributes("fill", drawing.paper));
    std::size_t ticks = 0;
    for (const Motion& motion : drawing.motions) ticks = std::max(ticks, motion.shifts.size());
    auto motion = drawing.motions.begin();
    for (std::size_t index = 0; index < drawing.parts.size(); ++index) {
        const auto text =
            std::visit([](const auto& held) { return Result<std::string>(element(held)); },
                       drawing.parts[index]);
        if (!text) return fail(text.error());
        const bool moves = motion != drawing.motions.end() && index >= motion->first_part;
        if (moves && index == motion->first_part) svg += "<g>" + animation(*motion, ticks);
        svg += *text;
        if (moves && index + 1 == motion->end_part) {
            svg += "</g>\n";
            ++motion;
        }
    }
    return svg + "</svg>\n";
}

}  // namespace edgewise::plan
