#include "workspace/exporting.hpp"

#include "edgewise/media/backdrop.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/store/files.hpp"
#include "workspace/importing.hpp"

namespace edgewise::editor {
namespace {

struct Drawn {
    const Level& level;
    const Biome& biome;
    PlanOptions plan;
    PrintOptions print;
};

struct Target {
    FormatInfo format;
    /// For a picture, in place of a format's writer.
    Result<std::string> (*draw)(const Drawn&) = nullptr;
};

Result<std::string> as_png(const Image& image) {
    return encode_picture(image);
}

std::vector<Target> export_targets() {
    std::vector<Target> targets{
        {{"", "Plan as PNG", {".png"}},
         [](const Drawn& drawn) { return draw_plan(drawn.level, drawn.plan).and_then(as_png); }},
        {{"", "Plan as SVG", {".svg"}},
         [](const Drawn& drawn) { return draw_plan_svg(drawn.level, drawn.plan); }},
        {{"", "Plan as PDF, to print", {".pdf"}},
         [](const Drawn& drawn) { return print_pdf(drawn.level, drawn.plan, drawn.print); }},
        {{"", "Tile art as PNG", {".png"}}, [](const Drawn& drawn) {
             return draw_tiles(drawn.level, drawn.biome, {.cell = drawn.plan.cell})
                 .and_then(as_png);
         }}};
    for (const FormatInfo& format : known_formats()) {
        if (format.writable) targets.push_back({format});
    }
    return targets;
}

}  // namespace

Fields Exporting::fields(const Workspace& work) {
    const std::vector<Target> targets = export_targets();
    Names titles;
    for (const Target& target : targets) titles.emplace_back(target.format.title);
    const Target& target = targets[format_];
    Fields fields{choice_of("Format", format_, titles)};
    if (ending() == ".pdf") {
        append(fields, {choice_of("Paper", print_.paper, {"A4", "Letter"}),
                        choice_of("A tile is", print_.square, {"1 inch", "25 mm"}),
                        flag_of("Fit on one page", print_.one_page)});
    } else {
        fields.push_back(
            number_of("Pixels a tile", cell_, 0, 1024).with_tip("For a format that has a picture"));
        fields.back().text = "Automatic";
    }
    if (target.format.name == "foundry") {
        fields.push_back(
            text_of("Picture folder", picture_prefix_)
                .with_tip("Where Foundry's server will find the picture: worlds/crypt"));
    }
    if (work.editor.dungeon().levels.size() > 1 && target.draw == nullptr) {
        fields.push_back(choice_of("Levels", one_level_, {"All", "Only this one"}));
    }
    fields.push_back(
        flag_of("For players", for_players_).with_tip("No notes, monsters, traps or secrets"));
    return fields;
}

std::string Exporting::ending() const {
    return std::string(export_targets()[format_].format.endings.front());
}

std::string Exporting::filter() const {
    const FormatInfo format = export_targets()[format_].format;
    return filter_of(format.title, format.endings);
}

Result<Export> Exporting::write(const Workspace& work, const std::filesystem::path& path) const {
    const Target target = export_targets()[format_];
    const std::optional<int> cell = cell_ > 0 ? std::optional{cell_} : std::nullopt;
    Result<Dungeon> edition =
        for_players_ ? player_handout(work.editor.dungeon()) : work.editor.dungeon();
    if (!edition) return fail(edition.error());
    Dungeon& dungeon = *edition;
    if (target.draw != nullptr) {
        const Level& level = dungeon.levels[work.editor.level_index()];
        PlanOptions plan;
        plan.cell = cell;
        plan.title = level.details().name.empty() ? dungeon.name : level.details().name;
        plan.numbers = !for_players_;
        return target.draw({level, work.biome(), plan, print_})
            .and_then([&](const std::string& bytes) { return write_file(path, bytes); })
            .map([&] { return Export{{path}}; });
    }

    const Result<int> dropped =
        one_level_ ? keep_only_level(dungeon, work.editor.level_index()) : 0;
    if (!dropped) return fail(dropped.error());
    ExportOptions options;
    options.format = target.format.name;
    options.biome = work.view.biome_file;
    options.cell = cell;
    if (options.format == "foundry") options.picture_prefix = picture_prefix_;
    Result<Export> written = export_file(dungeon, path, options);
    if (written && *dropped > 0)
        written->warnings.emplace_back("dropped the links to other levels");
    return written;
}

}  // namespace edgewise::editor
