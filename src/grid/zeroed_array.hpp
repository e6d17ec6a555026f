#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <type_traits>

namespace taut::detail {

/// Whether all of an array will be written, or only the parts that searches come to.
enum class Use : bool { whole, patchy };

/// Zeroed memory that the system commits only when it is touched, aligned to a cache line.
class ZeroedBlock {
 public:
  ZeroedBlock() = default;
  ZeroedBlock(std::size_t bytes, Use use);

  [[nodiscard]] void* data() const { return data_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  void* data_ = nullptr;
};

/// An array as large as a map that starts as zeros and costs nothing until it is used.
template <class T, Use HowUsed = Use::whole>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size) : block_(size * sizeof(T), HowUsed), size_(size) {}
  ZeroedArray(const ZeroedArray& other) {
    if (other.empty()) return;
    *this = ZeroedArray(other.size_);
    std::memcpy(data(), other.data(), size_ * sizeof(T));
  }
  ZeroedArray(ZeroedArray&&) noexcept = default;
  ZeroedArray& operator=(const ZeroedArray&) = delete;
  ZeroedArray& operator=(ZeroedArray&&) noexcept = default;
  ~ZeroedArray() = default;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() { return static_cast<T*>(block_.data()); }
  [[nodiscard]] const T* data() const { return static_cast<const T*>(block_.data()); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

  /// Has the system commit the memory now, unless that would claim more than searches are likely to use.
  void commit() {
    constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    constexpr std::size_t page_bytes = 4096;
    if (size_ * sizeof(T) > most_bytes) return;
    auto* bytes = static_cast<volatile unsigned char*>(block_.data());
    for (std::size_t i = 0; i < size_ * sizeof(T); i += page_bytes) {
      const unsigned char byte = bytes[i];
      bytes[i] = byte;
    }
  }

 private:
  ZeroedBlock block_;
  std::size_t size_ = 0;
};

}  // namespace taut::detail
