#include <span>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"

namespace edgewise::detail {
namespace {

/// Builds a Value from the parser's events.
class Builder {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    bool null() { return add({}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(number); }
    bool number_unsigned(std::uint64_t number) { return add(number); }
    bool number_float(double number, const std::string& /*spelling*/) { return add(number); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool start_array(std::size_t /*size*/) { return open(); }

    bool key(std::string& name) {
        open_.back().fields.push_back({std::move(name), {}});
        return true;
    }

    bool end_array() {
        Value list(std::move(open_.back().items));
        open_.pop_back();
        return add(std::move(list));
    }

    bool end_object() {
        std::vector<Property> fields = std::move(open_.back().fields);
        open_.pop_back();
        std::ranges::sort(fields, {}, &Property::name);
        if (const auto twice = std::ranges::adjacent_find(fields, {}, &Property::name);
            twice != fields.end()) {
            return refuse(Error::Kind::syntax, fmt::format("\"{}\" is given twice", twice->name));
        }
        return add(Props(std::move(fields)));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& problem) {
        if (text_.substr(0, 4).find('\0') != std::string_view::npos) {
            return refuse(Error::Kind::syntax, "this is not UTF-8 text; save it as UTF-8");
        }
        // The parser's text is "[name] parse error at line 1, column 2: syntax error ... - cause".
        std::string_view cause = problem.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200));
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        result_ =
            fail(Error::Kind::syntax,
                 position > text_.size() ? "the file is cut off: it ends in the middle of its JSON"
                                         : fmt::format("not valid JSON: {}", cause),
                 fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                             before.size() - before.rfind('\n')));
        return false;
    }

    Result<Value> take() { return std::move(result_); }

private:
    struct Open {
        Value::List items;
        std::vector<Property> fields;
    };

    bool open() {
        if (std::ssize(open_) == limits::nesting) {
            return refuse(Error::Kind::limit,
                          fmt::format("nested deeper than the limit of {}", limits::nesting));
        }
        open_.emplace_back();
        return true;
    }

    bool add(Value value) {
        if (open_.empty()) {
            result_ = std::move(value);
        } else if (open_.back().fields.empty()) {
            open_.back().items.push_back(std::move(value));
        } else {
            open_.back().fields.back().value = std::move(value);
        }
        return true;
    }

    bool refuse(Error::Kind kind, std::string why) {
        std::string place;
        for (const Open& each : std::span{open_}.first(std::min<std::size_t>(open_.size(), 8))) {
            place += '/' + (each.fields.empty() ? std::to_string(each.items.size())
                                                : each.fields.back().name);
        }
        result_ = fail(kind, std::move(why), place);
        return false;
    }

    std::string_view text_;
    std::vector<Open> open_;
    Result<Value> result_;
};

}  // namespace

Result<Value> parse_json(std::string_view text) {
    Builder builder(text);
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder);
    return builder.take();
}

}  // namespace edgewise::detail
