"""Reads PyTorch's TF32 settings for float32 convolutions and matrix products."""

import os
from typing import NamedTuple

import torch

# cuDNN gives this variable precedence over PyTorch's setting.
IS_TF32_DISABLED_BY_ENVIRONMENT = os.environ.get("NVIDIA_TF32_OVERRIDE") == "0"


def is_tf32_allowed(device: torch.device) -> bool:
    """Whether PyTorch's current setting allows TF32 in a convolution on `device`."""
    # `cudnn.allow_tf32` sets this too, but its getter raises if both APIs are used.
    get_precision = torch._C._get_fp32_precision_getter
    if device.type != "cuda" or get_precision("cuda", "conv") != "tf32":
        return False
    if torch.version.hip:
        # Eager convolutions on ROCm are exact although the setting defaults to
        # "tf32". As in Inductor, only the backend-wide setting opts in.
        return get_precision("cuda", "all") == "tf32"
    return torch._C._get_cudnn_enabled() and not IS_TF32_DISABLED_BY_ENVIRONMENT


class Tf32Settings(NamedTuple):
    convolution: bool
    linear: bool


def get_tf32_settings(device: torch.device) -> Tf32Settings:
    allows_linear = (
        device.type == "cuda"
        and torch._C._get_fp32_precision_getter("cuda", "matmul") == "tf32"
        and not IS_TF32_DISABLED_BY_ENVIRONMENT
    )
    return Tf32Settings(is_tf32_allowed(device), allows_linear)
