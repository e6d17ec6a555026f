#pragma once

// JavaScript's main entry is a lean build: to be a small download, it leaves out worlds, any-angle fields,
// and one of each accelerator's two kinds of storage.

#include <string_view>

namespace taut::detail {

#ifdef TAUT_LEAN_BY_LINKING
/// Both WebAssembly modules are linked from the same objects. The linker folds this, and drops what it
/// guards.
bool is_lean();
#else
constexpr bool is_lean() { return false; }
#endif

inline constexpr std::string_view lean_world_refusal =
    "diagonal, pay, maxStep, climbCost, turnCost, heading, ties, stop, moves 6, floors, and goals that have "
    "a cost or "
    "are inSight need the init() of \"taut/full\"";

inline constexpr std::string_view lean_field_refusal =
    "a field with moves any needs the init() of \"taut/full\"";

}  // namespace taut::detail
