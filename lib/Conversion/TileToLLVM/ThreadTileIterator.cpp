// Copies tiles between global and shared memory with per-thread accesses.

#include "ThreadTileIterator.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

IntList tile::spreadIndices(const TileAccess &tileAccess, const IntList &given,
                            bool stepped) {
  IntList indices(tileAccess.getRank());
  const Int *next = given.begin();
  for (auto [index, flag] : llvm::zip(indices, tileAccess.stepped))
    if (flag == stepped)
      index = *next++;
  return indices;
}

Int tile::getSharedOffset(const SharedLayout &layout, Int row, Int column) {
  Int offset = row * (layout.pitch * layout.elementBytes);
  if (layout.columns > layout.panel) {
    int64_t whole = column.getConstant() / layout.panel;
    column = column - whole * layout.panel;
    offset += (column / layout.panel + whole) * layout.getPanelBytes();
    column = column % layout.panel;
  }
  offset += column * layout.elementBytes;
  if (!layout.swizzle)
    return offset;
  int64_t period = layout.getAlignment();
  int64_t whole = offset.getConstant() / period * period;
  offset = offset - whole;
  return (offset ^ offset % period / layout.swizzle * 16) + whole;
}

ThreadTileIterator::ThreadTileIterator(Emitter &emitter, IteratorType type,
                                       ValueRange state)
    : emitter(emitter), builder(emitter.builder), group(emitter.group),
      method(type.getMethod()), tileAccess(type.getAccess().getValue()),
      layout(type.getBuffer().getLayout()),
      plan(type.getLayout().getValue(
          describeCopy(tileAccess, type.getSource()))),
      passes(plan.passes,
             {IntList(plan.edges.size()), IntList(plan.checks.size())}),
      checkStarts(plan.checks.size()) {
  tileAccess = tileAccess.getSource(type.getSource());
  layout.elementBytes = tileAccess.access.getBytes();
  isWide = tileAccess.needsWideOffsets();
  findSteppedChecks();
  forEachBlock([&](size_t pass, const Ints &block) {
    for (const Ints &corner : getCorners(block, plan.globalVector))
      masks.insert({getCheckKey(pass, corner), {1, 0}});
  });
  if (state.empty())
    return;
  memory = state[0];
  base = state[1];
  forEachStateInt([&](Int &number) {
    state = state.drop_front(2);
    number = builder.wrap(state[0]) + builder.wrap(state[1]);
  });
}

void ThreadTileIterator::forEachStateInt(function_ref<void(Int &)> visit) {
  for (Int *number : {&buffer, &origin, &thread})
    visit(*number);
  llvm::for_each(checkStarts, visit);
  for (Pass &pass : passes) {
    llvm::for_each(llvm::concat<Int>(pass.positions, pass.checks), visit);
    for (Int *number : {&pass.offset, &pass.row, &pass.column, &pass.exists})
      visit(*number);
  }
  for (auto &[key, mask] : masks) {
    visit(mask.first);
    visit(mask.second);
  }
}

Values ThreadTileIterator::create(MakeIteratorOp op, Value pointer,
                                  Int bufferAddress) {
  buffer = bufferAddress;
  IntList indices =
      spreadIndices(tileAccess, builder.wrap(op.getIndices()), false);
  origin = plan.offset + plan.lowest;
  for (auto [index, stride] : llvm::zip(indices, plan.indexStrides))
    origin += index.widen() * stride;
  base = emitter.offsetPointer(pointer, origin * layout.elementBytes);

  // If hoisted out of a persistent loop, store addresses would occupy registers
  // that the accumulator needs.
  thread = group.thread;
  if (group.isRole &&
      llvm::any_of(op->getUsers(), llvm::IsaPred<StoreGlobalOp>))
    thread = emitter.makeOpaque(thread);
  for (auto [index, pass] : llvm::enumerate(passes))
    pass = locatePass(thread + index * group.threads);
  for (auto [start, check] : llvm::zip(checkStarts, plan.checks))
    start = dot(check.indexCoefficients, indices) + check.offset;
  for (Pass &pass : passes)
    for (auto [value, start] : llvm::zip(pass.checks, checkStarts))
      value += start;
  for (auto &[key, mask] : masks)
    prepareMask(key);

  // Each constant part stays apart, so that it can reach an offset field.
  Values state = {pointer, base};
  std::map<int64_t, Value> constants;
  auto getValue = [&](Int number) {
    if (!number.isConstant())
      return builder.get(number);
    Value &constant = constants[number.getConstant()];
    return constant ? constant
                    : constant = builder.get(number, builder.getI64Type());
  };
  forEachStateInt([&](Int &number) {
    state.append(
        {getValue(number.getVariablePart()), getValue(number.getConstant())});
  });
  return state;
}

