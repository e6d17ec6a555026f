#pragma once

// The values that Python's json module gives.

#include "keywords.hpp"
#include "taut/maps/json.hpp"

namespace taut::python {

inline std::string json_text(nb::handle text) {
  if (!nb::isinstance<nb::str>(text)) throw_type_error("JSON cannot hold " + repr_of(text));
  Py_ssize_t size = 0;
  const char* const data = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (data == nullptr) throw nb::python_error();
  return {data, static_cast<std::size_t>(size)};
}

/// It stops where the builder refuses more.
template <class Builder>
// NOLINTNEXTLINE(misc-no-recursion): the builder limits the depth
bool add_json(nb::handle value, Builder& builder) {
  if (PyFloat_CheckExact(value.ptr())) return builder.add({PyFloat_AsDouble(value.ptr())});
  if (value.is_none()) return builder.add({});
  if (nb::isinstance<nb::bool_>(value)) return builder.add({nb::cast<bool>(value)});
  if (nb::isinstance<nb::str>(value)) return builder.add({json_text(value)});
  if (nb::isinstance<nb::dict>(value)) {
    if (!builder.add({Json::Object()})) return false;
    for (const auto [key, item] : nb::borrow<nb::dict>(value)) {
      builder.key(json_text(key));
      if (!add_json(item, builder)) return false;
    }
  } else if (nb::isinstance<nb::list>(value) || nb::isinstance<nb::tuple>(value)) {
    if (!builder.add({Json::List()})) return false;
    for (const nb::handle item : value) {
      if (!add_json(item, builder)) return false;
    }
  } else {
    return builder.add({read_number(value, "a value for JSON that is no text, list or dict")});
  }
  builder.close();
  return true;
}

}  // namespace taut::python
