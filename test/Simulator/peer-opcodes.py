# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s %S/Inputs/peer-opcodes.txt
"""Every opcode in other compilers' convolution kernels gives the manual's result."""

import operator
import re
import sys
from pathlib import Path

import numpy as np
from simulate import assemble, simulate

MASK = 2**32 - 1
SCALAR_LANE_COUNT = 16
inputs = np.random.default_rng(0).integers(0, 2**32, (64, 4), np.uint32)
# Equal operands, zeros, and the immediate of the s_*k opcodes.
inputs[0, 1], inputs[1, :3], inputs[2, 0] = inputs[0, 0], 0, 0x1234
floats = np.float32(np.arange(1, 65) * 1.37)
inputs[:, 3] = floats.view(np.uint32)
rows = inputs.tolist()
# Each case is a body and, for each lane, the expected first registers of v[4:7].
cases = []


def to_signed(value, bits=32):
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def join_words(low, high):
    return low | high << 32


def add_vector_case(body, reference):
    """`reference` maps v20 to v22 to the value of v[4:5]."""
    values = [int(reference(a, b, c)) for a, b, c, _ in rows]
    is_wide = "v[4:5]" in body or "v5" in body
    cases.append((body, [[x & MASK, x >> 32 & MASK][: 1 + is_wide] for x in values]))


def add_scalar_case(body, reference, get_scc=None):
    """`reference` maps s12 to s14 to the value of s[16:17], which starts as s14.

    SCC starts as bit 0 of s14. `get_scc` maps the untruncated value to the new SCC.
    """
    lines, expected = [], []
    for lane, (a, b, c, _) in enumerate(rows[:SCALAR_LANE_COUNT]):
        lines.append(
            f"""s_mov_b32 s12, {a}; s_mov_b32 s13, {b}; s_mov_b32 s14, {c}
            s_mov_b32 s15, {a}; s_mov_b32 s16, s14; s_mov_b32 s17, 0
            s_bitcmp1_b32 s14, 0; {body}; s_cselect_b32 s18, 1, 0
            v_writelane_b32 v4, s16, {lane}; v_writelane_b32 v5, s17, {lane}
            v_writelane_b32 v6, s18, {lane}"""
        )
        value = int(reference(a, b, c))
        high = value >> 32 & MASK if "s[16:17]" in body else 0
        expected.append([value & MASK, high, get_scc(value) if get_scc else c & 1])
    cases.append(("\n".join(lines), expected))


def add_comparison(name):
    _, _, relation, type = name.split("_")
    compare = getattr(operator, relation.replace("lg", "ne"))
    convert = to_signed if type == "i32" else int
    if name.startswith("v_"):
        result = "v_mov_b32 v4, 1" if "cmpx" in name else "v_cndmask_b32 v4, 0, 1, vcc"
        return add_vector_case(
            f"v_mov_b32 v4, 0; {name} vcc, v20, v21; {result}",
            lambda a, b, c: compare(convert(a), convert(b)),
        )
    is_immediate = "cmpk" in name
    add_scalar_case(
        f"{name} s12, {0x1234 if is_immediate else 's13'}; s_cselect_b32 s16, 1, 0",
        lambda a, b, c: compare(convert(a), 0x1234 if is_immediate else convert(b)),
        bool,
    )


def is_nonzero(value):
    return value & MASK != 0


def has_carry(value):
    return not 0 <= value <= MASK


def has_overflow(value):
    return value != to_signed(value)


def extract_bits(value, offset, width):
    return value >> (offset & 31) & (1 << width) - 1


def extract_signed_bits(value, offset, width):
    field = extract_bits(to_signed(value), offset, width)
    return to_signed(field, width) if width else 0


def multiply_signed(a, b, bits=32):
    return to_signed(a, bits) * to_signed(b, bits)


