// The tile level: kernels, their main loops, and their launches.

#ifndef CONV_DIALECT_TILE_IR_TILEOPS_TD
#define CONV_DIALECT_TILE_IR_TILEOPS_TD

include "conv/Dialect/Tile/IR/TileTypes.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Tile_Op<string mnemonic, list<Trait> traits = []>
    : Op<Tile_Dialect, mnemonic, traits>;

def Tile_GlobalMemory : Resource<"::conv::tile::GlobalMemory">;
def Tile_SharedMemory : Resource<"::conv::tile::SharedMemory">;
defvar readsGlobal = MemRead<Tile_GlobalMemory>;
defvar writesGlobal = MemWrite<Tile_GlobalMemory>;
defvar readsShared = MemRead<Tile_SharedMemory>;
defvar writesShared = MemWrite<Tile_SharedMemory>;

//===----------------------------------------------------------------------===//
// Structure
//===----------------------------------------------------------------------===//

def Tile_LaunchOp : Tile_Op<"launch", [
    Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Runs a kernel";
  let description = [{
    The kernel gets the operands' addresses, then the results'. Once they are
    planned, `buffers` has an entry for each result. With `in_place` the only
    result overwrites the last operand, which is another launch's and has no
    other use.
  }];
  let arguments = (ins FlatSymbolRefAttr:$kernel,
      Variadic<AnyStaticShapeTensor>:$operands, UnitAttr:$in_place,
      OptionalAttr<TypedArrayAttrBase<Tile_BufferAttr, "buffers">>:$buffers);
  let results = (outs Variadic<AnyStaticShapeTensor>:$results);
  let assemblyFormat = [{
    $kernel `(` $operands `)` attr-dict `:` functional-type($operands, $results)
  }];
  let extraClassDeclaration = [{
    /// The tensor that the result overwrites; null unless it is `in_place`.
    ::mlir::Value getOverwritten();
  }];
  let hasVerifier = 1;
}

