"""Model constructors. Each imports its own package, so a row needs no other."""

from itertools import pairwise
from unittest.mock import patch

import torch
from torch import Tensor, nn


def make_stage(input_channels: int, output_channels: int) -> nn.Module:
    layers: list[nn.Module] = []
    for channels in (input_channels, output_channels):
        convolution = nn.Conv3d(channels, output_channels, 3, padding=1, bias=False)
        nn.init.kaiming_normal_(convolution.weight)
        layers += [convolution, nn.BatchNorm3d(output_channels), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers)


class UNet3d(nn.Module):
    """Segments a volume of 4 channels into 3 classes, at four resolutions."""

    def __init__(self) -> None:
        super().__init__()
        widths = (32, 64, 128, 256)
        decoder_widths = list(pairwise(reversed(widths)))
        self.encoder = nn.ModuleList(make_stage(*x) for x in pairwise((4, *widths)))
        self.upsamplers = nn.ModuleList(
            nn.ConvTranspose3d(*x, 2, 2) for x in decoder_widths
        )
        self.decoder = nn.ModuleList(make_stage(*x) for x in decoder_widths)
        self.head = nn.Conv3d(widths[0], 3, 1)

    def forward(self, x: Tensor) -> Tensor:
        skips: list[Tensor] = []
        for stage in self.encoder:
            x = stage(nn.functional.max_pool3d(x, 2) if skips else x)
            skips.append(x)
        skips.pop()
        for upsample, stage in zip(self.upsamplers, self.decoder, strict=True):
            x = stage(torch.cat([skips.pop(), upsample(x)], 1))
        scores: Tensor = self.head(x)
        return scores


def make_timm_model(name: str, pretrained: bool = False) -> nn.Module:
    import timm

    model: nn.Module = timm.create_model(name, pretrained=pretrained)
    return model


def make_sd_decoder() -> nn.Module:
    from diffusers import AutoencoderKL

    model: nn.Module = AutoencoderKL(
        down_block_types=("DownEncoderBlock2D",) * 4,
        up_block_types=("UpDecoderBlock2D",) * 4,
        block_out_channels=(128, 256, 512, 512),
        layers_per_block=2,
    ).decoder
    return model


def make_wan_decoder() -> nn.Module:
    from diffusers import AutoencoderKLWan

    model: nn.Module = AutoencoderKLWan().decoder
    return model


def make_nnunet() -> nn.Module:
    # MONAI 1.6 applies this decorator on import, and PyTorch 2.16 lacks it.
    with patch("torch.jit.interface", lambda cls: cls, create=True):
        from monai.networks.nets import DynUNet

    model: nn.Module = DynUNet(3, 4, 3, [3] * 6, [1, 2, 2, 2, 2, 2], [2] * 5)
    return model


def make_hifigan() -> nn.Module:
    from transformers import SpeechT5HifiGan, SpeechT5HifiGanConfig

    model: nn.Module = SpeechT5HifiGan(SpeechT5HifiGanConfig(initializer_range=0.03))
    return model
