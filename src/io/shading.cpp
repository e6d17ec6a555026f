#include "io/shading.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "taut/maps/grid_rows.hpp"

namespace taut::detail {
namespace {

/// The palette begins with these. The cheapest cells, or those that a field does not reach, are the floor.
enum Shade : std::uint8_t { floor_shade, wall_shade, barred_shade, tight_shade, first_ramp_shade };

constexpr Rgb floor_color = 0xFCFBF7;
constexpr Rgb unreached_color = 0xDFE2E8;
constexpr Rgb barred_color = 0x8C5A66;  // a wall to this agent alone
constexpr Rgb tight_color = 0xB9C0CE;   // no wall, but the agent does not fit

constexpr std::array<Rgb, 7> dearer_colors = {0xEEF0DF, 0xE2E6CA, 0xD4DBB6, 0xC5CFA4,
                                              0xB4C194, 0xA2B286, 0x8FA17A};

constexpr std::array<Rgb, 6> heat_colors = {0xFFF4BD, 0xFDC868, 0xF78C5B, 0xDD5A80, 0xA352AC, 0x5C66C9};
constexpr std::size_t heat_bands = 32;

/// Every other band is a little darker, so that their borders read as contour lines.
Rgb heat_color(std::size_t band) {
  const double place = (static_cast<double>(band) + 0.5) / heat_bands * (heat_colors.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  Rgb color = 0;
  for (const int shift : {0, 8, 16}) {
    const double level = std::lerp(heat_colors[below] >> shift & 0xFF, heat_colors[below + 1] >> shift & 0xFF,
                                   place - static_cast<double>(below));
    color |= static_cast<Rgb>(band % 2 == 0 ? level : 0.965 * level) << shift;
  }
  return color;
}

}  // namespace

Shading::Shading(const Grid& grid, const Overlay& overlay)
    : grid_(grid),
      field_(overlay.field),
      agent_(grid, overlay.agent != nullptr ? *overlay.agent : Options{}),
      palette_{field_ != nullptr ? unreached_color : floor_color, wall_color, barred_color, tight_color} {
  if (field_ != nullptr) {
    divide_field();
  } else if (!agent_.is_uniform()) {
    divide_costs();
  } else {
    const Options* const agent = overlay.agent;
    shows_walls_only_ = agent == nullptr || (agent->costs.empty() && agent->avoid.empty() &&
                                             agent->radius == 0 && agent->size == 1 && agent->size_y <= 1);
  }
}

/// Equal ratios of cost are equal steps of shade, and only the least cost has the floor's.
void Shading::divide_costs() {
  float least = blocked;
  float greatest = 0;
  const int width = grid_.width();
  const int height = grid_.height();
  for (int row = 0; row < height * grid_.floors(); ++row) {
    for (int x = 0; x < width; ++x) {
      const float cost = agent_.cost({x, row % height, row / height});
      least = std::min(least, cost);
      if (cost != blocked) greatest = std::max(greatest, cost);
    }
  }
  if (least >= greatest) return;
  palette_.insert(palette_.end(), dearer_colors.begin(), dearer_colors.end());
  steps_up_ = {least};
  for (double step = 1.5; step < dearer_colors.size(); ++step) {
    const double ratio = std::pow(double{greatest} / least, step / dearer_colors.size());
    steps_up_.push_back(static_cast<float>(least * ratio));
  }
}

void Shading::divide_field() {
  double greatest = -Field::unreached;
  for (const double cost : field_->costs()) {
    least_cost_ = std::min(least_cost_, cost);
    if (cost != Field::unreached) greatest = std::max(greatest, cost);
  }
  if (greatest > least_cost_) bands_per_cost_ = heat_bands / (greatest - least_cost_);
  for (std::size_t band = 0; band < heat_bands; ++band) palette_.push_back(heat_color(band));
}

std::size_t Shading::shade(Cell cell) const {
  if (field_ != nullptr && field_->reaches(cell)) {
    return first_ramp_shade +
           std::min(static_cast<std::size_t>((field_->cost(cell) - least_cost_) * bands_per_cost_),
                    heat_bands - 1);
  }
  const float cost = agent_.cost(cell);
  if (cost == blocked) {
    if (!agent_.is_wall(cell)) return tight_shade;
    return grid_.is_free(cell) ? barred_shade : wall_shade;
  }
  const auto steps =
      std::count_if(steps_up_.begin(), steps_up_.end(), [&](float step) { return cost > step; });
  return steps == 0 ? std::size_t{floor_shade} : first_ramp_shade + steps - 1;
}

void Shading::shade_row(int y, int floor, std::vector<std::uint8_t>& shades) const {
  const int width = grid_.width();
  shades.resize(width);
  if (shows_walls_only_) {
    GridRows rows(grid_);
    std::ranges::transform(
        rows.whole_costs(floor * grid_.height() + y), shades.begin(),
        [](std::uint8_t cost) { return cost == GridRows::wall ? wall_shade : floor_shade; });
    return;
  }
  for (int x = 0; x < width; ++x) shades[x] = static_cast<std::uint8_t>(shade({x, y, floor}));
}

}  // namespace taut::detail
