#include "edgewise/map/value.hpp"

#include <algorithm>

namespace edgewise {
namespace {

const Property* position_of(const Props& props, std::string_view name) {
    return std::ranges::partition_point(
        props, [name](const Property& property) { return property.name < name; });
}

}  // namespace

// The two types hold each other, so their members are defined here, where both are complete.
Props::Props() = default;
Props::Props(const Props&) = default;
Props::Props(Props&&) noexcept = default;
Props& Props::operator=(const Props&) = default;
Props& Props::operator=(Props&&) noexcept = default;
Props::~Props() = default;

Props::Props(std::vector<Property> properties) {
    if (properties.empty()) return;
    std::ranges::stable_sort(properties, {}, &Property::name);
    properties.erase(std::ranges::unique(properties, {}, &Property::name).begin(),
                     properties.end());
    properties_ = std::make_shared<std::vector<Property>>(std::move(properties));
}

Props::Props(std::initializer_list<Property> properties)
    : Props(std::vector<Property>(properties)) {}

std::vector<Property>& Props::unshared() {
    // Counted through a second pointer, since letting that go orders what we write after all that
    // another thread read through a copy which it has just dropped. use_count() alone does not.
    const bool alone = std::shared_ptr(properties_).use_count() == 2;
    if (!alone) properties_ = std::make_shared<std::vector<Property>>(begin(), end());
    return *properties_;
}

const Value* Props::find(std::string_view name) const {
    const Property* found = position_of(*this, name);
    return found != end() && found->name == name ? &found->value : nullptr;
}

void Props::set(std::string name, Value value) {
    std::vector<Property>& all = unshared();
    const auto found = all.begin() + (position_of(*this, name) - begin());
    if (found != all.end() && found->name == name) {
        found->value = std::move(value);
    } else {
        all.insert(found, {std::move(name), std::move(value)});
    }
}

void Props::erase(std::string_view name) {
    if (find(name) == nullptr) return;
    const std::ptrdiff_t index = position_of(*this, name) - begin();
    std::vector<Property>& all = unshared();
    all.erase(all.begin() + index);
}

bool Props::empty() const {
    return size() == 0;
}

std::size_t Props::size() const {
    return properties_ ? properties_->size() : 0;
}

const Property* Props::begin() const {
    return properties_ ? properties_->data() : nullptr;
}

const Property* Props::end() const {
    return begin() + size();
}

bool operator==(const Props& a, const Props& b) {
    return a.properties_ == b.properties_ || std::ranges::equal(a, b);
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
