#include "taut/io/index_files.hpp"

#include <fstream>
#include <system_error>
#include <utility>

namespace taut {
namespace {

Result<Index> read_index(const std::filesystem::path& file) {
  std::error_code has_no_size;
  const std::uintmax_t size = std::filesystem::file_size(file, has_no_size);
  std::ifstream stream;
  if (!has_no_size) stream.open(file, std::ios::binary);
  // This reads a pipe, and says why anything else cannot be read.
  if (!stream.is_open()) return Index::from_bytes(read_file(file));
  return Index::read(size, [&](std::span<char> buffer) {
    return stream.read(buffer.data(), static_cast<std::streamsize>(buffer.size())).good();
  });
}

}  // namespace

Index load_index(const std::filesystem::path& file, const Grid& grid) {
  Result<Index> index = read_index(file);
  if (!index) throw FileError(file, index.error().message());
  if (!index->matches(grid)) {
    throw FileError(file, "the index was prepared for another map, or the map has changed: prepare it again");
  }
  return *std::move(index);
}

void save_index(const Index& index, const std::filesystem::path& file) { write_file(file, index.bytes()); }

}  // namespace taut
