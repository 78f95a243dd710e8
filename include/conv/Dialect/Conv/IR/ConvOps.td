// The graph level: whole-tensor operations.

#ifndef CONV_DIALECT_CONV_IR_CONVOPS_TD
#define CONV_DIALECT_CONV_IR_CONVOPS_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Conv_Dialect : Dialect {
  let name = "conv";
  let cppNamespace = "::conv";
  let summary = "Convolutions, pools and their neighbours, on whole tensors";
  let description = [{
    Tensors have static shapes, are dense and row-major, and hold `f16`,
    `bf16`, `f32`, `i8` or `i32`. A shape lists its axes in memory order. A
    tensor has at most 8 axes and 2^40 elements.

    A *layout* names those axes, outermost first: any permutation of `NCW`,
    `NCHW` or `NCDHW`. In a filter's layout, `N` stands for the output channels
    and `C` for the input channels of one group.

    Convolutions and pools take these clauses, in any order. Lists have one
    entry for each spatial axis, in the order D, H, W whatever the layout.

    | Clause | Meaning | Default |
    | --- | --- | --- |
    | `layout(NHWC)` | The layout of every tensor | channels first |
    | `layout(input = NCHW, filter = NHWC, output = NHWC)` | A layout for each | channels first |
    | `window(3, 3)` | A pool's window | required |
    | `strides(2, 2)` | The step between windows | 1 |
    | `dilations(2, 2)` | The step between a window's taps | 1 |
    | `padding(1, 1)` | The same padding on both sides | 0 |
    | `padding(low = [0, 0], high = [1, 1])` | Padding for each side | 0 |
    | `groups(32)` | A convolution's channel groups | 1 |
    | `tf32` | A convolution may round `f32` operands to 10 mantissa bits | off |

    Output position `o` and tap `t` meet input position
    `o * stride + t * dilation - low`, and an axis has
    `(input + low + high - (taps - 1) * dilation - 1) / stride + 1` outputs. A
    negative `high` leaves the end of the input unread. On a gradient op, the
    clauses and the words input, filter and output describe the forward op.

    Sums are `f32` (`i32` for integers), rounded once to the result's type. The
    compiler may skip the rounding of a float tensor that it never stores,
    because only `conv.map` and `conv.reduce` read it, directly or through ops
    that only move elements. A reduce and a map that read one tensor see the same
    values, and the operands of a convolution are always rounded to their type.

    The unit attribute `conv.constant` on a function's argument says that it
    rarely changes, so what is derived from it alone is computed beforehand.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::math::MathDialect"
  ];
  let hasRegionArgAttrVerify = 1;
}

def Conv_Tensor : StaticShapeTensorOf<[F16, BF16, F32, I8, I32]> {
  let summary = "statically shaped tensor of f16, bf16, f32, i8 or i32";
}

// The cases are numbered in order, and spelled in lower case.
class Conv_Enum<string name, string summary, list<string> cases>
    : I32EnumAttr<name, summary, !foreach(index, !range(cases),
          I32EnumAttrCase<cases[index], index, !tolower(cases[index])>)> {
  let cppNamespace = "::conv";
}

class Conv_Op<string mnemonic, list<Trait> traits = []>
    : Op<Conv_Dialect, mnemonic, traits # [Pure]>;

def ConvolutionOpInterface : OpInterface<"ConvolutionOpInterface"> {
  let cppNamespace = "::conv";
  let description = "A convolution of any rank and direction.";
  let methods = [
    InterfaceMethod<"The op as plain numbers.", "::conv::Convolution",
                    "getConvolution">
  ];
}

def PoolingOpInterface : OpInterface<"PoolingOpInterface"> {
  let cppNamespace = "::conv";
  let description = "A pool of any rank, or its gradient.";
  let methods = [
    InterfaceMethod<"The op as plain numbers.", "::conv::Pooling", "getPooling">
  ];
}

//===----------------------------------------------------------------------===//
// Convolutions and pools
//===----------------------------------------------------------------------===//

