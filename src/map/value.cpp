#include "edgewise/map/value.hpp"

#include <algorithm>

namespace edgewise {
namespace {

template <class Properties>
auto position_of(Properties& properties, std::string_view name) {
    return std::partition_point(properties.begin(), properties.end(),
                                [name](const Property& property) { return property.name < name; });
}

}  // namespace

// The two types hold each other, so their members are defined here, where both are complete.
Props::Props() = default;
Props::Props(const Props&) = default;
Props::Props(Props&&) noexcept = default;
Props& Props::operator=(const Props&) = default;
Props& Props::operator=(Props&&) noexcept = default;
Props::~Props() = default;

Props::Props(std::vector<Property> properties) : properties_(std::move(properties)) {
    std::ranges::stable_sort(properties_, {}, &Property::name);
    properties_.erase(std::ranges::unique(properties_, {}, &Property::name).begin(),
                      properties_.end());
}

Props::Props(std::initializer_list<Property> properties)
    : Props(std::vector<Property>(properties)) {}

const Value* Props::find(std::string_view name) const {
    const auto found = position_of(properties_, name);
    return found != properties_.end() && found->name == name ? &found->value : nullptr;
}

void Props::set(std::string name, Value value) {
    const auto found = position_of(properties_, name);
    if (found != properties_.end() && found->name == name) {
        found->value = std::move(value);
    } else {
        properties_.insert(found, {std::move(name), std::move(value)});
    }
}

void Props::erase(std::string_view name) {
    if (find(name) != nullptr) properties_.erase(position_of(properties_, name));
}

bool Props::empty() const {
    return properties_.empty();
}

std::size_t Props::size() const {
    return properties_.size();
}

const Property* Props::begin() const {
    return properties_.data();
}

const Property* Props::end() const {
    return properties_.data() + properties_.size();
}

bool operator==(const Props& a, const Props& b) {
    return a.properties_ == b.properties_;
}

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(double number) : data_(number) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Props props) : data_(std::move(props)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

bool operator==(const Value& a, const Value& b) {
    return a.data_ == b.data_;
}

}  // namespace edgewise