ThreadTileIterator::Pass ThreadTileIterator::locatePass(Int number) {
  int64_t threads = group.threads, first = number.getConstant();
  Pass pass{.positions = IntList(plan.edges.size()),
            .checks = IntList(plan.checks.size()),
            .exists = first + threads > plan.getThreadPositionCount()
                          ? number < plan.getThreadPositionCount()
                          : 1};
  // Threads past the last position use that position's addresses.
  if (!pass.exists.is(1))
    number = minimum(number, plan.getThreadPositionCount() - 1);
  Ints radices(
      llvm::map_range(plan.threadLoops, [](auto loop) { return loop.count; }));
  for (auto [coordinate, loop] :
       llvm::zip(delinearize(number, radices), plan.threadLoops))
    pass.positions[loop.edge] += coordinate * loop.step;
  for (auto [position, edge] : llvm::zip(pass.positions, plan.edges)) {
    pass.offset += getOffset(position, edge.stride * layout.elementBytes);
    pass.row += position * edge.rowStep;
    pass.column += position * edge.columnStep;
    for (auto [value, coefficient] : llvm::zip(pass.checks, edge.coefficients))
      value += position * coefficient;
  }
  // Buffer instructions need both parts of an offset to be non-negative.
  if (isWide)
    pass.offset += -plan.lowest * layout.elementBytes;
  else if (plan.lowest)
    pass.offset = builder.wrap(
        builder.get(pass.offset - plan.lowest * layout.elementBytes));
  return pass;
}

void ThreadTileIterator::findSteppedChecks() {
  int64_t steps = 1;
  for (auto [index, check] : llvm::enumerate(plan.checks)) {
    for (auto [dim, coefficient] : llvm::enumerate(check.indexCoefficients)) {
      if (!coefficient || !tileAccess.stepped[dim])
        continue;
      if (!llvm::is_contained(steppedChecks, index))
        steppedChecks.push_back(index);
      if (!llvm::is_contained(steppedDims, dim)) {
        steppedDims.push_back(dim);
        steps *= tileAccess.counts[dim];
      }
    }
  }
  usesBits = steppedChecks.size() > 1 && steps <= 32;
}

void ThreadTileIterator::forEachBlock(
    function_ref<void(size_t, const Ints &)> body) {
  Ints counts(llvm::map_range(llvm::reverse(plan.serialLoops),
                              [](auto loop) { return loop.count; }));
  for (const Ints &index : getAllIndices(counts)) {
    Ints corner(plan.edges.size());
    for (auto [position, loop] :
         llvm::zip(index, llvm::reverse(plan.serialLoops)))
      corner[loop.edge] += position * loop.step;
    for (size_t pass = 0; pass < passes.size(); ++pass)
      body(pass, corner);
  }
}

SmallVector<Ints, 0> ThreadTileIterator::getCorners(const Ints &block,
                                                    const Ints &vector) const {
  Ints counts;
  for (auto [extent, width] : llvm::zip(plan.block, vector))
    counts.push_back(extent / width);
  SmallVector<Ints, 0> corners = getAllIndices(counts);
  for (Ints &corner : corners)
    for (auto [position, start, width] : llvm::zip(corner, block, vector))
      position = start + position * width;
  return corners;
}

int64_t ThreadTileIterator::project(const Ints &point,
                                    int64_t ThreadCopy::Edge::*step) const {
  int64_t sum = 0;
  for (auto [position, edge] : llvm::zip(point, plan.edges))
    sum += position * edge.*step;
  return sum;
}

SmallVector<Ints, 0>
ThreadTileIterator::getPoints(const Ints &corner, const Ints &vector,
                              int64_t ThreadCopy::Edge::*step) const {
  SmallVector<Ints, 0> points(llvm::product_of(vector));
  for (Ints point : getAllIndices(vector)) {
    int64_t element = project(point, step);
    for (auto [position, start] : llvm::zip(point, corner))
      position += start;
    points[element] = point;
  }
  return points;
}

