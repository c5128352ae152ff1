// Counting and finding the bits of one machine word, on every compiler that builds a wheel.
#pragma once
#include <cstdint>
#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace fastzip {

inline int ones(uint64_t word) {
#if defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__)
  return __builtin_popcountll(word);
#else
  // Without the instruction, the builtin is a library call and slower than this.
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return static_cast<int>(word * 0x0101010101010101 >> 56);
#endif
}

inline int lowest(uint64_t word) {
#ifdef _MSC_VER
  unsigned long index;
  _BitScanForward64(&index, word);
  return static_cast<int>(index);
#else
  return __builtin_ctzll(word);
#endif
}

inline int highest(uint64_t word) {
#ifdef _MSC_VER
  unsigned long index;
  _BitScanReverse64(&index, word);
  return static_cast<int>(index);
#else
  return 63 - __builtin_clzll(word);
#endif
}

}  // namespace fastzip
