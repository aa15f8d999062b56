#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"

namespace edgewise::detail {

bool is_utf8(std::string_view text) {
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    return std::ranges::all_of(text, is_ascii) || JsonWriter().value(text).finish().has_value();
}

JsonWriter& JsonWriter::open(char opener, Shape shape) {
    begin_member();
    if (std::ssize(scopes_) == limits::nesting) {
        refuse(fmt::format("properties are nested deeper than the limit of {}", limits::nesting));
    }
    text_ += opener;
    scopes_.push_back({opener == '{' ? '}' : ']', shape});
    return *this;
}

JsonWriter& JsonWriter::close() {
    const Scope scope = std::move(scopes_.back());
    scopes_.pop_back();
    if (scope.shape == Shape::tall && !scope.empty) new_line();
    text_ += scope.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    scopes_.back().keys.emplace_back(name);
    value(name);
    text_ += ": ";
    after_key_ = true;
    return *this;
}

JsonWriter& JsonWriter::value(const Value& value) {
    const auto write = [this]<class T>(const T& held) {
        if constexpr (std::is_arithmetic_v<T>) {
            if (!std::isfinite(static_cast<double>(held))) refuse("a number is not finite");
            begin_member();
            text_ += nlohmann::json(held).dump();
        } else if constexpr (std::is_same_v<T, std::monostate>) {
            begin_member();
            text_ += "null";
        } else {
            this->value(held);
        }
    };
    std::visit(write, value.data());
    return *this;
}

JsonWriter& JsonWriter::value(int number) {
    begin_member();
    text_ += std::to_string(number);
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    begin_member();
    try {
        text_ += nlohmann::json(text).dump();
    } catch (const nlohmann::json::type_error&) {
        refuse(fmt::format(
            "the text {} is not UTF-8",
            nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)));
    }
    return *this;
}

JsonWriter& JsonWriter::value(Rect rect) {
    return open_list().value(rect.x).value(rect.y).value(rect.w).value(rect.h).close();
}

JsonWriter& JsonWriter::members(const Props& props) {
    for (const std::string& name : scopes_.back().keys) {
        if (props.find(name) != nullptr) refuse(fmt::format("\"{}\" would be written twice", name));
    }
    for (const Property& property : props) field(property.name, property.value);
    return *this;
}

Result<std::string> JsonWriter::finish() {
    if (error_) return fail(*error_);
    text_ += '\n';
    return limits::check_file_bytes(std::ssize(text_)).map([&] { return std::move(text_); });
}

void JsonWriter::begin_member() {
    if (std::exchange(after_key_, false) || scopes_.empty()) return;
    Scope& scope = scopes_.back();
    const bool first = std::exchange(scope.empty, false);
    if (!first) text_ += ',';
    if (scope.shape == Shape::tall) {
        new_line();
    } else if (!first) {
        text_ += ' ';
    }
}

void JsonWriter::new_line() {
    text_ += '\n';
    text_.append(2 * scopes_.size(), ' ');
}

void JsonWriter::refuse(std::string why) {
    if (!error_) error_ = Error{Error::Kind::invalid, std::move(why)};
}

}  // namespace edgewise::detail
