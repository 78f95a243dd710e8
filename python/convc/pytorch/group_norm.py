"""Decomposes group norm into reductions over pixels, and ops on their results.

PyTorch's decompositions reshape the large tensors, which a channels-last layout does
not allow, and lose accuracy where the mean is much larger than the deviation. Here
the small tensors have the shape [N, G, C / G], or broadcast to it.
"""

from collections.abc import Sequence

import torch
from torch import Tensor


def widen_tensor(tensor: Tensor) -> Tensor:
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32))


def add_pixel_axis(tensor: Tensor) -> Tensor:
    return widen_tensor(tensor.unsqueeze(2) if tensor.dim() == 2 else tensor)


def merge_groups(tensor: Tensor, input: Tensor) -> Tensor:
    """Returns a value for each image and channel of `input`."""
    batch_size, channel_count, *pixel_shape = input.shape
    channels = tensor.expand(-1, -1, channel_count // tensor.shape[1])
    return channels.reshape(batch_size, channel_count, *[1] * len(pixel_shape))


def apply_weight(tensor: Tensor, weight: Tensor | None) -> Tensor:
    if weight is None:
        return tensor
    return tensor * widen_tensor(weight).reshape(tensor.shape[1], -1)


def compute_group_norm(
    input: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    batch_size: int,
    channel_count: int,
    pixel_count: int,
    group_count: int,
    epsilon: float,
) -> tuple[Tensor, ...]:
    x = add_pixel_axis(input)
    shape = (batch_size, group_count, channel_count // group_count)
    moments = torch.var_mean(x, list(range(2, x.dim())), correction=0, keepdim=True)
    variance, mean = (moment.reshape(shape) for moment in moments)
    if group_count != channel_count:
        variance_of_means, mean = torch.var_mean(mean, 2, correction=0, keepdim=True)
        variance = variance.mean(2, keepdim=True) + variance_of_means
    inverse_deviation = (variance + epsilon).rsqrt()

    scale = merge_groups(apply_weight(inverse_deviation, weight), x)
    y = (x - merge_groups(mean, x)) * scale
    if bias is not None:
        y = y + widen_tensor(bias).reshape(-1, *[1] * (x.dim() - 2))
    results = y.view(input.shape), mean.squeeze(2), inverse_deviation.squeeze(2)
    return tuple(result.to(input.dtype) for result in results)


def compute_group_norm_gradients(
    gradient: Tensor,
    input: Tensor,
    mean: Tensor,
    inverse_deviation: Tensor,
    weight: Tensor | None,
    batch_size: int,
    channel_count: int,
    pixel_count: int,
    group_count: int,
    mask: Sequence[bool],
) -> tuple[Tensor | None, ...]:
    dy, x = add_pixel_axis(gradient), add_pixel_axis(input)
    shape = (batch_size, group_count, channel_count // group_count)
    centered = x - merge_groups(widen_tensor(mean).unsqueeze(2), x)
    normalizer = widen_tensor(inverse_deviation).unsqueeze(2)

    def sum_pixels(tensor: Tensor) -> Tensor:
        return tensor.sum(list(range(2, x.dim())), keepdim=True).reshape(shape)

    def average_groups(sums: Tensor) -> Tensor:
        terms = apply_weight(sums, weight)
        if group_count != channel_count:
            terms = terms.mean(2, keepdim=True)
        return terms * normalizer / pixel_count

    # For each image, the gradients of the weight and of the bias.
    weight_sums, bias_sums = sum_pixels(dy * centered) * normalizer, sum_pixels(dy)
    dx = (
        dy * merge_groups(apply_weight(normalizer, weight), x)
        - centered * merge_groups(average_groups(weight_sums) * normalizer, x)
        - merge_groups(average_groups(bias_sums), x)
    )
    dtype = input.dtype if weight is None else weight.dtype
    results = [
        dx.view(input.shape).to(input.dtype),
        *(sums.sum(0).flatten().to(dtype) for sums in (weight_sums, bias_sums)),
    ]
    return tuple(result if mask[i] else None for i, result in enumerate(results))