def Tile_KernelOp : Tile_Op<"kernel", [
    Symbol, IsolatedFromAbove, SingleBlock, NoTerminator]> {
  let summary = "A kernel, with the launch that it is built for";
  let arguments = (ins SymbolNameAttr:$sym_name,
                       ConfinedAttr<I64Attr, [IntPositive]>:$threads,
                       ConfinedAttr<I64Attr, [IntPositive]>:$workgroups,
                       DefaultValuedAttr<I64Attr, "1">:$cluster,
                       OptionalAttr<I64Attr>:$shared_bytes);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$sym_name attr-dict-with-keyword $region";
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def Tile_ForEachTileOp : Tile_Op<"for_each_tile", [
    SingleBlock, NoTerminator, RecursiveMemoryEffects, HasParent<"KernelOp">]> {
  let summary = "Runs its body for every tile";
  let description = [{
    The body gets an index for each of `counts`; the first varies fastest. A
    tile belongs to a workgroup, or with `per_thread` to one thread.
  }];
  let arguments = (ins DenseI64ArrayAttr:$counts, UnitAttr:$per_thread);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$counts attr-dict-with-keyword $region";
  let hasVerifier = 1;
}

def Tile_MainLoopOp : Tile_Op<"main_loop", [
    SameVariadicOperandSize, RecursiveMemoryEffects, HasParent<"ForEachTileOp">,
    AllTypesMatch<["init", "result"]>]> {
  let summary = "Pipeline stages that are filled and consumed";
  let description = [{
    Counts through `lower + [0, counts)`, the last index fastest, for `steps`
    steps from step `first`. `produce` gets the stage, the step's number and the
    indices, and holds copies. `consume` gets the stage, the number and the
    accumulator, and holds pairs of operand loads, each followed by its MMA.

    With `producer_groups` the loop is warp-specialised: that many groups of
    `producer_threads` alternate over steps, and `consumer_groups` over tiles.
    `registers`, if given, are a consumer's and a producer's. Producers with
    per-thread copies prefetch `prefetch` steps ahead into L2. With no
    producers, any `prefetch` keeps two steps in registers, not one.
  }];
  let arguments = (ins Tile_Accumulator:$init, Variadic<I32>:$lower,
                       Variadic<I32>:$counts, I32:$first, I32:$steps,
                       ConfinedAttr<I64Attr, [IntPositive]>:$stages,
                       DefaultValuedAttr<I64Attr, "0">:$producer_groups,
                       DefaultValuedAttr<I64Attr, "0">:$producer_threads,
                       DefaultValuedAttr<I64Attr, "1">:$consumer_groups,
                       DefaultValuedAttr<I64Attr, "0">:$prefetch,
                       OptionalAttr<DenseI64ArrayAttr>:$registers);
  let results = (outs Tile_Accumulator:$result);
  let regions = (region SizedRegion<1>:$produce, SizedRegion<1>:$consume);
  let assemblyFormat = [{
    `[` $lower `]` `counts` `[` $counts `]` `from` $first `for` $steps
    `into` $init `:` qualified(type($init)) attr-dict-with-keyword
    `produce` $produce `consume` $consume
  }];
  let hasRegionVerifier = 1;
}

def Tile_WarpSpecializeOp : Tile_Op<"warp_specialize", [SingleBlock,
    NoTerminator, NoRegionArguments, RecursiveMemoryEffects,
    HasParent<"KernelOp">]> {
  let summary = "Splits the workgroup into consumer and producer threads";
  let description = [{
    Each role is `groups` groups of `threads` threads, which are numbered and
    synchronised within their group.
  }];
  let arguments = (ins DenseI64ArrayAttr:$groups, DenseI64ArrayAttr:$threads,
                       OptionalAttr<DenseI64ArrayAttr>:$registers);
  let regions = (region SizedRegion<1>:$consumers, SizedRegion<1>:$producers);
  let assemblyFormat = [{
    attr-dict-with-keyword `consumers` $consumers `producers` $producers
  }];
  let hasVerifier = 1;
}

def Tile_ScaleOperandsOp : Tile_Op<"scale_operands", [
    SingleBlock, HasParent<"KernelOp">]> {
  let summary = "Runs a main loop whose instruction flushes subnormal operands";
  let description = [{
    The body gets the two operands' factors and probes, which it passes through
    `tile.store_scaled`, and yields the accumulator and the probes. A
    factor is 1024, which is exact and makes every subnormal f16 normal. If an
    operand overflows, the body runs again with a factor of 1 for it. `scale`
    undoes the factors. The op overwrites the first bytes of shared memory.
  }];
  let results = (outs Tile_Accumulator:$result, F32:$scale);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "attr-dict `:` qualified(type($result)) $region";
  let hasRegionVerifier = 1;
}

def Tile_YieldOp : Tile_Op<"yield", [Pure, Terminator,
    ParentOneOf<["MainLoopOp", "ScaleOperandsOp", "CopyOp", "PrologueOp",
                 "EpilogueOp"]>]> {
  let summary = "Ends a region";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def Tile_IdOp : Tile_Op<"id", [Pure]> {
  let summary = "The index of the workgroup, group, wave or thread";
  let description = [{
    A group is one of a role of `tile.warp_specialize`, or else the workgroup.
    Waves and threads are numbered within it.
  }];
  let arguments = (ins Tile_Unit:$unit);
  let results = (outs I32:$result);
  let assemblyFormat = "$unit attr-dict";
}

def Tile_ShuffleXorOp : Tile_Op<"shuffle_xor", [NoMemoryEffect]> {
  let summary = "The value of lane `lane ^ mask`; the whole wave must execute it";
  let arguments = (ins F32:$value, I64Attr:$mask);
  let results = (outs F32:$result);
  let assemblyFormat = "$value `,` $mask attr-dict";
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

def Tile_AllocOp : Tile_Op<"alloc"> {
  let summary = "A buffer in shared memory";
  let description = [{
    It lives from here to its last use. With `zeroed`, every byte starts as 0.
  }];
  let arguments = (ins UnitAttr:$zeroed, OptionalAttr<I64Attr>:$offset);
  let results = (outs
      Res<Tile_Shared, "", [MemAlloc<Tile_SharedMemory>, writesShared]>:$result);
  let assemblyFormat = "attr-dict `:` qualified(type($result))";
}

def Tile_MakeIteratorOp : Tile_Op<"make_iterator", [Pure,
    TypesMatchWith<"buffer has the iterator's buffer type", "result", "buffer",
                   "::llvm::cast<IteratorType>($_self).getBuffer()">,
    TypesMatchWith<"memory has the iterator's element type", "result", "memory",
                   "GlobalType::get($_self.getContext(), ::llvm::cast<"
                   "IteratorType>($_self).getElement())">]> {
  let summary = "Binds a tile access to a tensor and a buffer";
  let description = [{
    Takes an index for each dimension that is not stepped. Thread offsets and
    padding masks are computed here, outside the main loop.
  }];
  let arguments = (ins Tile_Global:$memory, Variadic<I32>:$indices,
                       Tile_Shared:$buffer);
  let results = (outs Tile_Iterator:$result);
  let assemblyFormat = [{
    $memory `[` $indices `]` `via` $buffer attr-dict `:` qualified(type($result))
  }];
  let hasVerifier = 1;
}

// It takes an index for each stepped dimension of its iterator.
class Tile_StepOp<string mnemonic, list<MemoryEffect> effects,
                  list<Trait> traits = []>
    : Tile_Op<mnemonic, traits # [MemoryEffects<effects>]> {
  let hasVerifier = 1;
}

def Tile_CopyOp : Tile_StepOp<"copy", [readsGlobal, writesShared],
                              [AttrSizedOperandSegments, IsolatedFromAbove]> {
  let summary = "Copies a tile into a stage of its buffer";
  let description = [{
    Takes an index for each stepped dimension. Unless `live`, it reads nothing.
    In a `tile.main_loop` it may be a bulk copy, and have these attributes: a
    `multicast` copy fills both buffers of the cluster, a `resident` one is
    needed only for a workgroup's first tile, and a `late` one is the only op
    that waits for the previous launch. It may also have the region of a
    `tile.prologue`, and the iterators of that one's further `sources`.
  }];
  let arguments = (ins Tile_IteratorOf<["Registers", "Async", "Bulk"]>:$iterator,
                       Variadic<I32>:$indices, I32:$stage, Optional<I1>:$live,
                       Variadic<Tile_Iterator>:$sources, UnitAttr:$resident,
                       UnitAttr:$multicast, UnitAttr:$late);
  let regions = (region MaxSizedRegion<1>:$prologue);
  let assemblyFormat = [{
    $iterator `[` $indices `]` `to` $stage (`if` $live^)? attr-dict `:`
    qualified(type($iterator)) (`with` $sources^ `:` type($sources))?
    (`prologue` $prologue^)?
  }];
  let extraClassDeclaration = [{
    Method getMethod() { return getIterator().getType().getMethod(); }
    /// `iterator`, and then `sources`.
    ::llvm::SmallVector<::mlir::Value> getIterators();
  }];
  let hasRegionVerifier = 1;
}

def Tile_BulkCopyOp : Tile_StepOp<"bulk_copy", [readsGlobal, writesShared],
                                  [AttrSizedOperandSegments]> {
  let summary = "Starts a bulk copy of a tile into a stage of its buffer";
  let description = [{
    It arrives at a barrier, and unless `live` does nothing else. With
    `multicast`, the workgroup for which that holds fills both buffers of the
    cluster.
  }];
  let arguments = (ins Tile_IteratorOf<["Bulk"]>:$iterator,
                       Variadic<I32>:$indices, I32:$stage, I1:$live,
                       Tile_Barriers:$barriers, I32:$barrier,
                       Optional<I1>:$multicast);
  let assemblyFormat = [{
    $iterator `[` $indices `]` `to` $stage `if` $live `arrives` $barriers
    `[` $barrier `]` (`multicast` $multicast^)? attr-dict `:`
    qualified(type($iterator))
  }];
}

def Tile_FetchOp : Tile_StepOp<"fetch", [readsGlobal]> {
  let summary = "Loads a tile from global memory into registers";
  let arguments = (ins Tile_RegisterIterator:$iterator,
                       Variadic<I32>:$indices, I1:$live);
  let results = (outs Tile_Fragment:$result);
  let assemblyFormat = [{
    $iterator `[` $indices `]` `if` $live attr-dict `:`
    qualified(type($iterator)) `->` qualified(type($result))
  }];
}

def Tile_PrologueOp : Tile_Op<"prologue", [Pure, AttrSizedOperandSegments,
    SingleBlock, IsolatedFromAbove]> {
  let summary = "Applies an elementwise function to a fetched tile";
  let description = [{
    `fragments` were fetched by `iterators` at `indices`: first the input, and
    then the operands of its access. The region gets an element of each. The
    result is the input, with the elements of part `part` of `part_count`
    replaced by what the region yields. Padding stays zero, as does everything
    unless `live`.
  }];
  let arguments = (ins Variadic<Tile_Fragment>:$fragments,
                       Variadic<Tile_RegisterIterator>:$iterators,
                       Variadic<I32>:$indices, I1:$live,
                       DefaultValuedAttr<I64Attr, "0">:$part,
                       DefaultValuedAttr<I64Attr, "1">:$part_count);
  let results = (outs Tile_Fragment:$result);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    `(` $fragments `)` `of` `(` $iterators `)` `[` $indices `]` `if` $live
    attr-dict `:` `(` type($fragments) `)` `,` `(` type($iterators) `)` `->`
    qualified(type($result)) $region
  }];
  let hasRegionVerifier = 1;
}

