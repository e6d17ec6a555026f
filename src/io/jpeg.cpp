// jpeglib.h needs these first.
#include <cstddef>
#include <cstdio>
// clang-format off
#include <jpeglib.h>
// clang-format on

#include <array>
#include <csetjmp>
#include <string>
#include <vector>

#include "io/map_formats.hpp"
#include "taut/maps/image.hpp"

namespace taut::detail {
namespace {

class JpegReader {
 public:
  JpegReader() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = on_error;
    // After a warning, libjpeg would make up the pixels that it cannot read.
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      if (level < 0) on_error(jpeg);
    };
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Image read(std::string_view bytes) {
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&jpeg_, TRUE);
    });
    require_map_size(jpeg_.image_width, jpeg_.image_height);
    if (jpeg_.num_components == 4) throw BadFile("a JPEG image in CMYK is not read; save it as PNG");
    constexpr std::size_t most_pixels_per_byte = 512;  // Each block of 8×8 takes a bit at least.
    if (std::size_t{jpeg_.image_width} * jpeg_.image_height / most_pixels_per_byte > bytes.size())
      throw BadFile("the JPEG image is damaged: it is cut short");

    guarded([&] { jpeg_start_decompress(&jpeg_); });
    Image image = blank_image(jpeg_.output_width, jpeg_.output_height);
    std::vector<std::uint8_t> row(static_cast<std::size_t>(image.width) * jpeg_.output_components);
    for (int y = 0; y < image.height; ++y) {
      JSAMPROW samples = row.data();
      guarded([&] { jpeg_read_scanlines(&jpeg_, &samples, 1); });
      put_pixels(image, static_cast<std::size_t>(y) * image.width, 1, row, jpeg_.output_components);
    }
    return image;
  }

 private:
  static void on_error(j_common_ptr jpeg) {
    JpegReader& reader = *static_cast<JpegReader*>(jpeg->client_data);
    jpeg->err->format_message(jpeg, reader.error_.data());
    std::longjmp(reader.guard_, 1);
  }

  /// An error comes back by a long jump, so the calls must own nothing.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(guard_) != 0) throw BadFile(std::string("the JPEG image is damaged: ") + error_.data());
    calls();
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf guard_{};
  std::array<char, JMSG_LENGTH_MAX> error_{};
};

}  // namespace

Image decode_jpeg(std::string_view bytes) { return JpegReader().read(bytes); }

}  // namespace taut::detail
