// The scalar ALU.

#include "ISA/Opcode.h"
#include "Wave.h"

using llvm::StringRef;

namespace conv::sim {
namespace {

struct Semantics {
  U64 (*run)(U64 a, U64 b, bool &scc);
  Type result;
  std::array<Type, 2> sources;
};

/// Wraps a function of one or two sources and perhaps SCC. With `TestsResult`,
/// SCC says whether the result is nonzero.
template <bool TestsResult, typename Function, typename Result, typename A,
          typename... Rest>
constexpr Semantics wrap(Result (Function::*)(A, Rest...) const) {
  using B = std::tuple_element_t<0, std::tuple<Rest..., bool &>>;
  auto run = [](U64 a, U64 b, bool &scc) -> U64 {
    Result result;
    if constexpr (sizeof...(Rest) == 0)
      result = Function()(a);
    else if constexpr (sizeof...(Rest) == 2)
      result = Function()(a, b, scc);
    else if constexpr (std::is_reference_v<B>)
      result = Function()(a, scc);
    else
      result = Function()(a, b);
    if (TestsResult)
      scc = result != 0;
    return result;
  };
  // A comparison writes only SCC.
  Type result = std::is_same_v<Result, bool> ? Type::None : typeOf<Result>;
  return {run, result, {typeOf<A>, typeOf<B>}};
}

template <typename Function>
constexpr Semantics op(Function) {
  return wrap<false>(&Function::operator());
}

template <typename Function>
constexpr Semantics tested(Function) {
  return wrap<true>(&Function::operator());
}

/// These set SCC if the exact value does not fit.
U32 carry(U64 exact, bool &scc) {
  scc = exact >> 32;
  return exact;
}

I32 overflow(I64 exact, bool &scc) {
  scc = exact != I32(exact);
  return exact;
}

template <unsigned Shift>
constexpr auto shiftAdd =
    [](U32 a, U32 b, bool &scc) { return carry((U64(a) << Shift) + b, scc); };

template <typename T, typename Order>
constexpr auto pick =
    [](T a, T b, bool &scc) { return (scc = Order()(a, b)) ? a : b; };

template <typename T>
constexpr auto bitField =
    [](T a, U32 b) { return extractField(a, b & 63, b >> 16 & 127); };

struct ScalarOpcode {
  llvm::StringLiteral names;
  Semantics semantics;
};

/// Opcodes that end in _b32 and _b64, without that ending.
template <typename T>
constexpr ScalarOpcode bitwiseOpcodes[] = {
    {"s_mov", op([](T a) { return a; })},
    {"s_cselect s_cmov", op([](T a, T b, bool &scc) { return scc ? a : b; })},
    {"s_not", tested([](T a) { return ~a; })},
    {"s_and", tested([](T a, T b) { return a & b; })},
    {"s_or", tested([](T a, T b) { return a | b; })},
    {"s_xor", tested([](T a, T b) { return a ^ b; })},
    {"s_andn1", tested([](T a, T b) { return ~a & b; })},
    {"s_andn2", tested([](T a, T b) { return a & ~b; })},
    {"s_orn1", tested([](T a, T b) { return ~a | b; })},
    {"s_orn2", tested([](T a, T b) { return a | ~b; })},
    {"s_nand", tested([](T a, T b) { return ~(a & b); })},
    {"s_nor", tested([](T a, T b) { return ~(a | b); })},
    {"s_xnor", tested([](T a, T b) { return ~(a ^ b); })},
    {"s_lshl", tested([](T a, U32 b) { return a << b % bitsOf<T>; })},
    {"s_lshr", tested([](T a, U32 b) { return a >> b % bitsOf<T>; })},
    {"s_bfm", op([](U32 a, U32 b) { return makeFieldMask<T>(a, b); })},
    {"s_brev", op([](T a) { return llvm::reverseBits(a); })},
    {"s_bcnt0_i32", tested([](T a) { return std::popcount(~a); })},
    {"s_bcnt1_i32", tested([](T a) { return std::popcount(a); })},
    {"s_ff0_i32", op([](T a) { return findLowestOne(~a); })},
    {"s_ff1_i32", op([](T a) { return findLowestOne(a); })},
    {"s_flbit_i32", op([](T a) { return findHighestOne(a); })},
    {"s_bitset0", op([](U32 a, T d) { return d & ~(T(1) << a % bitsOf<T>); })},
    {"s_bitset1", op([](U32 a, T d) { return d | T(1) << a % bitsOf<T>; })},
    {"s_bitcmp0", tested([](T a, U32 b) { return !(a >> b % bitsOf<T> & 1); })},
    {"s_bitcmp1",
     tested([](T a, U32 b) { return !!(a >> b % bitsOf<T> & 1); })},
};

// clang-format off
constexpr ScalarOpcode scalarOpcodes[] = {
    {"s_movk_i32", op([](U32 a) { return a; })},
    {"s_cmovk_i32", op([](U32 a, U32 d, bool &scc) { return scc ? a : d; })},
    {"s_add_u32", op(shiftAdd<0>)},
    {"s_lshl1_add_u32", op(shiftAdd<1>)},
    {"s_lshl2_add_u32", op(shiftAdd<2>)},
    {"s_lshl3_add_u32", op(shiftAdd<3>)},
    {"s_lshl4_add_u32", op(shiftAdd<4>)},
    {"s_sub_u32", op([](U32 a, U32 b, bool &scc) { return carry(U64(a) - b, scc); })},
    {"s_addc_u32", op([](U32 a, U32 b, bool &scc) { return carry(U64(a) + b + scc, scc); })},
    {"s_subb_u32", op([](U32 a, U32 b, bool &scc) { return carry(U64(a) - b - scc, scc); })},
    {"s_add_i32 s_addk_i32", op([](I32 a, I32 b, bool &scc) { return overflow(I64(a) + b, scc); })},
    {"s_sub_i32", op([](I32 a, I32 b, bool &scc) { return overflow(I64(a) - b, scc); })},
    {"s_mul_i32 s_mulk_i32", op([](U32 a, U32 b) { return a * b; })},
    {"s_add_u64", op([](U64 a, U64 b) { return a + b; })},
    {"s_sub_u64", op([](U64 a, U64 b) { return a - b; })},
    {"s_mul_u64", op([](U64 a, U64 b) { return a * b; })},
    {"s_mul_hi_u32", op([](U32 a, U32 b) -> U32 { return U64(a) * b >> 32; })},
    {"s_mul_hi_i32", op([](I32 a, I32 b) -> I32 { return I64(a) * b >> 32; })},
    {"s_min_i32", op(pick<I32, std::less<>>)},
    {"s_min_u32", op(pick<U32, std::less<>>)},
    {"s_max_i32", op(pick<I32, std::greater_equal<>>)},
    {"s_max_u32", op(pick<U32, std::greater_equal<>>)},
    {"s_abs_i32", tested([](I32 a) -> U32 { return std::abs(I64(a)); })},
    {"s_absdiff_i32", tested([](U32 a, U32 b) -> U32 { return std::abs(I64(I32(a - b))); })},
    {"s_ashr_i32", tested([](I32 a, U32 b) { return a >> b % 32; })},
    {"s_ashr_i64", tested([](I64 a, U32 b) { return a >> b % 64; })},
    {"s_bfe_u32", tested(bitField<U32>)},
    {"s_bfe_i32", tested(bitField<I32>)},
    {"s_bfe_u64", tested(bitField<U64>)},
    {"s_bfe_i64", tested(bitField<I64>)},
    {"s_flbit_i32", op([](I32 a) { return findHighestNonSign(a); })},
    {"s_flbit_i32_i64", op([](I64 a) { return findHighestNonSign(a); })},
    {"s_sext_i32_i8", op([](U32 a) -> I32 { return int8_t(a); })},
    {"s_sext_i32_i16", op([](U32 a) -> I32 { return int16_t(a); })},
    {"s_pack_ll_b32_b16", op([](U32 a, U32 b) { return packHalves(a, b); })},
    {"s_pack_lh_b32_b16", op([](U32 a, U32 b) { return packHalves(a, b >> 16); })},
    {"s_pack_hl_b32_b16", op([](U32 a, U32 b) { return packHalves(a >> 16, b); })},
    {"s_pack_hh_b32_b16", op([](U32 a, U32 b) { return packHalves(a >> 16, b >> 16); })},
};
// clang-format on

/// The sources and the result of a scalar instruction.
struct ScalarInstruction : Instruction {
  ScalarInstruction(const Assembly &assembly, Type resultType,
                    std::array<Type, 2> types)
      : Instruction(Unit::Scalar) {
    auto inputs = assembly.operands;
    // A SOPK instruction's 16 bits print as they are, whatever their sign.
    if (assembly.name.drop_front(2).split('_').first.ends_with("k") &&
        assembly.name.ends_with("i32") && !inputs.empty())
      inputs.back() = {Operand::Kind::Integer, {}, int16_t(assembly.immediate)};
    if (resultType != Type::None && !inputs.empty()) {
      result = writeScalar(assembly[0], is64Bit(resultType) ? 2 : 1);
      inputs.erase(inputs.begin());
    }
    // A second source that the text leaves out is EXEC or the old result.
    if (inputs.size() == 1 && types[1] != Type::None)
      inputs.push_back(
          assembly.name.contains("exec")
              ? Operand{Operand::Kind::Register, {execRegister, result.count}}
              : assembly[0]);
    isWellFormed &= inputs.size() == 1u + (types[1] != Type::None) &&
                    assembly.modifiers.empty();
    for (auto [source, input, type] : llvm::zip(sources, inputs, types))
      source = readScalar(input, type);
  }

