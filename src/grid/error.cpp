#include "edgewise/grid/error.hpp"

namespace edgewise {

std::string to_string(const Error& error) {
    std::string text;
    if (!error.file.empty()) text += error.file + ": ";
    if (!error.place.empty()) text += error.place + ": ";
    return text + error.message;
}

tl::unexpected<Error> fail(Error::Kind kind, std::string message, std::string place) {
    return fail(Error{kind, std::move(message), std::move(place)});
}

tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

}  // namespace edgewise
