// The graph-level passes.

#ifndef CONV_DIALECT_CONV_TRANSFORMS_PASSES_TD
#define CONV_DIALECT_CONV_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

class Conv_Pass<string flag> : Pass<flag, "::mlir::func::FuncOp"> {
  let dependentDialects = ["::conv::ConvDialect"];
}

class Conv_ImportPass<string flag> : Conv_Pass<flag> {
  let options = [
    Option<"keepUnsupported", "keep-unsupported", "bool", "false",
           "Leave ops that cannot be imported, instead of failing">
  ];
}

def ImportTosaPass : Conv_ImportPass<"conv-import-tosa"> {
  let summary = "Turn TOSA ops into conv ops";
  let description = [{
    Takes convolutions, pools, data movement and the common elementwise ops.
    [Importing](import.md) lists them.
  }];
}

def ImportLinalgPass : Conv_ImportPass<"conv-import-linalg"> {
  let summary = "Turn linalg and tensor ops into conv ops";
  let description = [{
    Takes convolutions, pools and elementwise ops, named or generic, and absorbs
    the padding and fills around them. [Importing](import.md) has the rules.
  }];
}

def RaiseElementwisePass : Conv_ImportPass<"conv-raise-elementwise"> {
  let summary = "Turn arith and math ops on whole tensors into conv.map";
  let description = [{
    Each op becomes one map, and so does a constant whose elements are all
    equal. Narrow integers still wrap. A tensor of `i1` becomes one of `i8`.
  }];
}

def MergeMapsPass : Conv_Pass<"conv-merge-maps"> {
  let summary = "Merge chains of conv.map into one";
  let description = [{
    A map that only one other map reads is computed in that map's body, and a
    constant or a broadcast in the bodies of all that read it. A float in
    between is no longer rounded; an integer is still rounded and saturated.
    Repeated and unused operands, repeated and unused ops, and maps that only
    copy are dropped.

    A map that its reader broadcasts stays apart, as merging would repeat its
    work for every element. So does one whose reader would get more than 32
    operands.
  }];
}

def RecomputeMapsPass : Conv_Pass<"conv-recompute-maps"> {
  let summary = "Compute a cheap map again in each map that reads it";
  let description = [{
    Merges maps, and then copies a map of up to 16 scalar ops into all maps that
    read it, if that moves fewer bytes than storing it, where a launch counts as
    4 MiB. Reduces and convolutions
    go on reading the map itself, which can then fuse with them. If a reduce
    does, the map's result becomes `f32`, so that no reader sees it rounded. A
    map that only converts is also copied into readers that broadcast it.
  }];
}

def HoistBroadcastsPass : Conv_Pass<"conv-hoist-broadcasts"> {
  let summary = "Compute in small maps what depends only on broadcast operands";
  let description = [{
    An expression moves out of a map if it has at most a quarter as many
    elements, and either holds a division or a special function, or combines
    operands of which one is computed anyway. `(x * a) * b` becomes
    `x * (a * b)` for that, which may round, overflow or underflow differently.
    Sums keep their order, so a norm still subtracts its mean first.
  }];
}

def SimplifyReductionsPass : Conv_Pass<"conv-simplify-reductions"> {
  let summary = "Bring reduces next to the ops that compute their elements";
  let description = [{
    The mean of `(x - mean(x))` squared becomes a `variance`, which reads `x`
    together with its mean. A reduce reads through a conversion to `f32`. A
    reduce of a concatenation along another axis becomes a concatenation of
    reduces, each of which can fuse with the producer of its part.
  }];
}

def FoldReshapesPass : Conv_Pass<"conv-fold-reshapes"> {
  let summary = "Move reshapes from large tensors to small ones";
  let description = [{
    The maps and reduces on tensors that reshapes connect get one shape, that of
    a neighbouring convolution if it suits them all. An operand that varies
    along only a part of a new axis is broadcast along the rest first. A reduce
    over a part of an axis has two stages: a group norm takes moments for each
    channel, and then the mean of the variances plus the variance of the means.
  }];
}

def FoldIntoConvolutionsPass : Conv_Pass<"conv-fold-into-convolutions"> {
  let summary = "Fold views into convolutions";
  let description = [{
    Zero padding of the input's spatial axes, and a slice of the result's,
    change the `padding` clause. Taps at either end of a filter that meet only
    padding are dropped, except in a filter gradient. A filter gradient that
    alone reads a concatenation of channels, of which a part is an argument, is
    computed part by part if that moves fewer bytes. So is a map whose only
    operand is a concatenation of convolutions' results.

    An upsampling moves behind the maps that read it. Before a float convolution
    of stride 1, with no dilation along the upsampled axes, it becomes a
    transposed convolution of the smaller tensor. For a factor of 2, a 3x3 filter
    then takes 4 multiplications for each output in place of 9.

    Taps that meet the same element are summed in `f32` and rounded once to the
    filter's type, so each weight has one more rounding, and an `f16` sum may
    overflow. A non-finite input reaches the same outputs as before, but one
    that was NaN, as the sum of opposite infinities, may be infinite, and one
    that was infinite may be NaN where a sum of taps rounds to zero.
  }];
}

def FoldShufflesPass : Conv_Pass<"conv-fold-shuffles"> {
  let summary = "Cancel shuffles, and fold them into their neighbours' layouts";
  let description = [{
    Tensors that maps and views connect get the memory order that leaves the
    fewest bytes to shuffle. It carries through reshapes, which may split and
    merge axes. Convolutions, pools and reduces take their operands in any order
    of whole axes. A shuffle that moves only axes of size 1 becomes a reshape.
    A concatenation of a tensor's equal chunks, in order, counts as a shuffle.
  }];
}

def AssignLayoutsPass : Conv_Pass<"conv-assign-layouts"> {
  let summary = "Make the tensors between layers channels-last";
  let description = [{
    As `--conv-fold-shuffles`, but a convolution or pool that reads another
    layout than channels-last counts as a shuffle, and one that writes it as
    half of one. The function's arguments and results keep their layouts: a
    convolution or pool at the boundary takes a different layout on each side,
    and a map gets a shuffle there.
  }];
}

#endif // CONV_DIALECT_CONV_TRANSFORMS_PASSES_TD
