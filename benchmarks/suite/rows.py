"""The rows of the benchmark. To add a model, add a constructor and a `Row`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from torch import nn

from suite import networks


@dataclass(frozen=True)
class Row:
    name: str
    # Must be picklable. The model takes one tensor and returns one.
    make_model: Callable[[], nn.Module]
    input_shape: tuple[int, ...]
    small_input_shape: tuple[int, ...]
    # The type of the model and its input or, in training, the autocast type.
    dtype: torch.dtype
    is_training: bool = False


F16, BF16, F32 = torch.float16, torch.bfloat16, torch.float32

RESNET = partial(networks.make_timm_model, "resnet50")
CONVNEXT = partial(networks.make_timm_model, "convnext_tiny")
EFFICIENTNET = partial(networks.make_timm_model, "efficientnet_b0")
# Pairs of input_shape and small_input_shape.
IMAGES = (128, 3, 224, 224), (4, 3, 56, 56)
IMAGE_LATENTS = (1, 4, 128, 128), (1, 4, 4, 4)
VIDEO_LATENTS = (1, 16, 4, 60, 104), (1, 16, 2, 2, 4)
VOLUMES = (2, 4, 128, 128, 128), (1, 4, 32, 32, 64)
SPECTROGRAMS = (8, 800, 80), (1, 8, 80)

# The default rows, over which the geometric mean is taken.
SUITE_ROWS = [
    Row("resnet50-f16", RESNET, *IMAGES, F16),
    Row("resnet50-f32", RESNET, *IMAGES, F32),
    Row("resnet50-training", RESNET, *IMAGES, BF16, is_training=True),
    Row("convnext-bf16", CONVNEXT, *IMAGES, BF16),
    Row("convnext-training", CONVNEXT, *IMAGES, BF16, is_training=True),
    Row("efficientnet-f16", EFFICIENTNET, *IMAGES, F16),
    Row("sd-vae-bf16", networks.make_sd_decoder, *IMAGE_LATENTS, BF16),
    Row("wan-vae-bf16", networks.make_wan_decoder, *VIDEO_LATENTS, BF16),
    Row("nnunet-f16", networks.make_nnunet, *VOLUMES, F16),
    Row("nnunet-training", networks.make_nnunet, *VOLUMES, BF16, is_training=True),
    Row("hifigan-f16", networks.make_hifigan, *SPECTROGRAMS, F16),
]
OPTIONAL_ROWS = [
    Row("resnet50-1", RESNET, (1, 3, 224, 224), (1, 3, 56, 56), F16),
    Row("unet3d", networks.UNet3d, (1, 4, 128, 128, 128), (1, 4, 32, 32, 32), F16),
]
