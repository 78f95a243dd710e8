# RUN: rm -rf %t && mkdir %t
# RUN: env PYTHONPATH=%root/test/Reference/Inputs %python %s %t
"""Imported functions give what upstream MLIR's own CPU lowering of them gives.

The functions are every named convolution and pool of linalg, with seeded sizes,
and those in Inputs/.
"""

import array
import random
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import graphs

# An op's input, filter and output. Capitals are spatial axes.
CONVOLUTIONS = {
    "conv_1d": "W W W",
    "conv_2d": "HW HW HW",
    "conv_3d": "DHW DHW DHW",
    "conv_1d_ncw_fcw": "ncW fcW nfW",
    "conv_1d_nwc_wcf": "nWc Wcf nWf",
    "conv_2d_nchw_fchw": "ncHW fcHW nfHW",
    "conv_2d_nchw_fchw_q": "ncHW fcHW nfHW",
    "conv_2d_ngchw_fgchw": "ngcHW fgcHW ngfHW",
    "conv_2d_ngchw_gfchw": "ngcHW gfcHW ngfHW",
    "conv_2d_ngchw_gfchw_q": "ngcHW gfcHW ngfHW",
    "conv_2d_nhwc_fhwc": "nHWc fHWc nHWf",
    "conv_2d_nhwc_fhwc_q": "nHWc fHWc nHWf",
    "conv_2d_nhwc_hwcf": "nHWc HWcf nHWf",
    "conv_2d_nhwc_hwcf_q": "nHWc HWcf nHWf",
    "conv_2d_nhwgc_gfhwc": "nHWgc gfHWc nHWgf",
    "conv_2d_nhwgc_gfhwc_q": "nHWgc gfHWc nHWgf",
    "conv_3d_ncdhw_fcdhw": "ncDHW fcDHW nfDHW",
    "conv_3d_ndhwc_dhwcf": "nDHWc DHWcf nDHWf",
    "conv_3d_ndhwc_dhwcf_q": "nDHWc DHWcf nDHWf",
    "depthwise_conv_1d_ncw_cw": "ncW cW ncW",
    "depthwise_conv_1d_nwc_wc": "nWc Wc nWc",
    "depthwise_conv_1d_nwc_wcm": "nWc Wcf nWcf",
    "depthwise_conv_2d_nchw_chw": "ncHW cHW ncHW",
    "depthwise_conv_2d_nhwc_hwc": "nHWc HWc nHWc",
    "depthwise_conv_2d_nhwc_hwc_q": "nHWc HWc nHWc",
    "depthwise_conv_2d_nhwc_hwcm": "nHWc HWcf nHWcf",
    "depthwise_conv_2d_nhwc_hwcm_q": "nHWc HWcf nHWcf",
    "depthwise_conv_3d_ncdhw_cdhw": "ncDHW cDHW ncDHW",
    "depthwise_conv_3d_ndhwc_dhwc": "nDHWc DHWc nDHWc",
    "depthwise_conv_3d_ndhwc_dhwcm": "nDHWc DHWcf nDHWcf",
}
ALL_MODES = ["sum", "max", "min", "max_unsigned", "min_unsigned"]
POOLS = {
    "ncW": ALL_MODES[:2],
    "nWc": ALL_MODES,
    "ncHW": ALL_MODES[:2],
    "nHWc": ALL_MODES,
    "nDHWc": ALL_MODES[:3],
}

TOSA_TO_LINALG = """tosa-to-linalg-named, tosa-to-linalg,
  tosa-to-arith{include-apply-rescale}, tosa-to-tensor"""
TO_LLVM = f"""builtin.module(
  func.func(tosa-optional-decompositions,canonicalize,{TOSA_TO_LINALG}),
  convert-elementwise-to-linalg, one-shot-bufferize{{bufferize-function-boundaries}},
  convert-linalg-to-loops, expand-strided-metadata, lower-affine, convert-scf-to-cf,
  convert-math-to-llvm, convert-math-to-libm, convert-to-llvm,
  reconcile-unrealized-casts)"""


