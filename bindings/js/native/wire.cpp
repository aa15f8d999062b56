#include "wire.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace edgewise::js {
namespace {

using namespace script;

template <class T, class... All>
constexpr int position_in(const std::variant<All...>*) {
    constexpr std::array is_it{std::same_as<T, All>...};
    return static_cast<int>(std::ranges::find(is_it, true) - is_it.begin());
}

template <class T>
constexpr int tag = position_in<T>(static_cast<const Datum::variant*>(nullptr));

/// A whole number that needs more than one word.
constexpr int large_whole_tag = std::variant_size_v<Datum::variant>;

}  // namespace

int Slots::add(std::shared_ptr<Object> object) {
    if (free_.empty()) {
        objects_.push_back(std::move(object));
        return static_cast<int>(objects_.size()) - 1;
    }
    const int slot = free_.back();
    free_.pop_back();
    objects_[slot] = std::move(object);
    return slot;
}

void Slots::release(int slot) {
    objects_[slot].reset();
    free_.push_back(slot);
}

double WireReader::number() {
    return std::bit_cast<double>(std::array{word(), word()});
}

template <class Sequence>
Sequence WireReader::sequence() {
    Sequence all(word(), {});
    const std::size_t bytes = all.size() * sizeof(all[0]);
    if (bytes > 0) std::memcpy(static_cast<void*>(all.data()), at_, bytes);
    at_ += (bytes + 3) / 4;
    return all;
}

Numbers WireReader::numbers() {
    switch (word()) {
        case 0: return sequence<std::variant_alternative_t<0, Numbers>>();
        case 1: return sequence<std::variant_alternative_t<1, Numbers>>();
        case 2: return sequence<std::variant_alternative_t<2, Numbers>>();
        default: return sequence<std::variant_alternative_t<3, Numbers>>();
    }
}

Instance WireReader::instance() {
    const std::string_view class_name = module_classes().at(word()).name;
    const int slot = word();
    if (first_slot_ < 0) first_slot_ = slot;
    return {class_name, slots_.at(slot), word()};
}

std::optional<int> WireReader::slot_of(const Object* object) const {
    return slots_.at(first_slot_).get() == object ? std::optional{first_slot_} : std::nullopt;
}

Datum WireReader::next() {
    switch (word()) {
        case tag<bool>: return word() != 0;
        case tag<std::int64_t>: return std::int64_t{word()};
        case large_whole_tag: return static_cast<std::int64_t>(number());
        case tag<double>: return number();
        case tag<std::string>: return sequence<std::string>();
        case tag<Bytes>: return Bytes{sequence<std::string>()};
        case tag<Numbers>: return numbers();
        case tag<Tile>: return Tile{word(), word()};
        case tag<Grid>: return Grid{{word(), word(), word(), word()}, numbers()};
        case tag<Instance>: return instance();
        case tag<List>: {
            List list(word());
            for (Datum& each : list) each = next();
            return list;
        }
        case tag<Map>: {
            Map map(word());
            for (auto& [key, each] : map) {
                key = sequence<std::string>();
                each = next();
            }
            return map;
        }
        default: return {};
    }
}

void WireWriter::put_number(double number) {
    const auto [low, high] = std::bit_cast<std::array<std::int32_t, 2>>(number);
    put({low, high});
}

void WireWriter::put_span(const void* first, std::size_t count) {
    put({static_cast<std::int32_t>(reinterpret_cast<std::uintptr_t>(first)),
         static_cast<std::int32_t>(count)});
}

void WireWriter::put_numbers(const Numbers& numbers) {
    put({static_cast<int>(numbers.index())});
    std::visit([&](const auto& all) { put_span(all.data(), all.size()); }, numbers);
}

void WireWriter::put_instance(const Instance& instance) {
    const std::vector<Class>& all = module_classes();
    const auto kind = std::ranges::find(all, instance.class_name, &Class::name) - all.begin();
    const auto known =
        arguments_ != nullptr ? arguments_->slot_of(instance.object.get()) : std::nullopt;
    put({static_cast<int>(kind), known ? *known : slots_.add(instance.object), instance.part});
}

void WireWriter::write(const Datum& datum) {
    const auto* whole = datum.get<std::int64_t>();
    if (whole != nullptr && !std::in_range<int>(*whole)) return write(static_cast<double>(*whole));
    put({static_cast<int>(datum.index())});
    datum.visit([&]<class T>(const T& held) {
        if constexpr (std::integral<T>) {
            put({static_cast<int>(held)});
        } else if constexpr (std::same_as<T, double>) {
            put_number(held);
        } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Tiles>) {
            put_span(held.data(), held.size());
        } else if constexpr (std::same_as<T, Bytes>) {
            put_span(held.data.data(), held.data.size());
        } else if constexpr (std::same_as<T, Numbers>) {
            put_numbers(held);
        } else if constexpr (std::same_as<T, Tile> || std::same_as<T, Size>) {
            const auto [first, second] = held;
            put({first, second});
        } else if constexpr (std::same_as<T, Rect>) {
            put({held.x, held.y, held.w, held.h});
        } else if constexpr (std::same_as<T, Point>) {
            put_number(held.x);
            put_number(held.y);
        } else if constexpr (std::same_as<T, Color>) {
            put({std::bit_cast<std::int32_t>(std::array{held.a, held.b, held.g, held.r})});
        } else if constexpr (std::same_as<T, Grid>) {
            put({held.area.x, held.area.y, held.area.w, held.area.h, held.channels});
            put_numbers(held.cells);
        } else if constexpr (std::same_as<T, Instance>) {
            put_instance(held);
        } else if constexpr (std::same_as<T, List>) {
            put({static_cast<int>(held.size())});
            for (const Datum& each : held) write(each);
        } else if constexpr (!std::same_as<T, std::monostate>) {
            put({static_cast<int>(held.size())});
            for (const auto& [key, each] : held) {
                put_span(key.data(), key.size());
                write(each);
            }
        }
    });
}

}  // namespace edgewise::js
