#include "collator.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace taut::cli {

std::string& Collator::begin_line(std::size_t thread, std::size_t number) {
  Sheet& sheet = sheets_[thread];
  if (sheet.runs.empty() || number != sheet.next) sheet.runs.push_back({number, sheet.text.size()});
  sheet.next = number + 1;
  return sheet.text;
}

void Collator::move_to(std::string& out) {
  std::vector<std::pair<std::size_t, std::string_view>> pieces;
  for (Sheet& sheet : sheets_) {
    for (std::string_view rest = sheet.text; !sheet.runs.empty(); sheet.runs.pop_back()) {
      const Run run = sheet.runs.back();
      pieces.emplace_back(run.first, rest.substr(run.offset));
      rest = rest.substr(0, run.offset);
    }
  }
  std::sort(pieces.begin(), pieces.end());
  for (const auto& [first, text] : pieces) out += text;
  for (Sheet& sheet : sheets_) sheet.text.clear();
}

}  // namespace taut::cli
