#pragma once

#include <filesystem>
#include <set>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "places.hpp"
#include "taut/grid.hpp"
#include "taut/option_table.hpp"

namespace taut::cli {

/// An argument for each row of the option table.
class OptionArguments {
 public:
  /// Appends the arguments of a topic, whose readers write to this object. With `user`, such as
  /// `&OptionFacts::field`, only those that it honors.
  void declare(std::vector<Argument>& arguments, OptionTopic topic,
               OptionSupport OptionFacts::*user = nullptr);

  /// Whether the option of this name in the table was typed.
  [[nodiscard]] bool has(std::string_view name) const { return given_.contains(name); }

  [[nodiscard]] bool is_empty() const { return given_.empty() && avoided_map_.empty(); }

  /// What was typed, in the user's units, over the defaults.
  [[nodiscard]] const Options& typed() const { return typed_; }

  /// Writes what was typed over the options, and refuses what this map would ignore.
  void apply(const Grid& grid, const Ruler& ruler, Options& options) const;

 private:
  template <class Value>
  [[nodiscard]] Argument argument_for(const Option<Value>& option);

  [[nodiscard]] std::vector<Cell> avoided_cells(const Grid& grid, const Ruler& ruler) const;

  Options typed_;
  std::set<std::string_view> given_;
  std::vector<Place> avoided_;
  std::vector<Place> stops_;
  std::vector<Target> extras_;
  std::filesystem::path avoided_map_;
};

}  // namespace taut::cli
