#pragma once

#include "space.hpp"
#include "taut/path.hpp"

namespace taut::python {

/// A path, with the agent and the units that it was asked for in.
struct Found {
  Path path;
  Options agent;
  Space space;
};

/// A path's length or cost in the caller's units. No path must not pass for the cheapest one.
inline double distance_of(const Path& path, double cells, const Space& space) {
  return path ? space.from_cells(cells) : blocked;
}

inline void raise_if_refused(Status status, std::string_view refusal) {
  if (status == Status::refused) throw std::invalid_argument(std::string(refusal));
}

inline Found checked(Path path, Options options, const Space& space) {
  raise_if_refused(path.status, path.refusal);
  options.cancel = {};
  options.observer = nullptr;
  return {std::move(path), std::move(options), space};
}

}  // namespace taut::python
