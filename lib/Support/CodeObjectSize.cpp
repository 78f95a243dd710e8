#include "conv/Support/CodeObjectSize.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

Error conv::checkCodeObjectSize(StringRef file) {
  ELF::Elf64_Ehdr header = {};
  copy(file.take_front(sizeof(header)), reinterpret_cast<char *>(&header));
  // Linkers put the section headers last.
  uint64_t end = SaturatingAdd<uint64_t>(
      header.e_shoff, header.e_shnum * sizeof(ELF::Elf64_Shdr));
  if (file.size() < sizeof(header) ||
      (header.checkMagic() && end > file.size()))
    return createStringError("bad code object: it is cut short");
  return Error::success();
}
