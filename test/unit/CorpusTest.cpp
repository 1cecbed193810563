//===- CorpusTest.cpp - Real shaders, from a folder of your own -----------===//

#include "Support.h"
#include "opsmith/spirv/BuilderCore.h"

#include <filesystem>
#include <fstream>

namespace opsmith::spirv::test {
namespace {

/// Every .spv file below $OPSMITH_CORPUS must be valid, for the target
/// $OPSMITH_CORPUS_ENV if that is set.
TEST(Corpus, VerifiesAndEncodesIdentically) {
  const char *Folder = std::getenv("OPSMITH_CORPUS");
  if (!Folder)
    GTEST_SKIP() << "set OPSMITH_CORPUS to a folder of valid .spv files";
  VerifyOptions Options;
  if (const char *Env = std::getenv("OPSMITH_CORPUS_ENV")) {
    Options.Env = Target::named(Env);
    ASSERT_TRUE(Options.Env) << Env;
  }
  int Count = 0;
  for (const auto &File :
       std::filesystem::recursive_directory_iterator(Folder)) {
    if (File.path().extension() != ".spv")
      continue;
    SCOPED_TRACE(File.path().string());
    WordList Words(File.file_size() / 4);
    std::ifstream(File.path(), std::ios::binary)
        .read(reinterpret_cast<char *>(Words.data()),
              static_cast<std::streamsize>(Words.size() * 4));
    ASSERT_THAT(faultsOf(Words, Options), testing::IsEmpty());
    auto Again = read(Words)->encode();
    EXPECT_TRUE(Again && *Again == Words);
    const auto Text = disassemble(*read(Words), {true});
    EXPECT_EQ(instructionsOf(wordsOf(*Text)), instructionsOf(Words));
    BuilderCore Loaded({Options.Env});
    ASSERT_FALSE(Loaded.reset(*read(Words)));
    EXPECT_EQ(Loaded.serialize().size(), Words.size());
    EXPECT_TRUE(Loaded.finish());
    ++Count;
  }
  EXPECT_GT(Count, 0);
  std::cout << Count << " modules\n";
}

} // namespace
} // namespace opsmith::spirv::test
