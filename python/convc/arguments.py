"""Checks the arguments of `torch.nn.functional`, and makes operations of them.

Each `describe` function takes the shapes of the tensors first. `torch.compile`
traces this code, so sizes may be symbols.
"""

from collections.abc import Sequence
from numbers import Integral

from convc.errors import InputError
from convc.operations import Convolution, Pool, get_span
from convc.tensors import Ints

Sizes = int | Sequence[int]


def expand(name: str, sizes: Sizes, rank: int, least: int) -> Ints:
    values = tuple(sizes) if isinstance(sizes, (tuple, list)) else (sizes,)
    if len(values) not in (1, rank) or not all(
        isinstance(value, Integral) and int(value) >= least for value in values
    ):
        count = "an integer" if rank == 1 else f"1 or {rank} integers"
        raise InputError(f"{name} must be {count} of at least {least}, not {sizes!r}")
    return tuple(map(int, values)) * (rank // len(values))


def check_input(shape: Ints, rank: int) -> None:
    if len(shape) not in (rank + 1, rank + 2):
        raise InputError(
            f"the input must have {rank + 1} or {rank + 2} axes, not {len(shape)}"
        )
    if any(size == 0 for size in shape[-rank - 1 :]):
        raise InputError(f"only the batch may be empty, but the input is {list(shape)}")


def check_weights(
    shapes: Sequence[Ints], rank: int, groups: int, transposed: bool
) -> None:
    input, weight, *bias = shapes
    check_input(input, rank)
    if len(weight) != rank + 2 or any(size == 0 for size in weight):
        raise InputError(
            f"the weight must have {rank + 2} axes, none empty, not {list(weight)}"
        )
    if weight[0] % groups != 0:
        raise InputError(f"the weight {list(weight)} has no {groups} equal groups")
    inputs, outputs = weight[1] * groups, weight[0]
    if transposed:
        inputs, outputs = outputs, inputs
    if input[-rank - 1] != inputs:
        raise InputError(
            f"the weight {list(weight)} with groups={groups} takes {inputs} channels, "
            f"but the input has {input[-rank - 1]}"
        )
    if bias and (len(bias[0]) != 1 or bias[0][0] != outputs):
        raise InputError(f"the bias must have shape [{outputs}], not {list(bias[0])}")


def check_result(size: Sequence[int], input: Ints) -> Ints:
    if any(count < 1 for count in size):
        raise InputError(
            f"the input {list(input)} is too small for the window and padding: "
            f"the result's spatial size would be {list(size)}"
        )
    return tuple(size)


def count_windows(size: int, span: int, stride: int, low: int, ceil: bool) -> int:
    count = (size + 2 * low - span + (stride - 1 if ceil else 0)) // stride + 1
    # Rounding up never adds a window that starts behind the input.
    return count - 1 if ceil and (count - 1) * stride >= size + low else count


def describe_convolution(
    shapes: Sequence[Ints],
    rank: int,
    stride: Sizes,
    padding: Sizes | str,
    dilation: Sizes,
    groups: int,
) -> Convolution:
    stride = expand("stride", stride, rank, 1)
    dilation = expand("dilation", dilation, rank, 1)
    (groups,) = expand("groups", groups, 1, 1)
    check_weights(shapes, rank, groups, transposed=False)
    sizes = tuple(shapes[0][-rank:])
    spans = [get_span(shapes[1][2 + axis], dilation[axis]) for axis in range(rank)]
    if isinstance(padding, str):
        if padding not in ("same", "valid"):
            raise InputError(f"padding must be 'same' or 'valid', not {padding!r}")
        if padding == "same":
            if any(step != 1 for step in stride):
                raise InputError(f"padding='same' needs a stride of 1, not {stride}")
            lows = tuple((span - 1) // 2 for span in spans)
            return Convolution("forward", sizes, stride, lows, dilation, groups)
        padding = 0
    lows = expand("padding", padding, rank, 0)
    counts = [
        count_windows(sizes[axis], spans[axis], stride[axis], lows[axis], ceil=False)
        for axis in range(rank)
    ]
    size = check_result(counts, shapes[0])
    return Convolution("forward", size, stride, lows, dilation, groups)


def describe_transposed_convolution(
    shapes: Sequence[Ints],
    rank: int,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    groups: int,
    dilation: Sizes,
) -> Convolution:
    stride = expand("stride", stride, rank, 1)
    padding = expand("padding", padding, rank, 0)
    extra = expand("output_padding", output_padding, rank, 0)
    dilation = expand("dilation", dilation, rank, 1)
    (groups,) = expand("groups", groups, 1, 1)
    check_weights(shapes, rank, groups, transposed=True)
    if any(extra[axis] >= max(stride[axis], dilation[axis]) for axis in range(rank)):
        raise InputError(
            f"output_padding must be less than the stride or the dilation, not {extra}"
        )
    counts = [
        (shapes[0][axis] - 1) * stride[axis]
        + get_span(shapes[1][axis], dilation[axis])
        - 2 * padding[axis]
        + extra[axis]
        for axis in range(-rank, 0)
    ]
    size = check_result(counts, shapes[0])
    return Convolution("backward_data", size, stride, padding, dilation, groups)


def describe_pool(
    shapes: Sequence[Ints],
    rank: int,
    mode: str,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    dilation: Sizes,
    ceil_mode: bool,
) -> Pool:
    input = shapes[0]
    check_input(input, rank)
    window = expand("kernel_size", kernel_size, rank, 1)
    if stride is None or (isinstance(stride, (tuple, list)) and len(stride) == 0):
        stride = window
    stride = expand("stride", stride, rank, 1)
    padding = expand("padding", padding, rank, 0)
    dilation = expand("dilation", dilation, rank, 1)
    spans = [get_span(window[axis], dilation[axis]) for axis in range(rank)]
    if any(2 * padding[axis] > spans[axis] for axis in range(rank)):
        raise InputError(f"padding must be at most half the window, not {padding}")
    counts = [
        count_windows(input[axis], spans[axis], stride[axis], padding[axis], ceil_mode)
        for axis in range(-rank, 0)
    ]
    return Pool(mode, check_result(counts, input), window, stride, padding, dilation, 0)


def describe_average_pool(
    shapes: Sequence[Ints],
    rank: int,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Pool:
    mode = "average_with_padding" if count_include_pad else "average"
    pool = describe_pool(shapes, rank, mode, kernel_size, stride, padding, 1, ceil_mode)
    if divisor_override is None:
        return pool
    if not isinstance(divisor_override, Integral) or divisor_override == 0:
        raise InputError(
            f"divisor_override must be an integer but 0, not {divisor_override!r}"
        )
    return pool._replace(divisor=int(divisor_override))