ThreadTileIterator::Key
ThreadTileIterator::getCheckKey(size_t pass, const Ints &point) const {
  Ints shifts(plan.checks.size());
  for (auto [position, edge] : llvm::zip(point, plan.edges))
    for (auto [shift, coefficient] : llvm::zip(shifts, edge.coefficients))
      shift += position * coefficient;
  return {pass, shifts};
}

/// Threads may exceed the extent of the one edge that a serial loop also
/// iterates over.
Int ThreadTileIterator::isOnEdge(size_t pass, const Ints &point) {
  if (plan.serialLoops.empty())
    return 1;
  ThreadCopy::Loop loop = plan.serialLoops.front();
  int64_t extent = plan.edges[loop.edge].extent;
  int64_t start = point[loop.edge] / loop.step * loop.step;
  if (start + loop.step <= extent)
    return 1;
  return passes[pass].positions[loop.edge] < extent - start;
}

void ThreadTileIterator::prepareMask(const Key &key) {
  auto &[fixed, bits] = masks[key];
  Ints counts(llvm::map_range(steppedDims,
                              [&](int64_t d) { return tileAccess.counts[d]; }));
  for (auto [index, check] : llvm::enumerate(plan.checks)) {
    Int value = passes[key.first].checks[index] + key.second[index];
    if (!llvm::is_contained(steppedChecks, index)) {
      fixed = fixed && value < check.size;
    } else if (usesBits) {
      std::map<int64_t, uint32_t> bitsByShift;
      for (auto [bit, step] : llvm::enumerate(getAllIndices(counts))) {
        int64_t shift = 0;
        for (auto [dim, position] : llvm::zip(steppedDims, step))
          shift += check.indexCoefficients[dim] * position;
        bitsByShift[shift] |= 1u << bit;
      }
      for (auto [shift, failing] : bitsByShift)
        bits = bits | (value + shift < check.size).select(0, failing);
    }
  }
  if (usesBits)
    bits = std::exchange(fixed, 1).select(bits, -1);
}

void ThreadTileIterator::enterStep(const IntList &given, Int live) {
  IntList indices = spreadIndices(tileAccess, given, true);
  int64_t stepSpanBytes = 0;
  for (auto [stride, count, stepped] :
       llvm::zip(plan.indexStrides, tileAccess.counts, tileAccess.stepped))
    stepSpanBytes += stepped * std::abs(stride) * count * layout.elementBytes;
  Int step;
  for (auto [index, stride] : llvm::zip(indices, plan.indexStrides))
    step += (stepSpanBytes > INT32_MAX ? index.widen() : index) *
            (stride * layout.elementBytes);
  stepResource = emitter.offsetPointer(base, step);
  if (!isWide)
    stepResource = emitter.createBufferResource(stepResource, live);
  enterMasks(given, !isWide && emitter.masksWholeResources() ? 1 : live);
}

void ThreadTileIterator::enterMasks(const IntList &given, Int live) {
  IntList indices = spreadIndices(tileAccess, given, true);
  stepLive = live;
  stepMasks.clear();
  stepChecks.clear();
  Int number;
  if (usesBits)
    for (int64_t dim : steppedDims)
      number = number * tileAccess.counts[dim] + indices[dim];
  else
    for (const ThreadCopy::Check &check : plan.checks)
      stepChecks.push_back(dot(check.indexCoefficients, indices));
  stepBit = Int(1) << number;
}

Int ThreadTileIterator::isValid(size_t pass, const Ints &point) {
  Key key = getCheckKey(pass, point);
  auto [entry, isNew] = stepMasks.try_emplace(key);
  Int &valid = entry->second;
  if (isNew) {
    auto [fixed, bits] = masks[key];
    valid = fixed && equals(bits & stepBit, 0);
    for (size_t index : usesBits ? ArrayRef<size_t>() : steppedChecks)
      valid = valid && passes[pass].checks[index] + key.second[index] +
                               stepChecks[index] <
                           plan.checks[index].size;
    valid = valid && stepLive;
  }
  return isInTile(pass, point) && valid;
}

GlobalAddress ThreadTileIterator::getGlobal(size_t pass, const Ints &point) {
  Int isInside = isValid(pass, point);
  Int offset = passes[pass].offset +
               project(point, &ThreadCopy::Edge::stride) * layout.elementBytes;
  if (isWide)
    return {emitter.offsetPointer(stepResource, offset), 0, isInside};
  if (offset.getConstant() < 0)
    offset = builder.wrap(builder.get(offset));
  return {stepResource, offset, isInside};
}

