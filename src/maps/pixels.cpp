#include "maps/pixels.hpp"

#include <algorithm>
#include <vector>

#include "maps/errors.hpp"
#include "taut/huge_pages.hpp"

namespace taut {

Image blank_image(std::int64_t width, std::int64_t height) {
  Image image{static_cast<int>(width), static_cast<int>(height)};
  reserve_huge_pages(image.gray, static_cast<std::size_t>(width * height));
  image.gray.resize(static_cast<std::size_t>(width * height));
  return image;
}

void put_pixels(Image& image, std::size_t first, std::size_t stride, std::span<const std::uint8_t> samples,
                int channels) {
  std::uint8_t* const gray = image.gray.data();
  if (channels == 1 && stride == 1) {
    std::copy(samples.begin(), samples.end(), gray + first);
    return;
  }
  for (std::size_t i = 0, index = first; i < samples.size(); i += channels, index += stride) {
    const std::uint8_t* const pixel = &samples[i];
    // The luma of Rec. 601.
    gray[index] = channels < 3 ? pixel[0] : (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
    if (channels >= 3) {
      const auto mean = static_cast<std::uint8_t>((pixel[0] + pixel[1] + pixel[2] + 1) / 3);
      if (mean != gray[index] && image.mean.empty()) image.mean = image.gray;
      if (!image.mean.empty()) image.mean[index] = mean;
    }
    if (channels % 2 != 0 || pixel[channels - 1] == opaque_alpha) continue;
    image.alpha.resize(image.gray.size(), opaque_alpha);
    image.alpha[index] = pixel[channels - 1];
  }
}

Result<Image> make_image(int width, int height, int channels, std::span<const std::uint8_t> samples) {
  if (auto error = reading::check_map_size(width, height)) return *error;
  if (channels < 1 || channels > 4 || samples.size() != static_cast<std::size_t>(width) * height * channels)
    return MapError{"an image needs 1 to 4 samples for each pixel"};
  Image image = blank_image(width, height);
  put_pixels(image, 0, 1, samples, channels);
  return image;
}

Result<Image> make_image(int width, int height, int channels, std::span<const std::uint16_t> samples) {
  std::vector<std::uint8_t> narrow(samples.size());
  std::transform(samples.begin(), samples.end(), narrow.begin(),
                 [](std::uint16_t sample) { return detail::to_eight_bits(sample, UINT16_MAX); });
  return make_image(width, height, channels, narrow);
}

}  // namespace taut
