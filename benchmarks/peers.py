"""PyTorch's ways to compute what conv-runner describes in its JSON.

Operands and results are dense tensors in the layouts that the line names. They
reach PyTorch as strided views, so a matching memory format costs no copy.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from runtime import DTYPES
from torch import Tensor
from torch.nn import functional

Problem = dict[str, Any]
Function = Callable[..., Tensor]

ACTIVATIONS: dict[str, Function] = {
    "relu": torch.relu_,
    "relu6": lambda y: y.clamp_(0, 6),
    "clamp": lambda y: y.clamp_(0, 6),
    "gelu": functional.gelu,
    "silu": lambda y: functional.silu(y, inplace=True),
}


@dataclass
class Peer:
    name: str
    run: Function
    # Adds operands that a framework would already have; this is not timed.
    prepare: Callable[..., Sequence[Tensor]] = lambda *operands: operands


def get_axes(rank: int) -> str:
    return "NC" + "DHW"[5 - rank :]


def view_channels_first(tensor: Tensor, layout: str) -> Tensor:
    """A channels-first view of a tensor stored in `layout`."""
    return tensor.permute([layout.index(axis) for axis in get_axes(len(layout))])


def copy_to_layout(tensor: Tensor, layout: str) -> Tensor:
    """Inverts `view_channels_first`. Copies only if `tensor` has another layout."""
    axes = get_axes(len(layout))
    return tensor.permute([axes.index(axis) for axis in layout]).contiguous()


def make_empty(like: Tensor, sizes: Sequence[int], layout: str) -> Tensor:
    axes = get_axes(len(layout))
    return view_channels_first(
        like.new_empty([sizes[axes.index(axis)] for axis in layout]), layout
    )


def apply_epilogue(
    y: Tensor, steps: Sequence[str], operands: Sequence[Tensor], layout: str
) -> Tensor:
    extra_operands = iter(operands)
    per_channel = [-1] + [1] * (y.dim() - 2)
    for step in steps:
        if step == "bias":
            y = y.add_(next(extra_operands).view(per_channel))
        elif step == "scale":
            y = y.mul_(next(extra_operands).view(per_channel))
        elif step == "residual":
            y = y.add_(view_channels_first(next(extra_operands), layout))
        elif step in DTYPES:
            y = y.to(DTYPES[step])
        else:
            y = ACTIVATIONS[step](y)
    return copy_to_layout(y, layout)


def get_forward_peers(p: Problem, steps: Sequence[str]) -> list[Peer]:
    layout = p["output_layout"]
    window = (p["stride"], p["pad_low"], p["dilation"])
    convolve = getattr(functional, f"conv{len(p['taps'])}d")

    def view_operands(x: Tensor, w: Tensor) -> tuple[Tensor, Tensor]:
        return view_channels_first(x, p["input_layout"]), view_channels_first(
            w, p["filter_layout"]
        )

    def run_eager(x: Tensor, w: Tensor, *extra_operands: Tensor) -> Tensor:
        bias_count = int(list(steps[:1]) == ["bias"])
        bias = extra_operands[0].view(-1) if bias_count else None
        y = convolve(*view_operands(x, w), bias, *window, p["groups"])
        return apply_epilogue(
            y, steps[bias_count:], extra_operands[bias_count:], layout
        )

    def run_fused_relu(x: Tensor, w: Tensor, bias: Tensor | None = None) -> Tensor:
        bias = None if bias is None else bias.view(-1)
        y = torch.cudnn_convolution_relu(
            *view_operands(x, w), bias, *window, p["groups"]
        )
        return copy_to_layout(y, layout)

    def run_fused_add_relu(x: Tensor, w: Tensor, bias: Tensor, z: Tensor) -> Tensor:
        y = torch.cudnn_convolution_add_relu(
            *view_operands(x, w),
            view_channels_first(z, layout),
            1.0,
            bias.view(-1),
            *window,
            p["groups"],
        )
        return copy_to_layout(y, layout)

    peers = [Peer("eager", run_eager)]
    if list(steps) in (["relu"], ["bias", "relu"]):
        peers.append(Peer("cudnn_convolution_relu", run_fused_relu))
    if list(steps) == ["bias", "residual", "relu"]:
        peers.append(Peer("cudnn_convolution_add_relu", run_fused_add_relu))
    return peers


def get_gradient_peer(p: Problem, steps: Sequence[str]) -> Peer:
    is_data_gradient = p["direction"] == "backward-data"
    layout = p["input_layout" if is_data_gradient else "filter_layout"]
    sizes = (
        [p["batch"], p["input_channels"], *p["input"]]
        if is_data_gradient
        else [p["output_channels"], p["input_channels"] // p["groups"], *p["taps"]]
    )

    def run(first: Tensor, second: Tensor, *extra_operands: Tensor) -> Tensor:
        # PyTorch reads only the shape and layout of this one.
        result_template = make_empty(first, sizes, layout)
        if is_data_gradient:
            dy, x, w = (
                first,
                result_template,
                view_channels_first(second, p["filter_layout"]),
            )
        else:
            dy, x, w = (
                second,
                view_channels_first(first, p["input_layout"]),
                result_template,
            )
        gradients = torch.ops.aten.convolution_backward(
            view_channels_first(dy, p["output_layout"]),
            x,
            w,
            None,
            p["stride"],
            p["pad_low"],
            p["dilation"],
            False,
            [0] * len(p["taps"]),
            p["groups"],
            [is_data_gradient, not is_data_gradient, False],
        )
        return apply_epilogue(
            gradients[0 if is_data_gradient else 1], steps, extra_operands, layout
        )

    return Peer("eager", run)


def get_pooling_peer(p: Problem, steps: Sequence[str]) -> Peer:
    name = f"{'max' if p['mode'] == 'max' else 'avg'}_pool{len(p['taps'])}d"
    window = [p["taps"], p["stride"], p["pad_low"]]
    if p["mode"] == "max":
        window += [p["dilation"], False]
    else:
        window += [False, p["mode"] != "avg", 1 if p["mode"] == "sum" else None]
    aten = torch.ops.aten

    def run_forward(x: Tensor, *extra_operands: Tensor) -> Tensor:
        y = getattr(functional, name)(
            view_channels_first(x, p["input_layout"]), *window
        )
        return apply_epilogue(y, steps, extra_operands, p["output_layout"])

    def append_indices(x: Tensor, *extra_operands: Tensor) -> Sequence[Tensor]:
        pool = getattr(aten, name + "_with_indices")
        return (
            x,
            *extra_operands,
            pool(view_channels_first(x, p["input_layout"]), *window)[1],
        )

    def run_backward(x: Tensor, dy: Tensor, *extra_operands: Tensor) -> Tensor:
        operands = (
            view_channels_first(dy, p["output_layout"]),
            view_channels_first(x, p["input_layout"]),
            *window,
        )
        if p["mode"] == "max":
            dx = getattr(aten, name + "_with_indices_backward")(
                *operands, extra_operands[-1]
            )
        else:
            dx = getattr(aten, name + "_backward")(*operands)
        return apply_epilogue(dx, steps, extra_operands, p["input_layout"])

    if p["direction"] == "forward":
        return Peer("eager", run_forward)
    if p["mode"] == "max":
        return Peer("eager", run_backward, append_indices)
    return Peer("eager", run_backward)


def get_peers(p: Problem, steps: Sequence[str], use_compiler: bool) -> list[Peer]:
    """Empty where PyTorch has no such operation on a GPU."""
    if p["kind"] == "shuffle":
        if steps:
            return []
        peer = Peer("eager", lambda x: x.permute(p["permutation"]).contiguous())
    elif p["type"] == "i8" or "requantise" in steps or p["pad_low"] != p["pad_high"]:
        return []
    elif p["kind"] == "pooling":
        if len(p["taps"]) == 1:
            return []
        peer = get_pooling_peer(p, steps)
    elif p["direction"] == "forward":
        return get_forward_peers(p, steps)
    else:
        return [get_gradient_peer(p, steps)]
    if not use_compiler:
        return [peer]
    # Otherwise the layers would exceed Dynamo's recompilation limit.
    torch.compiler.reset()
    compiled = torch.compile(peer.run, dynamic=False)
    return [peer, Peer("torch.compile", compiled, peer.prepare)]
