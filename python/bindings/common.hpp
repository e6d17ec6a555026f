#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "taut/maps.hpp"
#include "taut/names.hpp"

namespace taut::python {

namespace nb = nanobind;

void bind_grid(nb::module_& module);
void bind_path(nb::module_& module);
void bind_finder(nb::module_& module);
void bind_index(nb::module_& module);
void bind_field(nb::module_& module);
void bind_ongoing(nb::module_& module);
void bind_fleet(nb::module_& module);
void bind_crowd(nb::module_& module);
void bind_vehicles(nb::module_& module);
void bind_maps(nb::module_& module);
void bind_rasters(nb::module_& module);
void bind_tiled(nb::module_& module);
void bind_world(nb::module_& module);
void bind_costmaps(nb::module_& module);
void bind_graph(nb::module_& module);

template <class T>
using InputArray = nb::ndarray<const T, nb::c_contig, nb::device::cpu>;
using OutputArray = nb::ndarray<nb::numpy>;

using Shape = std::vector<std::size_t>;

/// A NumPy array that owns these values.
template <class T>
OutputArray to_array(std::vector<T> values, std::span<const std::size_t> shape) {
  auto* const kept = new std::vector<T>(std::move(values));
  const nb::capsule owner(kept, [](void* vector) noexcept { delete static_cast<std::vector<T>*>(vector); });
  return OutputArray(kept->data(), shape.size(), shape.data(), owner, nullptr, nb::dtype<T>());
}

/// The same, in rows of so many columns.
template <class T>
OutputArray to_rows(std::vector<T> values, std::size_t columns) {
  const std::array shape{values.size() / columns, columns};
  return to_array(std::move(values), shape);
}

template <class Array>
auto values_of(const Array& array) {
  return std::span(array.data(), array.size());
}

template <class Array>
Shape shape_of(const Array& array) {
  return {array.shape_ptr(), array.shape_ptr() + array.ndim()};
}

/// Rules out the usual other values, since a failed cast to an array takes as long as a short search.
inline bool may_be_array(nb::handle value) {
  return !nb::isinstance<nb::list>(value) && !nb::isinstance<nb::tuple>(value) &&
         !nb::isinstance<nb::int_>(value) && !nb::isinstance<nb::float_>(value);
}

inline std::string repr_of(nb::handle value) { return nb::repr(value).c_str(); }

[[noreturn]] inline void throw_type_error(const std::string& message) {
  throw nb::type_error(message.c_str());
}

template <class Value>
Value value_or_raise(Result<Value> result) {
  if (!result) throw std::invalid_argument(result.error().message());
  return *std::move(result);
}

/// The value that is spelled so. A number stands for its digits, as in `moves=4`.
template <class Enum>
Enum read_enum(nb::handle value, std::string_view what) {
  const nb::str text(value);
  if (const std::optional<Enum> found = from_name<Enum>(text.c_str())) return *found;
  std::string message = std::string(what) + " must be one of ";
  for (const std::string_view spelling : names<Enum>) message.append("'").append(spelling).append("', ");
  throw std::invalid_argument(message + "not " + repr_of(value));
}

/// The same for an enumeration with a value `none`, for which `None` stands.
template <class Enum>
Enum read_optional_enum(nb::handle value, std::string_view what) {
  return value.is_none() ? Enum::none : read_enum<Enum>(value, what);
}

}  // namespace taut::python