// `kind` is the struct of Problem.h that describes the op.
class Conv_WindowOp<string mnemonic, string kind, int rank, string direction,
                    OpInterface interface, dag operands, dag attributes>
    : Conv_Op<mnemonic, [DeclareOpInterfaceMethods<interface>]> {
  let arguments = !con(operands, attributes, (ins
    StrAttr:$input_layout, StrAttr:$output_layout,
    DenseI64ArrayAttr:$strides, DenseI64ArrayAttr:$dilations,
    DenseI64ArrayAttr:$pad_low, DenseI64ArrayAttr:$pad_high));
  let results = (outs Conv_Tensor:$result);
  let skipDefaultBuilders = 1;
  let builders = [
    OpBuilder<(ins "const ::conv::" # kind # " &":$problem,
                   "::mlir::ValueRange":$operands),
              "detail::build($_builder, $_state, problem, operands);">
  ];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;

  defvar form = "{" # rank # ", Direction::" # direction # "}";
  let extraClassDefinition = [{
    ::conv::}] # kind # [{ $cppClass::get}] # kind # [{() {
      return detail::read}] # kind # [{(*this, }] # form # [{);
    }
    ::llvm::LogicalResult $cppClass::verify() {
      return detail::verify}] # kind # [{(*this, }] # form # [{);
    }
    ::mlir::ParseResult $cppClass::parse(::mlir::OpAsmParser &parser,
                                         ::mlir::OperationState &state) {
      return detail::parse}] # kind # [{(parser, state, }] # rank # [{);
    }
    void $cppClass::print(::mlir::OpAsmPrinter &printer) {
      detail::print(printer, *this, get}] # kind # [{());
    }
  }];
}

class Conv_ConvolutionOp<int rank, string suffix, string direction,
                         dag operands>
    : Conv_WindowOp<"conv" # rank # "d" # suffix, "Convolution", rank,
                    direction, ConvolutionOpInterface, operands,
                    (ins StrAttr:$filter_layout, I64Attr:$groups,
                         UnitAttr:$tf32)>;

class Conv_ForwardOp<int rank>
    : Conv_ConvolutionOp<rank, "", "Forward",
                         (ins Conv_Tensor:$input, Conv_Tensor:$filter)> {
  let summary = rank # "-D convolution";
  let description = "As `conv.conv2d`.";
}

class Conv_BackwardDataOp<int rank>
    : Conv_ConvolutionOp<rank, "_backward_data", "BackwardData",
                         (ins Conv_Tensor:$output_gradient,
                              Conv_Tensor:$filter)> {
  let summary = "Input gradient of a " # rank #
                "-D convolution, or a transposed convolution";
  let description = "As `conv.conv2d_backward_data`.";
}

class Conv_BackwardWeightsOp<int rank>
    : Conv_ConvolutionOp<rank, "_backward_weights", "BackwardWeights",
                         (ins Conv_Tensor:$input,
                              Conv_Tensor:$output_gradient)> {
  let summary = "Filter gradient of a " # rank # "-D convolution";
  let description = "As `conv.conv2d_backward_weights`.";
}

def Conv_Conv1DOp : Conv_ForwardOp<1>;
def Conv_Conv3DOp : Conv_ForwardOp<3>;
def Conv_Conv2DOp : Conv_ForwardOp<2> {
  let description = [{
    A cross-correlation with zero padding, as in PyTorch. Both operands have
    one element type. The result has that type or `f32`; for `i8` it is `i32`.

    ```mlir
    %y = conv.conv2d %x, %w layout(NHWC) strides(2, 2) padding(1, 1)
        : tensor<8x56x56x64xf16>, tensor<128x3x3x64xf16>
        -> tensor<8x28x28x128xf16>
    ```
  }];
}

def Conv_Conv1DBackwardDataOp : Conv_BackwardDataOp<1>;
def Conv_Conv3DBackwardDataOp : Conv_BackwardDataOp<3>;
def Conv_Conv2DBackwardDataOp : Conv_BackwardDataOp<2> {
  let description = [{
    The result's type gives the input's size, and so a transposed convolution's
    output padding. Elements that no window touches are zero. Both paddings may
    be negative, which adds a border of such elements.

    ```mlir
    // conv_transpose2d(y, w, stride=2, padding=1, output_padding=1)
    %x = conv.conv2d_backward_data %y, %w strides(2, 2) padding(1, 1)
        : tensor<8x128x28x28xf16>, tensor<128x64x3x3xf16>
        -> tensor<8x64x56x56xf16>
    ```
  }];
}

def Conv_Conv1DBackwardWeightsOp : Conv_BackwardWeightsOp<1>;
def Conv_Conv3DBackwardWeightsOp : Conv_BackwardWeightsOp<3>;
def Conv_Conv2DBackwardWeightsOp : Conv_BackwardWeightsOp<2> {
  let description = [{
    The result's type gives the filter's size.

    ```mlir
    %dw = conv.conv2d_backward_weights %x, %dy strides(2, 2) padding(1, 1)
        : tensor<8x64x56x56xf16>, tensor<8x128x28x28xf16>
        -> tensor<128x64x3x3xf32>
    ```
  }];
}

