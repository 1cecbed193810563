//===- Heap.h - Large pages for the programs' heap ------------------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_HEAP_H
#define OPSMITH_RUNTIME_DRIVER_HEAP_H

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace opsmith::driver {

/// Page faults are a quarter of a large module's time. This asks that the heap
/// be in large pages, past the start of it, which is all that a small module
/// needs. It is only a hint, and is for a program's `main`.
inline void preferLargePages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr size_t Page = 2 << 20;
  constexpr size_t Room = 14 * Page;
  mallopt(M_MMAP_THRESHOLD, Room + 2 * Page);
  mallopt(M_TRIM_THRESHOLD, 2 * Room);
  void *volatile Start = std::malloc(Page / 4);
  if (void *Rest = std::aligned_alloc(Page, Room)) {
    madvise(Rest, Room, MADV_HUGEPAGE);
    std::free(Rest);
  }
  std::free(Start);
#endif
}

} // namespace opsmith::driver

#endif
