// Tallies the heap that a C++ solution holds, through `new` and through `malloc`.

#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace kata {

inline std::ptrdiff_t held = 0;
inline std::ptrdiff_t peak = 0;

// Stands before each block, since `free` is not told the size.
struct alignas(std::max_align_t) Header {
    std::size_t size;
};

inline void* counted_realloc(void* block, std::size_t size) {
    Header* old = block ? static_cast<Header*>(block) - 1 : nullptr;
    const std::size_t old_size = old ? old->size : 0;
    if (size > PTRDIFF_MAX) return nullptr;
    auto* header = static_cast<Header*>(std::realloc(old, sizeof(Header) + size));
    if (!header) return nullptr;
    header->size = size;
    held += static_cast<std::ptrdiff_t>(size - old_size);
    if (held > peak) peak = held;
    return header + 1;
}

inline void* counted_malloc(std::size_t size) { return counted_realloc(nullptr, size); }

inline void* counted_calloc(std::size_t count, std::size_t size) {
    void* block = counted_malloc(count * size);
    return block ? std::memset(block, 0, count * size) : nullptr;
}

inline void counted_free(void* block) {
    if (!block) return;
    Header* header = static_cast<Header*>(block) - 1;
    held -= static_cast<std::ptrdiff_t>(header->size);
    std::free(header);
}

}  // namespace kata

// So that `std::malloc` still names something once `malloc` is renamed.
namespace std {
using kata::counted_calloc, kata::counted_free, kata::counted_malloc, kata::counted_realloc;
}

void* operator new(std::size_t size) {
    if (void* block = kata::counted_malloc(size)) return block;
    throw std::bad_alloc();
}
void operator delete(void* block) noexcept { kata::counted_free(block); }
void operator delete(void* block, std::size_t) noexcept { kata::counted_free(block); }