// Its write keeps it from being erased as unused.
def Tile_PrefetchOp : Tile_StepOp<"prefetch", [readsGlobal, MemWrite]> {
  let summary = "Prefetches a tile into L2";
  let arguments = (ins Tile_IteratorOf<["Registers", "Async"]>:$iterator,
                       Variadic<I32>:$indices, I1:$live);
  let assemblyFormat = [{
    $iterator `[` $indices `]` `if` $live attr-dict `:` qualified(type($iterator))
  }];
}

class Tile_StoreFragmentOp<string mnemonic, dag scaling, string scalingFormat>
    : Tile_Op<mnemonic, [MemoryEffects<[writesShared]>]> {
  let arguments = !con((ins Tile_Fragment:$fragment,
                            Tile_IteratorOf<["Registers"]>:$iterator,
                            I32:$stage), scaling);
  let assemblyFormat = "$fragment `of` $iterator `to` $stage " # scalingFormat #
      " attr-dict `:` qualified(type($fragment)) `,` qualified(type($iterator))";
  let hasVerifier = 1;
}

def Tile_StoreSharedOp : Tile_StoreFragmentOp<"store_shared", (ins), ""> {
  let summary = "Stores a fetched tile to a stage in shared memory";
}

def Tile_StoreScaledOp : Tile_StoreFragmentOp<"store_scaled",
    (ins F16:$factor, Tile_Probe:$probe), "`times` $factor `probe` $probe"> {
  let summary = "Stores a fetched f16 tile, times a factor, to a stage";
  let description = "The result is `probe`, or has a NaN if a product overflows.";
  let results = (outs Tile_Probe:$result);
}

