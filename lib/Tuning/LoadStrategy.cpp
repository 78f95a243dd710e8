// Lists a matrix kernel's load strategies, and ranks their tiles.

#include "LoadStrategy.h"

#include "TileShapes.h"

#include "conv/Support/Error.h"

#include <numeric>

using namespace conv;
using namespace llvm;

LoadStrategy::LoadStrategy(Candidates &candidates, const Config &config,
                           const MatrixInstruction &instruction,
                           Windows windows)
    : config(config), rewritten(candidates.rewrite(
                          {.merge = config.merge, .pack = config.pack})),
      instruction(instruction), haloWindows(std::move(windows)),
      hasHaloAlongK(!haloWindows.empty() &&
                    contraction.roles[haloWindows[0].position] == Role::K),
      candidates(candidates),
      points(contraction.getExtent(Role::K) * getDomainDensity(contraction)),
      transposes(!haloWindows.empty() && !hasHaloAlongK &&
                 contraction.operands[0].getStride(
                     contraction.getDims(Role::K).back()) != 1) {
  for (Window window : haloWindows)
    taps *= contraction.extents[window.tap];
}

LoadStrategy::Entry LoadStrategy::estimateRoughly(const AccumulatorShape &shape,
                                                  double tiles,
                                                  double halo) const {
  const TargetInfo &targetInfo = candidates.targetInfo;
  // The filter's relative L2 cost, and the part of data movement that is
  // exposed.
  constexpr double filterCost = 0.8, exposedFraction = 0.1;
  constexpr double transposedBytesPerCycle = 24, resultsPerCycle = 24;
  constexpr double epilogueCycles = 300, splitCycles = 3000, splitEpilogues = 4;
  auto [rows, columns] = shape.extents;
  double bytes = contraction.operands[0].getBytes();
  double matrix =
      rows * columns / instruction.getRate() / targetInfo.simdsPerUnit;
  double shared = bytes / targetInfo.bankBytes *
                  (instruction.readsSharedMemory()
                       ? rows + columns * rows / instruction.shape[0]
                       : rows * shape.waves[1] + columns * shape.waves[0]);
  double filter = shape.extents[!shape.swap] * bytes;
  // A filter that fits in two thirds of shared memory can be resident.
  if (isWarpSpecialized && tiles > targetInfo.computeUnits &&
      3 * filter * points < 2 * targetInfo.sharedBytesPerWorkgroup)
    filter = 0;

  double input = shape.extents[shape.swap] * bytes * std::min(1.0, halo / taps);
  double cache = (input + filterCost * filter) / targetInfo.cacheBytesPerCycle;
  shared += transposes * input / transposedBytesPerCycle;
  // A second consumer warp group hides three quarters of an epilogue, and
  // concurrent workgroups hide half.
  double epilogue =
      (epilogueCycles + rows * columns / resultsPerCycle) /
      (isWarpSpecialized ? shape.consumerGroups * shape.consumerGroups : 2);
  double tile = points * (std::max({matrix, shared, cache}) +
                          exposedFraction * (shared + cache)) +
                epilogue;
  double waveCount = tiles / targetInfo.computeUnits;
  // A multistage kernel ends by waiting for its last tiles' stores.
  double last = isWarpSpecialized
                    ? 0
                    : rows * columns * bytes * targetInfo.computeUnits *
                          targetInfo.gigahertz /
                          targetInfo.memoryGigabytesPerSecond;
  // Few tiles may be split, for the price of another launch.
  double whole = tile * std::ceil(waveCount);
  double split = waveCount > 1 ? HUGE_VAL
                               : tile * waveCount + splitCycles +
                                     splitEpilogues * epilogue;
  return {shape,
          targetInfo.toMicroseconds(last + std::min(whole, split)) +
              targetInfo.launchMicroseconds,
          split < whole};
}

