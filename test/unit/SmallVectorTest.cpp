//===- SmallVectorTest.cpp - A vector that starts within itself -----------===//

#include "opsmith/detail/SmallVector.h"

#include "gmock/gmock.h"

#include <numeric>

namespace opsmith::detail {
namespace {

using Four = SmallVector<int, 4>;

std::vector<int> contents(const Four &Of) { return {Of.begin(), Of.end()}; }

TEST(SmallVector, KeepsItsElementsOnEitherSideOfItsRoom) {
  for (const size_t Count : {0, 3, 4, 5, 100}) {
    std::vector<int> Expected(Count);
    std::iota(Expected.begin(), Expected.end(), 1);
    Four Made;
    for (const int Each : Expected)
      Made.push_back(Each);
    Four Copied = Made;
    const Four Moved = std::move(Made);
    Four Assigned(9, -1);
    Assigned = Copied;
    Copied.push_back(0);
    EXPECT_EQ(contents(Moved), Expected);
    EXPECT_EQ(contents(Assigned), Expected);
    EXPECT_EQ(Copied.size(), Count + 1);
  }
}

TEST(SmallVector, ZeroesWhatItRegains) {
  Four Numbers(3, 7);
  Numbers.resize(1);
  Numbers.resize(6);
  EXPECT_THAT(contents(Numbers), testing::ElementsAre(7, 0, 0, 0, 0, 0));
}

} // namespace
} // namespace opsmith::detail
