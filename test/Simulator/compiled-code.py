# REQUIRES: numpy
# RUN: rm -rf %t && mkdir %t
# RUN: env PYTHONPATH=%S/Inputs %python %s %t
"""C that clang compiles for each target gives what it gives on the host."""

import ctypes
import re
import subprocess
import sys

import expressions
import numpy as np
from simulate import TARGETS, compile_c, simulate

ITEMS, SLOT = 256, 32
random = np.random.default_rng(0)

# Each operand and result has a slot of its own. With the same index in every
# lane, the compiler uses the scalar ALU.
SOURCE = """
#ifdef __AMDGPU__
#define GLOBAL __attribute__((address_space(1)))
#else
#define GLOBAL
#endif
typedef GLOBAL const char *restrict Input;
typedef GLOBAL char *restrict Output;
#define SLOT(type, base, index) *(GLOBAL type *)(base + (index) * {slot})
static inline __attribute__((always_inline)) void
evaluate(int which, int item, Input in, Output out) {{
  in += (which * {items} + item) * 3 * {slot};
  out += (which * {items} + item) * {slot};
  switch (which) {{ {cases} }}
}}
#ifdef __AMDGPU__
#define WHICH __builtin_amdgcn_workgroup_id_y()
__attribute__((device_kernel))
void lanes(Input in, Output out) {{
  evaluate(WHICH, __builtin_amdgcn_workitem_id_x(), in, out);
}}
__attribute__((device_kernel))
void uniform(Input in, Output out) {{
  evaluate(WHICH, __builtin_amdgcn_workgroup_id_x(), in, out);
}}
#else
void host(int which, const char *in, char *out) {{
  for (int item = 0; item < {items}; ++item)
    evaluate(which, item, in, out);
}}
// Not every C runtime has this yet.
__bf16 __truncsfbf2(float value) {{
  u32 bits = __builtin_bit_cast(u32, value);
  bits = value != value ? ~0u : bits + 0x7fff + (bits >> 16 & 1);
  return __builtin_bit_cast(__bf16, (u16)(bits >> 16));
}}
#endif
"""
CASE = """
case {index}: {{
  typedef {kind} T;
  enum {{ TOP = {top} }};
  T a = SLOT(T, in, 0), b = SLOT(T, in, 1), c = SLOT(T, in, 2);
  __auto_type result = {expression};
  __builtin_memcpy(out, &result, {size});
  break;
}}"""
FLAGS = ["-w", "-fwrapv", "-ffp-contract=off", "-fno-strict-aliasing"]
FLAGS += ["-fno-math-errno", "-Xclang", "-ffloat16-excess-precision=none"]
FLAGS += ["-Xclang", "-fbfloat16-excess-precision=none"]
FLOATS = {"f16": np.float16, "f32": np.float32, "f64": np.float64}


def get_element(kind):
    return kind.split("x")[0]


def get_bits(kind):
    return int(re.search(r"\d+", kind)[0])


