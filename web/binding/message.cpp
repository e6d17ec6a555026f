#include "message.hpp"

#include <utility>

#include "binding.hpp"
#include "taut/mask.hpp"

namespace taut::binding {
namespace {

struct Buffers {
  std::vector<double> arguments;
  std::vector<double> answer;
  Path path;
  std::string text;
};

Buffers& buffers() {
  static Buffers instance;
  return instance;
}

bool touches(int cell, double position) { return position >= cell && position - 1 <= cell; }

/// The rows of each floor follow those of the one before.
Cell cell_in_row(int x, int row, int height) { return {x, row % height, row / height}; }

}  // namespace

std::string& text() { return buffers().text; }
Path& latest_path() { return buffers().path; }
std::vector<double>& argument_numbers() { return buffers().arguments; }
AnswerNumbers& answer_numbers() {
  static constinit AnswerNumbers numbers;
  return numbers;
}

[[gnu::noinline]] void AnswerNumbers::grow() {
  std::vector<double>& numbers = buffers().answer;
  const std::size_t size = numbers.size();
  numbers.resize(2 * size + 256);
  first_ = numbers.data();
  next_ = first_ + size;
  end_ = first_ + numbers.size();
}

void add_to_answer(double number) { answer_numbers().add(number); }

void ArgumentReader::read(Endpoint& end) {
  read_fields(end);
  if (end.position && !(touches(end.x, end.position->x) && touches(end.y, end.position->y)))
    end = Endpoint::at(*end.position, end.floor);
}

void ArgumentReader::read(CellSet& set) {
  read_fields(set);
  if (set.values.empty()) return;
  set.cells = cells_in_mask(set.width, set.values);
  for (Cell& cell : set.cells) cell = cell_in_row(cell.x, cell.y, set.height);
}

void ArgumentReader::read(CellCosts& costs) {
  read_fields(costs);
  for (int i = 0; i < std::ssize(costs.values); ++i) {
    const float cost = costs.values[static_cast<std::size_t>(i)];
    if (cost != 0) costs.cells.push_back({cell_in_row(i % costs.width, i / costs.width, costs.height), cost});
  }
}

void ArgumentReader::read(Options& options) {
  options = {};
  if (*next_ < 0) {
    ++next_;
    return;
  }
  int row = 0;
  for_each_bare_option([&]<class Value>(const Option<Value>& option) {
    if (*next_ != row++) return;
    ++next_;
    SentAs<Value> value{};
    this->read(value);
    if constexpr (is_a<decltype(value), CellList>) {
      option.set(options, std::move(value.cells));
    } else {
      option.set(options, std::move(value));
    }
  });
  ++next_;
}

/// Makes room for this many numbers of arguments, and keeps those that are there.
TAUT_EXPORT double* taut_arguments(std::size_t capacity) {
  argument_numbers().resize(capacity);
  return argument_numbers().data();
}

TAUT_EXPORT const double* taut_answer() { return answer_numbers().data(); }

TAUT_EXPORT const char* taut_text_data() { return text().data(); }

TAUT_EXPORT std::size_t taut_text_size() { return text().size(); }

}  // namespace taut::binding
