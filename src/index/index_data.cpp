#include "index/index_data.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <string>
#include <type_traits>

#include "index/digest.hpp"

namespace taut::detail {
namespace {

// As in PNG, the high first byte and the line ending reveal a file that was transferred as text.
constexpr std::array<char, 8> index_signature{'\x89', 'T', 'a', 'u', 't', 'I', '\r', '\n'};

/// A file has the first version that knew its form, so that older releases go on reading what they can.
constexpr std::uint32_t version_for(IndexForm form) { return form == IndexForm::landmarks ? 2 : 1; }
constexpr std::uint32_t latest_version = 2;
constexpr std::size_t checksum_bytes = sizeof(std::uint64_t);

static_assert(sizeof(IndexHeader) == 64 && sizeof(HubTurn) == 8 && sizeof(LabelEntry) == 16 &&
                  sizeof(BlockHub) == 12 && sizeof(Via) == 24,
              "the records are those of the file, with no padding");

constexpr std::uint64_t rounded_up(std::uint64_t size, std::uint64_t unit) {
  return (size + unit - 1) / unit * unit;
}

/// Calls `visit(span, offset, size)` for each table, and gives the size of the whole file.
template <class Place>
std::uint64_t for_each_table_offset(const IndexHeader& header, Tables& tables, Place visit) {
  constexpr std::uint64_t alignment = 64;
  std::uint64_t offset = rounded_up(sizeof header, alignment);
  std::size_t table = 0;
  for_each_table(tables, [&](auto& records) {
    const std::uint32_t size = header.table_sizes[table++];
    visit(records, offset, size);
    offset = rounded_up(offset + std::uint64_t{size} * sizeof records[0], alignment);
  });
  return offset + checksum_bytes;
}

std::uint64_t file_size(const IndexHeader& header) {
  Tables tables{.form = static_cast<IndexForm>(header.form)};
  return for_each_table_offset(header, tables, [](auto&, std::uint64_t, std::uint32_t) {});
}

IndexHeader header_for(const Tables& tables) {
  IndexHeader header{index_signature, version_for(tables.form)};
  if (tables.form == IndexForm::landmarks) header.moves = static_cast<std::uint8_t>(tables.landmarks.moves);
  header.form = static_cast<std::uint8_t>(tables.form);
  header.corner_count = tables.corner_count;
  std::size_t table = 0;
  for_each_table(tables, [&](auto records) {
    header.table_sizes[table++] = static_cast<std::uint32_t>(records.size());
  });
  return header;
}

/// Rounds all but a small index up to whole huge pages, since a query's random reads would miss the TLB.
std::size_t allocation_size(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  return size < huge_page / 8 ? size : static_cast<std::size_t>(rounded_up(size, huge_page));
}

std::uint64_t fingerprint_of(const Surface& surface, Metric metric) {
  const BitPlane& free = surface.rows();
  Digest digest;
  digest.add(static_cast<std::uint64_t>(free.width()));
  digest.add(static_cast<std::uint64_t>(free.height()));
  digest.add(metric.is_any_angle ? 1 : 0);
  digest.add(metric.vertices == Vertices::corners ? 1 : 0);
  for (int y = 0; y < free.height(); ++y) {
    for (int word = 0; word < words_for(free.width()); ++word) digest.add(free.row(y)[word]);
  }
  return digest.value();
}

/// Why a file of `size` bytes that starts with this header cannot be an index; empty if it can.
std::string header_error(const IndexHeader& header, std::uint64_t size) {
  const auto known = static_cast<std::size_t>(std::min<std::uint64_t>(size, index_signature.size()));
  if (size == 0) return "the file is empty";
  if (std::memcmp(header.signature.data(), index_signature.data(), known) != 0) return "not a Taut index";
  if (size < sizeof header) return "the index is truncated: it ends within its header";
  if (header.version == 0 || header.version > latest_version) {
    return "the index has format version " + std::to_string(header.version) +
           ", and this release reads up to version " + std::to_string(latest_version);
  }
  if (header.version != version_for(static_cast<IndexForm>(header.form)))
    return "the index is damaged: its version does not fit its form";
  if (const std::uint64_t expected = file_size(header); size != expected) {
    return std::string(size < expected ? "the index is truncated" : "the index is damaged") + ": it has " +
           std::to_string(size) + " bytes, where its header promises " + std::to_string(expected);
  }
  if (size > std::numeric_limits<std::size_t>::max() / 2) return "the index is too large for this platform";
  return {};
}

}  // namespace

IndexData::IndexData(const IndexHeader& header)
    : header_(header), size_(static_cast<std::size_t>(file_size(header))), memory_(allocation_size(size_)) {
  std::memcpy(memory_.data(), &header, sizeof header);
  tables_.form = static_cast<IndexForm>(header.form);
  tables_.landmarks.moves = static_cast<Moves>(header.moves);
  tables_.corner_count = header.corner_count;
  for_each_table_offset(header, tables_,
                        [&]<class T>(std::span<const T>& records, std::uint64_t offset, std::uint32_t size) {
                          records = {reinterpret_cast<const T*>(memory_.data() + offset), size};
                        });
}

std::shared_ptr<const IndexData> IndexData::pack(const Surface& surface, Metric metric,
                                                 const Tables& tables) {
  IndexHeader header = header_for(tables);
  header.is_any_angle = metric.is_any_angle ? 1 : 0;
  header.is_between_corners = metric.vertices == Vertices::corners ? 1 : 0;
  header.fingerprint = fingerprint_of(surface, metric);
  header.width = static_cast<std::uint32_t>(surface.layout().width());
  header.height = static_cast<std::uint32_t>(surface.layout().height());

  const auto data = std::make_shared<IndexData>(header);
  Tables sources = tables;
  for_each_table_offset(header, sources, [&](auto records, std::uint64_t offset, std::uint32_t size) {
    if (size != 0) std::memcpy(data->memory_.data() + offset, records.data(), records.size_bytes());
  });
  const std::uint64_t sum = data->own_checksum();
  std::memcpy(data->memory_.data() + data->size_ - checksum_bytes, &sum, checksum_bytes);
  return data;
}

Result<std::shared_ptr<const IndexData>> IndexData::read(std::uint64_t size,
                                                         const std::function<bool(std::span<char>)>& fill) {
  const MapError unreadable{"the index cannot be read to its end"};
  IndexHeader header{};
  const auto header_bytes = static_cast<std::size_t>(std::min<std::uint64_t>(size, sizeof header));
  if (!fill({reinterpret_cast<char*>(&header), header_bytes})) return unreadable;
  if (std::string cause = header_error(header, size); !cause.empty()) return MapError{std::move(cause)};

  const auto data = std::make_shared<IndexData>(header);
  if (!fill({data->memory_.data() + sizeof header, data->size_ - sizeof header})) return unreadable;
  const std::uint64_t sum = data->own_checksum();
  if (std::memcmp(data->memory_.data() + data->size_ - checksum_bytes, &sum, checksum_bytes) != 0)
    return MapError{"the index is damaged: its checksum does not match"};
  if (!are_tables_valid(*data)) return MapError{"the index is damaged: its tables contradict each other"};
  return std::shared_ptr<const IndexData>(data);
}

std::uint64_t IndexData::own_checksum() const { return checksum(bytes().substr(0, size_ - checksum_bytes)); }

bool IndexData::matches(const Surface& surface) const {
  if (static_cast<std::uint32_t>(surface.layout().width()) != header_.width ||
      static_cast<std::uint32_t>(surface.layout().height()) != header_.height)
    return false;
  if (tables_.form == IndexForm::landmarks) return true;
  return fingerprint_of(surface, metric()) == header_.fingerprint &&
         (tables_.form == IndexForm::search ||
          (surface.is_uniform() && CornerSet::count(surface, metric()) == header_.corner_count));
}

}  // namespace taut::detail
