// The passes of the contraction level.

#ifndef CONV_DIALECT_IGEMM_TRANSFORMS_PASSES_TD
#define CONV_DIALECT_IGEMM_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def FuseEpiloguesPass : Pass<"igemm-fuse-epilogues", "::mlir::ModuleOp"> {
  let summary = "Fold elementwise contractions and shuffles into their producer";
  let description = [{
    The only reader of a result, if it reduces nothing and reads each element
    once, becomes part of the producer's epilogue and decides its layout.
    Reshapes in between do not matter.
  }];
  let options = [
    Option<"multipleResults", "multiple-results", "bool", "false",
           "Also fuse into a `reduce`, and where the result has other readers">
  ];
}

def FuseProloguesPass : Pass<"igemm-fuse-prologues", "::mlir::ModuleOp"> {
  let summary = "Fold elementwise contractions into the inputs that read them";
  let description = [{
    A map that only convolutions, pools and reductions read becomes a prologue
    of each, if it has an operand with its result's layout and type. The config
    key `detach` turns a prologue back into a launch.
  }];
}

def FuseReductionsPass : Pass<"igemm-fuse-reductions", "::mlir::ModuleOp"> {
  let summary = "Compute reductions in the epilogue of what they reduce";
  let description = [{
    Reductions that read the same tensor along the same dimensions become one.
    That then moves into the epilogue of the last producer among its operands,
    which writes partial states, and what remains of it merges those.
  }];
}

def SimplifyPass : Pass<"igemm-simplify", "::mlir::ModuleOp"> {
  let summary = "Drop and merge dimensions";
  let description = [{
    Dimensions of extent 1 go, and those that are contiguous in every access
    merge. A channels-last 1x1 convolution ends up as a plain GEMM.
  }];
}

def FoldViewsPass : Pass<"igemm-fold-views", "::mlir::ModuleOp"> {
  let summary = "Replace copies by the accesses of their readers or producers";
  let description = [{
    A copy that fills its result, as a slice, zero padding, upsampling or
    shuffle does, becomes part of its readers' accesses if all of those stay
    affine. A copy of more than 64 KiB stays if it changes the contiguous axis,
    unless one of the two axes has at most 32 elements and the readers are
    elementwise.

    A copy into a part of an `igemm.join` is dropped: the producer of its
    operand writes there, and the operand's other readers read from there. A
    function's arguments and results are still copied.
  }];
}

def ApproximateMathPass : Pass<"igemm-approximate-math", "::mlir::ModuleOp"> {
  let summary = "Restate activations with the hardware's exp2 and reciprocal";
  let description = [{
    `x / (1 + exp(y))`, `1 + erf(x)`, `1 + tanh(x)` and `tanh(x)` become
    branch-free code in which `fastmath<afn>` marks those two instructions. For
    a result of 16 bits or fewer, so do other divisions, and polynomials are
    shorter, unless a comparison, rounding, root or logarithm follows. Errors
    stay within [the documented bounds](verification.md#what-is-allowed).
  }];
}

def ChooseConfigPass : Pass<"igemm-choose-config", "::mlir::ModuleOp"> {
  let summary = "Commit to a target, and pick each contraction's config by cost";
  let options = [
    Option<"target", "target", "std::string", "", "The target, such as gfx942">,
    Option<"computeUnits", "compute-units", "int64_t", "0",
           "The device's compute units; 0 for the target's default device">,
    Option<"config", "config", "std::string", "",
           "Keys to fix; one config for each contraction if joined by '/'">
  ];
}

def InsertShufflesPass : Pass<"igemm-insert-shuffles", "::mlir::ModuleOp"> {
  let summary = "Merge the stride phases and copy the operands that a config names";
  let description = [{
    `detach` makes a prologue a launch of its own, which readers share.

    `merge` makes phases columns of N, which multiply by zero at the taps that
    they lack. For floats, a fix-up contraction recomputes the results that met
    a NaN or an infinity, and a third applies the epilogue, if there is one.

    The copy for `pack` makes the channels contiguous, aligns rows to 16 bytes
    and leaves out what a stride skips. Windows stay windows.
  }];
}

def SplitReductionsPass : Pass<"igemm-split-reductions", "::mlir::ModuleOp"> {
  let summary = "Split long reductions over few tiles into partial sums";
  let description = [{
    A second contraction adds the `f32` parts in a fixed order and applies the
    epilogue. A sum of very many parts may be split in turn.

    A reduced result gets as many partial states as its kernel writes, and the
    contraction that merges them gets its config.
  }];
}

def SelectInstructionPass : Pass<"igemm-select-instruction", "::mlir::ModuleOp"> {
  let summary = "Turn each config's `mma` key into an instruction of the target";
}

#endif // CONV_DIALECT_IGEMM_TRANSFORMS_PASSES_TD