Value ThreadTileIterator::load(const GlobalAddress &address, Type type) {
  if (address.valid.is(0))
    return builder.getZero(type);
  if (!isWide)
    return emitter.load(address, type);
  return emitter.loadOrZero(
      emitter.offsetPointer(address.resource, address.offset), 0, address.valid,
      type);
}

void ThreadTileIterator::store(const GlobalAddress &address, Value data) {
  if (isWide)
    emitter.storeIf(emitter.offsetPointer(address.resource, address.offset),
                    data, address.valid);
  else if (!address.valid.is(0))
    emitter.store(address, data);
}

Int ThreadTileIterator::getShared(size_t pass, const Ints &point) {
  return getSharedOffset(
      layout, passes[pass].row + project(point, &ThreadCopy::Edge::rowStep),
      passes[pass].column + project(point, &ThreadCopy::Edge::columnStep));
}

Values ThreadTileIterator::regroup(ArrayRef<Value> vectors, bool toShared) {
  if (plan.globalVector == plan.sharedVector)
    return Values(vectors);
  std::pair from(&plan.globalVector, &ThreadCopy::Edge::stride);
  std::pair to(&plan.sharedVector, &ThreadCopy::Edge::columnStep);
  if (!toShared)
    std::swap(from, to);
  Ints origin(plan.edges.size());
  Type type = emitter.getDataType(layout.elementBytes);
  std::map<Ints, Value> elements;
  for (auto [corner, vector] :
       llvm::zip(getCorners(origin, *from.first), vectors))
    for (auto [point, element] :
         llvm::zip(getPoints(corner, *from.first, from.second),
                   emitter.unpack(vector, type)))
      elements[point] = element;
  Values regrouped;
  for (const Ints &corner : getCorners(origin, *to.first))
    regrouped.push_back(emitter.pack(llvm::map_to_vector(
        getPoints(corner, *to.first, to.second),
        [&](const Ints &point) { return elements[point]; })));
  return regrouped;
}

std::vector<ThreadTileIterator::Vector> ThreadTileIterator::getVectors() {
  std::vector<Vector> vectors;
  forEachBlock([&](size_t pass, const Ints &block) {
    for (const Ints &corner : getCorners(block, plan.globalVector))
      vectors.push_back({pass, getPoints(corner, plan.globalVector,
                                         &ThreadCopy::Edge::stride)});
  });
  return vectors;
}

Values ThreadTileIterator::fetch(ValueRange indices, Int live) {
  enterStep(builder.wrap(indices), live);
  Type type = getDataType(plan.globalVector);
  Values data;
  forEachBlock([&](size_t pass, const Ints &block) {
    for (const Ints &corner : getCorners(block, plan.globalVector))
      data.push_back(load(getGlobal(pass, corner), type));
  });
  return data;
}

/// Prefetches every cache line of the tile, ignoring the masks, but stays
/// within the tensor.
void ThreadTileIterator::prefetch(ValueRange given, Int live) {
  constexpr int64_t lineBytes = 128;
  int64_t line = lineBytes / layout.elementBytes, run = 1, size = 1;
  Ints counts = {0}, strides = {line};
  for (const ThreadCopy::Edge &edge : plan.edges) {
    if (counts.size() == 1 && std::abs(edge.stride) <= run + line / 2) {
      run += std::abs(edge.stride) * (edge.extent - 1);
    } else {
      counts.push_back(edge.extent);
      strides.push_back(std::abs(edge.stride));
    }
  }
  // An unaligned run covers one more cache line.
  counts[0] = ceilDiv(run - 1, line) + 1;
  for (const Axis &axis : tileAccess.access.axes)
    size += (axis.size - 1) * axis.stride;
  Int start = origin;
  for (auto [index, stride] :
       llvm::zip(spreadIndices(tileAccess, builder.wrap(given), true),
                 plan.indexStrides))
    start += index.widen() * stride;
  int64_t lines = llvm::product_of(counts);
  for (int64_t first = 0; first < lines; first += group.threads) {
    Int number = group.thread + first;
    IntList coordinates = delinearize(number, counts);
    Int within = minimum(std::exchange(coordinates[0], 0) * line, run - 1);
    Int offset = getOffset(within, 1);
    for (auto [coordinate, stride] : llvm::zip(coordinates, strides))
      offset += getOffset(coordinate, stride);
    Int element = start + offset.widen();
    emitter.prefetch(
        emitter.offsetPointer(memory, element * layout.elementBytes),
        live && number < lines && element < size);
  }
}

