// libFuzzer's entry points: edgewise-fuzz --reader=NAME [LIBFUZZER ARGUMENTS], run in a copy of
// tests/fuzz/beside. tools/fuzz.sh does that.
#include <algorithm>
#include <cstring>
#include <span>

#include <fmt/format.h>

#include "fuzz/engine/mutate.hpp"
#include "fuzz/readers.hpp"

namespace {

std::string reader;

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    constexpr std::string_view flag = "--reader=";
    for (const std::string_view argument : std::span(*arguments, *count)) {
        if (argument.starts_with(flag)) reader = argument.substr(flag.size());
    }
    const std::vector<std::string> names = edgewise::fuzz::reader_names();
    if (std::ranges::count(names, reader) != 0) return 0;
    fmt::print(stderr, "choose a reader: {}\n", fmt::join(names, " "));
    std::exit(2);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    edgewise::fuzz::feed(reader, text_of(data, size), ".");
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                    unsigned seed) {
    edgewise::Rng rng(seed);
    const std::optional<std::string> changed = edgewise::fuzz::mutate(text_of(data, size), rng);
    if (!changed || changed->size() > capacity) return LLVMFuzzerMutate(data, size, capacity);
    std::ranges::copy(*changed, data);
    return changed->size();
}
}
// NOLINTEND(readability-identifier-naming)
