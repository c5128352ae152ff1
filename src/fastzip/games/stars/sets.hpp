// A set of small numbers in a fixed count of words. Cython has no integer template parameters.
#pragma once
#include <cstdint>

#include "fastzip/_native/words.hpp"

namespace fastzip::stars {

template <int Words>
struct Set {
  uint64_t word[Words];

  void clear() {
    for (int i = 0; i < Words; i++) word[i] = 0;
  }
  void add(int member) { word[place(member)] |= bit(member); }
  void remove(int member) { word[place(member)] &= ~bit(member); }
  bool has(int member) const { return (word[place(member)] & bit(member)) != 0; }

  bool any() const {
    uint64_t all = 0;
    for (int i = 0; i < Words; i++) all |= word[i];
    return all != 0;
  }
  bool several() const {
    uint64_t seen = 0, again = 0;
    for (int i = 0; i < Words; i++) {
      again |= (word[i] & (word[i] - 1)) | (seen && word[i]);
      seen |= word[i];
    }
    return again != 0;
  }
  int count() const {
    int total = 0;
    for (int i = 0; i < Words; i++) total += Words > 2 && !word[i] ? 0 : ones(word[i]);
    return total;
  }
  bool meets(const Set& other) const { return (*this & other).any(); }
  bool within(const Set& other) const { return !(*this - other).any(); }

  // The least member. The set must not be empty.
  int first() const {
    int i = 0;
    while (i < Words - 1 && !word[i]) i++;
    return 64 * i + lowest(word[i]);
  }
  int take_first() {
    int i = 0;
    while (i < Words - 1 && !word[i]) i++;
    int member = 64 * i + lowest(word[i]);
    word[i] &= word[i] - 1;
    return member;
  }

  void operator&=(const Set& other) {
    for (int i = 0; i < Words; i++) word[i] &= other.word[i];
  }
  void operator|=(const Set& other) {
    for (int i = 0; i < Words; i++) word[i] |= other.word[i];
  }
  void operator-=(const Set& other) {
    for (int i = 0; i < Words; i++) word[i] &= ~other.word[i];
  }
  Set operator&(const Set& other) const {
    Set result = *this;
    result &= other;
    return result;
  }
  Set operator|(const Set& other) const {
    Set result = *this;
    result |= other;
    return result;
  }
  Set operator-(const Set& other) const {
    Set result = *this;
    result -= other;
    return result;
  }

 private:
  static int place(int member) { return Words == 1 ? 0 : member >> 6; }
  static uint64_t bit(int member) { return uint64_t{1} << (member & 63); }
};

}  // namespace fastzip::stars