void ThreadTileIterator::storeToShared(ValueRange data, Value stage,
                                       function_ref<Value(Value)> transform) {
  Int start = getStageAddress(stage);
  size_t count = data.size() / plan.getBlocksPerThread();
  // Threads without a block store to their wave's part of the padding rows, if
  // there are any.
  int64_t rowBytes = layout.pitch * layout.elementBytes;
  bool hasSpare = (layout.rows - tileAccess.getNumRows()) * rowBytes >=
                  16 * group.threads / emitter.targetInfo.waveSize;
  Int spare = Int(layout.getBytes() - 16) - group.wave * 16;
  forEachBlock([&](size_t pass, const Ints &block) {
    Values vectors = regroup(Values(data.take_front(count)), /*toShared=*/true);
    data = data.drop_front(count);
    Int isInside = isInTile(pass, block);
    for (auto [corner, vector] :
         llvm::zip(getCorners(block, plan.sharedVector), vectors)) {
      if (transform)
        vector = transform(vector);
      Int offset = getShared(pass, corner);
      if (hasSpare && !group.isRole)
        emitter.storeShared(isInside.select(offset, spare) + start, vector, 1);
      else
        emitter.storeShared(offset + start, vector, isInside);
    }
  });
}

void ThreadTileIterator::copy(CopyOp copy) {
  Int live = copy.getLive() ? builder.wrap(copy.getLive()) : 1;
  if (method == Method::Registers)
    return storeToShared(fetch(copy.getIndices(), live), copy.getStage());
  enterStep(builder.wrap(copy.getIndices()), live);
  Int start = getStageAddress(copy.getStage());
  forEachBlock([&](size_t pass, const Ints &block) {
    GlobalAddress source = getGlobal(pass, block);
    emitter.asyncCopy->copyAsync(source, getShared(pass, block) + start,
                                 llvm::product_of(plan.block) *
                                     layout.elementBytes,
                                 isInTile(pass, block));
  });
}

ThreadTileIterator::Pass ThreadTileIterator::locateRun(Int number) {
  auto edges = llvm::drop_begin(plan.edges);
  Ints counts(llvm::map_range(edges, [](auto &edge) { return edge.extent; }));
  Pass run{.checks = checkStarts};
  for (auto [coordinate, edge] :
       llvm::zip(delinearize(number, counts), edges)) {
    run.offset += getOffset(coordinate, edge.stride);
    run.row += coordinate * edge.rowStep;
    run.column += coordinate * edge.columnStep;
    for (auto [value, coefficient] : llvm::zip(run.checks, edge.coefficients))
      value += coordinate * coefficient;
  }
  return run;
}

void ThreadTileIterator::storeRuns(Int start) {
  const ThreadCopy::Edge &along = plan.edges.front();
  int64_t runs = tileAccess.getNumElements() / along.extent,
          bytes = layout.elementBytes;
  // A wave issues its lanes' runs serially, so runs are spread over the waves.
  int64_t waveSize = emitter.targetInfo.waveSize,
          waves = group.threads / waveSize;
  for (int64_t first = 0; first < runs; first += group.threads) {
    Int number = thread % waveSize * waves + thread / waveSize + first;
    Pass run = locateRun(number);
    Int valid = number < runs, length = along.extent;
    for (auto [value, coefficient, check] :
         llvm::zip(run.checks, along.coefficients, plan.checks)) {
      valid = valid && value < check.size;
      if (coefficient)
        length = minimum(length, Int(check.size) - value);
    }
    builder.buildIf(valid, [&] {
      emitter.bulkCopy->storeRun(
          emitter.offsetPointer(base, run.offset * bytes),
          getSharedOffset(layout, run.row, run.column) + start, length * bytes);
    });
  }
  emitter.bulkCopy->commitBulkStores();
}

