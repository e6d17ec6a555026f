#pragma once

// The search loops depend on what is inlined into them, and compilers guess differently.
#ifdef _MSC_VER
#define TAUT_INLINE __forceinline
#define TAUT_INLINE_LAMBDA
#define TAUT_NOINLINE __declspec(noinline)
#define TAUT_PREFETCH(address) static_cast<void>(address)
#elif defined(TAUT_SMALL_CODE)  // for a download
#define TAUT_INLINE inline
#define TAUT_INLINE_LAMBDA
#define TAUT_NOINLINE [[gnu::noinline]]
#define TAUT_PREFETCH(address) static_cast<void>(address)
#else
#define TAUT_INLINE [[gnu::always_inline]] inline
#define TAUT_INLINE_LAMBDA __attribute__((always_inline))
#define TAUT_NOINLINE [[gnu::noinline]]
#define TAUT_PREFETCH(address) __builtin_prefetch(address)
#endif