void LoadStrategy::addShapes(ArrayRef<AccumulatorShape> shapes) {
  std::array<double, 2> extents = {double(contraction.getExtent(Role::M)),
                                   double(contraction.getExtent(Role::N))};
  double batch = contraction.getExtent(Role::Batch);
  // If the instruction is symmetric in its operands, the swap only has to align
  // a thread's run of results with the result's contiguous dimension.
  Ints swaps = {0, 1};
  if (!instruction.maxFusedRows) {
    Ints dims = contraction.result.sortByStride(contraction.getParallelDims());
    bool followsN = dims.empty() || contraction.roles[dims[0]] == Role::N;
    swaps = {!instruction.usesVectorAlu() &&
             followsN == (instruction.accumulator.registers[0].rowStep != 0)};
  }
  if (candidates.getPinned(&Config::swap))
    swaps = {config.swap};

  for (int64_t swap : swaps) {
    for (AccumulatorShape shape : shapes) {
      shape.swap = swap;
      double tiles = batch;
      bool isOversized = false;
      for (unsigned input : {0, 1}) {
        int64_t capacity = shape.extents[input ^ swap];
        tiles *= std::ceil(extents[input] / capacity);
        // Twice the extent is never needed, or four times with a halo.
        isOversized |= capacity >= (input || haloWindows.empty() ? 2 : 4) *
                                       extents[input] &&
                       capacity > instruction.shape[input ^ swap];
      }
      // Two consumer warp groups need tiles for half of the compute units.
      if (!isOversized && (shape.consumerGroups == 1 ||
                           2 * tiles > candidates.targetInfo.computeUnits))
        heap.push_back(estimateRoughly(shape, tiles));
    }
  }
  std::make_heap(heap.begin(), heap.end());
}

const Ints &LoadStrategy::getTileShape(Role role, int64_t capacity) {
  Windows windows = role == Role::M ? haloWindows : Windows();
  int64_t align = role == Role::M ? config.align : 1;
  auto [entry, isNew] =
      rewritten.tileShapes.try_emplace({role, capacity, windows, align});
  if (isNew)
    entry->second =
        hasHaloAlongK && role == Role::M
            ? chooseTapTileShape(contraction, capacity, windows)
            : chooseParallelTileShape(contraction, role, capacity, windows,
                                      align, !instruction.readsSharedMemory());
  return entry->second;
}

std::optional<PartialConfig> LoadStrategy::takeCandidate() {
  if (kSteps.empty())
    findKSteps();
  while (!heap.empty()) {
    std::pop_heap(heap.begin(), heap.end());
    Entry entry = heap.pop_back_val();
    auto [waves, extents, consumerGroups, swap] = entry.shape;
    Config tile = config;
    tile.m = getTileShape(Role::M, extents[swap]);
    tile.n = getTileShape(Role::N, extents[!swap]);
    if (hasHaloAlongK && product_of(tile.m) > extents[swap])
      continue;
    int64_t tiles = contraction.getExtent(Role::Batch);
    double halo = 1;
    for (auto [role, tileShape] :
         {std::pair(Role::M, &tile.m), {Role::N, &tile.n}}) {
      for (auto [dim, size] : zip(contraction.getDims(role), *tileShape)) {
        tiles *= ceilDiv(contraction.extents[dim], size);
        for (auto [position, tap] : haloWindows)
          if (position == dim)
            halo *= 1 + (contraction.extents[tap] - 1.0) / size;
      }
    }
    Entry counted = estimateRoughly(entry.shape, tiles, halo);
    if (counted.microseconds > entry.microseconds) {
      heap.push_back(counted);
      std::push_heap(heap.begin(), heap.end());
      continue;
    }
    // Layouts of one tile's waves would use up the search's budget.
    if (!taken
             .emplace(tile.m, tile.n, product_of(waves), consumerGroups,
                      isWarpSpecialized && swap)
             .second)
      continue;
    tile.waves.assign(waves.begin(), waves.end());
    tile.consumerGroups = consumerGroups;
    tile.swap = swap;
    return PartialConfig{
        this, tile, tiles, kSteps, counted.microseconds, counted.splits};
  }
  return std::nullopt;
}

void LoadStrategy::findKSteps() {
  Ints reduced = contraction.getDims(Role::K);
  int64_t lastSteps = 0;
  // An operand in shared memory has rows of one swizzle span at most. A halo
  // along K is a smaller fraction of a larger step.
  constexpr int64_t longRowBytes = 64;
  int64_t maxBytes =
      maxSwizzleBytes *
      (instruction.readsSharedMemory() && !hasHaloAlongK ? 1 : 2);
  for (int64_t bytes = hasHaloAlongK ? longRowBytes : vectorBytes;
       bytes <= maxBytes; bytes *= 2) {
    int64_t kExtent = bytes / getByteWidth(instruction.getOperandType()),
            steps = 1;
    if (kExtent < instruction.getReadKExtent())
      continue;
    Ints tileShape = chooseKTileShape(contraction, kExtent, haloWindows,
                                      !instruction.readsSharedMemory());
    if (tileShape.empty())
      continue;
    for (auto [dim, size] : zip(reduced, tileShape))
      if (!hasTap(haloWindows, dim))
        steps *= ceilDiv(contraction.extents[dim], size);
    if (std::exchange(lastSteps, steps) == steps)
      break;
    // Short rows pay only where a step has several taps or K is small.
    if (bytes >= longRowBytes || !haloWindows.empty() || steps <= 2 ||
        contraction.extents[reduced.back()] % (2 * kExtent))
      kSteps.insert(kSteps.begin(), {tileShape, steps, bytes});
  }
}

