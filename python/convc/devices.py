"""Selects the device that a function is compiled or tuned for."""

import functools
import itertools
import json
import re

from convc.errors import Error, InputError
from convc.process import find_hip_library, run_conv_runner
from convc.runtime import Device, open_gpu, open_simulator
from convc.streams import get_current_gpu

PROBE_SOURCE = """
func.func @main(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %y = conv.shuffle %x [1, 0] : tensor<2x2xf32> -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
"""


@functools.cache
def detect_gpu(hip_library: str | None) -> Device | None:
    """The GPU that conv-runner selects. Loading a `hip_library` may change it."""
    # Only the compiler knows which architectures are supported.
    options = ("--compile-only", "--json", "--no-cache")
    try:
        report = json.loads(run_conv_runner(PROBE_SOURCE, *options, uses_gpu=True))
    except Error as error:
        raise Error(f'{error}\ndevice="sim" selects the simulator') from None
    if report.get("device") not in ("cuda", "hip"):
        return None
    gpus = (open_gpu(report["device"], ordinal) for ordinal in itertools.count())
    return next(gpu for gpu in gpus if gpu.target == report["target"])


def open_device(name: str | None) -> Device:
    if name is None:
        if current_gpu := get_current_gpu():
            return open_gpu(*current_gpu)
        return detect_gpu(find_hip_library()) or open_simulator()
    if name == "sim":
        return open_simulator()
    if match := re.fullmatch(r"(cuda|hip)(?::([0-9]{1,4}))?", name):
        return open_gpu(match[1], int(match[2] or 0))
    raise InputError(f"the device must be sim, cuda[:N] or hip[:N], not {name!r}")
