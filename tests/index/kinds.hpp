#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "taut/index.hpp"

namespace taut::test {

/// Each rule that an index can be for, in each form that holds tables.
inline std::vector<PrepareOptions> all_kinds() {
  std::vector<PrepareOptions> kinds;
  for (const Moves moves : {Moves::eight, Moves::any}) {
    for (const Vertices vertices : {Vertices::centers, Vertices::corners}) {
      for (const IndexForm form : {IndexForm::blocks, IndexForm::labels})
        kinds.push_back({.moves = moves, .vertices = vertices, .fastest_form = form, .threads = 1});
    }
  }
  return kinds;
}

inline std::string kind_name(const PrepareOptions& kind) {
  return std::string(name(kind.fastest_form))
      .append("_")
      .append(name(kind.moves))
      .append("_")
      .append(name(kind.vertices));
}

/// A suite that is instantiated for `all_kinds`.
using KindTest = testing::TestWithParam<PrepareOptions>;
inline std::string kind_label(const testing::TestParamInfo<PrepareOptions>& info) {
  return kind_name(info.param);
}

}  // namespace taut::test

namespace taut {
inline void PrintTo(const PrepareOptions& kind, std::ostream* out) { *out << test::kind_name(kind); }
}  // namespace taut
