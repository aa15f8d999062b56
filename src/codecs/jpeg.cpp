#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <jpeglib.h>
// This one needs the one above.
#include <jerror.h>

#include "codecs/codecs.hpp"

namespace edgewise::codecs {
namespace {

/// libjpeg reports a failure by never returning, so each call to it goes through `attempt`.
struct JpegErrors : jpeg_error_mgr {
    std::jmp_buf way_out{};
    std::array<char, JMSG_LENGTH_MAX> text{};

    JpegErrors() : jpeg_error_mgr{} {
        jpeg_std_error(this);
        error_exit = [](j_common_ptr codec) {
            auto& self = static_cast<JpegErrors&>(*codec->err);
            self.format_message(codec, self.text.data());
            std::longjmp(self.way_out, 1);
        };
        // Left to itself, it would paint the rest of a file that is cut short grey.
        emit_message = [](j_common_ptr codec, int) {
            if (codec->err->msg_code == JWRN_JPEG_EOF) codec->err->error_exit(codec);
        };
    }

    /// `calls` must hold nothing that has a destructor.
    template <class Calls>
    Status attempt(std::string_view doing, const Calls& calls) {
        if (setjmp(way_out) != 0) {
            return fail(Error::Kind::syntax,
                        fmt::format("cannot {} the JPEG: {}", doing, text.data()));
        }
        calls();
        return {};
    }
};

template <class State>
struct JpegSession : State {
    JpegErrors errors;

    JpegSession() : State{} { this->err = &errors; }
    JpegSession(const JpegSession&) = delete;
    JpegSession& operator=(const JpegSession&) = delete;
    ~JpegSession() { jpeg_destroy(reinterpret_cast<j_common_ptr>(static_cast<State*>(this))); }
};

using JpegReader = JpegSession<jpeg_decompress_struct>;

Result<Size> read_jpeg_header(JpegReader& reader, std::string_view bytes) {
    const Status read = reader.errors.attempt("read", [&] {
        jpeg_create_decompress(&reader);
        jpeg_mem_src(&reader, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_read_header(&reader, TRUE);
    });
    return read.map([&] {
        return Size{static_cast<int>(reader.image_width), static_cast<int>(reader.image_height)};
    });
}

JSAMPROW jpeg_row(const Image& image, JDIMENSION y) {
    return reinterpret_cast<JSAMPROW>(const_cast<Color*>(&image.at({0, static_cast<int>(y)})));
}

Result<Size> jpeg_size(std::string_view bytes) {
    JpegReader reader;
    return read_jpeg_header(reader, bytes);
}

Result<Image> decode_jpeg(std::string_view bytes) {
    JpegReader reader;
    Result<Image> image =
        read_jpeg_header(reader, bytes).and_then([](Size size) { return Image::make(size); });
    if (!image) return image;
    const Status read = reader.errors.attempt("read", [&] {
        reader.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&reader);
        while (reader.output_scanline < reader.output_height) {
            JSAMPROW row = jpeg_row(*image, reader.output_scanline);
            jpeg_read_scanlines(&reader, &row, 1);
        }
    });
    if (!read) return fail(read.error());
    return image;
}

Result<std::string> encode_jpeg(const Image& image) {
    JpegSession<jpeg_compress_struct> writer;
    unsigned char* packed = nullptr;
    unsigned long size = 0;
    const Status written = writer.errors.attempt("write", [&] {
        jpeg_create_compress(&writer);
        jpeg_mem_dest(&writer, &packed, &size);
        writer.image_width = image.size().w;
        writer.image_height = image.size().h;
        writer.input_components = 4;
        writer.in_color_space = JCS_EXT_RGBX;
        jpeg_set_defaults(&writer);
        jpeg_set_quality(&writer, quality, TRUE);
        jpeg_start_compress(&writer, TRUE);
        while (writer.next_scanline < writer.image_height) {
            JSAMPROW row = jpeg_row(image, writer.next_scanline);
            jpeg_write_scanlines(&writer, &row, 1);
        }
        jpeg_finish_compress(&writer);
    });
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(packed, std::free);
    return written.map([&] { return std::string(reinterpret_cast<const char*>(packed), size); });
}

bool is_jpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8\xFF");
}

}  // namespace

const Codec jpeg{".jpg", "image/jpeg", is_jpeg, jpeg_size, decode_jpeg, encode_jpeg};

}  // namespace edgewise::codecs
