"""Runs modules on arrays of NumPy, or of any library that supports DLPack."""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from convc import compiler
from convc.dlpack import CPU, BorrowedArray, DeviceArray
from convc.errors import InputError, UnsupportedError
from convc.ir import write_source
from convc.operations import Operation
from convc.runtime import ALIGNMENT, Device, Executable, Memory, open_simulator
from convc.tensors import DTYPE_NAMES, TensorType


class HostArray:
    def __init__(self, array: NDArray[Any]) -> None:
        self.array = array
        self.type = TensorType.nearest(array.dtype, array.shape, array.strides)


Array = HostArray | BorrowedArray


def borrow(array: Any) -> Array:
    if isinstance(array, np.ndarray):
        return HostArray(array)
    if not hasattr(array, "__dlpack__"):
        raise InputError(
            f"expected an array that supports DLPack, not {type(array).__name__}"
        )
    if array.__dlpack_device__()[0] == CPU:
        return HostArray(np.from_dlpack(array))
    return BorrowedArray(array)


def find_gpu(arrays: Sequence[Array]) -> Device | None:
    """None if the arrays are on the host."""
    devices = {getattr(array, "device", None) for array in arrays}
    if len(devices) > 1:
        raise InputError("the arrays must be on one device")
    return devices.pop() if devices else None


def allocate_on_host(type: TensorType) -> NDArray[Any]:
    if type.element == "bf16":
        raise UnsupportedError("NumPy arrays of bfloat16 are not supported")
    array = np.empty(type.memory_shape, DTYPE_NAMES[type.element])
    return array.transpose(type.inverse_order)


def enqueue(executable: Executable, addresses: Sequence[int]) -> None:
    if executable.prepared_bytes:
        executable.enqueue(addresses, 0, prepares=True)
    executable.enqueue(addresses, 0)


def run_on_host(
    executable: Executable, inputs: Sequence[NDArray[Any]], types: Sequence[TensorType]
) -> list[NDArray[Any]]:
    outputs = [allocate_on_host(type) for type in types]
    prepared = np.empty(executable.prepared_bytes, np.uint8)
    addresses = [array.ctypes.data for array in (*inputs, *outputs)]
    enqueue(executable, [*addresses, 0, prepared.ctypes.data])
    return outputs


def run_on_gpu(
    executable: Executable, inputs: Sequence[int], types: Sequence[TensorType]
) -> list[DeviceArray]:
    device = executable.device
    outputs = [DeviceArray(device, type) for type in types]
    workspace = Memory(device, executable.workspace_bytes)
    prepared = Memory(device, executable.prepared_bytes)
    addresses = [*inputs, *(output.address for output in outputs)]
    enqueue(executable, [*addresses, workspace.address, prepared.address])
    # Once we return, the inputs' owners may reuse them on any stream. So wait.
    byte = ctypes.c_char()
    device.copy_to_host(ctypes.addressof(byte), outputs[0].address, 1)
    return outputs


def run(
    executable: Executable,
    arrays: Sequence[Array],
    inputs: Sequence[TensorType],
    outputs: Sequence[TensorType],
) -> Sequence[Any]:
    """`inputs` say in which order the module needs each array's axes."""
    on_host, on_gpu = [], []
    for index, (array, type) in enumerate(zip(arrays, inputs, strict=True)):
        if isinstance(array, HostArray):
            on_host.append(np.ascontiguousarray(array.array.transpose(type.order)))
        elif type.has_strides(array.strides) and array.address % ALIGNMENT == 0:
            on_gpu.append(array.address)
        else:
            raise UnsupportedError(
                f"array {index} is on a GPU, so it must have the strides "
                f"{type.strides} and be aligned to {ALIGNMENT} bytes; pass a copy"
            )
    if on_gpu:
        return run_on_gpu(executable, on_gpu, outputs)
    return run_on_host(executable, on_host, outputs)


def apply(
    describe: Callable[..., Operation],
    operands: Sequence[object],
    options: Sequence[object],
) -> Any:
    arrays = [borrow(operand) for operand in operands]
    gpu = find_gpu(arrays)
    inputs = [array.type for array in arrays]
    operation = describe([input.shape for input in inputs], *options)
    text, (output,) = write_source(operation.build_ir, inputs)
    if output.bytes == 0:
        return DeviceArray(gpu, output) if gpu else allocate_on_host(output)
    executable = compiler.load(text, gpu or open_simulator())
    return run(executable, arrays, inputs, [output])[0]
