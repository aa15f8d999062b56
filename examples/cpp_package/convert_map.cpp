// Reads a map in any format, and writes it in another: convert_map IN OUT
#include <iostream>

#include <edgewise/formats/formats.hpp>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const auto written = edgewise::import_file(argv[1]).and_then(
        [&](const edgewise::Import& read) { return edgewise::export_file(read.dungeon, argv[2]); });
    if (!written) std::cerr << to_string(written.error()) << '\n';
    return written ? 0 : 1;
}
