// The contraction level: the implicit GEMM, before it is tiled.

#ifndef CONV_DIALECT_IGEMM_IR_IGEMMOPS_TD
#define CONV_DIALECT_IGEMM_IR_IGEMMOPS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def IGemm_Dialect : Dialect {
  let name = "igemm";
  let cppNamespace = "::conv::igemm";
  let summary = "Loop nests with affine, bounded accesses";
  let description = [{
    Convolutions, their gradients, pools, shuffles and elementwise operations
    all become `igemm.contraction`. Its dimensions are never flattened into one
    M and one K, so later passes still see the windows.

    The module carries `igemm.source`, the graph that it came from, and once
    configs are chosen `igemm.target` and `igemm.compute_units`. A function then
    carries `igemm.config`, the text that reproduces those choices. IR with
    another `igemm.version` than the compiler's is lowered again from these.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::math::MathDialect"
  ];
  let useDefaultAttributePrinterParser = 1;
}

class IGemm_Attr<string name, string keyword> : AttrDef<IGemm_Dialect, name> {
  let mnemonic = keyword;
}

def IGemm_AccessAttr : IGemm_Attr<"Access", "access"> {
  let summary = "Where a point of a loop nest lies in a tensor";
  let description = [{
    Each result of the linear map is the coordinate along one axis, which has a
    size and a stride in elements. Outside `[0, size)` a read gives the padding
    value and a write is dropped. An axis of stride 0 is only such a condition.
  }];
  let parameters = (ins "::mlir::Type":$element, "::mlir::AffineMap":$map,
                        "::mlir::DenseI64ArrayAttr":$sizes,
                        "::mlir::DenseI64ArrayAttr":$strides);
  let assemblyFormat = [{
    `<` $element `,` $map `,` `sizes` $sizes `,` `strides` $strides `>`
  }];
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    static AccessAttr get(::mlir::MLIRContext *context, const Access &access,
                          unsigned rank);
    Access getValue() const;
  }];
}

def IGemm_CombinerAttr : IGemm_Attr<"Combiner", "combiner"> {
  let summary = "How the inputs enter the accumulator";
  let parameters = (ins "::conv::Combiner":$value);
  let returnType = "::conv::Combiner";
  let convertFromStorage = "$_self.getValue()";
  let hasCustomAssemblyFormat = 1;
}

def IGemm_ReductionsAttr : IGemm_Attr<"Reductions", "reductions"> {
  let summary = "A list of `none`, `sum`, `max`, `moments` and `merged_moments`";
  let description = [{
    The state of `moments` is three values: the count, the mean, and the sum of
    squared deviations from the mean. `merged_moments` takes such triples.
  }];
  let parameters = (ins ArrayRefParameter<"::conv::Reduction">:$value);
  let hasCustomAssemblyFormat = 1;
}

def IGemm_RolesAttr : IGemm_Attr<"Roles", "roles"> {
  let summary = "The role of each dimension, as one letter";
  let parameters = (ins ArrayRefParameter<"::conv::Role">:$value);
  let hasCustomAssemblyFormat = 1;
}

def IGemm_ConfigAttr : IGemm_Attr<"Config", "config"> {
  let summary = "A config, in the syntax of `--config`";
  let parameters = (ins AttrParameter<"::conv::Config", "",
                                      "const ::conv::Config &">:$value);
  let hasCustomAssemblyFormat = 1;
}

def IGemm_InstructionAttr : IGemm_Attr<"Instruction", "instruction"> {
  let summary = "A matrix instruction in the target's description";
  let parameters = (ins StringRefParameter<>:$name);
  let assemblyFormat = "`<` $name `>`";
}

