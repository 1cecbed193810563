//===- Batch.h - Working through many files -------------------------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_BATCH_H
#define OPSMITH_RUNTIME_DRIVER_BATCH_H

#include "opsmith/Result.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace opsmith::driver {

/// The regular files below \p Folder that have one of \p Endings, sorted; or
/// why they cannot all be listed.
inline Result<std::vector<std::string>, std::string>
filesBelow(const std::string &Folder,
           std::initializer_list<std::string_view> Endings) {
  namespace fs = std::filesystem;
  std::vector<std::string> Files;
  std::string Last = Folder;
  std::error_code Fault;
  for (fs::recursive_directory_iterator Next(Folder, Fault);
       !Fault && Next != fs::end(Next); Next.increment(Fault)) {
    Last = Next->path().string();
    if (std::error_code Dangling;
        std::count(Endings.begin(), Endings.end(),
                   Next->path().extension().string()) &&
        Next->is_regular_file(Dangling))
      Files.push_back(Last);
  }
  if (Fault)
    return Last + ": " + Fault.message();
  std::sort(Files.begin(), Files.end());
  return Files;
}

/// Calls \p Work with each number below \p Count, on \p Jobs threads, or on one
/// for each core if that is 0. \p Finish gets each number and its result in
/// order, and one at a time.
template <typename Worker, typename Finisher>
void runInOrder(size_t Count, size_t Jobs, Worker Work, Finisher Finish) {
  std::vector<std::optional<decltype(Work(0))>> Results(Count);
  std::atomic<size_t> Next = 0;
  std::mutex Turn;
  size_t Finished = 0;
  auto Drain = [&] {
    for (size_t Mine = Next++; Mine < Count; Mine = Next++) {
      auto Made = Work(Mine);
      const std::lock_guard<std::mutex> Held(Turn);
      Results[Mine] = std::move(Made);
      for (; Finished < Count; ++Finished) {
        auto &Ready = Results[Finished];
        if (!Ready)
          break;
        Finish(Finished, *Ready);
        Ready.reset();
      }
    }
  };
  constexpr size_t MostJobs = 256;
  Jobs = Jobs ? Jobs : std::thread::hardware_concurrency();
  std::vector<std::thread> Others;
  while (Others.size() + 1 < std::min({Jobs, Count, MostJobs}))
    Others.emplace_back(Drain);
  Drain();
  for (std::thread &Other : Others)
    Other.join();
}

} // namespace opsmith::driver

#endif
