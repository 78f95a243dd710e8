"""Convolutions and pools that are compiled for their shapes.

The functions take PyTorch tensors, NumPy arrays and whatever supports DLPack.
`convc.pytorch` holds the custom ops and the back end of `torch.compile`.
"""

from convc.dlpack import DeviceArray
from convc.errors import Error, InputError, UnsupportedError
from convc.functional import (
    avg_pool1d,
    avg_pool2d,
    avg_pool3d,
    conv1d,
    conv2d,
    conv3d,
    conv_transpose1d,
    conv_transpose2d,
    conv_transpose3d,
    max_pool1d,
    max_pool2d,
    max_pool3d,
)
from convc.modules import Module, compile, lower, tune
from convc.tracing import trace

__all__ = [
    "DeviceArray",
    "Error",
    "InputError",
    "Module",
    "UnsupportedError",
    "avg_pool1d",
    "avg_pool2d",
    "avg_pool3d",
    "compile",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "lower",
    "max_pool1d",
    "max_pool2d",
    "max_pool3d",
    "trace",
    "tune",
]
