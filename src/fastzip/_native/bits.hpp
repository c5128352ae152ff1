// A set of squares in N machine words. Cython has no integer template parameters, so it is here.
#pragma once
#include <cstdint>
#include <utility>

#include "words.hpp"

// Left to itself the compiler stops inlining partway through a search, and passes bitboards
// through memory.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FASTZIP_INLINE inline __attribute__((always_inline))
#define FASTZIP_ROLLED _Pragma("GCC unroll 1")
#else
#define FASTZIP_INLINE inline
#define FASTZIP_ROLLED
#endif

namespace fastzip {

template <int N, class = std::make_integer_sequence<int, N>>
struct Bits;

// `I` is each word's index. Packs compile much faster than loops that are then unrolled.
template <int N, int... I>
struct Bits<N, std::integer_sequence<int, I...>> {
  uint64_t word[N];

  FASTZIP_INLINE Bits operator&(const Bits& b) const { return {{(word[I] & b.word[I])...}}; }
  FASTZIP_INLINE Bits operator|(const Bits& b) const { return {{(word[I] | b.word[I])...}}; }
  FASTZIP_INLINE Bits operator^(const Bits& b) const { return {{(word[I] ^ b.word[I])...}}; }
  FASTZIP_INLINE Bits operator~() const { return {{(~word[I])...}}; }

  FASTZIP_INLINE Bits operator-(const Bits& b) const { return {{(word[I] & ~b.word[I])...}}; }
  FASTZIP_INLINE void operator&=(const Bits& b) { *this = *this & b; }
  FASTZIP_INLINE void operator|=(const Bits& b) { *this = *this | b; }
  FASTZIP_INLINE void operator-=(const Bits& b) { *this = *this - b; }

  // Shifts are by 1 to 63 places.
  FASTZIP_INLINE Bits operator<<(int by) const {
    return {{(word[I] << by | (I > 0 ? word[I > 0 ? I - 1 : 0] >> (64 - by) : 0))...}};
  }
  FASTZIP_INLINE Bits operator>>(int by) const {
    return {{(word[I] >> by | (I + 1 < N ? word[(I + 1) % N] << (64 - by) : 0))...}};
  }

  FASTZIP_INLINE bool any() const { return (... | word[I]) != 0; }
  FASTZIP_INLINE bool meets(const Bits& b) const { return (... | (word[I] & b.word[I])) != 0; }
  FASTZIP_INLINE bool within(const Bits& b) const { return (... | (word[I] & ~b.word[I])) == 0; }
  FASTZIP_INLINE bool several() const {
    uint64_t seen = 0, again = 0;
    ((again |= (word[I] & (word[I] - 1)) | (seen && word[I]), seen |= word[I]), ...);
    return again != 0;
  }
  FASTZIP_INLINE int count() const {
    if constexpr (N <= 4) {
      return (... + (N > 2 && !word[I] ? 0 : ones(word[I])));
    } else {
      int total = 0;
      FASTZIP_ROLLED
      for (int i = 0; i < N; i++) total += word[i] ? ones(word[i]) : 0;
      return total;
    }
  }
  FASTZIP_INLINE int words() const { return N; }
  FASTZIP_INLINE void clear() { *this = Bits{}; }
  FASTZIP_INLINE void load(const uint64_t* from) { ((word[I] = from[I]), ...); }

  // One or two words are never indexed by a variable, which lets them stay in registers.
  FASTZIP_INLINE bool has(int square) const {
    if constexpr (N <= 2) {
      return (word[0] ^ ((word[0] ^ word[N - 1]) & all_if(square >> 6))) >> (square & 63) & 1;
    } else {
      return word[square >> 6] >> (square & 63) & 1;
    }
  }

  FASTZIP_INLINE void add_if(int square, bool wanted) {
    const uint64_t bit = uint64_t{wanted} << (square & 63);
    if constexpr (N <= 2) {
      word[0] |= bit & ~all_if(square >> 6);
      word[N - 1] |= bit & all_if(square >> 6);
    } else {
      word[square >> 6] |= bit;
    }
  }
  FASTZIP_INLINE void add(int square) { add_if(square, true); }

  FASTZIP_INLINE void remove(int square) {
    word[N == 1 ? 0 : square >> 6] &= ~(uint64_t{1} << (square & 63));
  }

  // The lowest square, which `pop` also removes. The set must not be empty.
  FASTZIP_INLINE int first() const {
    const int i = first_word();
    return 64 * i + lowest(word[i]);
  }
  FASTZIP_INLINE int pop() {
    if constexpr (N == 2) {
      const bool high = word[0] == 0;
      const int square = lowest(word[0] | (word[1] & all_if(high))) + 64 * high;
      word[1] &= word[1] - high;
      word[0] &= word[0] - 1;
      return square;
    } else {
      const int i = first_word();
      const int square = 64 * i + lowest(word[i]);
      word[i] &= word[i] - 1;
      return square;
    }
  }

 private:
  FASTZIP_INLINE int first_word() const {
    int i = 0;
    if constexpr (N <= 4) {
      while (i + 1 < N && !word[i]) i++;
    } else {
      FASTZIP_ROLLED
      while (!word[i]) i++;
    }
    return i;
  }
  static FASTZIP_INLINE uint64_t all_if(uint64_t one) { return N > 1 ? 0 - one : 0; }
};

}  // namespace fastzip
