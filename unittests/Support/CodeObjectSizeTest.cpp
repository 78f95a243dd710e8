#include "conv/Support/CodeObjectSize.h"

#include "llvm/BinaryFormat/ELF.h"
#include "gtest/gtest.h"

static bool isRejected(uint64_t sectionsAt, size_t fileBytes) {
  llvm::ELF::Elf64_Ehdr header{
      .e_ident = "\177ELF", .e_shoff = sectionsAt, .e_shnum = 2};
  std::string file(reinterpret_cast<char *>(&header), sizeof(header));
  file.resize(fileBytes);
  return errorToBool(conv::checkCodeObjectSize(file));
}

TEST(CodeObjectSize, RejectsAHeaderThatClaimsMoreThanTheFile) {
  EXPECT_FALSE(isRejected(100, 228));
  EXPECT_TRUE(isRejected(100, 227));
  EXPECT_TRUE(isRejected(UINT64_MAX, 228));
  EXPECT_TRUE(isRejected(0, 3));
}
