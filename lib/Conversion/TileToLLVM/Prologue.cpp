// Lowers `tile.prologue`: applies it to the registers of a fetched tile.

#include "ThreadTileIterator.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

/// The fetched elements of a prologue's operand.
class PrologueOperand {
public:
  PrologueOperand(Emitter &emitter, IteratorType type, ValueRange registers)
      : emitter(emitter), iterator(emitter, type), element(type.getElement()),
        registers(registers), unpacked(registers.size()) {
    for (auto [index, vector] : llvm::enumerate(iterator.getVectors()))
      for (auto [position, point] : llvm::enumerate(vector.points))
        locations[{vector.pass, point}] = {index, position};
  }

  /// The element that goes with the input's at `point` of `pass`.
  Value getElement(size_t pass, Ints point) {
    const ThreadCopy &plan = iterator.getPlan();
    for (auto [position, edge] : llvm::zip(point, plan.edges))
      position = edge.stride ? position : 0;
    auto [index, position] = locations[{plan.passes > 1 ? pass : 0, point}];
    if (unpacked[index].empty())
      unpacked[index] = emitter.unpack(registers[index], element);
    return unpacked[index][position];
  }

private:
  Emitter &emitter;
  ThreadTileIterator iterator;
  Type element;
  ValueRange registers;
  SmallVector<Values> unpacked;
  /// The register, and the position in it.
  std::map<std::pair<size_t, Ints>, std::pair<size_t, size_t>> locations;
};

} // namespace

static Values lowerPrologue(Emitter &emitter, PrologueOp op,
                            ArrayRef<ValueRange> fragments,
                            ValueRange inputState) {
  KernelBuilder &builder = emitter.builder;
  auto inputType = cast<IteratorType>(op.getIterators()[0].getType());
  ThreadTileIterator input(emitter, inputType, inputState);
  input.enterMasks(builder.wrap(op.getIndices()), builder.wrap(op.getLive()));
  std::vector<PrologueOperand> operands;
  for (auto [iterator, registers] :
       llvm::drop_begin(llvm::zip(op.getIterators(), fragments)))
    operands.emplace_back(emitter, cast<IteratorType>(iterator.getType()),
                          registers);

  // Parts consist of whole words, each of which is masked at once.
  Values registers = fragments[0];
  std::vector<ThreadTileIterator::Vector> vectors = input.getVectors();
  size_t bytes = inputType.getBuffer().getLayout().elementBytes,
         width = vectors[0].points.size(),
         wordWidth = std::min(4 / bytes, width),
         wordsPerVector = width / wordWidth,
         wordCount = vectors.size() * wordsPerVector;
  size_t begin = wordCount * op.getPart() / op.getPartCount(),
         end = wordCount * (op.getPart() + 1) / op.getPartCount();
  Type wordType = emitter.getDataType(wordWidth * bytes);
  while (begin < end) {
    auto &[pass, points] = vectors[begin / wordsPerVector];
    Value &data = registers[begin / wordsPerVector];
    Values words = emitter.unpack(data, wordType);
    Int valid = input.isValid(pass, points[0]);
    for (size_t word = begin % wordsPerVector;
         word < wordsPerVector && begin < end; ++word, ++begin) {
      Values elements = emitter.unpack(words[word], inputType.getElement());
      for (auto [element, point] :
           llvm::zip(elements, llvm::drop_begin(points, word * wordWidth))) {
        Values arguments = {element};
        for (PrologueOperand &operand : operands)
          arguments.push_back(operand.getElement(pass, point));
        element = inlineElementwise(builder, *op.getBody(), arguments);
      }
      words[word] = builder.get(
          valid.select(builder.wrap(emitter.pack(elements)), 0), wordType);
    }
    data = emitter.pack(words);
  }
  return registers;
}

void tile::addProloguePatterns(KernelPatterns &patterns) {
  patterns.addLowering<PrologueOp>([&](PrologueOp op, auto operands) {
    return lowerPrologue(patterns.emitter, op, operands.getFragments(),
                         operands.getIterators()[0]);
  });
}
