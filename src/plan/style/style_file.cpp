// A style as JSON: the name of a built-in one to start from, and the fields that differ.
#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/store/detail/records.hpp"
#include "plan/style/built_in.hpp"

namespace edgewise {
namespace {

using detail::JsonNode;

constexpr std::string_view style_format = "edgewise-style";
constexpr std::size_t longest_style_file = 65536;
constexpr std::size_t longest_font = 200;

constexpr auto role_names = std::to_array<std::string_view>(
    {"paper",         "rock",        "hatching",    "floor",       "hallway",        "grid",
     "wall",          "shadow",      "memory",      "ink",         "soft_ink",       "blank",
     "stone",         "wood",        "pale_wood",   "glass",       "cloth",          "gold",
     "leaf",          "mud",         "water",       "chasm",       "flame",          "steel",
     "magic",         "start",       "danger",      "hero",        "route_1",        "route_2",
     "route_3",       "route_4",     "iron_key",    "brass_key",   "silver_key",     "gold_key",
     "other_key_1",   "other_key_2", "other_key_3", "other_key_4", "overgrown_zone", "flooded_zone",
     "scorched_zone", "other_zone"});
static_assert(role_names.size() == static_cast<std::size_t>(PlanRole::other_zone));

PlanRole role_at(std::size_t index) {
    return static_cast<PlanRole>(index + 1);
}

struct Measure {
    std::string_view name;
    double PlanStyle::* member;
    double least;
    double most;
};

/// Nothing reaches further than a tile from its cause, which is the margin of a page.
constexpr auto style_measures = std::to_array<Measure>({
    {"wall_width", &PlanStyle::wall_width, 0.01, 0.4},
    {"grid_width", &PlanStyle::grid_width, 0.005, 0.1},
    {"line_weight", &PlanStyle::line_weight, 0.25, 3},
    {"wobble", &PlanStyle::wobble, 0, 0.1},
    {"shadow", &PlanStyle::shadow, 0, 0.5},
    {"rock_depth", &PlanStyle::rock_depth, 0.2, 1},
    {"hatch_spacing", &PlanStyle::hatch_spacing, 0.06, 0.2},
    {"hatch_width", &PlanStyle::hatch_width, 0.005, 0.1},
    {"debris", &PlanStyle::debris, 0, 1},
    {"wash", &PlanStyle::wash, 0, 1},
});

/// Calls `visit(name, field, spellings)`.
void for_each_choice(auto& style, auto visit) {
    using Words = std::vector<std::string_view>;
    visit("symbols", style.symbols, Words{"plain", "drawn", "classic"});
    visit("rock", style.rock, Words{"none", "band", "hatched", "stippled", "solid"});
    visit("grid", style.grid, Words{"none", "lines", "dashes", "crosses"});
}

void read_colors(const JsonNode& node, PlanStyle& style) {
    for (const Property& each : node.object()) {
        const JsonNode color = node.at(each.value);
        const auto index = detail::find_name(role_names, each.name);
        if (!index) color.refuse("no such colour; expected " + detail::list_names(role_names));
        style[role_at(*index)] = color.color();
    }
}

PlanStyle style_from(const JsonNode& root) {
    detail::JsonFields given(root);
    if (const auto format = given.optional("format"); format && format->text() != style_format)
        format->refuse(fmt::format(R"(this is no style: expected "{}")", style_format));
    if (const auto version = given.optional("version"); version && version->whole(1) > 1)
        version->refuse("this style needs a later Edgewise", Error::Kind::newer_version);
    const auto base = given.optional("base");
    PlanStyle style = plan::built_in_style(base ? base->choice<std::size_t>(plan_style_names) : 0);

    for_each_choice(style, [&]<class Enum>(const char* name, Enum& field, const auto& words) {
        if (const auto node = given.optional(name)) field = node->choice<Enum>(words);
    });
    for (const Measure& measure : style_measures) {
        if (const auto node = given.optional(measure.name)) style.*measure.member = node->number();
    }
    style.frame = given.flag("frame", style.frame);
    if (const auto font = given.optional("font")) style.font = font->text();
    if (const auto colors = given.optional("colors")) read_colors(*colors, style);
    given.refuse_rest();
    detail::or_refuse(style.validate());
    return style;
}

Result<PlanStyle> parse_style(std::string_view text) {
    if (text.size() > longest_style_file) {
        return fail(Error::Kind::limit, fmt::format("a style of {} bytes is past the limit of {}",
                                                    text.size(), longest_style_file));
    }
    return detail::parse_json(text).and_then([](const Value& root) {
        return detail::catch_refusal([&] { return style_from(JsonNode(root)); });
    });
}

bool is_style_text(std::string_view source) {
    const std::size_t first = source.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && source[first] == '{';
}

Status bad_style_field(std::string_view name, std::string why) {
    return fail(Error::Kind::invalid, std::move(why), fmt::format("/{}", name));
}

}  // namespace

Status PlanStyle::validate() const {
    for (const auto& [name, member, least, most] : style_measures) {
        if (this->*member >= least && this->*member <= most) continue;
        return bad_style_field(name, fmt::format("expected a number from {} to {}, not {}", least,
                                                 most, this->*member));
    }
    const auto is_odd = [](unsigned char byte) { return byte < ' ' || byte == '\\'; };
    if (font.find_first_not_of(" ,'\"") == std::string::npos || font.size() > longest_font ||
        std::ranges::any_of(font, is_odd)) {
        return bad_style_field("font", fmt::format("expected names of fonts with commas between "
                                                   "them, in at most {} bytes",
                                                   longest_font));
    }
    return {};
}

Result<PlanStyle> plan_style(std::string_view name_or_text) {
    if (is_style_text(name_or_text)) return parse_style(name_or_text);
    if (const auto index = detail::find_name(plan_style_names, name_or_text))
        return plan::built_in_style(*index);
    return fail(
        Error::Kind::invalid,
        fmt::format(
            R"(no style of plan is called "{}"; expected a style file, or {} (game art is the style tiles))",
            name_or_text, detail::list_names(plan_style_names)));
}

Result<PlanStyle> read_plan_style(const FileSource& files, std::string_view source) {
    if (is_style_text(source) || detail::find_name(plan_style_names, source))
        return plan_style(source);
    const std::filesystem::path path(source);
    const bool is_word = !path.has_extension() && !path.has_parent_path();
    if (is_word && files.kind_of(path) == FileSource::Kind::absent) return plan_style(source);
    return files.read(path).and_then(parse_style).map_error(InFile{path});
}

Result<std::string> write_plan_style(const PlanStyle& style) {
    detail::RecordWriter writer;
    constexpr auto in_lines = detail::JsonWriter::Shape::tall;
    writer.json.open_object(in_lines);
    writer.field("format", std::string(style_format));
    writer.field("version", 1);
    for_each_choice(style, [&](const char* name, auto field, const auto& words) {
        writer.field(name, std::string(words.at(static_cast<std::size_t>(field))));
    });
    for (const Measure& measure : style_measures) writer.field(measure.name, style.*measure.member);
    writer.field("frame", style.frame);
    writer.field("font", style.font);
    writer.json.key("colors");
    writer.json.open_object(in_lines);
    for (std::size_t i = 0; i < role_names.size(); ++i)
        writer.field(role_names[i], style[role_at(i)]);
    writer.json.close();
    writer.json.close();
    return writer.json.finish();
}

}  // namespace edgewise
