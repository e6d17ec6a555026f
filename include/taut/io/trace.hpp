#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/io/file.hpp"
#include "taut/io/picture.hpp"
#include "taut/observer.hpp"
#include "taut/path.hpp"

namespace taut {

/// Observes a search, and writes it as a Posthoc search trace (version 1.4.0, in JSON).
/// Posthoc opens files whose names end in `.trace.json`.
class TraceWriter : public Observer {
 public:
  TraceWriter(const std::filesystem::path& file, Point start, std::span<const Point> goals);

  /// For a map that may have floors, which the trace lays side by side as a picture does. It starts with the
  /// starts and goals of `ends`.
  TraceWriter(const std::filesystem::path& file, const Grid& grid, const Overlay& ends);

  void on_event(const Event& event) override;

  /// Adds the path, if there is one, and puts the file in place. Without this call nothing is written.
  void finish(const Path& path);

 private:
  void begin_event(std::string_view type, Point at);
  void add_line(Point from);
  void add_parent(Point parent);

  [[nodiscard]] Point placed(Point point, int floor) const;

  OutputFile file_;
  std::vector<Cell> floor_origins_;
  std::string pending_;
  bool has_events_ = false;
};

}  // namespace taut
