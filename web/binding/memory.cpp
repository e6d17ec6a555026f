// Emscripten's C library fills and copies in a loop, which took a third of a query on a new grid. These
// compile to WebAssembly's own instructions.

#include <cstddef>

#ifdef __wasm_bulk_memory__
extern "C" {

void* memset(void* to, int value, std::size_t size) { return __builtin_memset(to, value, size); }
void* memcpy(void* to, const void* from, std::size_t size) { return __builtin_memcpy(to, from, size); }
void* memmove(void* to, const void* from, std::size_t size) { return __builtin_memmove(to, from, size); }
}
#endif
