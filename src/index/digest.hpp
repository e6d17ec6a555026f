#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace taut::detail {

/// A hash of 64-bit words, against accidents rather than adversaries. Every step is invertible, so a change
/// within one word always changes the result. Four independent lanes hide the latency of multiplication.
class Digest {
 public:
  void add(std::uint64_t word) { lanes_ = {lanes_[1], lanes_[2], lanes_[3], mixed(lanes_[0], word)}; }

  [[nodiscard]] std::uint64_t value() const {
    std::uint64_t value = 0;
    for (const std::uint64_t lane : lanes_) value = mixed(value, lane);
    return value;
  }

 private:
  static std::uint64_t mixed(std::uint64_t state, std::uint64_t word) {
    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    return std::rotl((state ^ word) * golden, 29) * golden;
  }

  std::array<std::uint64_t, 4> lanes_{1, 2, 3, 4};
};

/// The digest of whole words of bytes.
inline std::uint64_t checksum(std::string_view bytes) {
  Digest digest;
  for (std::size_t i = 0; i + sizeof(std::uint64_t) <= bytes.size(); i += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + i, sizeof word);
    digest.add(word);
  }
  return digest.value();
}

}  // namespace taut::detail
