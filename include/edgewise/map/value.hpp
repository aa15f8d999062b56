#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace edgewise {

class Value;
struct Property;

/// Free properties: values by name, kept sorted by name. Copies share their storage until one of
/// them changes, so large properties do not slow down an edit of the record that holds them.
class Props {
public:
    Props();
    /// Of two with one name, the first is kept.
    explicit Props(std::vector<Property> properties);
    Props(std::initializer_list<Property> properties);
    Props(const Props& other);
    Props(Props&& other) noexcept;
    Props& operator=(const Props& other);
    Props& operator=(Props&& other) noexcept;
    ~Props();

    /// Null if there is none of that name.
    const Value* find(std::string_view name) const;
    void set(std::string name, Value value);
    void erase(std::string_view name);

    bool empty() const;
    std::size_t size() const;
    const Property* begin() const;
    const Property* end() const;

    friend bool operator==(const Props& a, const Props& b);

private:
    std::vector<Property>& unshared();

    std::shared_ptr<std::vector<Property>> properties_;  ///< May be null if there are none.
};

/// Anything that JSON can hold.
class Value {
public:
    using List = std::vector<Value>;
    /// std::uint64_t holds only the whole numbers that std::int64_t cannot.
    using Data = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double,
                              std::string, List, Props>;

    Value();
    Value(bool flag);
    Value(double number);
    Value(const char* text);
    Value(std::string text);
    Value(List list);
    Value(Props props);
    template <std::integral Whole>
    Value(Whole number) : Value() {
        if (std::in_range<std::int64_t>(number)) {
            data_.emplace<std::int64_t>(static_cast<std::int64_t>(number));
        } else {
            data_.emplace<std::uint64_t>(static_cast<std::uint64_t>(number));
        }
    }
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    /// Null unless the value has that type: `value.get<std::string>()`.
    template <class T>
    const T* get() const {
        return std::get_if<T>(&data_);
    }
    const Data& data() const { return data_; }

    friend bool operator==(const Value& a, const Value& b);

private:
    Data data_;
};

struct Property {
    std::string name;
    Value value;

    friend bool operator==(const Property&, const Property&) = default;
};

}  // namespace edgewise
