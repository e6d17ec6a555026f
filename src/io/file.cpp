#include "taut/io/file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

#include "taut/huge_pages.hpp"

namespace taut {
namespace {

namespace fs = std::filesystem;

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

std::string last_system_error() { return std::generic_category().message(errno); }

/// Without this, a power cut soon after the rename can leave an empty file.
bool flush_to_disk(std::FILE* stream) {
  if (std::fflush(stream) != 0) return false;
#if __has_include(<unistd.h>)
  if (fsync(fileno(stream)) != 0) return errno == EINVAL;
#endif
  return true;
}

#ifdef O_TMPFILE
fs::path link_to(std::FILE* nameless) { return fmt::format("/proc/self/fd/{}", fileno(nameless)); }

/// A file without a name vanishes however the program ends. Null where the system cannot make one, or could
/// not name it later.
std::FILE* open_nameless(const fs::path& folder) {
  const int descriptor = open((folder / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  Stream stream(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
  return stream && access(link_to(stream.get()).c_str(), F_OK) == 0 ? stream.release() : nullptr;
}

bool give_name(std::FILE* nameless, const fs::path& name) {
  return linkat(AT_FDCWD, link_to(nameless).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}
#else
fs::path link_to(std::FILE* /*nameless*/) { return {}; }
std::FILE* open_nameless(const fs::path& /*folder*/) { return nullptr; }
bool give_name(std::FILE* /*nameless*/, const fs::path& /*name*/) { return false; }
#endif

}  // namespace

FileError::FileError(const fs::path& file, const std::string& cause)
    : std::runtime_error(file.string() + ": " + cause) {}

std::string read_file(const fs::path& file) {
  const Stream stream(std::fopen(file.string().c_str(), "rb"));
  if (!stream) throw FileError(file, "cannot be read: " + last_system_error());
  std::error_code has_no_size;
  const std::uintmax_t file_size = fs::file_size(file, has_no_size);
  const std::uintmax_t limit = has_no_size ? max_pipe_bytes : max_file_bytes;
  const auto check_size = [&](std::uintmax_t size) {
    if (size > limit) throw FileError(file, fmt::format("the file is over the limit of {} MiB", limit >> 20));
  };

  std::string bytes;
  if (!has_no_size) {
    check_size(file_size);
    reserve_huge_pages(bytes, file_size);
  }
  std::string block(std::size_t{1} << 16, '\0');
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    check_size(bytes.size() + count);
    bytes.append(block, 0, count);
  }
  if (std::ferror(stream.get()) != 0) throw FileError(file, "cannot be read: " + last_system_error());
  return bytes;
}

OutputFile::OutputFile(fs::path file) : name_(std::move(file)), target_(name_) {
  std::error_code missing;
  const fs::file_status old = fs::status(name_, missing);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    stream_ = std::fopen(name_.string().c_str(), "wb");
    check(stream_ != nullptr);
    return;
  }
  if (fs::exists(old)) {
    // A rename would replace even a file that its owner has protected.
    check(Stream(std::fopen(name_.string().c_str(), "ab")) != nullptr);
    target_ = fs::canonical(name_);
  }
  open_draft();
  std::error_code has_no_permissions;
  const fs::path draft = is_nameless_ ? link_to(stream_) : draft_;
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), has_no_permissions);
}

void OutputFile::open_draft() {
  std::random_device random;
  draft_ = target_.parent_path() / fmt::format(".taut-{:08x}{:08x}.tmp", random(), random());
  stream_ = open_nameless(target_.parent_path());
  is_nameless_ = stream_ != nullptr;
  if (!is_nameless_) stream_ = std::fopen(draft_.string().c_str(), "wbx");
  check(stream_ != nullptr);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::check(bool succeeded) const {
  if (!succeeded) throw FileError(name_, "cannot be written: " + last_system_error());
}

void OutputFile::write(std::string_view bytes) {
  if (stream_ == nullptr) throw FileError(name_, "is closed already");
  check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
}

void OutputFile::flush() {
  if (stream_ == nullptr) throw FileError(name_, "is closed already");
  check(std::ferror(stream_) == 0 && flush_to_disk(stream_));
}

void OutputFile::commit() {
  flush();
  if (is_nameless_) check(give_name(stream_, draft_));
  check(std::fclose(std::exchange(stream_, nullptr)) == 0);
  if (draft_.empty()) return;
  std::error_code error;
  fs::rename(draft_, target_, error);
  if (error) throw FileError(name_, "cannot be written: " + error.message());
  draft_.clear();
}

void write_file(const fs::path& file, std::string_view bytes) {
  OutputFile output(file);
  output.write(bytes);
  output.commit();
}

std::string lower_extension(const fs::path& file) {
  std::string extension = file.extension().string();
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return extension;
}

}  // namespace taut
