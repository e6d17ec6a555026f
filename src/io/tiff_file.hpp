#pragma once

#include <tiffio.h>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/map_formats.hpp"
#include "taut/maps/image.hpp"

namespace taut::detail {

/// A TIFF file in memory, as libtiff reads or writes it.
class TiffFile {
 public:
  /// The bytes must outlive it.
  explicit TiffFile(std::string_view bytes) : bytes_(bytes) { open("rm"); }

  /// A new file, whose bytes `finish` gives.
  TiffFile() { open("w"); }
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;

  [[nodiscard]] TIFF* get() const { return tiff_.get(); }

  template <class Value = std::uint16_t>
  [[nodiscard]] Value field(std::uint32_t tag) const {
    Value value = 0;
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  [[nodiscard]] TiffTags tags() const;

  /// Throws if a grid cannot have it, or the file is too short for it.
  [[nodiscard]] Rect size() const;

  /// Throws if `work` gives false, or libtiff reports an error meanwhile.
  void check(auto work) {
    error_ = {};
    if (!work() || error_[0] != '\0') throw damage();
  }

  [[nodiscard]] std::string finish();

 private:
  void open(const char* mode);
  [[nodiscard]] BadFile damage() const;

  std::string_view bytes_;
  std::string written_;
  std::uint64_t at_ = 0;
  std::array<char, 160> error_{};  // the first
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

}  // namespace taut::detail