using Shapes = SmallVector<AccumulatorShape, 0>;
using IntPair = std::pair<int64_t, int64_t>;

/// The most columns of a fused instruction, over all its repeats, whose
/// accumulators fit beside a producer warp group.
static int64_t getMaxFusedColumns(int64_t warpGroups) {
  return warpGroups == 3 ? 256 : 416;
}

static Shapes getFusedShapes(const MatrixInstruction &instruction) {
  Shapes shapes;
  auto [rows, columns] = instruction.shape;
  for (auto [waves, consumerGroups] : {IntPair(2, 1), {1, 2}, {1, 1}, {3, 1}})
    for (int64_t repeats : {1, 2, 4})
      for (int64_t width :
           {256, 240, 224, 208, 192, 160, 128, 112, 96, 64, 32, 16, 8})
        if (repeats * width <= getMaxFusedColumns(waves) && width >= columns)
          shapes.push_back(
              {{waves, 1}, {waves * repeats * rows, width}, consumerGroups});
  return shapes;
}

static Shapes getRepeatedShapes(const MatrixInstruction &instruction,
                                const TargetInfo &targetInfo) {
  // A thread has registers for accumulators, for fragments, and others.
  constexpr int64_t otherRegisters = 48, maxRepeats = 14;
  // Fewer waves than usual suit only small tiles, and more only large ones.
  constexpr int64_t usualWaves = 4, smallRepeats = 4, largeAccumulators = 64;
  constexpr IntPair layouts[] = {{2, 2}, {4, 1}, {1, 4}, {4, 2},
                                 {2, 4}, {2, 1}, {1, 2}, {1, 1}};
  Shapes shapes;
  auto [rows, columns] = instruction.shape;
  for (auto [high, wide] : layouts) {
    int64_t waves = high * wide;
    int64_t budget = targetInfo.getRegisterBudget(waves * targetInfo.waveSize,
                                                  targetInfo.registersPerWave);
    for (int64_t down = 1; down <= maxRepeats; ++down) {
      for (int64_t across = 1; across <= maxRepeats; ++across) {
        int64_t accumulators = down * across * instruction.getResultRegisters();
        int64_t others =
            targetInfo.hasSplitRegisterFile
                ? accumulators
                : instruction.getFragmentRegisters({down, across}) +
                      otherRegisters;
        if (accumulators + others <= budget &&
            (waves >= usualWaves || down * across <= smallRepeats) &&
            (waves <= usualWaves || accumulators >= largeAccumulators))
          shapes.push_back(
              {{high, wide}, {high * down * rows, wide * across * columns}});
      }
    }
  }
  return shapes;
}

/// The shapes that hold whole windows of a weight gradient's halo tile, and
/// leave at most a quarter of their rows unused.
static Shapes getTapShapes(const LoadStrategy &strategy) {
  Shapes shapes;
  int64_t taps = strategy.taps, rows = strategy.instruction.shape[0];
  for (int64_t panel : {64, 32, 16}) {
    for (int64_t waves : {1, 2, 3}) {
      int64_t height = roundUp(taps * panel, waves * rows),
              limit = getMaxFusedColumns(waves);
      for (int64_t width : {256, 192, 128, 96, 64, 32, 16})
        if (height / waves / rows * width <= limit &&
            3 * height <= 4 * taps * panel)
          shapes.push_back({{waves, 1}, {height, width}});
      for (int64_t repeats : {1, 2})
        if (strategy.haloWindows.size() == 1 && repeats * taps * panel <= limit)
          shapes.push_back(
              {{waves, 1}, {waves * repeats * rows, taps * panel}});
    }
  }
  return shapes;
}

