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

}  // namespace

std::string& text() { return buffers().text; }
Path& latest_path() { return buffers().path; }
std::vector<double>& argument_numbers() { return buffers().arguments; }
std::vector<double>& answer_numbers() { return buffers().answer; }

void add_to_answer(double number) { answer_numbers().push_back(number); }

void ArgumentReader::read(std::span<const std::uint8_t>& bytes) {
  const std::size_t size = length();
  bytes = {reinterpret_cast<const std::uint8_t*>(next_), size};
  next_ += (size + sizeof(double) - 1) / sizeof(double);
}

void ArgumentReader::read(Endpoint& end) {
  read_fields(end);
  if (end.position && !(touches(end.x, end.position->x) && touches(end.y, end.position->y)))
    end = Endpoint::at(*end.position);
}

void ArgumentReader::read(Avoided& avoided) {
  read_fields(avoided);
  if (!avoided.mask.empty()) avoided.cells = cells_in_mask(avoided.width, avoided.mask);
}

void ArgumentReader::read(Options& options) {
  options = {};
  int row = 0;
  for_each_option([&]<class Value>(const Option<Value>& option) {
    if (*next_ != row++) return;
    ++next_;
    std::conditional_t<std::is_same_v<Value, std::vector<Cell>>, Avoided, Value> value{};
    this->read(value);
    if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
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
