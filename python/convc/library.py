"""Binds the C interface of include/conv-c."""

import ctypes
import functools
import struct
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_void_p

from convc.errors import Error
from convc.tensors import TensorType, get_row_major
from convc.tools import find_file


class TensorInfo(ctypes.Structure):
    _fields_ = (
        ("type", c_char_p),
        ("rank", c_size_t),
        ("shape", POINTER(c_int64)),
        ("bytes", c_size_t),
    )

    def get_type(self) -> TensorType:
        shape = tuple(self.shape[: self.rank])
        return TensorType(self.type.decode(), shape, get_row_major(self.rank))


class ModuleInfo(ctypes.Structure):
    _fields_ = (
        ("target", c_char_p),
        ("config", c_char_p),
        ("num_inputs", c_size_t),
        ("inputs", POINTER(TensorInfo)),
        ("num_outputs", c_size_t),
        ("outputs", POINTER(TensorInfo)),
        ("workspace_bytes", c_size_t),
        ("prepared_bytes", c_size_t),
    )


# ConvBindings. Packing it takes a tenth of the time that a ctypes structure does.
BINDINGS = struct.Struct("NPNPPP")

# Each function's result, and then its parameters.
PROTOTYPES: dict[str, dict[str, tuple[type | None, ...]]] = {
    "runtime": {
        "convOpenDevice": (c_char_p, c_char_p, c_int, c_void_p),
        "convOpenHipDeviceWith": (c_char_p, c_void_p, c_void_p),
        "convGetTarget": (c_char_p, c_void_p),
        "convGetComputeUnits": (c_int64, c_void_p),
        "convAllocate": (c_char_p, c_void_p, c_size_t, c_void_p),
        "convFree": (None, c_void_p, c_void_p),
        "convCopyToDevice": (c_char_p, c_void_p, c_void_p, c_void_p, c_size_t),
        "convCopyToHost": (c_char_p, c_void_p, c_void_p, c_void_p, c_size_t),
        "convLoadModule": (c_char_p, c_void_p, c_char_p, c_size_t, c_void_p),
        "convUnloadModule": (None, c_void_p),
        "convGetModuleInfo": (POINTER(ModuleInfo), c_void_p),
        "convPrepare": (c_char_p, c_void_p, c_char_p, c_void_p),
        "convLaunch": (c_char_p, c_void_p, c_char_p, c_void_p),
    },
    "compiler": {
        "convConfigureSimulator": (c_char_p, c_char_p),
        "convGetSimulatorFindings": (c_char_p,),
    },
}


@functools.cache
def load_library(name: str) -> ctypes.CDLL:
    library = ctypes.CDLL(str(find_file(f"lib/libconvc-{name}.so")))
    for symbol, (result, *parameters) in PROTOTYPES[name].items():
        function = getattr(library, symbol)
        function.restype, function.argtypes = result, parameters
    return library


def check_error(error: bytes | None) -> None:
    if error:
        raise Error(error.decode(errors="replace"))
