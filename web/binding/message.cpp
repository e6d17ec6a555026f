#include "message.hpp"

#include <algorithm>
#include <cmath>

#include "binding.hpp"
#include "taut/generate.hpp"
#include "taut/index.hpp"
#include "taut/names.hpp"

namespace taut::binding {
namespace {

static_assert(names<Algorithm>.size() == 8 && names<Moves>.size() == 5 && names<Heuristic>.size() == 6 &&
                  names<Status>.size() == 8 && names<MapKind>.size() == 5 && names<IndexForm>.size() == 3,
              "Update library/names.ts");

struct Buffers {
  std::vector<double> message;
  std::vector<double> list;
  std::vector<Goal> goals;
  Options options;
  Path path;
  std::string text;
};

Buffers& buffers() {
  static Buffers instance;
  return instance;
}

bool touches(int cell, double position) { return position >= cell && position - 1 <= cell; }

}  // namespace

std::string& text() { return buffers().text; }

Path& latest_path() { return buffers().path; }

Arguments::Arguments() : next_(buffers().message.data()) {}

Endpoint Arguments::endpoint() {
  Endpoint end{whole(), whole(), whole<Corner>()};
  if (!flag()) return end;
  const Point position = point();
  end.position = position;
  return touches(end.x, position.x) && touches(end.y, position.y) ? end : Endpoint::at(position);
}

std::span<const double> Arguments::numbers() {
  const auto count = whole<std::size_t>();
  return {std::exchange(next_, next_ + count), count};
}

void Arguments::cells(std::vector<Cell>& list) {
  list.resize(whole<std::size_t>());
  for (Cell& item : list) item = cell();
}

std::span<const Goal> Arguments::goals() {
  std::vector<Goal>& list = buffers().goals;
  list.resize(whole<std::size_t>());
  for (Goal& goal : list) goal = {endpoint(), number()};
  return list;
}

Options& Arguments::options() {
  Options& given = buffers().options;
  if (!flag()) return given = {};
  given.algorithm = whole<Algorithm>();
  given.moves = whole<Moves>();
  given.vertices = whole<Vertices>();
  given.heuristic = whole<Heuristic>();
  given.weight = number();
  given.textbook = flag();
  given.max_expansions = to_budget(number());
  given.observer = nullptr;
  given.nearest = flag();
  given.snap = flag();
  given.radius = number();
  given.size = whole();
  given.wall_cost = number();
  given.wall_range = number();
  given.costs.resize(whole<std::size_t>());
  for (TerrainCost& cost : given.costs) cost = {whole<std::uint8_t>(), static_cast<float>(number())};
  cells(given.avoid);
  return given;
}

Path Arguments::path() {
  Path given;
  given.status = whole<Status>();
  given.moves = whole<Moves>();
  given.vertices = whole<Vertices>();
  given.optimal = flag();
  given.length = number();
  given.cost = number();
  given.first_cell = cell();
  given.last_cell = cell();
  given.points.resize(whole<std::size_t>());
  for (Point& item : given.points) item = point();
  return given;
}

void answer(std::initializer_list<double> numbers) {
  std::copy(numbers.begin(), numbers.end(), buffers().message.data());
}

void answer(const Path& path) {
  answer({number_of(path.status), number_of(path.algorithm), number_of(path.moves), number_of(path.vertices),
          number_of(path.optimal), path.length, path.cost, number_of(path.expansions),
          number_of(path.first_cell.x), number_of(path.first_cell.y), number_of(path.last_cell.x),
          number_of(path.last_cell.y), number_of(path.goal), number_of(path.snapped), number_of(path.indexed),
          address_of(path.points.data()), number_of(path.points.size()), address_of(path.refusal.data()),
          number_of(path.refusal.size())});
}

void List::answer() {
  const std::vector<double>& kept = buffers().list = std::move(numbers_);
  binding::answer({address_of(kept.data()), number_of(kept.size())});
}

/// Makes room for a message, and keeps what it holds. The library asks for more than any answer takes.
TAUT_EXPORT double* taut_message(std::size_t capacity) {
  buffers().message.resize(capacity);
  return buffers().message.data();
}

TAUT_EXPORT const char* taut_text_data() { return text().data(); }

TAUT_EXPORT std::size_t taut_text_size() { return text().size(); }

}  // namespace taut::binding
