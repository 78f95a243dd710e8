// The element types of matrix instructions, and their conversion to floats.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_MATRIXELEMENTS_H
#define CONV_LIB_SIMULATOR_EXECUTION_MATRIXELEMENTS_H

#include "ISA/Registers.h"

// The products are most of a simulation, so they use AVX-512 where there is
// any.
#ifdef __x86_64__
#define CONV_WIDEST_VECTORS [[gnu::target_clones("arch=x86-64-v4", "default")]]
#else
#define CONV_WIDEST_VECTORS
#endif

namespace conv::sim {

enum class Element : uint8_t { F32, Xf32, F16, Bf16, I8, U8, Fp8, Bf8 };

struct ElementName {
  llvm::StringLiteral names;
  Element element;
  unsigned bytes;
};

/// The type that a part of a mnemonic such as "bf16" names, or null.
const ElementName *findElement(llvm::StringRef name);
/// The types of A and B, from "f16" or from "fp8_bf8".
std::array<const ElementName *, 2> findFactorElements(llvm::StringRef names);

/// An operand as floats, by item and lane. They hold any sum of 8-bit integer
/// products exactly.
struct alignas(64) Items {
  float values[16][maxWaveSize];
};

void unpackItems(const Lanes *registers, unsigned count, Element element,
                 Generation generation, Items &items);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_MATRIXELEMENTS_H