def make_operands(kind):
    """Random bits, with edge values and ordinary ones mixed in."""
    shape = (ITEMS, 3, SLOT * 8 // get_bits(kind))
    dtype = FLOATS.get(get_element(kind), np.dtype(f"i{get_bits(kind) // 8}"))
    values = np.frombuffer(random.bytes(ITEMS * 3 * SLOT), dtype).reshape(shape)
    if get_element(kind) in FLOATS:
        # The host and the GPU treat signalling NaNs differently, as C allows.
        values = np.where(np.isnan(values), dtype(1), values)
        limits = np.finfo(dtype)
        edges = [
            0,
            -0.0,
            1,
            -1,
            0.5,
            2.5,
            np.inf,
            -np.inf,
            np.nan,
            limits.max,
            limits.tiny / 4,
        ]
        ordinary = random.normal(0, 8, shape)
    else:
        edges = [0, 1, -1, 77, np.iinfo(dtype).min, np.iinfo(dtype).max]
        ordinary = random.integers(-100, 100, shape)
    choices = [
        values,
        random.choice(np.array(edges, dtype), shape),
        ordinary.astype(dtype),
    ]
    return np.choose(random.integers(0, 3, shape), choices).view(np.uint8)


def find_result_type(kind, expression):
    """The element type as which results are compared, if it is a float."""
    cast = re.match(r"\((\w+)\)\(?[a-z]|convert\(.*, (\w+)\)$", expression)
    if expression.startswith(("__builtin_fmaf", "__builtin_ldexpf")):
        return "f32"
    if expression.startswith("__builtin_is"):
        return "i32"
    name = (cast[1] or cast[2]) if cast and cast[1] != "T" else kind
    return {"float": "f32", "double": "f64"}.get(name, get_element(name))


def decode(results, element):
    if element == "bf16":
        return (results.view(np.uint16).astype(np.uint32) << 16).view(np.float32)
    return results.view(FLOATS.get(element, np.uint64))


def write_source(cases):
    source = expressions.PRELUDE
    for name in expressions.ELEMENTWISE.split():
        source += f"#define {name} __builtin_elementwise_{name}\n"
    bodies = ""
    for index, (kind, expression) in enumerate(cases):
        if "x" in kind:
            expression = re.sub(r"(.*) \? (.*) : (.*)", r"SELECT(\1,\2,\3)", expression)
        size = "12" if ".xyz" in expression else "sizeof result"
        fields = {"top": get_bits(kind) - 1, "size": size, "expression": expression}
        bodies += CASE.format(index=index, kind=kind, **fields)
    return source + SOURCE.format(items=ITEMS, slot=SLOT, cases=bodies)


def run_on_host(source, operands):
    results = np.zeros((len(operands), ITEMS, SLOT), np.uint8)
    library = f"{sys.argv[1]}/host{len(operands)}.so"
    command = ["clang", *FLAGS, "-shared", "-fPIC", "-xc", "-", "-lm", "-o", library]
    subprocess.run(command, input=source.encode(), check=True)
    host = ctypes.CDLL(library).host
    for index in range(len(operands)):
        host(index, *(ctypes.c_void_p(x.ctypes.data) for x in (operands, results)))
    return results


def compare(case, operands, results, expected, tolerances):
    """Describes the first difference, if there is one."""
    element = find_result_type(*case)
    actual, correct = decode(results, element), decode(expected, element)
    if tolerances:
        good = np.isclose(actual, correct, *tolerances[element])
    else:
        good = (actual == correct) & (np.signbit(actual) == np.signbit(correct))
    for item, part in np.argwhere(~(good | np.isnan(actual) & np.isnan(correct)))[:1]:
        inputs = decode(operands[item], get_element(case[0]))[:, part]
        yield f"{case} of {inputs} gave {actual[item, part]}, not {correct[item, part]}"


def check(table, tolerances=None):
    cases = [
        (kind, expression.strip())
        for kind, text in table.items()
        for expression in re.split(r"[;\n]", text)
        if expression.strip()
    ]
    source = write_source(cases)
    operands = np.stack([make_operands(kind) for kind, _ in cases])
    expected = run_on_host(source, operands)
    failures = []
    for target in TARGETS:
        code = compile_c(target, source, *FLAGS)
        for kernel, width, block in [("lanes", 1, ITEMS), ("uniform", ITEMS // 4, 1)]:
            results, grid = np.zeros_like(expected), (width, len(cases))
            simulate(target, code, kernel, [operands, results], grid=grid, block=block)
            arrays = (x[:, : width * block] for x in (operands, results, expected))
            for parts in zip(cases, *arrays, strict=True):
                failures += [
                    f"{target} {kernel} {x}" for x in compare(*parts, tolerances)
                ]
    assert not failures, "\n".join(failures)


np.seterr(all="ignore")
check(expressions.EXACT)
check(expressions.APPROXIMATE, {"f32": (1e-6, 1e-37), "f16": (2e-3, 1e-7)})
