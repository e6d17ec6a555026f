// The TypeScript that writes what web/binding/message.hpp reads, and reads what it writes.

#include <set>
#include <tuple>

#include "typescript.hpp"

namespace taut::interfaces {
namespace {

using binding::is_a;
using binding::is_span;
using binding::record;

constexpr std::string_view imports =
    R"(import { checkBudget, checkCell, checkInteger, checkKeys, checkNumber, valueOf } from "../checks.js";
import type { Answer, Message } from "../message.js";
import { cellCostsOf, cellSetOf, diagonalOf, entriesOf, sizeOf, upAndDownOf } from "../option-values.js";
import * as names from "./names.js";
import { OPTIONS, type Options } from "./options.js";
)";

template <class Value>
std::string typed_array() {
  if constexpr (std::is_same_v<Value, std::vector<Point>>) {
    return "Float64Array";
  } else {
    using Item = typename Value::value_type;
    if (std::is_same_v<Item, float>) return "Float32Array";
    return std::is_same_v<Item, double> ? "Float64Array" : sizeof(Item) == 1 ? "Uint8Array" : "Int32Array";
  }
}

template <class Value>
constexpr bool is_typed_array = is_span<Value> || std::is_same_v<Value, std::vector<Point>>;

template <class Value>
std::string type_of() {
  if constexpr (std::is_same_v<Value, bool>) {
    return "boolean";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return "number";
  } else if constexpr (std::is_enum_v<Value>) {
    return union_of<Value>();
  } else if constexpr (binding::is_text<Value>) {
    return "string";
  } else if constexpr (std::is_same_v<Value, Options>) {
    return "Options";
  } else if constexpr (is_typed_array<Value>) {
    return typed_array<Value>();
  } else if constexpr (is_a<Value, std::optional>) {
    return type_of<typename Value::value_type>();
  } else if constexpr (is_a<Value, std::vector>) {
    return "readonly " + type_of<typename Value::value_type>() + "[]";
  } else {
    return std::string(record<Value>.name);
  }
}

/// Collects the declarations that the requested writers and readers need, each once.
class RecordsModule {
 public:
  /// The statement that writes the expression `value`, which errors call `name`.
  template <class Value>
  std::string write(std::string_view name, const std::string& value) {
    if constexpr (std::is_same_v<Value, bool>) {
      return fmt::format("message.number({} ? 1 : 0);", value);
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
      return fmt::format("message.number(checkBudget({}));", value);
    } else if constexpr (std::is_integral_v<Value>) {
      return fmt::format("message.number(checkInteger(\"{}\", {}));", name, value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      return fmt::format("message.number(checkNumber(\"{}\", {}));", name, value);
    } else if constexpr (std::is_enum_v<Value>) {
      return fmt::format("message.number(valueOf(\"{}\", {}, {}));", name, spellings_of<Value>(), value);
    } else if constexpr (is_typed_array<Value>) {
      return fmt::format("message.{}({});", is_span<Value> ? "packed" : "points", value);
    } else if constexpr (is_a<Value, std::optional>) {
      return fmt::format("message.number({0} == null ? 0 : 1);\n  if ({0} != null) {1}", value,
                         write<typename Value::value_type>(name, value));
    } else if constexpr (is_a<Value, std::vector>) {
      return fmt::format("for (const item of message.list(\"{}\", {})) {}", name, value,
                         write<typename Value::value_type>(name, "item"));
    } else {
      declare_writer<Value>();
      return fmt::format("write{}(message, {});", type_of<Value>(), value);
    }
  }

  /// The expression that reads a value.
  template <class Value>
  std::string read() {
    if constexpr (std::is_same_v<Value, bool>) {
      return "answer.number() !== 0";
    } else if constexpr (std::is_arithmetic_v<Value>) {
      return "answer.number()";
    } else if constexpr (std::is_enum_v<Value>) {
      return spellings_of<Value>() + "[answer.number()]";
    } else if constexpr (binding::is_text<Value>) {
      return "answer.text()";
    } else if constexpr (std::is_same_v<Value, Cell>) {
      return "answer.cell()";
    } else if constexpr (is_typed_array<Value>) {
      return fmt::format("answer.view({})", typed_array<Value>());
    } else if constexpr (is_a<Value, std::optional>) {
      return fmt::format("answer.number() === 0 ? undefined : {}", read<typename Value::value_type>());
    } else if constexpr (is_a<Value, std::vector>) {
      return fmt::format("answer.list((answer) => {})", read<typename Value::value_type>());
    } else {
      declare_reader<Value>();
      return fmt::format("read{}(answer)", type_of<Value>());
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void add(const std::string& declaration) {
    if (declared_.insert(declaration).second) text_ += "\n" + declaration;
  }

  template <class Struct>
  void declare_interface() {
    std::string base;
    std::string body;
    record<Struct>.for_each_field(
        [&]<class Owner, class Value>(const binding::RecordField<Owner, Value>& field) {
          const bool is_optional =
              !field.fallback.empty() || is_a<Value, std::optional> || std::is_same_v<Value, Options>;
          if (field.name.empty()) {
            base = " extends " + type_of<Value>();
          } else {
            body += fmt::format("  {}{}: {};\n", field.name, is_optional ? "?" : "", type_of<Value>());
          }
        });
    add(fmt::format("export interface {}{} {{\n{}}}\n", type_of<Struct>(), base, body));
  }

  template <class Struct>
  void declare_writer() {
    declare_interface<Struct>();
    std::string body = record<Struct>.check.empty() ? "" : fmt::format("  {}\n", record<Struct>.check);
    record<Struct>.for_each_field(
        [&]<class Owner, class Value>(const binding::RecordField<Owner, Value>& field) {
          std::string value = field.name.empty() ? "value" : fmt::format("value.{}", field.name);
          if (!field.fallback.empty()) value += fmt::format(" ?? {}", field.fallback);
          body += fmt::format("  {}\n", this->write<Value>(field.name, value));
        });
    add(fmt::format("export function write{0}(message: Message, value: {0}): void {{\n{1}}}\n",
                    type_of<Struct>(), body));
  }

  /// The result's type is left to the compiler, which then knows the optional fields that are always there.
  template <class Struct>
  void declare_reader() {
    std::string body;
    record<Struct>.for_each_field(
        [&]<class Owner, class Value>(const binding::RecordField<Owner, Value>& field) {
          body += fmt::format("    {}: {},\n", field.name, this->read<Value>());
        });
    add(fmt::format("export function read{}(answer: Answer) {{\n  return {{\n{}  }};\n}}\n",
                    type_of<Struct>(), body));
  }

  template <class Value>
  std::string write_option(const std::string& name, const std::string& value) {
    if constexpr (std::is_same_v<Value, UnitSize>) {
      return write<Value>(name, "sizeOf(" + value + ")");
    } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
      return write<Value>(name, "entriesOf(" + value + ")");
    } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
      return write<binding::CellSet>(name, fmt::format("cellSetOf(\"{}\", {}, message.grid)", name, value));
    } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
      return write<binding::CellCosts>(name,
                                       fmt::format("cellCostsOf(\"{}\", {}, message.grid)", name, value));
    } else if constexpr (std::is_same_v<Value, Diagonal>) {
      return write<Value>(name, "diagonalOf(" + value + ")");
    } else if constexpr (std::is_same_v<Value, StepLimit> || std::is_same_v<Value, ClimbCost>) {
      const char* const is_both = std::is_same_v<Value, StepLimit> ? "true" : "false";
      return write<Value>(name, fmt::format("upAndDownOf(\"{}\", {}, {})", name, value, is_both));
    } else {
      return write<Value>(name, value);
    }
  }

  std::set<std::string> declared_;
  std::string text_;
};

template <>
void RecordsModule::declare_writer<Options>() {
  std::string body;
  int row = 0;
  for_each_option([&]<class Value>(const Option<Value>& option) {
    const std::string name = property_of(option);
    body += fmt::format("  if (value.{} != null) {{\n    message.number({});\n    {}\n  }}\n", name, row++,
                        this->write_option<Value>(name, "value." + name));
  });
  add(fmt::format(R"(function writeGivenOptions(message: Message, value: Options): void {{
  checkKeys(value, OPTIONS);
{}}}

export function writeOptions(message: Message, value: Options | undefined): void {{
  if (value) writeGivenOptions(message, value);
  message.number(-1);
}}
)",
                  body));
}

}  // namespace

std::string typescript_records() {
  RecordsModule module;
  [&]<class... Structs>(std::tuple<Structs...>*) {
    (module.write<Structs>("", ""), ...);
  }(static_cast<binding::ArgumentRecords*>(nullptr));
  [&]<class... Structs>(std::tuple<Structs...>*) {
    (module.read<Structs>(), ...);
  }(static_cast<binding::AnswerRecords*>(nullptr));
  return std::string(imports) + module.text();
}

}  // namespace taut::interfaces