for name, reference, get_scc in [
    ("s_add_i32", lambda a, b, c: to_signed(a) + to_signed(b), has_overflow),
    ("s_add_u32", lambda a, b, c: a + b, has_carry),
    ("s_addc_u32", lambda a, b, c: a + b + (c & 1), has_carry),
    ("s_sub_i32", lambda a, b, c: to_signed(a) - to_signed(b), has_overflow),
    ("s_sub_u32", lambda a, b, c: a - b, has_carry),
    ("s_and_b32", lambda a, b, c: a & b, is_nonzero),
    ("s_or_b32", lambda a, b, c: a | b, is_nonzero),
    ("s_xor_b32", lambda a, b, c: a ^ b, is_nonzero),
    ("s_ashr_i32", lambda a, b, c: to_signed(a) >> (b & 31), is_nonzero),
    ("s_lshl_b32", lambda a, b, c: a << (b & 31), is_nonzero),
    ("s_lshr_b32", lambda a, b, c: a >> (b & 31), is_nonzero),
    ("s_bfe_u32", lambda a, b, c: extract_bits(a, b, b >> 16 & 127), is_nonzero),
    ("s_cselect_b32", lambda a, b, c: a if c & 1 else b, None),
    ("s_mul_hi_u32", lambda a, b, c: a * b >> 32, None),
    ("s_mul_i32", lambda a, b, c: a * b, None),
]:
    add_scalar_case(f"{name} s16, s12, s13", reference, get_scc)

for case in [
    ("s_abs_i32 s16, s12", lambda a, b, c: abs(to_signed(a)), is_nonzero),
    ("s_addk_i32 s16, -5", lambda a, b, c: to_signed(c) - 5, has_overflow),
    ("s_mulk_i32 s16, -5", lambda a, b, c: c * -5),
    ("s_movk_i32 s16, -5", lambda a, b, c: -5),
    ("s_bitset0_b32 s16, s12", lambda a, b, c: c & ~(1 << (a & 31))),
    ("s_mov_b32 s16, s12", lambda a, b, c: a),
    ("s_mov_b64 s[16:17], s[12:13]", lambda a, b, c: join_words(a, b)),
    (
        "s_max_i32 s16, s12, s13; s_cmp_lg_u32 s16, 0",
        lambda a, b, c: max(to_signed(a), to_signed(b)),
        is_nonzero,
    ),
    (
        "s_and_b64 s[16:17], s[12:13], s[14:15]",
        lambda a, b, c: join_words(a & c, b & a),
        bool,
    ),
    (
        "s_or_b64 s[16:17], s[12:13], s[14:15]",
        lambda a, b, c: join_words(a | c, b | a),
        bool,
    ),
    (
        "s_lshl_b64 s[16:17], s[12:13], s14",
        lambda a, b, c: (join_words(a, b) << (c & 63)) % 2**64,
        bool,
    ),
    ("s_branch 1; s_mov_b32 s16, s12", lambda a, b, c: c),
    ("s_cbranch_scc0 1; s_mov_b32 s16, s12", lambda a, b, c: a if c & 1 else c),
    ("s_cbranch_scc1 1; s_mov_b32 s16, s12", lambda a, b, c: c if c & 1 else a),
    (
        "s_mov_b64 exec, s[12:13]; s_cbranch_execz 1; s_mov_b32 s16, 7\n"
        "s_mov_b64 exec, -1",
        lambda a, b, c: 7 if a or b else c,
    ),
    ("s_nop 1; s_setprio 1; s_barrier", lambda a, b, c: c),
]:
    add_scalar_case(*case)

for name, reference in {
    "v_add_i32": lambda a, b: a + b,
    "v_add_u16": lambda a, b: a + b & 0xFFFF,
    "v_add_u32": lambda a, b: a + b,
    "v_sub_i32": lambda a, b: a - b,
    "v_sub_u32": lambda a, b: a - b,
    "v_subrev_u32": lambda a, b: b - a,
    "v_and_b32": lambda a, b: a & b,
    "v_or_b32": lambda a, b: a | b,
    "v_xor_b32": lambda a, b: a ^ b,
    "v_ashrrev_i16": lambda a, b: to_signed(b, 16) >> (a & 15) & 0xFFFF,
    "v_ashrrev_i32": lambda a, b: to_signed(b) >> (a & 31),
    "v_lshlrev_b32": lambda a, b: b << (a & 31),
    "v_lshrrev_b32": lambda a, b: b >> (a & 31),
    "v_max_u32": max,
    "v_mul_hi_i32": lambda a, b: multiply_signed(a, b) >> 32,
    "v_mul_hi_u32": lambda a, b: a * b >> 32,
    "v_mul_lo_u32": lambda a, b: a * b,
    "v_mul_i32_i24": lambda a, b: multiply_signed(a, b, 24),
    "v_mul_u32_u24": lambda a, b: (a % 2**24) * (b % 2**24),
}.items():
    add_vector_case(f"{name} v4, v20, v21", lambda a, b, c, f=reference: f(a, b))

