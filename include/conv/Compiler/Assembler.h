// Assembles PTX ahead of loading, with the CUDA toolkit's ptxas.
//
// Without it the driver compiles PTX as it loads a module, on the one thread
// that also times kernels. The driver's linker could do so on many threads, but
// it makes relocatable code, in which `setmaxnreg` is ignored.

#ifndef CONV_COMPILER_ASSEMBLER_H
#define CONV_COMPILER_ASSEMBLER_H

#include "conv/ExecutionEngine/Module.h"

#include <optional>

namespace conv {

class Assembler {
public:
  /// Empty unless PATH has a ptxas for `target` whose output a driver of
  /// `driverVersion` (1000 * major + 10 * minor) can load.
  static std::optional<Assembler> find(const std::string &target,
                                       int driverVersion);

  /// Differs between versions of ptxas.
  const std::string &getIdentity() const { return identity; }

  /// Replaces the module's PTX by cubins, and returns what ptxas printed. Code
  /// that ptxas rejects is left for the driver to compile or reject.
  std::string assemble(Module &module, unsigned threadCount) const;

private:
  std::string program, identity, target;
};

} // namespace conv

#endif // CONV_COMPILER_ASSEMBLER_H
