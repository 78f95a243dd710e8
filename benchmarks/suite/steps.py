"""Builds a row's model and input, and the step that is verified and timed."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from suite.rows import Row

# "outputs" and, in training, "gradients": tensors by name.
Results = dict[str, dict[str, Tensor]]
Step = Callable[[], Results]

CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}
CALIBRATION_BATCH_SIZE = 4
# With SiLU, an input of more than the calibrated variance grows from layer to layer.
CALIBRATION_SCALE = 1.1


@torch.no_grad()
def make_operands(row: Row, small: bool) -> tuple[nn.Module, Tensor]:
    """Returns the model and its input on the CPU, the same in every process."""
    torch.manual_seed(0)
    model = row.make_model()
    input = torch.randn(row.small_input_shape if small else row.input_shape)
    # Zero biases and zero branch scales would hide those ops from verification.
    for parameter in model.parameters():
        if parameter.min() == parameter.max():
            parameter.add_(torch.randn_like(parameter), alpha=0.1)

    # With the initial running statistics, activations underflow f16 in deep models.
    model.train()
    norms = [x for x in model.modules() if getattr(x, "track_running_stats", False)]
    if norms and not row.is_training:
        for norm in norms:
            norm.momentum = 1.0  # type: ignore[assignment]
        model(input[:CALIBRATION_BATCH_SIZE] * CALIBRATION_SCALE)
    return model.train(row.is_training), input


def convert_to_channels_last(model: nn.Module, input: Tensor) -> Tensor:
    """Converts `model` in place, and returns the converted `input`."""

    def convert(tensor: Tensor) -> Tensor:
        layout = CHANNELS_LAST.get(tensor.dim(), torch.preserve_format)
        return tensor.to(memory_format=layout)

    # Module.to(memory_format=...) fails on a mix of 4-D and 5-D parameters.
    for parameter in model.parameters():
        parameter.data = convert(parameter.data)
    return convert(input)


def make_step(
    model: nn.Module,
    input: Tensor,
    dtype: torch.dtype,
    compile: Callable[[nn.Module], Callable[[Tensor], Tensor]] = lambda model: model,
) -> Step:
    """Converts `model` to `dtype`, or trains it under autocast to that type."""
    uses_autocast = model.training and dtype.itemsize == 2
    if not uses_autocast:
        model, input = model.to(dtype), input.to(dtype)
    parameters = dict(model.named_parameters())
    forward = compile(model)

    @torch.no_grad()
    def run_inference() -> Results:
        return {"outputs": {"output": forward(input)}}

    def run_training() -> Results:
        # Graph capture needs the cache of cast weights off.
        with torch.autocast(
            input.device.type, dtype, enabled=uses_autocast, cache_enabled=False
        ):
            output = forward(input)
        loss = output.to(input.dtype).square().mean()
        gradients = torch.autograd.grad(loss, list(parameters.values()))
        return {
            "outputs": {"output": output.detach()},
            "gradients": dict(zip(parameters, gradients, strict=True)),
        }

    return run_training if model.training else run_inference
