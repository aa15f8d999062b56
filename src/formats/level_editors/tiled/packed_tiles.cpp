// A layer's tiles in each encoding and compression. None is unpacked past the size that the layer
// declares.
#include <fmt/core.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/store/detail/base64.hpp"
#include "formats/level_editors/tiled/element.hpp"

namespace edgewise::formats::tiled {
namespace {

[[noreturn]] void refuse_surplus(const Element& holder, std::size_t count) {
    holder.refuse(fmt::format("the data holds more than the {} tiles of its {}", count, holder.tag),
                  Error::Kind::limit);
}

std::vector<Gid> read_csv(const Element& holder, std::size_t count) {
    constexpr std::string_view between = ", \t\r\n";
    const std::string_view text = holder.content;
    std::vector<Gid> gids;
    for (std::size_t at = text.find_first_not_of(between); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(between, at);
        const std::string_view word = text.substr(at, end - at);
        const std::optional<Gid> gid = detail::parse_number<Gid>(word);
        if (!gid) {
            holder.refuse(fmt::format("\"{}\", after {} tiles of the data, is not a tile number",
                                      word.substr(0, 40), gids.size()),
                          Error::Kind::syntax);
        }
        if (gids.size() == count) refuse_surplus(holder, count);
        gids.push_back(*gid);
        at = text.find_first_not_of(between, end);
    }
    return gids;
}

/// Each returns how many bytes it wrote, which is all of `out` if there are at least that many.
/// Nothing if the data is damaged.
std::optional<std::size_t> unpack_zlib(std::string_view packed, std::string& out) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return std::nullopt;
    const bool good = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    return good ? std::optional<std::size_t>{stream.total_out} : std::nullopt;
}

std::optional<std::size_t> unpack_zstd(std::string_view packed, std::string& out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out.size();
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional{size};
}

std::vector<Gid> read_base64(const Element& layer, const Element& holder, std::size_t count) {
    Result<std::string> decoded = detail::from_base64(holder.content);
    if (!decoded) holder.refuse(decoded.error().message, decoded.error().kind);
    std::string bytes = std::move(*decoded);
    if (const std::string method = layer.text("compression"); !method.empty()) {
        if (method != "zlib" && method != "gzip" && method != "zstd") {
            layer.refuse(
                fmt::format("the compression \"{}\" is none of zlib, gzip and zstd", method));
        }
        std::string out(4 * count + 1, '\0');  // One more, to notice a surplus.
        const auto size = method == "zstd" ? unpack_zstd(bytes, out) : unpack_zlib(bytes, out);
        if (!size) {
            holder.refuse(fmt::format("the {} data is damaged or cut off", method),
                          Error::Kind::syntax);
        }
        out.resize(*size);
        bytes = std::move(out);
    }
    if (bytes.size() > 4 * count) refuse_surplus(holder, count);
    std::vector<Gid> gids(bytes.size() / 4);
    for (std::size_t i = 0; i < 4 * gids.size(); ++i) {
        gids[i / 4] |= Gid{static_cast<unsigned char>(bytes[i])} << (i % 4 * 8);
    }
    return gids;
}

}  // namespace

std::vector<Gid> unpack_tiles(const Element& layer, const Element& holder, std::size_t count) {
    const std::string encoding = layer.text("encoding", "csv");
    if (encoding != "csv" && encoding != "base64") {
        layer.refuse(fmt::format("the encoding \"{}\" is neither csv nor base64", encoding));
    }
    std::vector<Gid> gids = holder.gids;
    if (gids.empty()) {
        gids = encoding == "csv" ? read_csv(holder, count) : read_base64(layer, holder, count);
    }
    if (gids.size() > count) refuse_surplus(holder, count);
    if (gids.size() < count) {
        holder.refuse(fmt::format("the data holds {} tiles, but its {} has {}", gids.size(),
                                  holder.tag, count),
                      Error::Kind::syntax);
    }
    return gids;
}

}  // namespace edgewise::formats::tiled
