// An hsaco file, loaded onto the simulated device.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_CODEOBJECT_H
#define CONV_LIB_SIMULATOR_EXECUTION_CODEOBJECT_H

#include "DeviceMemory.h"
#include "Instruction.h"

#include "llvm/Support/AMDHSAKernelDescriptor.h"

#include <map>

namespace llvm {
class Error;
} // namespace llvm

namespace conv::sim {

struct KernelArgument {
  /// The metadata's value kind; the runtime supplies the "hidden_" ones.
  std::string kind;
  uint32_t offset, size;

  bool isHidden() const { return kind.starts_with("hidden_"); }
};

struct Kernel {
  std::string name;
  const Architecture *architecture;
  const Program *program;
  /// The position of its first instruction.
  uint64_t entry;
  llvm::amdhsa::kernel_descriptor_t descriptor;
  std::vector<KernelArgument> arguments;
  uint32_t argumentBytes, maxThreads;
  unsigned waveSize;
  /// On RDNA, whether a workgroup spreads over both compute units of a WGP.
  bool usesWgpMode;
  /// Registers that each wave is given, by file, and all vector ones together.
  unsigned sgprs, vgprs, agprs, vectorRegisters;
  uint32_t scratchBytes;

  /// An instruction's offset and text, for a message.
  std::string locate(const Instruction &instruction) const;
};

class CodeObject {
public:
  /// Like HIP, takes the file's size from its header.
  llvm::Error load(const void *file, const Architecture &architecture,
                   DeviceMemory &memory);
  llvm::ArrayRef<Kernel> getKernels() const { return kernels; }

private:
  std::optional<OwnedAllocation> image;
  /// By wave size, on which decoding depends.
  std::map<unsigned, Program> programs;
  std::vector<Kernel> kernels;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_CODEOBJECT_H