def IGemm_ContractionOp : Op<IGemm_Dialect, "contraction",
                             [Pure, IsolatedFromAbove, SingleBlock]> {
  let summary = "Reduces a loop nest into one or more tensors";
  let description = [{
    `roles` has a letter for each dimension: `M` indexes only the first input,
    `N` only the second, `B` anything else that is parallel; `K` is reduced; `S`
    indexes the split-K slices.

    The `combiner` takes the first operands as its inputs:

    | Combiner | Inputs | Accumulates |
    | --- | --- | --- |
    | `none` | 0 | Nothing |
    | `product` | 2 | The sum of products |
    | `sum`, `max`, `mean`, `count` | 1 | That, over the points in bounds |
    | `argmax` | 1 | The `position` of the greatest |
    | `match` | 2 | The sum of the first where the second equals `position` |
    | `reduce` | 1 | The states of `reductions`, each over its own values of the prologue |

    Points outside the bounds of `domain` add nothing. The last region is the
    epilogue: it gets the accumulators and an element of each further operand,
    as `f32` or `i32`. It yields a value for each result, which is rounded once.
    Under `product`, results after the first may depend on the accumulator only
    through an `igemm.round` that gives the first result as it is stored.

    `result_reductions` has an entry for each result after the first. Unless it
    is `none`, that result is reduced along the parallel dimensions that its
    access leaves out, to a `tensor<partials x state x elements x f32>`. The
    config decides the number of partial states; a `reduce` merges them.

    `prologue_a` and `prologue_b` replace the elements of the first and second
    input. Each gets an element of its input and of some more operands, which
    follow the epilogue's. What it yields is rounded to the input's type, except
    under `reduce`, and padding is applied after it.

    With `fixup`, the last operand is a speculative
    result. One element per tile is tested, and the tile is recomputed only if
    that element is NaN or infinite.

    `config` holds the choices that are still to be applied, and `instruction`
    is the one that a matrix kernel is built from.
  }];
  let arguments = (ins Variadic<AnyStaticShapeTensor>:$operands,
                       IGemm_CombinerAttr:$combiner, IGemm_RolesAttr:$roles,
                       DenseI64ArrayAttr:$extents,
                       TypedArrayAttrBase<IGemm_AccessAttr, "accesses">:$reads,
                       TypedArrayAttrBase<IGemm_AccessAttr, "accesses">:$writes,
                       OptionalAttr<IGemm_AccessAttr>:$domain,
                       OptionalAttr<IGemm_AccessAttr>:$position,
                       OptionalAttr<IGemm_ReductionsAttr>:$reductions,
                       OptionalAttr<IGemm_ReductionsAttr>:$result_reductions,
                       UnitAttr:$tf32, UnitAttr:$fixup,
                       OptionalAttr<IGemm_ConfigAttr>:$config,
                       OptionalAttr<IGemm_InstructionAttr>:$instruction);
  let results = (outs Variadic<AnyStaticShapeTensor>:$results);
  let regions = (region SizedRegion<1>:$epilogue, MaxSizedRegion<1>:$prologue_a,
                        MaxSizedRegion<1>:$prologue_b);
  let skipDefaultBuilders = 1;
  // Each region starts out yielding its first arguments, if it has enough.
  let builders = [
    OpBuilder<(ins "::mlir::TypeRange":$types, "::mlir::ValueRange":$operands,
                   "const ::conv::Contraction &":$contraction)>
  ];
  let assemblyFormat = [{
    `` $combiner $roles $extents `reads` $reads `writes` $writes
    `(` $operands `)` attr-dict `:` functional-type($operands, $results)
    (`prologue_a` $prologue_a^)? (`prologue_b` $prologue_b^)? $epilogue
  }];
  let extraClassDeclaration = [{
    Contraction getContraction();
    void setContraction(const Contraction &contraction);
    void setConfig(const Config &config);
    ::mlir::Region &getPrologue(unsigned input) {
      return input ? getPrologueB() : getPrologueA();
    }
    /// The tensors that the prologue of `input` reads, other than the input.
    ::mlir::OperandRange getPrologueOperands(unsigned input);
    /// The inputs, and the tensors that the epilogue reads.
    ::mlir::OperandRange getMainOperands();
    /// How the result of that index is reduced.
    Reduction getResultReduction(unsigned index);
    /// Whether this merges partial states. Their producer's config decides
    /// their number, so this op gets its config later than others do.
    bool mergesPartials();
    /// Whether `value`, in the epilogue, is the first result as it is stored.
    bool isStoredResult(::mlir::Value value);
  }];
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def IGemm_JoinOp : Op<IGemm_Dialect, "join", [Pure]> {
  let summary = "Unites tensors whose producers write disjoint elements";
  let description = [{
    Each operand is the result of a contraction, a launch or another join, and
    is defined only where that op writes. The operands and the result get one
    buffer, so nothing moves. A concatenation is a join of its parts.
  }];
  let arguments = (ins Variadic<AnyStaticShapeTensor>:$parts);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$parts attr-dict `:` functional-type($parts, $result)";
  let hasVerifier = 1;
}

def IGemm_YieldOp : Op<IGemm_Dialect, "yield",
                       [Pure, Terminator, HasParent<"ContractionOp">]> {
  let summary = "Ends a prologue or an epilogue";
  let arguments = (ins Variadic<AnyTypeOf<[F32, I32]>>:$values);
  let assemblyFormat = "$values attr-dict `:` type($values)";
}

def IGemm_RoundOp : Op<IGemm_Dialect, "round", [Pure]> {
  let summary = "Gives a value as it would be after a store and a load";
  let arguments = (ins F32:$value, TypeAttrOf<AnyTypeOf<[F16, BF16, F32]>>:$element);
  let results = (outs F32:$result);
  let assemblyFormat = "$value `to` $element attr-dict";
}

#endif // CONV_DIALECT_IGEMM_IR_IGEMMOPS_TD
