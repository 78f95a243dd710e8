// Turns a lambda on one lane into a loop over a wave.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_VECTOROPCODE_H
#define CONV_LIB_SIMULATOR_EXECUTION_VECTOROPCODE_H

#include "ISA/Opcode.h"
#include "Instruction.h"

namespace conv::sim {

constexpr unsigned maxVectorSources = 4;

/// The low and high words of each source, with 16-bit ones widened to 32.
using LaneInputs = std::array<std::array<const Lanes *, 2>, maxVectorSources>;

struct LaneOutputs {
  std::array<Lanes, 2> words;
  Lanes flags;
};

using LaneFunction = void (*)(const LaneInputs &inputs, LaneOutputs &outputs,
                              unsigned waveSize);

/// A loop over a wave whose iterations are independent, in blocks of a constant
/// size so that it vectorises with no remainder.
template <typename Visit>
[[gnu::always_inline]] inline void forEachLane(unsigned waveSize, Visit visit) {
  for (size_t first = 0; first < waveSize; first += 32)
#pragma GCC ivdep
    for (size_t lane = 0; lane < 32; ++lane)
      visit(first + lane);
}

struct VectorSemantics {
  LaneFunction run;
  /// None if the only result is the mask.
  Type result;
  bool writesMask;
  std::array<Type, maxVectorSources> sources;
  /// What an integer opcode does under the clamp modifier.
  LaneFunction runClamped = nullptr;
  unsigned slots = 1;
  bool isTranscendental = false;
};

namespace detail {
template <typename T>
T loadLane(const std::array<const Lanes *, 2> &words, size_t lane) {
  U32 low = words[0]->data()[lane];
  if constexpr (std::is_same_v<T, bool>)
    return low;
  else if constexpr (sizeof(T) == 8)
    return __builtin_bit_cast(T, low | U64(words[1]->data()[lane]) << 32);
  else
    return __builtin_bit_cast(T, low);
}

template <typename T>
void storeLane(LaneOutputs &outputs, size_t lane, T value) {
  if constexpr (std::is_same_v<T, bool>) {
    outputs.flags[lane] = value;
  } else if constexpr (requires { value.flag; }) {
    storeLane(outputs, lane, value.value);
    storeLane(outputs, lane, value.flag);
  } else if constexpr (sizeof(T) == 8) {
    outputs.words[0][lane] = __builtin_bit_cast(U64, value);
    outputs.words[1][lane] = __builtin_bit_cast(U64, value) >> 32;
  } else {
    outputs.words[0][lane] = __builtin_bit_cast(U32, value);
  }
}

/// Flattened, since a call left in the loop would keep it from vectorising.
template <typename Function, typename... Sources, size_t... Index>
[[gnu::flatten]] void
runLanes(const LaneInputs &inputs, LaneOutputs &__restrict outputs,
         unsigned waveSize, std::index_sequence<Index...>) {
  forEachLane(waveSize, [&](size_t lane) {
    storeLane(outputs, lane,
              Function()(loadLane<Sources>(inputs[Index], lane)...));
  });
}

template <typename Function, typename Result, typename... Sources>
constexpr VectorSemantics describe(Result (Function::*)(Sources...) const) {
  auto run = [](const LaneInputs &inputs, LaneOutputs &outputs,
                unsigned waveSize) {
    runLanes<Function, Sources...>(inputs, outputs, waveSize,
                                   std::index_sequence_for<Sources...>());
  };
  if constexpr (std::is_same_v<Result, bool>)
    return {run, Type::None, true, {typeOf<Sources>...}};
  else if constexpr (requires { Result::flag; })
    return {run, typeOf<decltype(Result::value)>, true, {typeOf<Sources>...}};
  else
    return {run, typeOf<Result>, false, {typeOf<Sources>...}};
}
} // namespace detail

template <typename Function>
constexpr VectorSemantics lanes(Function) {
  return detail::describe(&Function::operator());
}

/// For an integer opcode whose lambda gives the exact value: the result wraps
/// to a `Result`, or under the clamp modifier saturates to a `Range`.
template <typename Result, typename Range, typename Function,
          typename... Sources>
constexpr VectorSemantics saturating(I64 (Function::*)(Sources...) const) {
  VectorSemantics semantics =
      lanes([](Sources... all) -> Result { return U32(Function()(all...)); });
  semantics.runClamped = lanes([](Sources... all) -> Result {
                           return saturate<Range>(Function()(all...));
                         }).run;
  return semantics;
}

template <typename Result, typename Range = Result, typename Function>
constexpr VectorSemantics exact(Function) {
  return saturating<Result, Range>(&Function::operator());
}

/// Transcendentals and full 32-bit multiplies run at a quarter of the rate.
template <typename Function>
constexpr VectorSemantics slow(Function function) {
  VectorSemantics semantics = lanes(function);
  semantics.slots = 4;
  semantics.isTranscendental =
      semantics.result == Type::F32 || semantics.result == Type::F64;
  return semantics;
}

/// If an entry's first name ends in 32, those that end in 16 are its twins with
/// every operand narrowed. A v_pk_ opcode is the plain one, done twice.
struct VectorOpcode {
  llvm::StringLiteral names;
  VectorSemantics semantics;
};

/// Comparisons are listed as v_cmp_<type>, with the predicate as last source.
llvm::ArrayRef<VectorOpcode> getIntegerOpcodes();
llvm::ArrayRef<VectorOpcode> getFloatOpcodes();
/// These replace the entries of the same name on gfx11.
llvm::ArrayRef<VectorOpcode> getGfx11Opcodes();

template <typename T>
constexpr auto compare =
    [](T a, T b, U32 predicate) -> bool { return relate(a, b) & predicate; };

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_VECTOROPCODE_H