for name, reference in {
    "v_add3_u32": lambda a, b, c: a + b + c,
    "v_add_lshl_u32": lambda a, b, c: a + b << (c & 31),
    "v_lshl_add_u32": lambda a, b, c: (a << (b & 31)) + c,
    "v_lshl_or_b32": lambda a, b, c: a << (b & 31) | c,
    "v_and_or_b32": lambda a, b, c: a & b | c,
    "v_or3_b32": lambda a, b, c: a | b | c,
    "v_xad_u32": lambda a, b, c: (a ^ b) + c,
    "v_max3_u32": max,
    "v_bfe_i32": lambda a, b, c: extract_signed_bits(a, b, c & 31),
    "v_bfe_u32": lambda a, b, c: extract_bits(a, b, c & 31),
    "v_mad_i32_i24": lambda a, b, c: multiply_signed(a, b, 24) + c,
    "v_mad_u32_u24": lambda a, b, c: (a % 2**24) * (b % 2**24) + c,
}.items():
    add_vector_case(f"{name} v4, v20, v21, v22", reference)

for body, reference in {
    "v_mov_b32 v4, v20": lambda a, b, c: a,
    "v_mov_b64 v[4:5], v[20:21]": lambda a, b, c: join_words(a, b),
    "v_pk_mov_b32 v[4:5], v[20:21], v[22:23] op_sel:[1,0]": (
        lambda a, b, c: join_words(b, c)
    ),
    "v_bfrev_b32 v4, v20": lambda a, b, c: int(f"{a:032b}"[::-1], 2),
    "v_add_co_u32 v4, vcc, v20, v21; v_addc_co_u32 v5, vcc, v22, v20, vcc": (
        lambda a, b, c: join_words(a, c) + join_words(b, a)
    ),
    "v_lshl_add_u64 v[4:5], v[20:21], 3, v[20:21]": (
        lambda a, b, c: join_words(a, b) * 9
    ),
    "v_mad_u64_u32 v[4:5], vcc, v22, v20, v[20:21]": (
        lambda a, b, c: c * a + join_words(a, b)
    ),
    "v_cvt_f32_u32 v4, v20": lambda a, b, c: np.float32(a).view(np.uint32),
    "v_accvgpr_write_b32 a1, v20; v_accvgpr_mov_b32 a0, a1\n"
    "v_accvgpr_read_b32 v4, a0": lambda a, b, c: a,
    "v_readlane_b32 s12, v20, 9; v_mov_b32 v4, s12": lambda a, b, c: rows[9][0],
    "s_mov_b64 vcc, 48; s_and_saveexec_b64 s[12:13], vcc\n"
    "v_readfirstlane_b32 s14, v20; s_mov_b64 exec, s[12:13]\n"
    "v_mov_b32 v4, s14": lambda a, b, c: rows[4][0],
    "scratch_store_dword off, v21, off offset:4; v_mov_b32 v4, 4\n"
    "scratch_load_dword v4, v4, off": lambda a, b, c: b,
}.items():
    add_vector_case(body, reference)

halves = np.float16(floats).view(np.uint16).astype(np.uint32)
for body, expected in {
    "v_cvt_f16_f32 v4, v23": halves,
    "v_cvt_u32_f32 v4, v23": np.uint32(floats),
    "v_mul_f32 v4, v23, v23": (floats * floats).view(np.uint32),
    "v_rcp_iflag_f32 v4, v23": (1 / floats).view(np.uint32),
    "v_cvt_f16_f32 v5, v23; v_pack_b32_f16 v4, v5, -v5": halves * 0x10001 | 1 << 31,
}.items():
    cases.append((body, expected[:, None]))