static void addLoadStrategies(std::deque<LoadStrategy> &strategies,
                              Candidates &candidates, Config config,
                              const MatrixInstruction &instruction) {
  const Contraction &contraction = candidates.rewrite(config).contraction;
  Ints reduced = contraction.getDims(Role::K);
  if (reduced.empty())
    return;
  // A halo tile covers at most two windows, of up to `maxTaps` taps each.
  constexpr int64_t maxTaps = 7;
  Windows windows = getHaloWindows(contraction),
          reducedWindows = getReducedWindows(contraction);
  for (Windows *list : {&windows, &reducedWindows})
    erase_if(*list,
             [&](Window w) { return contraction.extents[w.tap] > maxTaps; });
  SmallVector<ArrayRef<Window>> haloChoices = {{}};
  // With few channels the innermost taps help to fill the K extent instead.
  if (windows.size() > 1 &&
      contraction.extents[reduced.back()] < instruction.getReadKExtent())
    haloChoices.push_back(ArrayRef(windows).drop_back().take_back(1));
  if (!windows.empty())
    haloChoices.push_back(ArrayRef(windows).take_back(2));
  // A single row of taps allows a larger K extent in the same shared memory.
  if (windows.size() > 1 && !instruction.readsSharedMemory())
    haloChoices.push_back(ArrayRef(windows).take_back(1));

  auto add = [&](ArrayRef<Window> halo) {
    config.haloAxes = halo.size();
    if (Config pinned = candidates.pin(config);
        pinned.haloAxes == config.haloAxes)
      strategies.emplace_back(candidates, pinned, instruction, Windows(halo));
  };
  const Access &input = contraction.operands[0];
  for (ArrayRef<Window> halo : haloChoices) {
    const Axis *axis = find_if(input.axes, [&](const Axis &axis) {
      return axis.stride == 1 && !halo.empty() &&
             axis.coefficients[halo.back().tap];
    });
    int64_t widest = axis == input.axes.end()
                         ? 1
                         : std::gcd(axis->size, vectorBytes / input.getBytes());
    for (config.align = std::min<int64_t>(widest, 2); config.align <= widest;
         config.align *= 2)
      add(halo);
    config.align = 1;
  }
  for (size_t count : {1, 2})
    if (count <= reducedWindows.size() && instruction.readsTransposed)
      add(ArrayRef(reducedWindows).take_back(count));
  // Steps of padding alone are worth skipping where it is over a sixth of an
  // axis.
  config.skip = 1;
  for (ArrayRef<Window> halo : haloChoices)
    if (any_of(input.axes, [&](const Axis &axis) {
          return -6 * axis.offset > axis.size && none_of(halo, [&](Window w) {
            return axis.coefficients[w.tap];
          });
        }))
      add(halo);
}

/// The fastest instructions that the pinned keys allow.
static SmallVector<const MatrixInstruction *>
getInstructions(Candidates &candidates) {
  const TargetInfo &targetInfo = candidates.targetInfo;
  const Config &given = candidates.given;
  SmallVector<const MatrixInstruction *> usable;
  double fastest = 0;
  for (const MatrixInstruction &instruction : targetInfo.instructions)
    if (instruction.supports(candidates.original) &&
        (given.mma.empty()
             ? !instruction.isAsync || given.isWarpSpecialized(instruction)
             : given.mma == instruction.name))
      fastest = std::max(fastest, usable.emplace_back(&instruction)->getRate());
  if (usable.empty())
    candidates.reject(makeError("{0} has no instruction '{1}' for {2} operands",
                                targetInfo.name, given.mma,
                                getName(candidates.original.operands[0].type)));
  erase_if(usable, [&](auto *entry) { return entry->getRate() < fastest; });
  return usable;
}

std::deque<LoadStrategy> conv::getLoadStrategies(Candidates &candidates) {
  std::deque<LoadStrategy> strategies;
  SmallVector<Config, 0> rewrites;
  for (int64_t merge : candidates.getMerges())
    for (int64_t pack : candidates.getPacks({.merge = merge}))
      rewrites.push_back({.merge = merge, .pack = pack});
  for (const MatrixInstruction *instruction : getInstructions(candidates)) {
    size_t first = strategies.size();
    for (Config &config : rewrites) {
      config.mma = instruction->name;
      addLoadStrategies(strategies, candidates, config, *instruction);
    }
    Shapes shapes =
        instruction->maxFusedRows
            ? getFusedShapes(*instruction)
            : getRepeatedShapes(*instruction, candidates.targetInfo);
    for (LoadStrategy &strategy : drop_begin(strategies, first))
      strategy.addShapes(strategy.hasHaloAlongK ? getTapShapes(strategy)
                                                : shapes);
  }
  return strategies;
}
