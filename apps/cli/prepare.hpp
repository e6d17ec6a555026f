#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "command.hpp"
#include "search_arguments.hpp"
#include "taut/index.hpp"

namespace taut::cli {

/// The arguments by which a searching command gets an index.
class IndexArguments {
 public:
  /// These append the arguments, whose readers write to this object.
  void declare_file(std::vector<Argument>& arguments);
  void declare_preparation(std::vector<Argument>& arguments);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] bool is_given() const { return !file_.empty() || prepares_ || budget_; }

  /// The index that was asked for, if any. The set-up takes the moves and vertices that `search` left open
  /// from it, and is refused if the index could not answer it.
  [[nodiscard]] std::optional<Index> obtain(const SearchArguments& search, Setup& setup,
                                            unsigned threads = 0) const;

 private:
  std::filesystem::path file_;
  bool prepares_ = false;
  std::optional<std::uint64_t> budget_;
};

}  // namespace taut::cli