# v10 holds the offset of the lane's inputs, v11 that of the opposite lane's, and
# s[8:11] is a descriptor of the input buffer, whose second half is unused.
opposite = inputs[::-1]
READ_BACK = "s_waitcnt 0; buffer_load_dwordx4 v[4:7], v11, s[8:11], 0 offen offset:1024"
cases.append(("buffer_load_dword v4, v11, s[8:11], 4 offen", opposite[:, 1:2]))
for suffix, data, expected in [
    ("short", "v20", opposite[:, :1] & 0xFFFF),
    ("dword", "v21", opposite[:, 1:2]),
    ("dwordx2", "v[22:23]", opposite[:, 2:]),
    ("dwordx4", "v[20:23]", opposite),
]:
    store = f"buffer_store_{suffix} {data}, v10, s[8:11], 0 offen offset:1024"
    cases.append((f"{store}; {READ_BACK}", np.pad(expected, [(0, 0), (0, 4)])[:, :4]))
for suffix, last in {"": 0, "x2": 1, "x4": 3, "x8": 7}.items():
    load = f"s_load_dword{suffix} s[16:{16 + last}], s[4:5], 48; s_waitcnt 0"
    cases.append((f"{load}; v_mov_b32 v4, s{16 + last}", [[inputs.flat[12 + last]]]))

FILL_LDS = "ds_write_b128 v10, v[20:23]; ds_write_b128 v10, v[20:23] offset:1024"
for read, expected in {
    "ds_read_b128 v[4:7], v11": opposite,
    "ds_read_b64 v[4:5], v11 offset:8": opposite[:, 2:],
    "ds_read2_b64 v[4:7], v11 offset0:1": opposite[:, [2, 3, 0, 1]],
    "ds_read2st64_b64 v[4:7], v11 offset1:1": np.hstack(
        [opposite[:, :2], np.roll(opposite, 32, 0)[:, :2]]
    ),
    "ds_write_b16 v10, v21; ds_read_b32 v4, v11": (
        opposite[:, :1] & 0xFFFF0000 | opposite[:, 1:2] & 0xFFFF
    ),
}.items():
    cases.append((f"{FILL_LDS}; {read}", expected))

# Every element of A is 1, and column j of B holds j + 1 and j + 33, four times each.
MFMA = """v_mov_b32 v12, 0x3c003c00; v_mov_b32 v13, v12; v_add_u32 v14, 1, v0
v_cvt_f16_u16 v14, v14; v_pack_b32_f16 v14, v14, v14; v_mov_b32 v15, v14
v_mfma_f32_32x32x8f16 a[16:31], v[12:13], v[14:15], 0; s_nop 15; s_nop 15
v_accvgpr_read_b32 v4, a21; v_cvt_u32_f32 v4, v4"""
cases.append((MFMA, 4 * (2 * (np.arange(64)[:, None] % 32) + 34)))

names = Path(sys.argv[1]).read_text().split()
for name in names:
    if "_cmp" in name:
        add_comparison(name)

kernel = """v_lshlrev_b32 v10, 4, v0; v_sub_u32 v11, 1008, v10; v_mov_b32 v9, v10
s_mov_b64 s[8:9], s[4:5]; s_mov_b32 s10, 2048; s_mov_b32 s11, 0x20000
global_load_dwordx4 v[20:23], v10, s[4:5]; s_waitcnt 0
"""
for body, _ in cases:
    kernel += f"""{body}; s_mov_b64 exec, -1; s_waitcnt 0
    global_store_dwordx4 v9, v[4:7], s[6:7]; v_add_u32 v9, 1024, v9; s_nop 1
    """
kernel += "s_endpgm; s_trap 2"
assert not set(names) - set(re.findall(r"\w+", kernel))

results = np.zeros((len(cases), 64, 4), np.uint32)
code = assemble("gfx942", kernel, lds=2048, scratch=8)
simulate("gfx942", code, "k", [np.vstack([inputs, inputs * 0]), results], block=64)
for (body, expected), actual in zip(cases, results, strict=True):
    lane_count, word_count = np.shape(expected)
    np.testing.assert_array_equal(actual[:lane_count, :word_count], expected, body)
