#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "maps/errors.hpp"
#include "maps/pixels.hpp"
#include "maps/table_sources.hpp"
#include "maps/text.hpp"
#include "taut/huge_pages.hpp"
#include "taut/maps/image.hpp"

namespace taut {
namespace detail {
namespace {

class NetpbmReader {
 public:
  explicit NetpbmReader(std::string_view bytes) : rest_(without_byte_order_mark(bytes)), kind_(word()[1]) {}

  Result<Image> read() {
    const int channels = kind_ == '3' || kind_ == '6' ? 3 : 1;
    if (auto error = read_header(channels)) return *error;
    Image image = blank_image(width_, height_);
    std::vector<std::uint8_t> row(static_cast<std::size_t>(image.width) * channels);
    for (int y = 0; y < image.height; ++y) {
      if (!(is_bitmap() ? read_bits(row) : read_samples(row))) return bad_row(y);
      put_pixels(image, static_cast<std::size_t>(y) * image.width, 1, row, channels);
    }
    if (auto error = check_end()) return *error;
    return image;
  }

  /// The samples of a PGM, without scaling them to 8 bits.
  std::optional<MapError> read_levels(const TableSink& sink) {
    if (auto error = read_header(1)) return error;
    const auto read_row = [&](int y, std::span<double> row) -> std::optional<MapError> {
      for (double& value : row) {
        const std::int64_t sample = next_sample();
        if (sample < 0) return bad_row(y);
        value = static_cast<double>(sample);
      }
      return y + 1 == height_ ? check_end() : std::nullopt;
    };
    return sink(width_, height_, read_row);
  }

  [[nodiscard]] bool is_gray() const { return kind_ == '2' || kind_ == '5'; }

 private:
  std::optional<MapError> read_header(int channels) {
    if (kind_ == '7') return MapError{"a PAM image is not read; save it as PGM or PNG"};
    const auto width = to_integer(word());
    const auto height = to_integer(word());
    max_value_ = is_bitmap() ? 1 : to_integer(word()).value_or(0);
    if (!width || !height || max_value_ < 1 || max_value_ > UINT16_MAX)
      return MapError{"the image's header needs a width, a height and a greatest gray from 1 to 65535"};
    width_ = *width;
    height_ = *height;
    if (auto error = check_map_size(width_, height_)) return error;
    return find_samples(min_row_bytes(width_ * channels) * height_);
  }

  [[nodiscard]] MapError bad_row(int y) const {
    return {"row " + std::to_string(y) + " of the image has a value that is missing or not from 0 to " +
            std::to_string(max_value_)};
  }

  std::optional<MapError> check_end() {
    if (word().empty()) return std::nullopt;
    return MapError{"the image has more pixels than its header gives"};
  }

  /// Negative if it is missing or out of range.
  std::int64_t next_sample() {
    const std::int64_t sample = is_plain() ? to_integer(word()).value_or(-1) : raw_sample();
    return sample > max_value_ ? -1 : sample;
  }

  [[nodiscard]] bool is_plain() const { return kind_ < '4'; }
  [[nodiscard]] std::size_t sample_bytes() const { return max_value_ > UINT8_MAX ? 2 : 1; }
  [[nodiscard]] bool is_bitmap() const { return kind_ == '1' || kind_ == '4'; }

  [[nodiscard]] std::size_t min_row_bytes(std::size_t samples) const {
    if (is_bitmap()) return is_plain() ? samples : (samples + 7) / 8;
    return samples * (is_plain() ? 2 : sample_bytes());
  }

  void skip_comment() { rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size())); }

  std::string_view word(std::size_t max_size = std::string_view::npos) {
    for (rest_ = without_leading_space(rest_); rest_.starts_with('#'); rest_ = without_leading_space(rest_))
      skip_comment();
    std::size_t size = 0;
    while (size < std::min(rest_.size(), max_size) && !is_space(rest_[size]) && rest_[size] != '#') ++size;
    const std::string_view word = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return word;
  }

  static std::string_view without_leading_space(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return text;
  }

  /// Moves to the first sample, and checks that the file is long enough to hold them all.
  std::optional<MapError> find_samples(std::size_t min_bytes) {
    if (!is_plain()) {
      if (rest_.starts_with('#')) skip_comment();
      // One byte ends the header. Only the length of the file tells a CRLF from a CR and a gray of 10.
      const bool has_crlf = rest_.starts_with("\r\n") && rest_.size() >= min_bytes + 2;
      rest_.remove_prefix(std::min<std::size_t>(has_crlf ? 2 : 1, rest_.size()));
    }
    if (rest_.size() >= min_bytes) return std::nullopt;
    return MapError{"the image is cut short: it has fewer pixels than its header gives"};
  }

  std::int64_t raw_sample() {
    std::int64_t sample = 0;
    for (const unsigned char byte : rest_.substr(0, sample_bytes())) sample = sample << 8 | byte;
    rest_.remove_prefix(sample_bytes());
    return sample;
  }

  /// A set bit is black. Plain bits need no space between them, and raw rows fill whole bytes.
  bool read_bits(std::vector<std::uint8_t>& row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
      const std::int64_t bit = is_plain() ? to_integer(word(1)).value_or(-1)
                                          : (static_cast<unsigned char>(rest_[x / 8]) >> (7 - x % 8)) % 2;
      if (bit != 0 && bit != 1) return false;
      row[x] = bit == 1 ? 0 : UINT8_MAX;
    }
    if (!is_plain()) rest_.remove_prefix(min_row_bytes(row.size()));
    return true;
  }

  bool read_samples(std::vector<std::uint8_t>& row) {
    if (!is_plain() && max_value_ == UINT8_MAX) {
      std::copy_n(rest_.begin(), row.size(), row.begin());
      rest_.remove_prefix(row.size());
      return true;
    }
    for (std::uint8_t& value : row) {
      const std::int64_t sample = next_sample();
      if (sample < 0) return false;
      value = to_eight_bits(static_cast<unsigned>(sample), static_cast<unsigned>(max_value_));
    }
    return true;
  }

  std::string_view rest_;
  char kind_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::int64_t max_value_ = 0;
};

}  // namespace

std::optional<MapError> read_pgm_table(std::string_view bytes, const TableSink& sink) {
  if (is_netpbm(bytes) && NetpbmReader(bytes).is_gray()) return NetpbmReader(bytes).read_levels(sink);
  return MapError{"of the images only a gray PNG or PGM holds plain numbers; save it as one of those"};
}

}  // namespace detail

bool is_netpbm(std::string_view bytes) {
  bytes = reading::without_byte_order_mark(bytes);
  return bytes.size() > 2 && (bytes[0] == 'P' || bytes[0] == 'p') && bytes[1] >= '1' && bytes[1] <= '7' &&
         (reading::is_space(bytes[2]) || bytes[2] == '#');
}

Result<Image> parse_netpbm(std::string_view bytes) {
  if (!is_netpbm(bytes)) return MapError{"the file is not a PGM image, which starts with P2 or P5"};
  return detail::NetpbmReader(bytes).read();
}

std::string format_pgm(const Image& image) {
  std::string bytes = "P5\n" + std::to_string(image.width) + " " + std::to_string(image.height) + "\n255\n";
  reserve_huge_pages(bytes, bytes.size() + image.gray.size());
  bytes.append(reinterpret_cast<const char*>(image.gray.data()), image.gray.size());
  return bytes;
}

}  // namespace taut