  RegisterRange result;
  std::array<ScalarSource, 2> sources;
};

struct ScalarAlu : ScalarInstruction {
  ScalarAlu(const Assembly &assembly, const Semantics &semantics)
      : ScalarInstruction(assembly, semantics.result, semantics.sources),
        run(semantics.run), savesExec(assembly.name.contains("saveexec")) {}

  void execute(Wave &wave) const override {
    U64 value = run(wave.get(sources[0]), wave.get(sources[1]), wave.scc);
    if (savesExec) {
      ScalarSource exec = sources[1];
      wave.set(exec.registers, std::exchange(value, wave.get(exec)));
    }
    wave.set(result, value);
  }

  U64 (*run)(U64 a, U64 b, bool &scc);
  bool savesExec;
};

template <typename T>
struct ScalarCompare : ScalarInstruction {
  ScalarCompare(const Assembly &assembly, U32 predicate)
      : ScalarInstruction(assembly, Type::None, {typeOf<T>, typeOf<T>}),
        predicate(predicate) {}

  void execute(Wave &wave) const override {
    wave.scc =
        relate<T>(wave.get(sources[0]), wave.get(sources[1])) & predicate;
  }

  U32 predicate;
};

} // namespace

static InstructionPtr decodeCompare(const Assembly &assembly, StringRef rest) {
  auto [condition, type] = rest.split('_');
  std::optional<U32> predicate = findPredicate(condition);
  if (!predicate || type.starts_with("f"))
    return nullptr;
  if (type == "i32")
    return std::make_unique<ScalarCompare<I32>>(assembly, *predicate);
  if (type == "u32")
    return std::make_unique<ScalarCompare<U32>>(assembly, *predicate);
  return std::make_unique<ScalarCompare<U64>>(assembly, *predicate);
}

InstructionPtr decodeScalar(const Assembly &assembly, const Target &) {
  StringRef name = assembly.name;
  if (!name.starts_with("s_"))
    return nullptr;
  if (name.consume_front("s_cmp_") || name.consume_front("s_cmpk_"))
    return decodeCompare(assembly, name);
  const ScalarOpcode *opcode;
  if (name.consume_back("_saveexec_b64") || name.consume_back("_b64"))
    opcode = findOpcode(bitwiseOpcodes<U64>, name);
  else if (name.consume_back("_saveexec_b32") || name.consume_back("_b32"))
    opcode = findOpcode(bitwiseOpcodes<U32>, name);
  else
    opcode = findOpcode(scalarOpcodes, name);
  return opcode ? std::make_unique<ScalarAlu>(assembly, opcode->semantics)
                : nullptr;
}

} // namespace conv::sim
