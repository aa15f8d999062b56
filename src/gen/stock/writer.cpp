#include "gen/stock/writer.hpp"

#include <charconv>
#include <numeric>

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"

namespace edgewise {
namespace {

/// The first pair of braces in a line.
struct Braces {
    std::string_view before;
    std::vector<std::string_view> choices;  ///< Just one for the name of a list.
    std::string_view after;
};

/// Nothing if there are none, or they do not close.
std::optional<Braces> first_braces(std::string_view line) {
    const std::size_t open = line.find('{');
    if (open == std::string_view::npos) return std::nullopt;
    Braces braces{line.substr(0, open), {}, {}};
    int depth = 0;
    for (std::size_t at = open, start = open + 1; at < line.size(); ++at) {
        depth += line[at] == '{' ? 1 : line[at] == '}' ? -1 : 0;
        if (depth > 1 || (depth == 1 && line[at] != '|')) continue;
        braces.choices.push_back(line.substr(start, at - start));
        start = at + 1;
        if (depth > 0) continue;
        braces.after = line.substr(start);
        return braces;
    }
    return std::nullopt;
}

/// Finds how much work a line can be to write, by trying every choice.
struct LineChecker {
    static constexpr int most_work = 4'000;
    static constexpr int deepest = 16;

    const detail::ThemeData& theme;
    std::span<const std::string_view> blanks;
    std::map<std::string, int> known{};

    Result<int> longest_of(const auto& lines, int depth) {
        int longest = 0;
        for (const std::string_view line : lines) {
            const Result<int> length = work_of(line, depth + 1);
            if (!length) return length;
            longest = std::max(longest, *length);
        }
        return longest;
    }

    Result<int> work_of_list(std::string_view given, int depth) {
        const std::string name = detail::lower_case(given);
        if (name == "worth" || std::ranges::count(blanks, given) > 0) return 8;
        if (known.contains(name)) return known[name];
        const auto list = theme.words.find(name);
        if (list == theme.words.end() || list->second.empty()) {
            return fail(Error::Kind::invalid,
                        fmt::format("there are no words called \"{}\"", name));
        }
        return longest_of(list->second, depth).map([&](int work) { return known[name] = work; });
    }

    Result<int> work_of(std::string_view line, int depth) {
        if (depth > deepest) {
            return fail(Error::Kind::limit,
                        fmt::format("words hold themselves, or lie more than {} deep", deepest));
        }
        std::size_t work = 0;
        for (std::optional<Braces> braces; (braces = first_braces(line)) && work <= most_work;
             line = braces->after) {
            const Result<int> inside = braces->choices.size() == 1
                                           ? work_of_list(braces->choices[0], depth)
                                           : longest_of(braces->choices, depth);
            if (!inside) return inside;
            if (braces->before.find('}') != std::string_view::npos) break;
            work += braces->before.size() + *inside + 1;
        }
        if (work + line.size() > most_work) {
            return fail(Error::Kind::limit,
                        fmt::format("it could grow past the limit of {} bytes", most_work));
        }
        if (line.find_first_of("{}") != std::string_view::npos)
            return fail(Error::Kind::invalid, "its braces do not pair");
        return static_cast<int>(work + line.size());
    }
};

}  // namespace

Status detail::check_line(const ThemeData& theme, std::string_view line,
                          std::span<const std::string_view> blanks) {
    return LineChecker{theme, blanks}.work_of(line, 0).map([](int) {});
}

std::optional<detail::FurnitureCount> detail::parse_furniture_count(std::string_view text) {
    const std::size_t blank = text.rfind(' ');
    if (text.empty() || text.back() < '0' || text.back() > '9' || blank == std::string_view::npos)
        return FurnitureCount{text};
    FurnitureCount count{text.substr(0, blank), -1, -1};
    const char* const end = text.data() + text.size();
    const char* at = std::from_chars(text.data() + blank + 1, end, count.least).ptr;
    count.most = count.least;
    if (at != end && *at == '-') at = std::from_chars(at + 1, end, count.most).ptr;
    return at == end && count.least >= 0 && count.least <= count.most && count.most < 100
               ? std::optional{count}
               : std::nullopt;
}

namespace gen {

Writer::Writer(const detail::ThemeData& theme, Props fixed, Rng& rng)
    : theme_(theme), rng_(rng), fixed_(std::move(fixed)) {
    for (const std::string& name : theme.fixed) word(name);
}

void Writer::set_worth(int coins) {
    worth_ = coins;
}

std::string Writer::write(const detail::Lines& lines) {
    if (lines.empty()) return {};
    std::vector<int>& deck = decks_[&lines];
    if (deck.empty()) {
        deck.resize(lines.size());
        std::iota(deck.begin(), deck.end(), 0);
        rng_.shuffle(deck);
    }
    const int drawn = deck.back();
    deck.pop_back();
    return expand(lines[drawn]);
}

std::string Writer::word(std::string name) {
    if (name == "worth") return std::to_string(worth_);
    if (const Value* known = fixed_.find(name);
        known != nullptr && known->get<std::string>() != nullptr) {
        return *known->get<std::string>();
    }
    const auto list = theme_.words.find(name);
    if (list == theme_.words.end()) return "{" + name + "}";
    std::string text = write(list->second);
    if (std::ranges::count(theme_.fixed, name) > 0) fixed_.set(std::move(name), text);
    return text;
}

std::string Writer::expand(std::string_view line) {
    std::string text;
    for (std::optional<Braces> braces; (braces = first_braces(line)); line = braces->after) {
        text += braces->before;
        const std::string_view name = braces->choices.front();
        std::string chosen = braces->choices.size() > 1 ? expand(rng_.pick(braces->choices))
                                                        : word(detail::lower_case(name));
        if (braces->choices.size() == 1 && name != detail::lower_case(name))
            chosen = detail::capitalised(std::move(chosen));
        // "a {metal} cup" may come to "an iron cup".
        const bool after_article =
            text == "A " || text == "a " || text.ends_with(" a ") || text.ends_with(" A ");
        if (after_article && chosen.find_first_of("aeiou") == 0) text.insert(text.size() - 1, "n");
        text += chosen;
    }
    return text.append(line);
}

}  // namespace gen
}  // namespace edgewise
