#include "io/tiff_file.hpp"

#include <algorithm>
#include <cstdarg>
#include <cstdio>

namespace taut::detail {

void TiffFile::open(const char* mode) {
  static constexpr auto of = [](thandle_t handle) -> TiffFile& { return *static_cast<TiffFile*>(handle); };
  const auto read = [](thandle_t handle, void* into, tmsize_t count) -> tmsize_t {
    TiffFile& file = of(handle);
    if (file.at_ > file.bytes_.size()) return 0;
    const std::size_t copied = file.bytes_.copy(static_cast<char*>(into), count, file.at_);
    file.at_ += copied;
    return static_cast<tmsize_t>(copied);
  };
  const auto write = [](thandle_t handle, void* from, tmsize_t count) -> tmsize_t {
    TiffFile& file = of(handle);
    file.written_.resize(std::max<std::size_t>(file.written_.size(), file.at_ + count));
    std::copy_n(static_cast<const char*>(from), count, &file.written_[file.at_]);
    file.bytes_ = file.written_;
    file.at_ += count;
    return count;
  };
  const auto seek = [](thandle_t handle, toff_t offset, int origin) -> toff_t {
    TiffFile& file = of(handle);
    const std::uint64_t from = origin == SEEK_CUR ? file.at_ : file.bytes_.size();
    return file.at_ = offset + (origin == SEEK_SET ? 0 : from);
  };
  const auto close = [](thandle_t) { return 0; };
  const auto size = [](thandle_t handle) -> toff_t { return of(handle).bytes_.size(); };
  const auto note_error = [](TIFF*, void* handle, const char*, const char* format, va_list values) {
    auto& error = of(handle).error_;
    if (error[0] == '\0') std::vsnprintf(error.data(), error.size(), format, values);
    return 1;
  };
  const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                             TIFFOpenOptionsFree);
  if (!options) throw std::bad_alloc();
  constexpr tmsize_t max_strip_bytes = 4 * Grid::max_cells;
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), max_strip_bytes);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note_error, this);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
  tiff_.reset(TIFFClientOpenExt("image", mode, this, read, write, seek, close, size, nullptr, nullptr,
                                options.get()));
  if (!tiff_) throw damage();
}

TiffTags TiffFile::tags() const {
  // libtiff learns of such a tag only from a file that has it.
  const auto has_tag = [&](int tag) { return TIFFFindField(get(), tag, TIFF_ANY) != nullptr; };
  return {.bits_per_sample = field(TIFFTAG_BITSPERSAMPLE),
          .samples_per_pixel = field(TIFFTAG_SAMPLESPERPIXEL),
          .sample_format = field(TIFFTAG_SAMPLEFORMAT),
          .photometric = field(TIFFTAG_PHOTOMETRIC),
          .orientation = field(TIFFTAG_ORIENTATION),
          .is_geotiff = std::any_of(geotiff_tags.begin(), geotiff_tags.end(), has_tag)};
}

Rect TiffFile::size() const {
  const auto width = field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  const auto height = field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
  require_map_size(width, height);
  constexpr std::size_t most_pixels_per_byte =
      std::size_t{8} * Grid::max_side;  // A fax's blank row takes a bit.
  if (std::size_t{width} * height / most_pixels_per_byte > bytes_.size())
    throw BadFile("the TIFF image is damaged: it is cut short");
  return {0, 0, static_cast<int>(width), static_cast<int>(height)};
}

std::string TiffFile::finish() {
  check([&] { return TIFFFlush(get()) == 1; });
  tiff_.reset();
  return std::move(written_);
}

BadFile TiffFile::damage() const {
  return BadFile(std::string("the TIFF image is damaged: ") + error_.data());
}

}  // namespace taut::detail
