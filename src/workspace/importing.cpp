#include "edgewise/workspace/detail/importing.hpp"

#include <fmt/core.h>

#include "edgewise/formats/convert.hpp"
#include "edgewise/workspace/detail/record_form.hpp"

namespace edgewise::workspace {

std::string filter_of(std::string_view title, const std::vector<std::string_view>& endings) {
    std::string patterns;
    for (const std::string_view ending : endings)
        patterns += fmt::format("{}*{}", patterns.empty() ? "" : " ", ending);
    return fmt::format("{} ({})", title, patterns);
}

Names open_filters() {
    Names filters{""};
    std::vector<std::string_view> endings;
    for (const FormatInfo& format : known_formats()) {
        filters.push_back(filter_of(format.title, format.endings));
        for (const std::string_view ending : format.endings) {
            if (std::ranges::count(endings, ending) == 0) endings.push_back(ending);
        }
    }
    filters.front() = filter_of("All maps", endings);
    filters.emplace_back("All files (*)");
    return filters;
}

Fields import_fields(ImportOptions& options) {
    Names titles{"Told by its content"};
    int chosen = 0;
    for (const FormatInfo& known : known_formats()) {
        if (known.name == options.format) chosen = static_cast<int>(titles.size());
        titles.emplace_back(known.title);
    }
    Fields form{choice("Format", titles, chosen, [&options](int answer) {
        options.format = answer == 0 ? "" : known_formats()[answer - 1].name;
        return Status{};
    })};
    // A record inside the options holds those of one format, and gets a heading.
    detail::for_each_field(options, [&]<class T>(const detail::About& about, T& value) {
        if (about.program_only) return;
        if constexpr (detail::Record<T>) form.push_back(heading(caption_of(about.name)));
        append(form, named(about.name, about.help, rows_for(about, value)));
    });
    return form;
}

}  // namespace edgewise::workspace
