// Derives the vector widths and the thread layout of a copy from its strides.

#include "conv/Analysis/Schedule/TileAccess.h"

#include <numeric>

using namespace conv;
using namespace llvm;
using Edge = ThreadCopy::Edge;

/// Joins two edges that are one run in both memories, so that a vector
/// may cross from the end of `inner` into the next step of `outer`.
static bool tryJoin(ThreadCopy &copy, Edge &inner, const Edge &outer) {
  int64_t extent = inner.extent;
  if (outer.stride != extent * inner.stride ||
      outer.rowStep != extent * inner.rowStep ||
      outer.columnStep != extent * inner.columnStep ||
      any_of(inner.coefficients, [](int64_t c) { return c != 0; }) ||
      any_of(outer.coefficients, [](int64_t c) { return c != 0 && c != 1; }))
    return false;
  for (auto [index, check] : enumerate(copy.checks)) {
    if (!outer.coefficients[index])
      continue;
    check.size *= extent;
    check.offset *= extent;
    for (int64_t &coefficient : check.indexCoefficients)
      coefficient *= extent;
    for (Edge &edge : copy.edges)
      edge.coefficients[index] *= extent;
    inner.coefficients[index] = 1;
  }
  inner.extent *= outer.extent;
  return true;
}

ThreadCopy conv::describeCopy(const TileAccess &tileAccess, unsigned source) {
  ThreadCopy copy;
  const Access &access = tileAccess.access;
  unsigned rank = tileAccess.getRank();
  auto getIndexStep = [&](unsigned dim) {
    return tileAccess.counts[dim] > 1 ? tileAccess.steps[dim] : 0;
  };
  SmallVector<const Axis *> checked;
  for (const Axis &axis : access.axes) {
    if (!tileAccess.needsCheck(axis))
      continue;
    checked.push_back(&axis);
    copy.checks.push_back({axis.size, axis.offset, axis.coefficients});
    for (unsigned dim = 0; dim < rank; ++dim)
      copy.checks.back().indexCoefficients[dim] *= getIndexStep(dim);
  }
  // The innermost dimension of each edge.
  Ints dims = access.sortByStride(iota(rank));
  erase_if(dims, [&](int64_t dim) { return tileAccess.tileShape[dim] == 1; });
  auto &edges = copy.edges;
  for (int64_t dim : dims) {
    Edge &edge =
        edges.emplace_back(tileAccess.tileShape[dim], access.getStride(dim),
                           tileAccess.rows[dim], tileAccess.columns[dim]);
    for (const Axis *axis : checked)
      edge.coefficients.push_back(axis->coefficients[dim]);
  }
  for (size_t i = 1; i < edges.size();) {
    auto isOneRun = [&](const Access &operand) {
      return operand.getStride(dims[i]) ==
             edges[i - 1].extent * operand.getStride(dims[i - 1]);
    };
    if (all_of(tileAccess.operands, isOneRun) &&
        tryJoin(copy, edges[i - 1], edges[i])) {
      edges.erase(edges.begin() + i);
      dims.erase(dims.begin() + i);
    } else {
      ++i;
    }
  }

  const Access &read = tileAccess.getSourceAccess(source);
  copy.offset = read.getOffset();
  for (unsigned dim = 0; dim < rank; ++dim)
    copy.indexStrides.push_back(read.getStride(dim) * getIndexStep(dim));
  for (auto [edge, dim] : zip(edges, dims)) {
    edge.stride = read.getStride(dim);
    copy.lowest += std::min<int64_t>(edge.stride, 0) * (edge.extent - 1);
  }
  // An operand is masked only along its own axes.
  for (size_t index = source ? checked.size() : 0; index--;) {
    if (any_of(read.axes, [&](const Axis &axis) {
          return axis.stride && axis.hasSameCoordinate(*checked[index]);
        }))
      continue;
    copy.checks.erase(copy.checks.begin() + index);
    for (Edge &edge : edges)
      edge.coefficients.erase(edge.coefficients.begin() + index);
  }
  return copy;
}

/// The extents of a block that is `width` consecutive and aligned values of
/// `step`, if the tile divides into such blocks.
static std::optional<Ints> findRun(ArrayRef<Edge> edges, int64_t width,
                                   function_ref<int64_t(const Edge &)> step) {
  Ints run(edges.size(), 1);
  for (int64_t length = 1; length < width;) {
    const auto *next =
        find_if(edges, [&](const Edge &edge) { return step(edge) == length; });
    if (next == edges.end())
      return std::nullopt;
    int64_t taken = std::min(next->extent, width / length);
    if (!isPowerOf2_64(taken) || next->extent % taken)
      return std::nullopt;
    run[next - edges.begin()] = taken;
    length *= taken;
  }
  for (auto [edge, taken] : zip(edges, run))
    if (taken < edge.extent && step(edge) * taken % width)
      return std::nullopt;
  return run;
}