def tensor(sizes, element):
    return f"tensor<{'x'.join(map(str, sizes))}x{element}>"


def named_op(name, op, axes, types, rng):
    """A function that pads, and accumulates onto an argument or a constant."""
    x_axes, w_axes, y_axes = axes.split()
    spatial = [axis for axis in x_axes if axis.isupper()]
    is_plain = len(spatial) == len(x_axes)
    strides, dilations = (
        [1 if is_plain else rng.randint(1, 2) for _ in spatial] for _ in "sd"
    )
    x, w, y = ({"n": 2, "c": 3, "f": 4, "g": 2} for _ in range(3))
    low, high = dict.fromkeys(x_axes, 0), dict.fromkeys(x_axes, 0)
    for axis, stride, dilation in zip(spatial, strides, dilations, strict=True):
        w[axis], y[axis] = rng.randint(1, 3), rng.randint(3, 4)
        low[axis], high[axis] = rng.randint(0, 1), rng.randint(0, 1)
        unread = rng.randint(0, 2) * (not is_plain)
        x[axis] = (y[axis] - 1) * stride + (w[axis] - 1) * dilation + 1 + unread

    element, total = types
    source = tensor([x[a] - low[a] - high[a] for a in x_axes], element)
    padded, filter_ = (
        tensor(map(x.get, x_axes), element),
        tensor(map(w.get, w_axes), element),
    )
    result = tensor(map(y.get, y_axes), total)
    suffix = ".0" * element.startswith("f")
    padding, start = (f"{rng.choice([0, 0, -2])}{suffix}" for _ in range(2))
    operands = f"%padded, %w : {padded}, {filter_}"
    if op.endswith("_q"):
        operands = f"%padded, %w, %a, %b : {padded}, {filter_}, i32, i32"
    steps = f"tensor<{len(spatial)}xi64>"
    attributes = (
        f"{{strides = dense<{strides}> : {steps}, "
        f"dilations = dense<{dilations}> : {steps}}}"
    )
    return f"""
func.func @{name}(%x: {source}, %w: {filter_}, %y: {result}) -> {result} {{
  %a = arith.constant -2 : i32
  %b = arith.constant {rng.choice([0, 5])} : i32
  %padding = arith.constant {padding} : {element}
  %start = arith.constant {start} : {total}
  %padded = tensor.pad %x low{list(low.values())} high{list(high.values())} {{
  ^bb0({", ".join(f"%{axis}_: index" for axis in x_axes)}):
    tensor.yield %padding : {element}
  }} : {source} to {padded}
  %filled = linalg.fill ins(%start : {total}) outs(%y : {result}) -> {result}
  %result = linalg.{op} {"" if is_plain else attributes} ins({operands})
      outs({rng.choice(["%y", "%filled"])} : {result}) -> {result}
  return %result : {result}
}}"""


def named_ops(rng):
    floats, bytes_ = [("f32", "f32"), ("f16", "f32")], [("i8", "i32"), ("i8", "i8")]
    cases = [
        (
            op,
            axes,
            bytes_[:1] if op.endswith("_q") else rng.choice([floats, floats + bytes_]),
        )
        for op, axes in CONVOLUTIONS.items()
    ]
    for layout, modes in POOLS.items():
        axes = f"{layout} {''.join(filter(str.isupper, layout))} {layout}"
        for mode in modes:
            types = bytes_ if "unsigned" in mode else floats + bytes_
            cases.append((f"pooling_{layout.lower()}_{mode}", axes, types))
    return "".join(
        named_op(f"{op}_{number}", op, axes, rng.choice(types), rng)
        for op, axes, types in cases
        for number in range(2)
    )


