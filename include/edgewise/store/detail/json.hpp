#pragma once

#include <string>
#include <string_view>

#include "edgewise/grid/edge.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise::detail {

/// Refuses nesting past the limit, and a key that an object has twice.
[[nodiscard]] Result<Value> parse_json(std::string_view text);

/// Whether JSON, and so any file that we save, can hold it.
bool is_utf8(std::string_view text);

/// Writes JSON piece by piece, in the order given. A list or object that is opened `tall` has a
/// line for each member; others stay on one line.
class JsonWriter {
public:
    enum class Shape : bool { flat, tall };

    JsonWriter& open_object(Shape shape = Shape::flat) { return open('{', shape); }
    JsonWriter& open_list(Shape shape = Shape::flat) { return open('[', shape); }
    JsonWriter& close();
    JsonWriter& key(std::string_view name);

    JsonWriter& value(const Value& value);
    JsonWriter& value(int number);
    JsonWriter& value(bool flag) { return value(Value(flag)); }
    JsonWriter& value(double number) { return value(Value(number)); }
    JsonWriter& value(std::string_view text);
    JsonWriter& value(const std::string& text) { return value(std::string_view(text)); }
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    JsonWriter& value(Tile tile) { return open_list().value(tile.x).value(tile.y).close(); }
    JsonWriter& value(Size size) { return value(Tile{size.w, size.h}); }
    JsonWriter& value(Rect rect);
    JsonWriter& value(Edge edge) {
        return open_list().value(edge.first()).value(edge.second()).close();
    }
    JsonWriter& value(const Props& props) { return open_object().members(props).close(); }
    template <class T>
    JsonWriter& value(const std::optional<T>& maybe) {
        return maybe ? value(*maybe) : value(Value());
    }
    template <class T>
    JsonWriter& value(const std::vector<T>& list) {
        open_list();
        for (const T& each : list) value(each);
        return close();
    }

    template <class T>
    JsonWriter& field(std::string_view name, const T& held) {
        return key(name).value(held);
    }
    /// Leaves out a field that holds its default.
    template <class T>
    JsonWriter& optional_field(std::string_view name, const T& held, const T& usual = {}) {
        return held == usual ? *this : field(name, held);
    }
    /// Each property as a field of the open object.
    JsonWriter& members(const Props& props);

    /// The text, or why JSON cannot hold it: bytes that are not UTF-8, a number that is not
    /// finite, nesting or a length past the limit.
    [[nodiscard]] Result<std::string> finish();

private:
    struct Scope {
        char closer;
        Shape shape;
        bool empty = true;
        std::vector<std::string> keys{};
    };

    JsonWriter& open(char opener, Shape shape);
    void begin_member();
    void new_line();
    void refuse(std::string why);

    std::string text_;
    std::vector<Scope> scopes_;
    bool after_key_ = false;
    std::optional<Error> error_;
};

}  // namespace edgewise::detail
