#include "taut/io/picture.hpp"

#include "io/events.hpp"

namespace taut {

void SearchTree::on_event(const Event& event) {
  if (!detail::is_about_a_vertex(event.kind)) return;
  // No two centers or corners are in the same half of a cell both ways.
  const auto key = static_cast<std::uint64_t>(event.floor) << 40 |
                   static_cast<std::uint64_t>(2 * event.at.x) << 20 |
                   static_cast<std::uint64_t>(2 * event.at.y);
  const auto [entry, is_new] = index_.try_emplace(key, vertices_.size());
  if (is_new) vertices_.push_back({.at = event.at, .floor = event.floor});
  Vertex& vertex = vertices_[entry->second];
  vertex.parent = event.from;
  vertex.parent_floor = event.from_floor;
  if (event.kind != EventKind::repair) vertex.expanded = event.kind == EventKind::expand;
}

void save_picture(const Grid& grid, const Overlay& overlay, const std::filesystem::path& file) {
  const std::string extension = lower_extension(file);
  if (extension != ".svg" && extension != ".png")
    throw FileError(file, "a picture's name must end in .svg or .png");
  write_file(file, extension == ".svg" ? draw_svg(grid, overlay) : draw_png(grid, overlay));
}

}  // namespace taut