def read_signatures(source):
    """The name, argument types and result type of each function."""
    text = subprocess.check_output(["conv-opt", source], text=True)
    for name, arguments, result in re.findall(r"func @(\w+)\((.*)\) -> (\S+) \{", text):
        yield name, re.findall(r"tensor<.*?>", arguments), result


def get_element(type_):
    return type_[len("tensor<") : -1].split("x")[-1]


def call_and_print(directory, name, arguments, result):
    """Prints each element as an i32, or the bits of an f32."""
    lines = []
    for number, type_ in enumerate(arguments):
        values = array.array("d", (directory / f"{name}.in{number}").read_bytes())
        code = {"f16": "e", "f32": "f", "i8": "b", "i32": "i"}[get_element(type_)]
        data = struct.pack(
            f"<{len(values)}{code}", *(values if code in "ef" else map(int, values))
        )
        lines.append(
            f'%{name}{number}_ = arith.constant dense<"0x{data.hex()}"> : {type_}'
        )
    names = ", ".join(f"%{name}{number}_" for number in range(len(arguments)))
    lines.append(
        f"%{name} = call @{name}({names}) : ({', '.join(arguments)}) -> {result}"
    )
    casts = {"f16": ("extf", "f32"), "f32": ("bitcast", "i32"), "i8": ("extsi", "i32")}
    while (element := get_element(result)) in casts:
        cast, wider = casts[element]
        wide = result.replace(element, wider)
        lines.append(f"%{name}.w = arith.{cast} %{name} : {result} to {wide}")
        name, result = f"{name}.w", wide
    lines.append(f"%{name}.u = tensor.cast %{name} : {result} to tensor<*xi32>")
    lines.append(f"call @printMemrefI32(%{name}.u) : (tensor<*xi32>) -> ()")
    return "\n".join(lines)


def run_upstream(directory, source, signatures):
    calls = "\n".join(call_and_print(directory, *signature) for signature in signatures)
    program = f"""{source.read_text()}
        func.func private @printMemrefI32(tensor<*xi32>)
        func.func @main() {{\n{calls}\nreturn }}"""
    pipeline = "--pass-pipeline=" + TO_LLVM
    lowered = subprocess.check_output(["mlir-opt", pipeline], input=program, text=True)
    libraries = Path(shutil.which("mlir-runner")).resolve().parent.parent / "lib"
    utilities = [
        next(libraries.glob(f"libmlir_{c}runner_utils.so*")) for c in ("", "c_")
    ]
    command = [
        "mlir-runner",
        "--entry-point-result=void",
        *(f"--shared-libs={u}" for u in utilities),
    ]
    printed = subprocess.check_output(command, input=lowered, text=True)
    for (name, _, result), text in zip(
        signatures, printed.split("Unranked")[1:], strict=True
    ):
        values = array.array(
            "i", map(int, re.findall(r"-?\d+", text.split("data =")[1]))
        )
        if get_element(result).startswith("f"):
            values = array.array("f", values.tobytes())
        (directory / f"{name}.out0").write_bytes(array.array("d", values).tobytes())


def main():
    directory, rng = (
        Path(sys.argv[1]),
        random.Random(int(sys.argv[2]) if sys.argv[2:] else 1),
    )
    generated, optimised = directory / "named.mlir", directory / "optimised.mlir"
    generated.write_text(named_ops(rng))
    for source in [generated, *sorted(Path(__file__).parent.glob("Inputs/*.mlir"))]:
        signatures = list(read_signatures(source))
        subprocess.check_call(["conv-opt", source, "--conv-graph", "-o", optimised])
        assert not re.search(r"(linalg|tensor|tosa|builtin)\.", optimised.read_text())
        for kind in ["integers"] if source == generated else ["integers", "floats"]:
            graphs.run(source, directory, f"--fill={kind}")
            run_upstream(directory, source, signatures)
            for version in (source, optimised):
                graphs.assert_all_pass(
                    graphs.run(version, directory, "--check"), len(signatures)
                )


main()