def Tile_StoreGlobalOp : Tile_Op<"store_global",
    [MemoryEffects<[readsShared, writesGlobal]>]> {
  let summary = "Stores a stage of a buffer to global memory";
  let description = "Bulk copies complete at a `tile.bulk_store_wait`.";
  let arguments = (ins Tile_IteratorOf<["Registers", "Bulk", "Runs"]>:$iterator,
                       I32:$stage);
  let assemblyFormat = [{
    $iterator `from` $stage attr-dict `:` qualified(type($iterator))
  }];
}

def Tile_LoadOp : Tile_Op<"load", [
    TypesMatchWith<"fill is an element of memory", "memory", "fill",
                   "::llvm::cast<GlobalType>($_self).getElement()">]> {
  let summary = "Reads an aligned vector for one thread, or gives `fill`";
  let arguments = (ins Arg<Tile_Global, "", [readsGlobal]>:$memory,
                       AnyTypeOf<[I32, I64]>:$offset, I64Attr:$displacement,
                       I1:$valid, Tile_Element:$fill);
  let results = (outs Variadic<Tile_Element>:$elements);
  let assemblyFormat = [{
    $memory `[` $offset `+` $displacement `]` `if` $valid `else` $fill attr-dict
    `:` qualified(type($memory)) `,` type($offset) `->` type($elements)
  }];
  let hasVerifier = 1;
}

def Tile_LoadSharedOp : Tile_Op<"load_shared"> {
  let summary = "Reads an aligned vector of a row of a stage for one thread";
  let arguments = (ins Arg<Tile_Shared, "", [readsShared]>:$buffer, I32:$stage,
                       I32:$row, I32:$column);
  let results = (outs Variadic<Tile_Element>:$elements);
  let assemblyFormat = [{
    $buffer `[` $stage `]` `[` $row `,` $column `]` attr-dict `:`
    qualified(type($buffer)) `->` type($elements)
  }];
  let hasVerifier = 1;
}

