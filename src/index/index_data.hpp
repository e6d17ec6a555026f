#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "grid/lazy.hpp"
#include "grid/zeroed_array.hpp"
#include "index/corner_set.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The start of an index file. The tables follow, each at a multiple of 64 bytes, and then a checksum.
struct IndexHeader {
  std::array<char, 8> signature;
  std::uint32_t version;
  std::uint8_t is_any_angle;
  std::uint8_t is_between_corners;
  std::uint8_t form;
  std::uint8_t moves;  // of landmarks
  std::uint64_t fingerprint;
  std::uint32_t width;
  std::uint32_t height;
  std::uint32_t corner_count;
  std::array<std::uint32_t, table_count> table_sizes;  // in records
  std::uint32_t padding;
};

/// An index in memory: the bytes of its file, which queries read in place.
class IndexData {
 public:
  /// Copies the tables of a surface.
  static std::shared_ptr<const IndexData> pack(const Surface& surface, Metric metric, const Tables& tables);

  static Result<std::shared_ptr<const IndexData>> read(std::uint64_t size,
                                                       const std::function<bool(std::span<char>)>& fill);

  /// Allocates the tables that the header lists, filled with zeros.
  explicit IndexData(const IndexHeader& header);

  [[nodiscard]] std::string_view bytes() const { return {memory_.data(), size_}; }
  [[nodiscard]] const IndexHeader& header() const { return header_; }
  [[nodiscard]] const Tables& tables() const { return tables_; }
  [[nodiscard]] Metric metric() const {
    return {header_.is_any_angle != 0,
            header_.is_between_corners != 0 ? Vertices::corners : Vertices::centers};
  }

  [[nodiscard]] bool matches(const Surface& surface) const;

  /// The corners of a surface that it matches. All planners share them.
  [[nodiscard]] const CornerSet& corners(const Surface& surface) const {
    return corners_.get(surface, metric());
  }

 private:
  [[nodiscard]] std::uint64_t own_checksum() const;

  IndexHeader header_;
  std::size_t size_;
  ZeroedArray<char> memory_;
  Tables tables_;
  Lazy<CornerSet> corners_;
};

/// Whether every index in the tables is in range, and no chain of turns has a cycle.
bool are_tables_valid(const IndexData& data);

}  // namespace taut::detail
