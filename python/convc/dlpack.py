"""Reads and exports arrays on a GPU through DLPack, without copies."""

import ctypes
from ctypes import POINTER, c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_void_p
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from convc.errors import UnsupportedError
from convc.runtime import Device, Memory, open_gpu
from convc.tensors import DTYPE_NAMES, TensorType, get_bytes, get_row_major

CPU, CUDA, ROCM = 1, 2, 10
APIS = {CUDA: "cuda", ROCM: "hip"}
# How the array API standard numbers each vendor's default stream.
DEFAULT_STREAMS = {"cuda": 1, "hip": 0}
TYPE_CODES = {"int": 0, "uint": 1, "float": 2, "bfloat": 4, "complex": 5, "bool": 6}
# What precedes the tensor: in a versioned capsule, four fields of 8 bytes.
HEADER_BYTES = {b"dltensor": 0, b"dltensor_versioned": 32}

get_capsule_name = ctypes.PYFUNCTYPE(c_char_p, ctypes.py_object)(
    ("PyCapsule_GetName", ctypes.pythonapi)
)
get_capsule_pointer = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("rank", c_int32),
        ("type_code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )

    @classmethod
    def inside(cls, capsule: object) -> "DLTensor":
        name = get_capsule_name(capsule)
        return cls.from_address(get_capsule_pointer(capsule, name) + HEADER_BYTES[name])

    def get_type_name(self) -> str:
        kinds = {code: kind for kind, code in TYPE_CODES.items()}
        name = f"{kinds.get(self.type_code, f'type {self.type_code} of ')}{self.bits}"
        return name if self.lanes == 1 else f"{name}x{self.lanes}"


class BorrowedArray:
    """Another library's array on a GPU, ready for the default stream."""

    def __init__(self, array: Any) -> None:
        kind, ordinal = array.__dlpack_device__()
        if kind not in APIS:
            raise UnsupportedError(f"DLPack's device type {kind} is not supported")
        self.device = open_gpu(APIS[kind], ordinal)
        stream = DEFAULT_STREAMS[self.device.api]
        # A capsule that nobody consumes holds the array until it is dropped.
        try:
            self.capsule = array.__dlpack__(stream=stream, max_version=(1, 0))
        except TypeError:
            self.capsule = array.__dlpack__(stream=stream)
        tensor = DLTensor.inside(self.capsule)
        shape = tuple(tensor.shape[: tensor.rank])
        dense = TensorType("i8", shape, get_row_major(tensor.rank))
        self.strides = (
            tuple(tensor.strides[: tensor.rank]) if tensor.strides else dense.strides
        )
        self.type = TensorType.nearest(tensor.get_type_name(), shape, self.strides)
        self.address: int = (tensor.data or 0) + tensor.byte_offset


class DeviceArray:
    """A finished result on a GPU. Any library's `from_dlpack` takes it."""

    def __init__(self, device: Device, type: TensorType) -> None:
        self.device, self.type = device, type
        self.memory = Memory(device, type.bytes)
        self.address = self.memory.address

    @property
    def shape(self) -> tuple[int, ...]:
        return self.type.shape

    @property
    def dtype(self) -> str:
        return DTYPE_NAMES[self.type.element]

    def numpy(self) -> NDArray[Any]:
        """A copy on the host."""
        host = np.empty(self.type.memory_shape, self.dtype)
        if host.size:
            self.device.copy_to_host(host.ctypes.data, self.address, host.nbytes)
        return host.transpose(self.type.inverse_order)

    def __dlpack_device__(self) -> tuple[int, int]:
        return CUDA if self.device.api == "cuda" else ROCM, self.device.ordinal

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        if copy or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("a DeviceArray exports no copies; numpy() makes one")
        # A capsule's destructor must be C code, so NumPy makes the capsule, of a
        # view that it never reads. The view keeps the memory alive.
        width = get_bytes(self.type.element)
        interface = {
            "version": 3,
            "data": (self.address, False),
            "typestr": f"<i{width}",
            "shape": self.shape,
            "strides": tuple(stride * width for stride in self.type.strides),
        }
        view = (
            np.asarray(SimpleNamespace(__array_interface__=interface, owner=self))
            if self.address
            else np.empty(self.shape, f"<i{width}")
        )
        capsule = view.__dlpack__()
        tensor = DLTensor.inside(capsule)
        tensor.data = self.address
        tensor.device_type, tensor.device_id = self.__dlpack_device__()
        tensor.type_code = TYPE_CODES[self.dtype.rstrip("0123456789")]
        return capsule

    def __repr__(self) -> str:
        return f"DeviceArray({self.type} on {self.device.api}:{self.device.ordinal})"