def Tile_StoreOp : Tile_Op<"store"> {
  let summary = "Writes an aligned vector for one thread";
  let arguments = (ins Arg<Tile_Global, "", [writesGlobal]>:$memory,
                       AnyTypeOf<[I32, I64]>:$offset, I64Attr:$displacement,
                       I1:$valid, Variadic<Tile_Element>:$elements);
  let assemblyFormat = [{
    $elements `to` $memory `[` $offset `+` $displacement `]` `if` $valid
    attr-dict `:` qualified(type($memory)) `,` type($offset) `,` type($elements)
  }];
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

def Tile_ZeroOp : Tile_Op<"zero", [Pure]> {
  let summary = "An accumulator of zeros";
  let results = (outs Tile_Accumulator:$result);
  let assemblyFormat = "attr-dict `:` qualified(type($result))";
}

def Tile_LoadOperandOp : Tile_Op<"load_operand"> {
  let summary = "Reads an operand of a `tile.mma` from shared memory";
  let description = [{
    It starts at `row` and `column` of the stage, which selects a halo tile's
    filter tap. Groups of eight rows lie `group_pitch` rows apart. An operand
    in registers may instead take its rows from a tile of shape `row_extents`,
    fastest first, with strides of `row_pitches` rows. With
    `panel_rows`, the panels of a transposed operand are one panel, each that
    many rows further on.
  }];
  let arguments = (ins Arg<Tile_Shared, "", [readsShared]>:$buffer, I32:$stage,
                       I64Attr:$row, I64Attr:$column,
                       DefaultValuedAttr<I64Attr, "8">:$group_pitch,
                       UnitAttr:$transposed,
                       DefaultValuedAttr<DenseI64ArrayAttr, "{}">:$row_extents,
                       DefaultValuedAttr<DenseI64ArrayAttr, "{}">:$row_pitches,
                       DefaultValuedAttr<DenseI64ArrayAttr, "{}">:$panel_rows);
  let results = (outs Tile_MmaOperand:$result);
  let assemblyFormat = [{
    $buffer `[` $stage `]` `[` $row `,` $column `]` attr-dict `:`
    qualified(type($buffer)) `->` qualified(type($result))
  }];
  let hasVerifier = 1;
}

def Tile_MmaOp : Tile_Op<"mma", [AllTypesMatch<["accumulator", "result"]>,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Adds `a` times the transpose of `b` to an accumulator";
  let arguments = (ins Tile_MmaOperand:$a, Tile_MmaOperand:$b,
                       Tile_Accumulator:$accumulator);
  let results = (outs Tile_Accumulator:$result);
  let assemblyFormat = [{
    $a `,` $b `,` $accumulator attr-dict `:` qualified(type($a)) `,`
    qualified(type($b)) `->` qualified(type($accumulator))
  }];
  let hasVerifier = 1;
}

def Tile_EpilogueOp : Tile_Op<"epilogue", [AttrSizedOperandSegments,
                                           SingleBlock, IsolatedFromAbove]> {
  let summary = "Applies the epilogue, and stores the result to shared memory";
  let description = [{
    Handles subtile `subtile` of `subtile_count` along the rows (`subtile_dim` 0)
    or columns. The region gets an element of the accumulator, times `scale`,
    and of each of `memories`, whose `accesses` are at `indices` and have the
    accumulator's layout. With `compact`, the buffer holds only that tile, in
    the order of global memory; `skewed` puts 16 bytes after runs that would
    otherwise start on the same banks.
  }];
  let arguments = (ins Tile_Accumulator:$accumulator, Optional<F32>:$scale,
      Arg<Tile_Shared, "", [writesShared]>:$buffer, I32:$stage,
      Arg<Variadic<Tile_Global>, "", [readsGlobal]>:$memories,
      Variadic<I32>:$indices,
      TypedArrayAttrBase<Tile_TileAccessAttr, "tile accesses">:$accesses,
      UnitAttr:$transposed, DefaultValuedAttr<I64Attr, "0">:$subtile,
      DefaultValuedAttr<I64Attr, "1">:$subtile_count,
      DefaultValuedAttr<I64Attr, "0">:$subtile_dim,
      OptionalAttr<Tile_TileAccessAttr>:$compact, UnitAttr:$skewed);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    $accumulator (`times` $scale^)? `to` $buffer `[` $stage `]` `with` `(`
    ($memories^ `:` type($memories))? `)` $accesses `at` `[` $indices `]`
    attr-dict `:` qualified(type($accumulator)) `,` qualified(type($buffer))
    $region
  }];
  let hasRegionVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Synchronisation
//===----------------------------------------------------------------------===//

// No access to either memory moves across it.
class Tile_SyncOp<string mnemonic, string about, list<Trait> traits = []>
    : Tile_Op<mnemonic, traits # [
          MemoryEffects<[readsGlobal, writesGlobal, readsShared, writesShared]>]> {
  let summary = about;
  let assemblyFormat = "attr-dict";
}

