# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s %S/Inputs
"""Each MFMA and WMMA has the layout and the cycles that AMD's calculator gives it."""

import csv
import lzma
import sys
from collections import defaultdict
from functools import partial

import gfx11_dot
import numpy as np
from simulate import assemble, simulate, to_bfloat

TARGETS = {"cdna1": ["gfx908"], "cdna2": ["gfx90a"], "cdna3": ["gfx942", "gfx950"]}
WMMA_TARGETS = {"rdna3": ["gfx1100", "gfx1151"], "rdna4": ["gfx1201"]}
random = np.random.default_rng(0)


def to_float8(values, fraction_bits, bias):
    """The bits of integers that are small enough to be exact."""
    fraction, exponent = np.frexp(np.abs(values))
    bits = (exponent - 1 + bias << fraction_bits) + (
        2 * fraction - 1
    ) * 2**fraction_bits
    return np.where(values == 0, 0, bits + 128 * (values < 0)).astype(np.uint8)


def encode(target, kind, values):
    if kind.endswith(("fp8", "bf8")):
        fraction_bits, bias = (3, 7) if kind.endswith("fp8") else (2, 15)
        return to_float8(values, fraction_bits, bias + (target == "gfx942"))
    if kind == "bf16":
        return to_bfloat(values)
    types = {"fp16": np.float16, "int8": np.int8, "iu8": np.int8, "int32": np.int32}
    return values.astype(types.get(kind, np.float32))


def scatter_to_registers(bits, layout):
    """Lays a matrix out as registers; a layout's rows are those of the file."""
    block, row, column, register, lane, bit = np.array(layout).T
    registers = np.zeros((register.max() + 1, 64), np.uint32)
    elements = bits.view(f"u{bits.itemsize}")[block, row, column].astype(np.uint32)
    np.bitwise_or.at(registers, (register, lane), elements << bit.astype(np.uint32))
    return registers


