#include "binding.hpp"
#include "taut/generate.hpp"
#include "taut/names.hpp"

namespace taut::binding {
namespace {

template <class Enum>
void list_names(std::string_view title) {
  text() += title;
  for (const std::string_view spelling : names<Enum>) text().append(" ").append(spelling);
  text() += '\n';
}

}  // namespace

TAUT_EXPORT const char* taut_text_data() { return text().data(); }

TAUT_EXPORT std::size_t taut_text_size() { return text().size(); }

/// Leaves in `text()` a line for each enumeration: its title, then its spellings in order of value.
TAUT_EXPORT void taut_names() {
  text().clear();
  list_names<Algorithm>("algorithm");
  list_names<Corner>("corner");
  list_names<Heuristic>("heuristic");
  list_names<MapKind>("kind");
  list_names<Moves>("moves");
  list_names<Status>("status");
  list_names<Vertices>("vertices");
}

}  // namespace taut::binding