class Tile_WaitOp<string mnemonic, string groups> : Tile_SyncOp<mnemonic,
    "Waits until at most `pending` groups of " # groups # " are incomplete"> {
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$pending);
  let assemblyFormat = "$pending attr-dict";
}

class Tile_AccumulatorSyncOp<string mnemonic, string about>
    : Tile_SyncOp<mnemonic, about, [AllTypesMatch<["accumulator", "result"]>]> {
  let arguments = (ins Tile_Accumulator:$accumulator);
  let results = (outs Tile_Accumulator:$result);
  let assemblyFormat = "$accumulator attr-dict `:` qualified(type($result))";
}

def Tile_WaitPreviousLaunchOp : Tile_SyncOp<"wait_previous_launch",
    "Waits for the previous launch; a kernel with this op may start early">;
def Tile_WaveBarrierOp : Tile_SyncOp<"wave_barrier", "A barrier for the wave">;
def Tile_BarrierOp : Tile_SyncOp<"barrier", "A barrier for the group">;
def Tile_ClusterBarrierOp
    : Tile_SyncOp<"cluster_barrier", "A barrier for the cluster">;
def Tile_PingPongWaitOp : Tile_SyncOp<"ping_pong_wait",
    "Waits until the other consumer group has arrived">;
def Tile_PingPongArriveOp : Tile_SyncOp<"ping_pong_arrive",
    "Lets the other consumer group continue">;
def Tile_ProxyFenceOp : Tile_SyncOp<"proxy_fence",
    "Orders the thread's shared accesses with bulk copies and asynchronous MMAs">;
def Tile_AsyncCommitOp
    : Tile_SyncOp<"async_commit", "Ends a group of asynchronous copies">;
def Tile_AsyncWaitOp : Tile_WaitOp<"async_wait", "asynchronous copies">;
def Tile_BulkStoreWaitOp : Tile_SyncOp<"bulk_store_wait",
    "Waits until the thread's bulk stores have read shared memory">;
def Tile_MmaFenceOp : Tile_SyncOp<"mma_fence",
    "Lets asynchronous MMAs use the accumulator's registers">;
def Tile_MmaCommitOp
    : Tile_SyncOp<"mma_commit", "Ends a group of asynchronous MMAs">;
def Tile_MmaWaitOp : Tile_WaitOp<"mma_wait", "asynchronous MMAs">;
def Tile_WaitAccumulatorOp : Tile_AccumulatorSyncOp<"wait_accumulator",
    "Waits for all asynchronous MMAs, and makes their result readable">;
def Tile_PinAccumulatorOp : Tile_AccumulatorSyncOp<"pin_accumulator",
    "Keeps an accumulator in its own register file up to here">;
def Tile_InterleaveOp : Tile_SyncOp<"interleave",
    "A hint to spread the accesses since the last one among the MMAs">;

def Tile_AllocBarriersOp : Tile_SyncOp<"alloc_barriers",
    "Barriers in shared memory, each for that many arrivals a phase"> {
  let arguments = (ins
      ConfinedAttr<I64Attr, [IntPositive, IntMaxValue<65535>]>:$count,
      ConfinedAttr<I64Attr, [IntPositive, IntMaxValue<65535>]>:$arrivals,
      OptionalAttr<I64Attr>:$offset);
  let results = (outs Tile_Barriers:$result);
  let assemblyFormat = "$count `of` $arrivals attr-dict";
}

def Tile_BarrierWaitOp : Tile_SyncOp<"barrier_wait",
    "Waits until a barrier's phase of that parity is complete"> {
  let arguments = (ins Tile_Barriers:$barriers, I32:$index, I32:$parity);
  let assemblyFormat = "$barriers `[` $index `]` `parity` $parity attr-dict";
}

def Tile_BarrierArriveOp : Tile_SyncOp<"barrier_arrive", "Arrives at a barrier"> {
  let description = [{
    Every `thread` does, or each one once its asynchronous `copies` are
    complete, or every `wave`, or every wave in all workgroups of the `cluster`.
  }];
  let arguments = (ins Tile_Barriers:$barriers, I32:$index, I1:$live,
                       Tile_Arrival:$kind);
  let assemblyFormat = "$kind $barriers `[` $index `]` `if` $live attr-dict";
}

#endif // CONV_DIALECT_TILE_IR_TILEOPS_TD
