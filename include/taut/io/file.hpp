#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace taut {

/// A file could not be read or written. `what()` gives its name, the place where there is one, and the cause.
class FileError : public std::runtime_error {
 public:
  FileError(const std::filesystem::path& file, const std::string& cause);
};

/// Larger files are refused. The largest map takes half of this as an array of doubles.
inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 32;

/// A pipe or a device may never end, so its limit is lower.
inline constexpr std::uintmax_t max_pipe_bytes = std::uintmax_t{1} << 29;

/// The bytes of a file or a pipe.
[[nodiscard]] std::string read_file(const std::filesystem::path& file);

/// A file that is replaced all at once by `commit`. Until then, and after any failure, the old file is whole.
/// A symbolic link is followed, and a device or a pipe is written directly. On Linux, not even a killed
/// program leaves a draft behind.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);

  /// Gets all that was written onto the disk, so that `commit` cannot then fail for lack of room.
  void flush();

  /// Puts the new file in place. Nothing can be written after it.
  void commit();

 private:
  void open_draft();
  void check(bool succeeded) const;

  std::filesystem::path name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  std::FILE* stream_ = nullptr;
  bool is_nameless_ = false;  // the draft gets its name only in `commit`
};

/// Writes a whole file through an `OutputFile`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// The file's extension in lower case, such as ".map".
[[nodiscard]] std::string lower_extension(const std::filesystem::path& file);

}  // namespace taut
