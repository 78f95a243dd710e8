// The tile dialect's types and attributes.

#ifndef CONV_DIALECT_TILE_IR_TILETYPES_TD
#define CONV_DIALECT_TILE_IR_TILETYPES_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Tile_Dialect : Dialect {
  let name = "tile";
  let cppNamespace = "::conv::tile";
  let summary = "Kernels as loops over tiles and pipelines through shared memory";
  let description = [{
    Kernels live in one `gpu.module`, and the function that launches them keeps
    its tensors. The dialect is the same for every target: what differs is in the
    table entries that its attributes name.
  }];
  let dependentDialects = [
    "::conv::igemm::IGemmDialect", "::mlir::gpu::GPUDialect",
    "::mlir::scf::SCFDialect"
  ];
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Tile_Element : Type<CPred<"::conv::getElementType($_self).has_value()">,
                        "an element type of convc">;
def Tile_Ints : AttrOrTypeParameter<"::mlir::DenseI64ArrayAttr", "">;

class Tile_Enum<string name, list<string> symbols>
    : I32EnumAttr<name, name, !foreach(i, !range(symbols),
          I32EnumAttrCase<symbols[i], i, !tolower(symbols[i])>)> {
  let cppNamespace = "::conv::tile";
}

def Tile_Unit : Tile_Enum<"Unit", ["Workgroup", "Group", "Wave", "Thread"]>;
def Tile_Method : Tile_Enum<"Method", ["Registers", "Async", "Bulk", "Runs"]>;
def Tile_BufferKind
    : Tile_Enum<"BufferKind", ["Output", "Workspace", "Prepared"]>;
def Tile_Arrival : Tile_Enum<"Arrival", ["Thread", "Copies", "Wave", "Cluster"]>;

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

class Tile_Attr<string name, string keyword> : AttrDef<Tile_Dialect, name> {
  let mnemonic = keyword;
}

def Tile_BufferAttr : Tile_Attr<"Buffer", "buffer"> {
  let summary = "Where a launch's result lies";
  let description = [{
    `position` is the index of the function's `output`, or else a byte offset
    in the `workspace` or the `prepared` buffer.
  }];
  let parameters = (ins EnumParameter<Tile_BufferKind>:$kind,
                        "int64_t":$position);
  let assemblyFormat = "`<` $kind $position `>`";
}

def Tile_TileAccessAttr : Tile_Attr<"TileAccess", "access"> {
  let summary = "A tile access: the part of a tensor that one tile covers";
  let description = [{
    At index `i` of a dimension the tile covers `i * steps + [0, shape)`, and
    there are `counts` indices; `stepped` marks those that the main loop changes.
    `rows` and `columns` are each dimension's strides in the matrix in shared
    memory. A halo tile's shape is larger than its step. `operands` are the
    further tensors that a prologue reads at the same points.
  }];
  let parameters = (ins "::conv::igemm::AccessAttr":$access, Tile_Ints:$shape,
                        Tile_Ints:$steps, Tile_Ints:$counts, Tile_Ints:$rows,
                        Tile_Ints:$columns, Tile_Ints:$stepped,
      OptionalArrayRefParameter<"::conv::igemm::AccessAttr">:$operands);
  let assemblyFormat = [{
    `<` qualified($access) `,`
    struct($shape, $steps, $counts, $rows, $columns, $stepped)
    (`,` `operands` `=` `[` qualified($operands)^ `]`)? `>`
  }];
  let builders = [AttrBuilder<(ins "const TileAccess &":$tileAccess)>];
  let genVerifyDecl = 1;
  let extraClassDeclaration = "TileAccess getValue() const;";
}

def Tile_CopyLayoutAttr : Tile_Attr<"CopyLayout", "copy_layout"> {
  let summary = "The layout of a tile that `threads` threads copy";
  let description = [{
    It refers to the tile's edges: its dimensions by increasing stride, with
    contiguous ones joined. A thread moves blocks, which it cuts into vectors of
    one shape for global memory and of another for shared memory. Each loop is
    three numbers: an edge, a count and a step. The thread index is delinearized
    over `thread_loops`, and each thread runs `serial_loops`. With `realigns`,
    stores are cut at 16-byte boundaries at run time instead.
  }];
  let parameters = (ins "int64_t":$threads, Tile_Ints:$global_vector,
                        Tile_Ints:$shared_vector, Tile_Ints:$thread_loops,
                        Tile_Ints:$serial_loops, "bool":$realigns);
  let assemblyFormat = "`<` struct(params) `>`";
  let builders = [
    AttrBuilder<(ins "const ThreadCopy &":$copy, "int64_t":$threads)>];
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    /// Completes `copy`, whose edges and checks are set.
    ThreadCopy getValue(ThreadCopy copy = {}) const;
  }];
}

