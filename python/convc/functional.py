"""Convolutions and pools with the arguments of `torch.nn.functional`."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, overload

from convc import arguments, arrays
from convc.arguments import Sizes
from convc.ir import Value
from convc.operations import Operation

Tensor = TypeVar("Tensor")


def is_pytorch(tensor: object) -> bool:
    return hasattr(tensor, "__torch_function__")


def apply_function(
    describe: Callable[..., Operation], tensors: tuple[Any, ...], *options: object
) -> Any:
    if is_pytorch(tensors[0]):
        # PyTorch is optional, and slow to import.
        import convc.pytorch.eager

        return convc.pytorch.eager.apply_function(describe, tensors, options)
    if all(isinstance(tensor, Value) for tensor in tensors):
        return describe([value.shape for value in tensors], *options).build_ir(*tensors)
    return arrays.apply(describe, tensors, options)


class Functional:
    """A function for `rank` spatial axes."""

    def __init__(self, rank: int) -> None:
        # With `dynamic=True`, Dynamo would make an integer attribute symbolic.
        self.spatial_axes = "DHW"[-rank:]


class Conv(Functional):
    """A convolution. int8 operands give int32, and take an int32 bias."""

    def __call__(
        self,
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: Sizes = 1,
        padding: Sizes | str = 0,
        dilation: Sizes = 1,
        groups: int = 1,
    ) -> Tensor:
        tensors = (input, weight) if bias is None else (input, weight, bias)
        options = (len(self.spatial_axes), stride, padding, dilation, groups)
        result: Tensor = apply_function(
            arguments.describe_convolution, tensors, *options
        )
        return result


class ConvTranspose(Functional):
    """A transposed convolution."""

    def __call__(
        self,
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: Sizes = 1,
        padding: Sizes = 0,
        output_padding: Sizes = 0,
        groups: int = 1,
        dilation: Sizes = 1,
    ) -> Tensor:
        result: Tensor = apply_function(
            arguments.describe_transposed_convolution,
            (input, weight) if bias is None else (input, weight, bias),
            *(
                len(self.spatial_axes),
                stride,
                padding,
                output_padding,
                groups,
                dilation,
            ),
        )
        return result


class MaxPool(Functional):
    """A max pool. Its indices are int64 in PyTorch, and int32 elsewhere."""

    @overload
    def __call__(
        self,
        input: Tensor,
        kernel_size: Sizes,
        stride: Sizes | None = ...,
        padding: Sizes = ...,
        dilation: Sizes = ...,
        ceil_mode: bool = ...,
        return_indices: Literal[False] = ...,
    ) -> Tensor: ...

    @overload
    def __call__(
        self, input: Tensor, *args: Any, return_indices: Literal[True], **kwargs: Any
    ) -> tuple[Tensor, Tensor]: ...

    def __call__(  # type: ignore[misc]
        self,
        input: Any,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        dilation: Sizes = 1,
        ceil_mode: bool = False,
        return_indices: bool = False,
    ) -> Any:
        describe = arguments.describe_pool
        options = (kernel_size, stride, padding, dilation, ceil_mode)
        values = apply_function(
            describe, (input,), len(self.spatial_axes), "max", *options
        )
        if not return_indices:
            return values
        indices = apply_function(
            describe, (input,), len(self.spatial_axes), "argmax", *options
        )
        return values, indices.long() if is_pytorch(input) else indices


class AvgPool(Functional):
    """An average pool."""

    def __call__(
        self,
        input: Tensor,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        result: Tensor = apply_function(
            arguments.describe_average_pool,
            (input,),
            *(len(self.spatial_axes), kernel_size, stride, padding, ceil_mode),
            *(count_include_pad, divisor_override),
        )
        return result


RANKS = (1, 2, 3)
conv1d, conv2d, conv3d = map(Conv, RANKS)
conv_transpose1d, conv_transpose2d, conv_transpose3d = map(ConvTranspose, RANKS)
max_pool1d, max_pool2d, max_pool3d = map(MaxPool, RANKS)
avg_pool1d, avg_pool2d, avg_pool3d = map(AvgPool, RANKS)
