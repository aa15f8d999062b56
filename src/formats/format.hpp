#pragma once

#include "edgewise/formats/formats.hpp"

namespace edgewise::formats {

/// One file format. To add one, define it in a file of its own and list it in formats.cpp.
struct Format {
    FormatInfo info;
    /// Given the file's first line that is not blank, without its indent.
    bool (*recognises)(std::string_view opening);
    Result<Dungeon> (*read)(std::string_view text, Warnings& warnings);
    Result<std::string> (*write)(const Dungeon& dungeon, Warnings& warnings) = nullptr;
};

extern const Format moving_ai;
extern const Format micromouse;
extern const Format sketch;

}  // namespace edgewise::formats