def Tile_MmaAttr : Tile_Attr<"Mma", "mma"> {
  let summary = "The layout of a matrix instruction's accumulator";
  let description = [{
    `shape` is the instruction's M and N, and the K extent of one operand read.
    Along M and along N, repeat `r` of wave `w` is instruction `r * waves + w`.
    An `async` instruction reads shared memory itself, and must be waited for.
  }];
  let parameters = (ins "::mlir::StringAttr":$instruction,
                        Tile_Element:$element, Tile_Ints:$shape,
                        Tile_Ints:$waves, "bool":$async);
  let assemblyFormat = [{
    `<` $instruction `,` $element `,` struct($shape, $waves, $async) `>`
  }];
  let builders = [AttrBuilder<(ins "const MatrixInstruction &":$instruction,
                                   "::llvm::ArrayRef<int64_t>":$waves)>];
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    /// The rows (`dim` 0) or columns from one repeat to the next.
    int64_t getRepeatStep(unsigned dim) const {
      return getWaves()[dim] * getShape()[dim];
    }
    /// Returns null if `targetInfo` has no such instruction.
    const MatrixInstruction *findInstruction(const TargetInfo &targetInfo) const;
  }];
}

def Tile_MmaOperandAttr : Tile_Attr<"MmaOperand", "mma_operand"> {
  let summary = "The layout of operand A (`index` 0) or B of an instruction";
  let parameters = (ins "unsigned":$index, "MmaAttr":$mma);
  let assemblyFormat = "`<` $index `,` qualified($mma) `>`";
}

def Tile_TensorMapAttr : Tile_Attr<"TensorMap", "tensor_map"> {
  let summary = "A TMA descriptor of the kernel's argument `pointer`";
  let parameters = (ins "unsigned":$pointer, "int64_t":$element_bytes,
                        Tile_Ints:$sizes, Tile_Ints:$byte_strides,
                        Tile_Ints:$traversal_strides, Tile_Ints:$box,
                        "int64_t":$swizzle_bytes);
  let assemblyFormat = "`<` struct(params) `>`";
  let builders = [
    AttrBuilder<(ins "unsigned":$pointer, "const TensorMap &":$map)>];
  let extraClassDeclaration = "TensorMap getValue(BufferRef base) const;";
}

def Tile_LaunchInfoAttr : Tile_Attr<"LaunchInfo", "launch_info"> {
  let summary = "What the runtime needs to launch a lowered kernel";
  let description = [{
    It is the attribute `tile.launch_info` of an `llvm.func`, and then the
    property of a `gpu.binary` under the kernel's name. The tensor maps are
    passed after the pointers.
  }];
  let parameters = (ins "int64_t":$threads, "int64_t":$workgroups,
                        "int64_t":$cluster, "int64_t":$shared_bytes,
                        "int64_t":$dynamic_shared_bytes, "bool":$starts_early,
                        OptionalArrayRefParameter<"TensorMapAttr">:$maps);
  let assemblyFormat = [{
    `<` struct($threads, $workgroups, $cluster, $shared_bytes,
               $dynamic_shared_bytes, $starts_early)
    (`,` `maps` `=` `[` $maps^ `]`)? `>`
  }];
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

class Tile_Type<string name> : TypeDef<Tile_Dialect, name> {
  let mnemonic = !tolower(name);
}

def Tile_Barriers : Tile_Type<"Barriers"> {
  let summary = "barriers in shared memory";
}

def Tile_Global : Tile_Type<"Global"> {
  let summary = "a tensor in global memory";
  let parameters = (ins Tile_Element:$element);
  let assemblyFormat = "`<` $element `>`";
}

def Tile_Shared : Tile_Type<"Shared"> {
  let summary = "a buffer in shared memory";
  let description = [{
    Its shape is stages x rows x columns. Each stage is cut into panels of
    `panel` columns, whose rows are `pitch` elements apart. If `swizzle` is not
    0, the 16-byte chunks of a row are XORed with the byte address divided by it.
  }];
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        Tile_Element:$element, "int64_t":$panel,
                        "int64_t":$pitch, "int64_t":$swizzle);
  let assemblyFormat = [{
    `<` custom<Shape>($shape, $element) `,` struct($panel, $pitch, $swizzle) `>`
  }];
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    SharedLayout getLayout() const;
    int64_t getBytes() const { return getShape()[0] * getLayout().getBytes(); }
  }];
}

