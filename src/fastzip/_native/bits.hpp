// A set of squares in N machine words. Cython has no integer template parameters, so it is here.
#pragma once
#include <cstdint>

#include "words.hpp"

namespace fastzip {

template <int N>
struct Bits {
  uint64_t word[N];

  template <class Make>
  static Bits each(Make make) {
    Bits made;
    for (int i = 0; i < N; i++) made.word[i] = make(i);
    return made;
  }

  Bits operator&(const Bits& b) const { return each([&](int i) { return word[i] & b.word[i]; }); }
  Bits operator|(const Bits& b) const { return each([&](int i) { return word[i] | b.word[i]; }); }
  Bits operator^(const Bits& b) const { return each([&](int i) { return word[i] ^ b.word[i]; }); }
  Bits operator~() const { return each([&](int i) { return ~word[i]; }); }

  // Shifts are by 1 to 63 places.
  Bits operator<<(int by) const {
    return each([&](int i) { return word[i] << by | (i > 0 ? word[i - 1] >> (64 - by) : 0); });
  }
  Bits operator>>(int by) const {
    return each([&](int i) { return word[i] >> by | (i + 1 < N ? word[i + 1] << (64 - by) : 0); });
  }

  bool any() const {
    uint64_t all = 0;
    for (int i = 0; i < N; i++) all |= word[i];
    return all != 0;
  }

  int words() const { return N; }
  void clear() { *this = Bits{}; }
  void load(const uint64_t* from) { *this = each([&](int i) { return from[i]; }); }

  bool has(int square) const { return word[N > 1 ? square >> 6 : 0] >> (square & 63) & 1; }

  // Narrow sets are changed without indexing, which lets them stay in registers.
  void flip_if(int square, bool wanted) {
    const uint64_t bit = uint64_t{wanted} << (square & 63);
    if constexpr (N == 1) {
      word[0] ^= bit;
    } else if constexpr (N == 2) {
      const uint64_t high = bit & (0 - static_cast<uint64_t>(square >> 6));
      word[0] ^= bit ^ high;
      word[1] ^= high;
    } else {
      word[square >> 6] ^= bit;
    }
  }
  void flip(int square) { flip_if(square, true); }
  void add(int square) {
    if constexpr (N <= 2) {
      Bits only{};
      only.flip(square);
      *this = *this | only;
    } else {
      word[square >> 6] |= uint64_t{1} << (square & 63);
    }
  }

  // Remove and return the lowest square. The set must not be empty.
  int pop() {
    if constexpr (N == 2) {
      const bool high = word[0] == 0;
      const int square = lowest(word[0] | (word[1] & (0 - uint64_t{high}))) + 64 * high;
      word[1] &= word[1] - high;
      word[0] &= word[0] - 1;
      return square;
    } else {
      int i = 0;
      while (i + 1 < N && !word[i]) i++;
      const int square = 64 * i + lowest(word[i]);
      word[i] &= word[i] - 1;
      return square;
    }
  }
};

}  // namespace fastzip
