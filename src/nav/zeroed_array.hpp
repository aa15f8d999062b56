#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace edgewise::nav {

/// Unlike a vector, costs no time or memory for the pages that are never touched: a search visits
/// few of the tiles of a large or sparse level.
template <class T>
class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size)
        : items_(static_cast<T*>(std::calloc(size, sizeof(T)))), size_(size) {
        if (!items_) throw std::bad_alloc();
    }

    std::size_t size() const { return size_; }
    T* data() const { return items_.get(); }
    T& operator[](std::size_t index) const { return items_.get()[index]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> items_;
    std::size_t size_ = 0;
};

}  // namespace edgewise::nav