def Tile_Fragment : Tile_Type<"Fragment"> {
  let summary = "a tile in registers";
  let description = [{
    The layout says which thread holds which elements. An accumulator is M x N,
    and its operands are M x K and N x K. An asynchronous instruction's operand
    is only a descriptor of shared memory.
  }];
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        Tile_Element:$element, "::mlir::Attribute":$layout);
  let assemblyFormat = "`<` custom<Shape>($shape, $element) `,` $layout `>`";
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    /// The instruction of an accumulator or an operand; null for a copied tile.
    MmaAttr getMma() const;
    /// An accumulator's instructions per wave along M (`dim` 0) or N.
    int64_t getRepeatCount(unsigned dim) const {
      return getShape()[dim] / getMma().getRepeatStep(dim);
    }
    /// The type of an accumulator's operand A (`index` 0) or B.
    FragmentType getOperandType(unsigned index) const;
  }];
}

def Tile_Iterator : Tile_Type<"Iterator"> {
  let summary = "a tile iterator";
  let description = [{
    It copies the tiles of an access between global memory and a buffer: through
    `registers`, by `async` copies of each thread, as `bulk` copies of a tensor
    map, or for stores as a bulk copy of each of the contiguous `runs`. All but
    `bulk` have a layout. With `source` n, it instead loads the access's nth
    operand into registers, for a `tile.prologue`; a thread then loads only once
    what is broadcast to several of its elements.
  }];
  let parameters = (ins EnumParameter<Tile_Method>:$method,
                        "TileAccessAttr":$access, "SharedType":$buffer,
                        OptionalParameter<"CopyLayoutAttr">:$layout,
                        DefaultValuedParameter<"unsigned", "0">:$source);
  let assemblyFormat = [{
    `<` $method `,` qualified($access) `,` qualified($buffer)
    (`,` qualified($layout)^)? (`source` $source^)? `>`
  }];
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    ::mlir::Type getElement() const;
    /// The type of the iterator that loads `source` by `copy`.
    IteratorType getSourceType(const ThreadCopy &copy, unsigned source) const;
    /// The type of a tile on its way through registers.
    FragmentType getFragmentType() const;
  }];
}

class Tile_FragmentOf<string layout, string about>
    : ConfinedType<Tile_Fragment, [CPred<"::llvm::isa<" # layout #
          ">(::llvm::cast<FragmentType>($_self).getLayout())">], about>;
def Tile_Accumulator : Tile_FragmentOf<"MmaAttr", "an accumulator">;
def Tile_MmaOperand : Tile_FragmentOf<"MmaOperandAttr", "an MMA operand">;

class Tile_UsesMethod<string method> : CPred<
    "::llvm::cast<IteratorType>($_self).getMethod() == Method::" # method>;
class Tile_IteratorOf<list<string> methods> : ConfinedType<Tile_Iterator,
    [Or<!foreach(method, methods, Tile_UsesMethod<method>)>,
     CPred<"!::llvm::cast<IteratorType>($_self).getSource()">],
    "a tile iterator with the method " # !tolower(!interleave(methods, " or ")) #
    " and no source">;
def Tile_RegisterIterator : ConfinedType<Tile_Iterator,
    [Tile_UsesMethod<"Registers">], "a tile iterator with the method registers">;

def Tile_Probe : ConfinedType<FixedVectorOfLengthAndType<[2], [F16]>, [],
                              "an overflow probe of two f16">,
    BuildableType<"::mlir::VectorType::get(2, $_builder.getF16Type())">;

#endif // CONV_DIALECT_TILE_IR_TILETYPES_TD