static Ints findGlobalVector(const ThreadCopy &copy, int64_t width) {
  auto isAligned = [&](int64_t value) { return value % width == 0; };
  for (;; width /= 2) {
    std::optional<Ints> run =
        findRun(copy.edges, width, [](const Edge &d) { return d.stride; });
    if (!run || !isAligned(copy.offset) ||
        !all_of(copy.indexStrides, isAligned))
      continue;
    // A vector must be wholly inside or outside each bound.
    auto cutsVector = [&](size_t index) {
      auto step = [&](const Edge &d) { return d.coefficients[index]; };
      bool varies = false;
      for (auto [edge, taken] : zip(copy.edges, *run))
        varies |= taken > 1 && step(edge);
      const ThreadCopy::Check &check = copy.checks[index];
      return varies && !(findRun(copy.edges, width, step) == run &&
                         isAligned(check.size) && isAligned(check.offset) &&
                         all_of(check.indexCoefficients, isAligned));
    };
    if (none_of(seq(copy.checks.size()), cutsVector))
      return *run;
  }
}

static Ints findSharedVector(const ThreadCopy &copy, const SharedLayout &layout,
                             int64_t width) {
  for (width = std::gcd(width, layout.pitch);; width /= 2)
    if (std::optional<Ints> run =
            findRun(copy.edges, width, [](auto &d) { return d.columnStep; }))
      return *run;
}

/// Whether the two vectors hold the same elements in different orders. Equal
/// vectors are copied as they are, so that must not happen.
static bool reordersVector(const ThreadCopy &copy) {
  return copy.globalVector == copy.sharedVector &&
         any_of(zip(copy.edges, copy.globalVector), [](auto pair) {
           auto [edge, taken] = pair;
           return taken > 1 && edge.stride != edge.columnStep;
         });
}

static void chooseVectors(ThreadCopy &copy, const SharedLayout &layout,
                          int64_t elementsPerThread, int64_t maxVectorBytes) {
  int64_t globalWidth =
      std::max<int64_t>(maxVectorBytes / layout.elementBytes, 1);
  int64_t sharedWidth = 16 / layout.elementBytes;
  while (true) {
    copy.globalVector = findGlobalVector(copy, globalWidth);
    copy.sharedVector = findSharedVector(copy, layout, sharedWidth);
    copy.block.clear();
    for (auto [global, shared] : zip(copy.globalVector, copy.sharedVector))
      copy.block.push_back(std::max(global, shared));
    globalWidth = product_of(copy.globalVector);
    sharedWidth = product_of(copy.sharedVector);
    // A transposing block shrinks until every thread has one.
    if (product_of(copy.block) <=
            std::max({elementsPerThread, globalWidth, sharedWidth}) &&
        !reordersVector(copy))
      return;
    (sharedWidth > globalWidth ? sharedWidth : globalWidth) /= 2;
  }
}

static SmallVector<ThreadCopy::Loop> getLoops(const ThreadCopy &copy) {
  SmallVector<ThreadCopy::Loop> loops;
  int64_t globalWidth = product_of(copy.globalVector);
  for (auto [index, edge] : enumerate(copy.edges)) {
    ThreadCopy::Loop loop{int64_t(index), edge.extent / copy.block[index],
                          copy.block[index]};
    // When transposing, neighbours in global memory are several rows apart in
    // shared memory. A few threads along each row spread them over the banks.
    if (index && edge.columnStep == 1 && copy.edges[0].rowStep) {
      int64_t threadCount = std::gcd(loop.count, globalWidth);
      loops.insert(loops.begin(), {loop.edge, threadCount, loop.step});
      loop.count /= threadCount;
      loop.step *= threadCount;
    }
    loops.push_back(loop);
  }
  erase_if(loops, [](ThreadCopy::Loop loop) { return loop.count == 1; });
  return loops;
}

static void distributeOverThreads(ThreadCopy &copy, int64_t threads) {
  SmallVector<ThreadCopy::Loop> loops = getLoops(copy);
  int64_t outer = 1, inner = 1;
  for (ThreadCopy::Loop loop : loops)
    outer *= loop.count;
  double best = HUGE_VAL;
  for (auto [index, loop] : enumerate(loops)) {
    outer /= loop.count;
    for (int64_t threadCount : {threads / inner, loop.count}) {
      if (threadCount < 1 || threadCount > loop.count)
        continue;
      int64_t passes = ceilDiv(inner * threadCount, threads);
      int64_t rest = ceilDiv(loop.count, threadCount);
      // Each pass has addresses and masks of its own to hold.
      double cost = passes * (rest * outer + 0.4);
      if (cost >= best)
        continue;
      best = cost;
      copy.passes = passes;
      copy.threadLoops.assign(loops.begin(), loops.begin() + index);
      copy.threadLoops.push_back({loop.edge, threadCount, loop.step});
      copy.serialLoops = {{loop.edge, rest, loop.step * threadCount}};
      copy.serialLoops.append(loops.begin() + index + 1, loops.end());
    }
    inner *= loop.count;
  }
}

