#pragma once

// The handles that several files use.

#include <memory>

#include "boundary.hpp"
#include "sized.hpp"
#include "taut/grid.hpp"
#include "taut/index.hpp"
#include "taut/path.hpp"

/// Shared with every handle made from it, since a garbage collector destroys them in any order.
struct taut_grid {
  std::shared_ptr<taut::Grid> grid;
};

struct taut_path {
  taut::Path path;
};

struct taut_index {
  taut::Index index;
};

namespace taut::c {

using SharedGrid = std::shared_ptr<const Grid>;

inline SharedGrid share(const taut_grid* grid) { return required(grid, "grid").grid; }
inline const Grid& grid_of(const taut_grid* grid) { return *required(grid, "grid").grid; }
inline Grid& editable(taut_grid* grid) { return *required(grid, "grid").grid; }

/// Runs a call that makes a grid. `make` returns the `Grid`.
template <class Make>
taut_status create_grid(taut_grid** grid, Make make) {
  return create(grid, [&] { return new taut_grid{std::make_shared<Grid>(make())}; });
}

/// The outcome of a query as a status, with its cause kept for `taut_last_error`.
taut_status report_outcome(Status status, std::string_view refusal);

/// Runs a call that answers into a path. If it fails, no earlier answer is left there to be walked.
template <class Find>
taut_status answer(taut_path* path, Find find) noexcept {
  const taut_status status = guarded([&] {
    Path& found = required(path, "path").path;
    find(found);
    return report_outcome(found.status, found.refusal);
  });
  if (status < 0 && path != nullptr) path->path = {.status = Status::refused};
  return status;
}

}  // namespace taut::c
