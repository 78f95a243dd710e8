// Finds the source ops that each launch computes.

#include "Pipeline.h"

#include "conv/Dialect/Tile/IR/TileOps.h"

#include <deque>

using namespace conv;
using namespace mlir;

static std::string getSourceName(Location location) {
  if (auto name = location->findInstanceOf<NameLoc>())
    return name.getName().str();
  if (auto position = location->findInstanceOf<FileLineColLoc>())
    return llvm::formatv("{0}:{1}", position.getLine(), position.getColumn());
  return "";
}

/// Points the location of each op, and of all that it contains, to an entry of
/// `sources`. A map's scalar ops then name it in whatever they are fused into.
static void tagSources(func::FuncOp function, std::vector<SourceOp> &sources) {
  for (Operation &op : function.getOps())
    sources.push_back(
        {getSourceName(op.getLoc()), op.getName().stripDialect().str()});
  for (auto [op, source] : llvm::zip(function.getOps(), sources)) {
    Location location = OpaqueLoc::get<SourceOp *>(&source, op.getLoc());
    op.walk([&](Operation *nested) { nested->setLoc(location); });
  }
}

static LaunchInfo describeContraction(igemm::ContractionOp op) {
  SmallVector<SourceOp *> sources;
  op->walk([&](Operation *nested) {
    // Equal constants of different ops may have been merged.
    if (!nested->hasTrait<OpTrait::ConstantLike>())
      nested->getLoc()->walk([&](Location location) {
        if (auto *source =
                OpaqueLoc::getUnderlyingLocationOrNull<SourceOp *>(location))
          sources.push_back(source);
        return WalkResult::advance();
      });
  });
  llvm::sort(sources);
  sources.erase(llvm::unique(sources), sources.end());

  LaunchInfo info;
  llvm::append_range(info.sources, llvm::make_pointee_range(sources));
  if (op.getCombiner() == Combiner::Product)
    info.operationCount = llvm::product_of(op.getExtents(), 2.0);
  return info;
}

FailureOr<std::vector<LaunchInfo>>
conv::listLaunches(ModuleOp ir, const CompileOptions &options) {
  FailureOr<func::FuncOp> function = getOnlyFunction(ir);
  if (failed(function))
    return failure();
  std::vector<SourceOp> sources;
  tagSources(*function, sources);
  if (failed(lowerTo(ir, Stage::ConfiguredContractions, options)))
    return failure();
  // A launch inherits its contraction's location.
  std::deque<LaunchInfo> contractions;
  ir.walk([&](igemm::ContractionOp op) {
    op->setLoc(OpaqueLoc::get<LaunchInfo *>(
        &contractions.emplace_back(describeContraction(op)), op.getLoc()));
  });
  if (failed(lowerGraphTo(ir, Stage::Tiles)))
    return failure();

  std::vector<LaunchInfo> launches;
  ir.walk([&](tile::LaunchOp op) {
    LaunchInfo &info = launches.emplace_back();
    if (auto *contraction =
            OpaqueLoc::getUnderlyingLocationOrNull<LaunchInfo *>(op.getLoc()))
      info = *contraction;
    info.kernel = op.getKernel();
    info.isPreparation =
        cast<tile::BufferAttr>(op.getBuffersAttr()[0]).getKind() ==
        tile::BufferKind::Prepared;
    for (TypeRange types :
         {TypeRange(op->getOperands()), TypeRange(op->getResults())})
      for (Type type : types)
        info.byteCount += getTensorSpec(type).getNumBytes();
  });
  return launches;
}
