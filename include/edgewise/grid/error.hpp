#pragma once

#include <cstdint>
#include <string>

#include <tl/expected.hpp>

namespace edgewise {

/// Why something was refused. Bad input always comes back as a value, never as an exception.
struct Error {
    enum class Kind : std::uint8_t {
        invalid,        ///< It makes no sense, or breaks a rule of the map.
        blocked,        ///< Something is in the way: a wall, a lock, an entity, the void.
        not_found,      ///< No such room, door or entity.
        limit,          ///< Past one of the limits in limits.hpp.
        syntax,         ///< The file is damaged, or in no known format.
        newer_version,  ///< The file needs a later release.
        io,             ///< The system could not read or write.
    };

    Kind kind = Kind::invalid;
    std::string message{};  ///< The cause.
    std::string place{};    ///< In a file: "line 12", or a pointer such as "/levels/0/edges/3".
    std::string file{};
};

/// "crypt.json: /levels/0/start: (9,9) is void", without the parts that are empty.
std::string to_string(const Error& error);

/// A value or an Error.
template <class T>
using Result = tl::expected<T, Error>;

/// Success or an Error.
using Status = Result<void>;

/// Converts to any failed Result.
tl::unexpected<Error> fail(Error::Kind kind, std::string message, std::string place = {});
tl::unexpected<Error> fail(Error error);

}  // namespace edgewise
