#pragma once

#include <cstring>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "values.hpp"

/// Arrays cross by the buffer protocol alone, so the module works with any release of NumPy.
/// Python allocates those that we fill, and so no array ever points into a level.
namespace edgewise::python {

/// Keeps an array's memory in place until the call ends. Its use needs no GIL.
class Buffer {
public:
    Buffer() = default;
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { PyBuffer_Release(&view_); }

    void take(py::handle given, int flags) {
        if (PyObject_GetBuffer(given.ptr(), &view_, flags) != 0) throw py::error_already_set();
    }

protected:
    const Py_buffer& view() const { return view_; }

private:
    Py_buffer view_{};
};

/// A contiguous array, which is only read if T is const.
template <class T>
class Cells : public Buffer {
public:
    /// Refused unless it has that many.
    std::span<T> exactly(std::int64_t count) const {
        if (view().len / Py_ssize_t{sizeof(T)} != count ||
            reinterpret_cast<std::uintptr_t>(view().buf) % alignof(T) != 0) {
            refuse("the array has the wrong size or alignment");
        }
        return {static_cast<T*>(view().buf), static_cast<std::size_t>(count)};
    }
};

template <class T>
void read(py::handle given, Cells<T>& out) {
    out.take(given, PyBUF_C_CONTIGUOUS | (std::is_const_v<T> ? 0 : PyBUF_WRITABLE));
}

/// An (n, 2) array of 32-bit or 64-bit integers, with any strides. It is read in place: a copy
/// would take a good part of the time of a line of sight.
class Tiles : public Buffer {
public:
    friend void read(py::handle given, Tiles& out) {
        out.take(given, PyBUF_STRIDES);
        const Py_buffer& view = out.view();
        if (view.ndim != 2 || view.shape[1] != 2 || (view.itemsize != 4 && view.itemsize != 8)) {
            refuse("expected an array of tiles, of shape (n, 2)");
        }
    }

    std::int64_t size() const { return view().shape[0]; }

    Tile operator[](std::int64_t index) const {
        const char* row = static_cast<const char*>(view().buf) + index * view().strides[0];
        const std::int64_t x = number_at(row);
        const std::int64_t y = number_at(row + view().strides[1]);
        if (is_far(x) || is_far(y)) refuse_tile(index, x, y);
        return {static_cast<int>(x), static_cast<int>(y)};
    }

    /// The size of both.
    std::int64_t paired_with(const Tiles& other) const {
        if (size() != other.size()) refuse("the two arrays of tiles differ in length");
        return size();
    }

private:
    static bool is_far(std::int64_t number) {
        return number < -limits::coordinate || number > limits::coordinate;
    }
    [[noreturn]] static void refuse_tile(std::int64_t index, std::int64_t x, std::int64_t y) {
        throw Refusal{{Error::Kind::limit,
                       fmt::format("tile {}, ({},{}), is past the coordinate limit of +-{}", index,
                                   x, y, limits::coordinate)}};
    }

    std::int64_t number_at(const char* bytes) const {
        return view().itemsize == 8 ? load<std::int64_t>(bytes) : load<std::int32_t>(bytes);
    }
    template <class Whole>
    static Whole load(const char* bytes) {
        Whole number = 0;
        std::memcpy(&number, bytes, sizeof number);
        return number;
    }
};

/// Sets each cell of an array that covers `area` to `value_at(Tile)`.
template <class T>
void fill(const Cells<T>& out, Rect area, auto value_at) {
    T* cell = out.exactly(area.area()).data();
    for (const Tile tile : area) *cell++ = static_cast<T>(value_at(tile));
}

/// Sets the members' cells in an array of zeros that covers `area`.
inline void mark_members(const TileMask& members, Rect area, std::span<std::uint8_t> cells) {
    members.for_each([&](Tile tile) {
        if (area.contains(tile)) cells[area.index_of(tile)] = 1;
    });
}

}  // namespace edgewise::python