def derive_layouts(m, k, blocks, bits):
    """The CDNA 4 manual's formulas, for instructions that the file lacks."""
    per_lane = k * m * blocks // 64
    in_item, rows_in_item = -(-256 // (m * m)), min(64 // m, m // 4)
    layouts = defaultdict(list)
    for b, i, j in np.ndindex(blocks, m, k):
        register, bit = divmod(j % per_lane * bits, 32)
        lane = i + m * (b + blocks * (j // per_lane))
        layouts["A"].append((b, i, j, register, lane, bit))
        layouts["B"].append((b, j, i, register, lane, bit))
    for b, i, j in np.ndindex(blocks, m, m):
        group = i // (4 * rows_in_item) + m // (4 * rows_in_item) * (b // in_item)
        lane = j + m * (i // 4 % rows_in_item + rows_in_item * (b % in_item))
        layouts["D"].append((b, i, j, i % 4 + 4 * group, lane, 0))
    return layouts


def span(file, first, count):
    return f"{file}[{first}:{first + count - 1}]"


def check(target, entry, layouts, modifiers="", broadcast=lambda a, b: (a, b)):
    m, k, blocks = (int(entry[key]) for key in ("m", "k", "blocks"))
    a, b, c = (random.integers(-7, 8, (blocks, *s)) for s in [(m, k), (k, m), (m, m)])
    a_regs = scatter_to_registers(encode(target, entry["a_type"], a), layouts["A"])
    b_regs = scatter_to_registers(encode(target, entry["b_type"], b), layouts["B"])
    c_regs = scatter_to_registers(encode(target, entry["d_type"], c), layouts["D"])
    product = np.matmul(*broadcast(a, b))
    expected = scatter_to_registers(
        encode(target, entry["d_type"], product + c), layouts["D"]
    )

    inputs, count = len(a_regs), len(c_regs)
    body = ["v_lshlrev_b32 v1, 8, v0"]
    for index in range(2 * inputs + count):
        body.append(f"global_load_dword v{2 + index}, v1, s[4:5] offset:{4 * index}")
    body.append("s_waitcnt vmcnt(0)")
    body += [f"v_accvgpr_write_b32 a{i}, v{2 + 2 * inputs + i}" for i in range(count)]
    sources = f"{span('v', 2, inputs)}, {span('v', 2 + inputs, inputs)}"
    mfma = (
        f"{entry['instruction']} {span('a', 32, count)}, {sources}, "
        f"{span('a', 0, count)} {modifiers}"
    )
    body += ["s_nop 3", "s_movk_i32 s8, 100", "again:", *[mfma] * 20]
    body += ["s_sub_u32 s8, s8, 1", "s_cmp_lg_u32 s8, 0", "s_cbranch_scc1 again"]
    body.append("s_nop 15; s_nop 3")
    for index in range(count):
        body.append(f"v_accvgpr_read_b32 v2, a{32 + index}")
        body.append(f"global_store_dword v1, v2, s[6:7] offset:{4 * index}")

    source, result = np.zeros((2, 64, 64), np.uint32)
    source[:, : 2 * inputs + count] = np.vstack([a_regs, b_regs, c_regs]).T
    code = assemble(target, "\n".join(body))
    run = simulate(target, code, "k", [source, result], block=64, clock=1000)
    assert np.array_equal(result[:, :count].T, expected), (target, mfma)
    # The loop's own instructions, loads and launch come to a fraction of 2000 MFMAs.
    cycles = run.microseconds * 1000 / 2000
    assert 0 <= cycles - int(entry["cycles"]) < 4, (target, mfma, cycles)


def check_wmma(target, entry, layouts, ranges, modifiers="", multiply=None):
    """`ranges` has the bounds of the elements of A, of B and of C."""
    a, b, c = (random.integers(*bounds, (16, 16)) for bounds in ranges)
    total = multiply(a, b, c) if multiply else a @ b + c
    kinds = [entry[f"{name}_type"] for name in "abdd"]
    *inputs, expected = (
        scatter_to_registers(encode(target, kind, matrix[None]), layouts[name])[:, :32]
        for name, kind, matrix in zip("ABDD", kinds, [a, b, c, total], strict=True)
    )
    if "op_sel" in modifiers:
        inputs[2], expected = inputs[2] << 16, expected << 16
    count, spans, first = len(expected), [], 2
    body = ["v_lshlrev_b32 v1, 8, v0"]
    for registers in inputs:
        spans.append(span("v", first, len(registers)))
        first += len(registers)
    for index in range(first - 2):
        body.append(f"global_load_b32 v{2 + index}, v1, s[4:5] offset:{4 * index}")
    body += [f"v_mov_b32 v{32 + index}, 0" for index in range(count)]
    wmma = f"{entry['instruction']} {span('v', 32, count)}, {', '.join(spans)}"
    # WMMA ignores EXEC.
    body += ["s_wait_idle; s_mov_b32 exec_lo, 1; s_movk_i32 s8, 20; again:"]
    body += [f"{wmma} {modifiers}"] * 100
    body += ["s_sub_u32 s8, s8, 1; s_cmp_lg_u32 s8, 0; s_cbranch_scc1 again"]
    body.append("s_mov_b32 exec_lo, -1")
    for index in range(count):
        body.append(f"global_store_b32 v1, v{32 + index}, s[6:7] offset:{4 * index}")

    source, result = np.zeros((2, 32, 64), np.uint32)
    source[:, : first - 2] = np.vstack(inputs).T
    code = assemble(target, "\n".join(body))
    run = simulate(target, code, "k", [source, result], block=32, clock=1000)
    assert np.array_equal(result[:, :count].T, expected), (target, wmma, modifiers)
    cycles = run.microseconds * 1000 / 2000
    assert 0 <= cycles - int(entry["cycles"]) < 4, (target, wmma, cycles)


known = defaultdict(lambda: defaultdict(list))
with lzma.open(f"{sys.argv[1]}/matrix-layouts.csv.xz", "rt") as file:
    for arch, name, matrix, *numbers in list(csv.reader(file))[1:]:
        known[arch, name][matrix].append(tuple(map(int, numbers[:6])))
with open(f"{sys.argv[1]}/matrix-instructions.csv") as file:
    all_entries = list(csv.DictReader(file))
entries = [entry for entry in all_entries if entry["arch"] in TARGETS]
BITS = {"fp32": 32, "xf32": 32, "fp16": 16, "bf16": 16}

compared = set()
for entry in entries:
    shape = [int(entry[key]) for key in ("m", "k", "blocks")]
    layouts = derive_layouts(*shape, BITS.get(entry["a_type"], 8))
    if (key := (entry["arch"], entry["instruction"])) in known:
        for matrix in "ABD":
            assert sorted(known[key][matrix]) == sorted(layouts[matrix]), (key, matrix)
        layouts = known[key]
        compared.add(key)
    for target in TARGETS[entry["arch"]]:
        if target != "gfx950" or entry["a_type"] != "xf32":
            check(target, entry, layouts)
    if entry["instruction"] == "v_mfma_f32_16x16x4_4b_f16":
        check("gfx942", entry, layouts, "cbsz:2 abid:1", lambda a, b: (a[[1] * 4], b))
        for pattern, blocks in [(2, [2, 3, 2, 3]), (3, [1, 2, 3, 0]), (5, [1] * 4)]:
            check(
                "gfx942",
                entry,
                layouts,
                f"blgp:{pattern}",
                lambda a, b, at=blocks: (a, b[at]),
            )

SIGNED, SMALL = (-7, 8), (0, 4)
for entry in all_entries:
    key = (entry["arch"], entry["instruction"])
    for target in WMMA_TARGETS.get(entry["arch"], []):
        compared.add(key)
        check_case = partial(check_wmma, target, entry, known[key])
        if entry["a_type"] == "iu8":
            for left, right in np.ndindex(2, 2):
                ranges = [(-128 * s, 256 - 128 * s) for s in (left, right)] + [SIGNED]
                check_case(ranges, f"neg_lo:[{left},{right},0]")
            check_case(
                [(0, 256), (0, 256), (2**31 - 500000, 2**31)],
                "clamp",
                lambda a, b, c: np.minimum(a @ b + c, 2**31 - 1),
            )
        elif entry["d_type"] != "fp32":
            check_case([SMALL] * 3)
            if entry["arch"] == "rdna3":
                check_case([SMALL] * 3, "op_sel:[0,0,1]")
        elif entry["arch"] == "rdna3":
            # Only sums of terms of one sign are exact.
            check_case([SMALL] * 3)
            check_case([SIGNED] * 3, multiply=gfx11_dot.multiply)
        else:
            check_case([SIGNED] * 3)
assert compared == set(known)

for m in (16, 32):
    for suffix, kind, bits in [
        ("f16", "fp16", 16),
        ("bf16", "bf16", 16),
        ("i8", "int8", 8),
    ]:
        k, total = 8192 // (m * bits), "i32" if bits == 8 else "f32"
        entry = {
            "instruction": f"v_mfma_{total}_{m}x{m}x{k}_{suffix}",
            **{"m": m, "k": k, "blocks": 1, "cycles": m},
            **{
                "a_type": kind,
                "b_type": kind,
                "d_type": "int32" if bits == 8 else "fp32",
            },
        }
        check("gfx950", entry, derive_layouts(m, k, 1, bits))