/// Splits each run at 16-byte-aligned addresses. Narrow unaligned stores would
/// write most sectors partially, which the cache is slow to merge.
void ThreadTileIterator::storeRealigned(Int start) {
  int64_t bytes = layout.elementBytes, width = 16 / bytes;
  const ThreadCopy::Edge &along = plan.edges.front();
  int64_t perRun = ceilDiv(along.extent - 1, width) + 1;
  auto truncate = [&](Int number) {
    return builder.wrap(builder.createOrFold<arith::TruncIOp>(
        builder.getI32Type(),
        builder.get(number.widen(), builder.getI64Type())));
  };
  Int skew = truncate(origin);
  int64_t chunks = tileAccess.getNumElements() / along.extent * perRun;
  for (int64_t first = 0; first < chunks; first += group.threads) {
    Int number = minimum(thread + first, chunks - 1);
    Pass run = locateRun(number / perRun);
    Int chunk = number % perRun, offset = run.offset;
    Int position = chunk * width - (skew + truncate(offset)) % width;
    offset = offset * bytes + getOffset(position, bytes);
    Values elements;
    IntList valid;
    for (int64_t index = 0; index < width; ++index, position += 1) {
      Int inside = thread + first < chunks && position < along.extent;
      for (auto [value, coefficient, check] :
           llvm::zip(run.checks, along.coefficients, plan.checks))
        inside = inside && value + position * coefficient < check.size;
      valid.push_back(inside);
      Int clamped = (position < along.extent).select(position, 0);
      elements.push_back(emitter.loadShared(
          getSharedOffset(layout, run.row + clamped * along.rowStep,
                          run.column + clamped * along.columnStep) +
              start,
          emitter.getDataType(bytes)));
    }
    Int isWhole = valid.front() && valid.back();
    store({stepResource, offset, isWhole}, emitter.pack(elements));
    builder.buildIf(!isWhole, [&] {
      for (auto [index, element] : llvm::enumerate(elements))
        store({stepResource, offset + index * bytes, valid[index]}, element);
    });
  }
}

void ThreadTileIterator::storeToGlobal(Value stage) {
  enterStep(IntList(llvm::sum_of(tileAccess.stepped)), 1);
  Int start = getStageAddress(stage);
  if (method == Method::Runs)
    return storeRuns(start);
  if (plan.realignsStores)
    return storeRealigned(start);
  forEachBlock([&](size_t pass, const Ints &block) {
    // A thread past the edge reads the first element, and stores nothing.
    Int isInside = isOnEdge(pass, block);
    Values vectors;
    for (const Ints &corner : getCorners(block, plan.sharedVector))
      vectors.push_back(emitter.loadShared(
          isInside.select(getShared(pass, corner), 0) + start,
          getDataType(plan.sharedVector)));
    for (auto [corner, vector] :
         llvm::zip(getCorners(block, plan.globalVector),
                   regroup(vectors, /*toShared=*/false)))
      store(getGlobal(pass, corner), vector);
  });
}

void tile::addThreadCopyPatterns(KernelPatterns &patterns) {
  Emitter &emitter = patterns.emitter;
  KernelBuilder &builder = emitter.builder;
  auto getIterator = [&](auto op, auto operands) {
    return ThreadTileIterator(emitter, op.getIterator().getType(),
                              operands.getIterator());
  };
  patterns.addLowering<MakeIteratorOp>(
      [&](MakeIteratorOp op, auto operands) {
        return ThreadTileIterator(emitter, op.getType())
            .create(op, operands.getMemory()[0],
                    builder.wrap(operands.getBuffer()[0]));
      },
      [](MakeIteratorOp op) { return bool(op.getType().getLayout()); });
  patterns.addLowering<CopyOp>(
      [=](CopyOp op, auto operands) { getIterator(op, operands).copy(op); });
  patterns.addLowering<FetchOp>([=, &builder](FetchOp op, auto operands) {
    return getIterator(op, operands)
        .fetch(op.getIndices(), builder.wrap(op.getLive()));
  });
  patterns.addLowering<PrefetchOp>([=, &builder](PrefetchOp op, auto operands) {
    getIterator(op, operands)
        .prefetch(op.getIndices(), builder.wrap(op.getLive()));
  });
  patterns.addLowering<StoreSharedOp>([=](StoreSharedOp op, auto operands) {
    getIterator(op, operands)
        .storeToShared(operands.getFragment(), op.getStage());
  });
  patterns.addLowering<StoreScaledOp>([=, &emitter](StoreScaledOp op,
                                                    auto operands) {
    Value probe = op.getProbe();
    getIterator(op, operands)
        .storeToShared(operands.getFragment(), op.getStage(), [&](Value data) {
          return scaleElements(emitter, data, op.getFactor(), probe);
        });
    return Values{probe};
  });
  patterns.addLowering<StoreGlobalOp>(
      [=](StoreGlobalOp op, auto operands) {
        getIterator(op, operands).storeToGlobal(op.getStage());
      },
      [](StoreGlobalOp op) {
        return bool(op.getIterator().getType().getLayout());
      });
}
