#pragma once

#include <span>
#include <unordered_map>

#include "script/table.hpp"

/// A Datum as 32-bit words in the memory that both sides see: a tag, which is the position of its
/// type in the variant, and then its parts. src/wire.ts is the other end.
namespace edgewise::js {

using script::Datum;

/// The classes of this module. The package and the editor each have their own.
const std::vector<script::Class>& module_classes();

/// The objects that JavaScript holds, by the numbers that it has for them.
class Slots {
public:
    int add(std::shared_ptr<script::Object> object);
    /// Null once it has been released.
    const std::shared_ptr<script::Object>& at(int slot) const {
        return slot >= 0 && slot < std::ssize(objects_) ? objects_[slot] : none_;
    }
    void release(int slot);

private:
    std::vector<std::shared_ptr<script::Object>> objects_;
    std::vector<int> free_;
    std::shared_ptr<script::Object> none_;
};

class WireReader {
public:
    WireReader(const std::int32_t* words, const Slots& slots) : at_(words), slots_(slots) {}

    Datum next();
    /// The slot of an object that was read, if one was.
    std::optional<int> slot_of(const script::Object* object) const;

private:
    int word() { return *at_++; }
    double number();
    template <class Sequence>
    Sequence sequence();
    script::Numbers numbers();
    script::Instance instance();

    const std::int32_t* at_;
    const Slots& slots_;
    int first_slot_ = -1;
};

/// Text, bytes and lists of numbers go as an address, so the Datum must outlive its reading.
class WireWriter {
public:
    /// An object that came in as `arguments`' first goes back under the same slot.
    WireWriter(std::vector<std::int32_t>& words, Slots& slots,
               const WireReader* arguments = nullptr)
        : words_(words), slots_(slots), arguments_(arguments) {
        words_.clear();
    }

    void write(const Datum& datum);

private:
    void put(std::initializer_list<std::int32_t> words) { words_.insert(words_.end(), words); }
    void put_number(double number);
    void put_span(const void* first, std::size_t count);
    void put_numbers(const script::Numbers& numbers);
    void put_instance(const script::Instance& instance);

    std::vector<std::int32_t>& words_;
    Slots& slots_;
    const WireReader* arguments_;
};

}  // namespace edgewise::js