ThreadCopy conv::planThreadCopy(const TileAccess &tileAccess,
                                const SharedLayout &layout, int64_t threads,
                                int64_t maxVectorBytes) {
  ThreadCopy copy = describeCopy(tileAccess);
  chooseVectors(copy, layout, ceilDiv(tileAccess.getNumElements(), threads),
                maxVectorBytes);
  distributeOverThreads(copy, threads);
  copy.realignsStores =
      !copy.edges.empty() && copy.edges[0].stride == 1 &&
      copy.edges[0].extent >= 64 && !copy.lowest &&
      product_of(findGlobalVector(copy, 16 / layout.elementBytes)) *
              layout.elementBytes <=
          4;
  return copy;
}

static int64_t getTripCount(ArrayRef<ThreadCopy::Loop> loops) {
  return product_of(map_range(loops, [](auto loop) { return loop.count; }));
}

ThreadCopy conv::planOperandCopy(const TileAccess &tileAccess, unsigned source,
                                 const ThreadCopy &input, int64_t threads) {
  ThreadCopy copy = describeCopy(tileAccess, source);
  for (auto [edge, extent] : zip(copy.edges, input.block))
    copy.block.push_back(edge.stride ? extent : 1);
  copy.sharedVector = copy.block;
  int64_t width = 16 / tileAccess.getSourceAccess(source).getBytes();
  for (copy.globalVector = findGlobalVector(copy, width);
       !std::ranges::equal(copy.globalVector, copy.block, std::less_equal());)
    copy.globalVector = findGlobalVector(copy, width /= 2);

  auto isBroadcast = [&](ThreadCopy::Loop loop) {
    return !copy.edges[loop.edge].stride;
  };
  copy.serialLoops = input.serialLoops;
  erase_if(copy.serialLoops, isBroadcast);
  copy.threadLoops = input.threadLoops;
  copy.passes = input.passes;
  // One pass serves all if each thread reads the same elements in all of them.
  size_t count = copy.threadLoops.rend() -
                 find_if_not(reverse(copy.threadLoops), isBroadcast);
  int64_t period = getTripCount(ArrayRef(copy.threadLoops).take_front(count));
  if (copy.passes > 1 && threads % period == 0) {
    copy.threadLoops.truncate(count + 1);
    copy.threadLoops.back().count = threads / period;
    copy.passes = 1;
  }
  return copy;
}

bool ThreadCopy::hasAlignedRuns(const SharedLayout &layout) const {
  if (edges.empty() || edges[0].stride != 1 || edges[0].columnStep != 1 ||
      layout.swizzle)
    return false;
  for (auto [check, coefficient] : zip(checks, edges[0].coefficients))
    if (coefficient && (coefficient != 1 || check.offset < 0))
      return false;
  return findGlobalVector(*this, 16 / layout.elementBytes)[0] *
             layout.elementBytes ==
         16;
}

int64_t ThreadCopy::getThreadPositionCount() const {
  return getTripCount(threadLoops);
}

int64_t ThreadCopy::getBlocksPerThread() const {
  return passes * getTripCount(serialLoops);
}

int64_t ThreadCopy::getAccessesPerThread(ArrayRef<int64_t> vector) const {
  return getBlocksPerThread() * product_of(block) / product_of(vector);
}

SmallVector<int64_t, 64>
ThreadCopy::getThreadOffsets(int64_t threadCount, int64_t Edge::*step) const {
  SmallVector<int64_t, 64> offsets = {0};
  for (Loop loop : threadLoops) {
    int64_t inner = offsets.size(), delta = loop.step * edges[loop.edge].*step;
    offsets.resize_for_overwrite(std::min(inner * loop.count, threadCount));
    for (size_t thread = inner; thread < offsets.size(); ++thread)
      offsets[thread] = offsets[thread - inner] + delta;
  }
  return offsets;
}

double ThreadCopy::getBankConflicts(const SharedLayout &layout,
                                    int64_t bankBytes) const {
  int64_t bytes =
      std::max<int64_t>(product_of(sharedVector) * layout.elementBytes, 4);
  int64_t group = bankBytes / bytes;
  auto rows = getThreadOffsets(64, &Edge::rowStep);
  auto columns = getThreadOffsets(64, &Edge::columnStep);
  int64_t threadCount = rows.size(), cycles = 0;
  for (int64_t first = 0; first < threadCount; first += group) {
    SmallVector<int64_t, 64> words, hits(group);
    for (int64_t thread = first; thread < std::min(threadCount, first + group);
         ++thread) {
      int64_t word =
          layout.getOffset(rows[thread], columns[thread]) >> Log2_64(bytes);
      int64_t &bank = hits[word & (group - 1)];
      bank += !bank || !is_contained(words, word);
      words.push_back(word);
    }
    cycles += *max_element(hits);
  }
  return double(cycles) / ceilDiv(threadCount, group);
}