class Conv_PoolingOp<int rank, string suffix, string direction, dag operands>
    : Conv_WindowOp<"pool" # rank # "d" # suffix, "Pooling", rank, direction,
                    PoolingOpInterface, operands,
                    (ins StrAttr:$mode, DenseI64ArrayAttr:$window)>;

class Conv_PoolOp<int rank>
    : Conv_PoolingOp<rank, "", "Forward", (ins Conv_Tensor:$input)> {
  let summary = rank # "-D pool";
  let description = "As `conv.pool2d`.";
}

class Conv_PoolBackwardOp<int rank>
    : Conv_PoolingOp<rank, "_backward", "BackwardData",
                     (ins Conv_Tensor:$input, Conv_Tensor:$output_gradient)> {
  let summary = "Input gradient of a " # rank # "-D pool";
  let description = "As `conv.pool2d_backward`.";
}

def Conv_Pool1DOp : Conv_PoolOp<1>;
def Conv_Pool3DOp : Conv_PoolOp<3>;
def Conv_Pool2DOp : Conv_PoolOp<2> {
  let description = [{
    | Mode | Result | For a window of padding alone |
    | --- | --- | --- |
    | `max` | The greatest element; NaN if there is one | The lowest value |
    | `average` | The sum over the number of elements that are not padding | NaN |
    | `average_with_padding` | The sum over the window's size | 0 |
    | `sum` | The sum | 0 |
    | `argmax` | As `i32`, the row-major position among D, H and W of the last NaN, or else of the first maximum | -1 |

    Integer tensors have no averages.

    ```mlir
    %y = conv.pool2d max %x window(3, 3) strides(2, 2) padding(1, 1)
        : tensor<8x64x112x112xf16> -> tensor<8x64x56x56xf16>
    ```
  }];
}

def Conv_Pool1DBackwardOp : Conv_PoolBackwardOp<1>;
def Conv_Pool3DBackwardOp : Conv_PoolBackwardOp<3>;
def Conv_Pool2DBackwardOp : Conv_PoolBackwardOp<2> {
  let description = [{
    The result has the input's type. Only `max` reads the input: a window's
    gradient goes to its last NaN, or else to its first maximum, in D, H, W
    order.

    ```mlir
    %dx = conv.pool2d_backward max %x, %dy window(2, 2) strides(2, 2)
        : tensor<8x64x56x56xf16>, tensor<8x64x28x28xf16>
        -> tensor<8x64x56x56xf16>
    ```
  }];
}

//===----------------------------------------------------------------------===//
// Data movement
//===----------------------------------------------------------------------===//

