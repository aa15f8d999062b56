#include "edgewise/formats/scenario.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/numbers.hpp"

namespace edgewise {
namespace {

Result<ScenarioQuery> read_query(const detail::Line& line) {
    std::vector<std::string_view> words = detail::split_words(line.text);
    const auto after_tab = [&](std::string_view word) {
        return word.data() != line.text.data() && *(word.data() - 1) == '\t';
    };
    if (words.size() < 9 || std::ranges::count_if(std::span(words).subspan(1), after_tab) > 8) {
        return fail(
            Error::Kind::syntax,
            fmt::format("expected 9 fields between tabs or spaces (bucket, map, width, height, "
                        "start x and y, goal x and y, length), found {}",
                        words.size()),
            line.place());
    }
    for (std::string_view& word : words) {  // A spreadsheet may quote every field.
        if (word.size() > 2 && word.front() == '"' && word.back() == '"')
            word = word.substr(1, word.size() - 2);
    }
    const auto not_a = [&](std::string_view what, std::string_view word) {
        return fail(Error::Kind::syntax, fmt::format("\"{}\" is not a {}", word, what),
                    line.place(word.data() - line.text.data()));
    };
    // Counted from the end, because the map's name may hold spaces.
    std::array<int, 6> whole{};
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const std::string_view word = words[words.size() - 7 + i];
        const std::optional<int> number = detail::parse_number<int>(
            word.ends_with(".0") ? word.substr(0, word.size() - 2) : word);
        if (!number) return not_a("whole number", word);
        whole[i] = *number;
    }
    const std::optional<double> length = detail::parse_number<double>(words.back());
    if (!length) return not_a("number such as 12.5", words.back());
    return ScenarioQuery{{whole[2], whole[3]}, {whole[4], whole[5]}, *length, {whole[0], whole[1]}};
}

}  // namespace

Result<std::vector<ScenarioQuery>> parse_scenario(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        return fail(Error::Kind::syntax,
                    "this is not UTF-8 text; if it is a scenario, save it as UTF-8");
    }
    const std::vector<detail::Line> lines = detail::split_lines(text);
    if (lines.empty()) return fail(Error::Kind::syntax, "the file is empty");
    const bool has_header = detail::lower_case(detail::split_words(lines[0].text)[0]) == "version";
    std::vector<ScenarioQuery> queries;
    for (std::size_t i = has_header ? 1 : 0; i < lines.size(); ++i) {
        if (lines[i].text.empty()) continue;
        const Result<ScenarioQuery> query = read_query(lines[i]);
        if (!query) return fail(query.error());
        queries.push_back(*query);
    }
    return queries;
}

}  // namespace edgewise
