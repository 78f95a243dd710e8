# RUN: %host %python %s %build/lib %S/Inputs/conv2d.mlir
"""Compiling through the C interface, from several threads, and its errors."""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, c_char_p, c_int64, c_size_t, c_void_p
from pathlib import Path

compiler = ctypes.CDLL(sys.argv[1] + "/libconvc-compiler.so")
runtime = ctypes.CDLL(sys.argv[1] + "/libconvc-runtime.so")
for function in (compiler.convCompile, runtime.convLoadModule, runtime.convLaunch):
    function.restype = c_char_p
SOURCE = Path(sys.argv[2]).read_bytes()


class Options(ctypes.Structure):
    _fields_ = (("target", c_char_p), ("units", c_int64), ("config", c_char_p))


def compile(source, target=b"gfx942"):
    """The module's bytes, or the error."""
    address, size = c_void_p(), c_size_t()
    error = compiler.convCompile(
        source, byref(Options(target)), byref(address), byref(size)
    )
    return error or ctypes.string_at(address, size.value)


with ThreadPoolExecutor(4) as pool:
    (module,) = set(pool.map(compile, [SOURCE] * 4))
assert module.startswith(b"CONVCMOD")
assert compile(b"\nnonsense").startswith(b"source:2:")
assert b"gfx1" in compile(SOURCE, b"gfx1")
assert b"null" in compile(None)
OLD_INPUTS = Path(__file__).parents[1] / "Compatibility/Inputs/ir"
old_ir = (OLD_INPUTS / "layer.gfx942.11-tile-pipeline.mlir").read_bytes()
assert compile(old_ir).startswith(b"CONVCMOD")

device, loaded = c_void_p(), c_void_p()
assert not compiler.convConfigureSimulator(b"gfx942:xnack-")
assert not runtime.convOpenHipDeviceWith(
    compiler.convFindSimulatorSymbol, byref(device)
)
size = len(module)
assert b"damaged" in runtime.convLoadModule(
    device, module, c_size_t(size - 1), byref(loaded)
)
assert not runtime.convLoadModule(device, module, c_size_t(size), byref(loaded))
no_bindings = (c_void_p * 6)()
assert b"2 inputs and 1 outputs" in runtime.convLaunch(loaded, no_bindings, None)

assert b"limit of 256" in compile(b"module {" * 100_000)
assert compile(SOURCE, b"gfx942:sramecc+:xnack-") == module

# A channels-first constant filter is repacked, so this module has a prepared buffer.
module = compile(b"""
func.func @f(%x: tensor<1x9x9x64xf16>, %w: tensor<64x64x3x3xf16> {conv.constant})
    -> tensor<1x7x7x64xf16> {
  %t = conv.shuffle %w [0, 2, 3, 1] : tensor<64x64x3x3xf16> -> tensor<64x3x3x64xf16>
  %y = conv.conv2d %x, %t layout(NHWC)
      : tensor<1x9x9x64xf16>, tensor<64x3x3x64xf16> -> tensor<1x7x7x64xf16>
  return %y : tensor<1x7x7x64xf16>
}""")
assert module.startswith(b"CONVCMOD"), module
assert not runtime.convLoadModule(device, module, c_size_t(len(module)), byref(loaded))


def allocate_buffer():
    address = c_void_p()
    assert not runtime.convAllocate(device, c_size_t(1 << 20), byref(address))
    return address.value


inputs = (c_void_p * 2)(allocate_buffer(), allocate_buffer())
outputs = (c_void_p * 1)(allocate_buffer())
fields = (2, ctypes.addressof(inputs), 1, ctypes.addressof(outputs), allocate_buffer())
first, second = ((c_void_p * 6)(*fields, allocate_buffer()) for _ in range(2))
assert b"call convPrepare" in runtime.convLaunch(loaded, first, None)
assert not runtime.convPrepare(loaded, first, None)
assert not runtime.convLaunch(loaded, first, None)
assert b"call convPrepare" in runtime.convLaunch(loaded, second, None)