def Conv_ShuffleOp : Conv_Op<"shuffle"> {
  let summary = "Permutes a tensor's axes";
  let description = [{
    Axis `i` of the result is axis `permutation[i]` of the input. Bits are
    copied as they are, so other 1-, 2- and 4-byte types pass as one of ours,
    and wider ones as a last axis that stays in place.

    ```mlir
    %nhwc = conv.shuffle %nchw [0, 2, 3, 1]
        : tensor<8x64x56x56xf16> -> tensor<8x56x56x64xf16>
    ```
  }];
  let arguments = (ins Conv_Tensor:$input, DenseI64ArrayAttr:$permutation);
  let results = (outs Conv_Tensor:$result);
  let skipDefaultBuilders = 1;
  let builders = [
    OpBuilder<(ins "::mlir::Value":$input,
                   "::llvm::ArrayRef<int64_t>":$permutation)>
  ];
  let assemblyFormat =
      "$input $permutation attr-dict `:` type($input) `->` type($result)";
  let extraClassDeclaration = "::conv::Shuffle getShuffle();";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Conv_ReshapeOp : Conv_Op<"reshape"> {
  let summary = "Views a tensor under another shape";
  let description = [{
    The elements keep their row-major order, so nothing moves.

    ```mlir
    %b = conv.reshape %bias : tensor<64xf16> -> tensor<1x64x1x1xf16>
    ```
  }];
  let arguments = (ins Conv_Tensor:$input);
  let results = (outs Conv_Tensor:$result);
  let skipDefaultBuilders = 1;
  let builders = [
    OpBuilder<(ins "::mlir::Value":$input, "::llvm::ArrayRef<int64_t>":$shape)>
  ];
  let assemblyFormat = "$input attr-dict `:` type($input) `->` type($result)";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Conv_PadMode : Conv_Enum<"PadMode", "padding mode",
                             ["Zero", "Reflect", "Replicate", "Circular"]>;

def Conv_PadOp : Conv_Op<"pad"> {
  let summary = "Adds elements before and after each axis";
  let description = [{
    `low` and `high` have an entry for each axis of the tensor, and none is
    negative. Causal padding is `zero` with `high` 0.

    | Mode | `a b c d`, padded by 2 on each side | Largest amount |
    | --- | --- | --- |
    | `zero` | `0 0 a b c d 0 0` | Any |
    | `reflect` | `c b a b c d c b` | The axis's size - 1 |
    | `replicate` | `a a a b c d d d` | Any |
    | `circular` | `c d a b c d a b` | The axis's size |

    ```mlir
    %p = conv.pad reflect %x low [0, 0, 1, 1] high [0, 0, 1, 1]
        : tensor<8x64x56x56xf16> -> tensor<8x64x58x58xf16>
    ```
  }];
  let arguments = (ins Conv_PadMode:$mode, Conv_Tensor:$input,
                       DenseI64ArrayAttr:$low, DenseI64ArrayAttr:$high);
  let results = (outs Conv_Tensor:$result);
  let builders = [
    OpBuilder<(ins "::conv::PadMode":$mode, "::mlir::Value":$input,
                   "::llvm::ArrayRef<int64_t>":$low,
                   "::llvm::ArrayRef<int64_t>":$high)>
  ];
  let assemblyFormat = [{
    $mode $input `low` $low `high` $high attr-dict
    `:` type($input) `->` type($result)
  }];
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Conv_SliceOp : Conv_Op<"slice"> {
  let summary = "Takes evenly spaced elements along each axis";
  let description = [{
    Index `i` along an axis of the result is index `offset + i * stride` of the
    input, which must be in bounds. The result's type gives the sizes. A
    negative stride reverses the axis, and a split is several slices.

    ```mlir
    %s = conv.slice %x offsets [0, 32, 0, 0] strides [1, 1, 1, 1]
        : tensor<8x64x56x56xf16> -> tensor<8x32x56x56xf16>
    ```
  }];
  let arguments = (ins Conv_Tensor:$input, DenseI64ArrayAttr:$offsets,
                       DenseI64ArrayAttr:$strides);
  let results = (outs Conv_Tensor:$result);
  let assemblyFormat = [{
    $input `offsets` $offsets `strides` $strides attr-dict
    `:` type($input) `->` type($result)
  }];
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Conv_ConcatOp : Conv_Op<"concat"> {
  let summary = "Joins tensors along one axis";
  let description = [{
    The operands, one or more, have the result's element type, and its size
    along every other axis.

    ```mlir
    %c = conv.concat %a, %b axis 1
        : tensor<8x64x56x56xf16>, tensor<8x32x56x56xf16>
        -> tensor<8x96x56x56xf16>
    ```
  }];
  let arguments = (ins Variadic<Conv_Tensor>:$inputs, I64Attr:$axis);
  let results = (outs Conv_Tensor:$result);
  let builders = [OpBuilder<(ins "::mlir::ValueRange":$inputs, "int64_t":$axis)>];
  let assemblyFormat =
      "$inputs `axis` $axis attr-dict `:` type($inputs) `->` type($result)";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Conv_UpsampleMode : Conv_Enum<"UpsampleMode", "upsampling mode", ["Nearest"]>;

def Conv_UpsampleOp : Conv_Op<"upsample"> {
  let summary = "Repeats each element along each axis";
  let description = [{
    Each size of the result is a whole multiple of the input's. With that
    factor, index `i` of the result is index `floor(i / factor)` of the input.
    The gradient is a `sum` pool.

    ```mlir
    %u = conv.upsample nearest %x
        : tensor<8x64x28x28xf16> -> tensor<8x64x56x56xf16>
    ```
  }];
  let arguments = (ins Conv_UpsampleMode:$mode, Conv_Tensor:$input);
  let results = (outs Conv_Tensor:$result);
  let assemblyFormat =
      "$mode $input attr-dict `:` type($input) `->` type($result)";
  let extraClassDeclaration = "::llvm::SmallVector<int64_t> getFactors();";
  let hasFolder = 1;
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

def Conv_ReduceKind : Conv_Enum<"ReduceKind", "reduction kind",
                                ["Sum", "Mean", "Variance", "Max"]>;

def Conv_ReduceOp : Conv_Op<"reduce"> {
  let summary = "Reduces a float tensor along some axes";
  let description = [{
    `axes` lists one or more axes in increasing order. The result has size 1
    along them, and is `f32` or has the input's element type. Sums are `f32`, in
    an order that is unspecified, but the same on every run.

    | Kind | Result |
    | --- | --- |
    | `sum` | The sum |
    | `mean` | The sum over the number of elements |
    | `variance` | The mean squared deviation from the mean, as accurate as if computed in two passes; 0 for equal elements |
    | `max` | The greatest element; NaN if there is one |

    A batch, group, instance, layer or RMS norm is reduces and maps.

    ```mlir
    %m = conv.reduce mean %x axes [2, 3]
        : tensor<8x64x56x56xf16> -> tensor<8x64x1x1xf32>
    ```
  }];
  let arguments = (ins Conv_ReduceKind:$kind, Conv_Tensor:$input,
                       DenseI64ArrayAttr:$axes);
  let results = (outs Conv_Tensor:$result);
  let builders = [
    OpBuilder<(ins "::conv::ReduceKind":$kind, "::mlir::Value":$input,
                   "::llvm::ArrayRef<int64_t>":$axes,
                   "::mlir::Type":$elementType)>
  ];
  let assemblyFormat = [{
    $kind $input `axes` $axes attr-dict `:` type($input) `->` type($result)
  }];
  let hasFolder = 1;
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Elementwise
//===----------------------------------------------------------------------===//

def Conv_MapOp : Conv_Op<"map", [IsolatedFromAbove, SingleBlock]> {
  let summary = "Computes each element from the same element of its operands";
  let description = [{
    Operands have the result's rank, and along each axis its size or 1, which
    broadcasts. There may be none. The body sees floats as `f32` and integers
    as `i32`. What it yields is converted once to the result's element type,
    rounding to nearest even; integer results saturate, and take NaN as 0.

    The body works on `f32`, `i32` and `i1`, with these ops:

    | Dialect | Ops |
    | --- | --- |
    | `arith` | `constant`, `select`, `addf`, `subf`, `mulf`, `divf`, `negf`, `maximumf`, `minimumf`, `maxnumf`, `minnumf`, `cmpf`, `addi`, `subi`, `muli`, `maxsi`, `minsi`, `andi`, `ori`, `xori`, `shli`, `shrsi`, `shrui`, `cmpi`, `sitofp`, `uitofp`, `fptosi`, `extui` |
    | `math` | `exp`, `exp2`, `log`, `tanh`, `erf`, `sqrt`, `rsqrt`, `absf`, `fma`, `roundeven`, `floor`, `ceil` |

    ```mlir
    %r = conv.map (%a = %y : tensor<8x64x56x56xf16>,
                   %b = %bias : tensor<1x64x1x1xf16>)
        -> tensor<8x64x56x56xf16> {
      %zero = arith.constant 0.0 : f32
      %sum = arith.addf %a, %b : f32
      %relu = arith.maximumf %sum, %zero : f32
      conv.yield %relu : f32
    }
    ```
  }];
  let arguments = (ins Variadic<Conv_Tensor>:$inputs);
  let results = (outs Conv_Tensor:$result);
  let regions = (region SizedRegion<1>:$body_region);
  let skipDefaultBuilders = 1;
  // `buildBody` gets one scalar for each input, and returns what to yield.
  let builders = [
    OpBuilder<(ins "::mlir::Type":$type, "::mlir::ValueRange":$inputs,
                   "::conv::MapBodyBuilder":$buildBody)>
  ];
  let extraClassDeclaration = [{
    ::mlir::Value getYieldedValue();
    /// Copies the body to the builder's position with `scalars` for its
    /// arguments, and returns what it yields.
    ::mlir::Value inlineBody(::mlir::OpBuilder &builder,
                             ::mlir::ValueRange scalars);
  }];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def Conv_YieldOp : Conv_Op<"yield", [Terminator, HasParent<"MapOp">]> {
  let summary = "Gives a `conv.map` its element";
  let arguments = (ins AnyTypeOf<[F32, I32]>:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

#endif // CONV_DIALECT_CONV_IR_CONVOPS_TD
