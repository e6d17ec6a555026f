#pragma once

#include <memory>

#include "space.hpp"
#include "taut/path.hpp"

namespace taut::python {

/// Its lists can be as large as the map, so all the paths of a batch, a field or a replanner share one.
using SharedOptions = std::shared_ptr<const Options>;

/// The options without what lasts only for one call.
inline SharedOptions keep(Options options) {
  options.cancel = {};
  options.observer = nullptr;
  return std::make_shared<const Options>(std::move(options));
}

/// A path, with the agent and the units that it was asked for in.
struct Found {
  Path path;
  SharedOptions agent;
  Space space;
};

/// A path's length or cost in the caller's units. No path must not pass for the cheapest one.
inline double distance_of(const Path& path, double cells, const Space& space) {
  return path ? space.from_cells(cells) : blocked;
}

inline void raise_if_refused(Status status, std::string_view refusal) {
  if (status == Status::refused) throw std::invalid_argument(std::string(refusal));
}

inline Found checked(Path path, SharedOptions agent, const Space& space) {
  raise_if_refused(path.status, path.refusal);
  return {std::move(path), std::move(agent), space};
}

}  // namespace taut::python
