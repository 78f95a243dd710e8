"""Single operations: the custom ops, and a fast path that bypasses the dispatcher."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

import torch
from torch import Tensor
from torch._C import (
    _are_functorch_transforms_active,
    _get_tracing_state,
    _has_storage,
    _is_any_autocast_enabled,
    _is_torch_function_mode_enabled,
    _len_torch_dispatch_stack,
)
from torch._compile import _disable_dynamo
from torch._functorch.utils import enable_single_level_autograd_function
from torch.autograd import forward_ad
from torch.autograd.function import _SingleLevelFunction

from convc.operations import Convolution, Operation, Pool
from convc.pytorch.batching import apply_batched
from convc.pytorch.calls import (
    Describe,
    Tensors,
    allocate_result,
    find_call,
    get_operation,
)
from convc.pytorch.derivatives import compute_gradient, compute_tangent
from convc.pytorch.launch import check_tensors

PLAIN_TYPES = (Tensor, torch.nn.Parameter)
LIBRARY = torch.library.Library("convc", "FRAGMENT")


class DifferentiableCall(_SingleLevelFunction):
    """Records `call.run(tensors)` for autograd.

    Unlike `autograd.Function`, the base class does not pass the call to `torch.func`.
    """

    apply: ClassVar[Callable[..., Any]]
    _compiled_autograd_key = staticmethod(
        torch.autograd.Function._compiled_autograd_key
    )

    @staticmethod
    def forward(context: Any, call: Any, *tensors: Tensor) -> Any:
        context.operation = call.operation
        context.save_for_backward(*tensors)
        return call.run(tensors)

    @staticmethod
    def backward(context: Any, gradient: Tensor | None) -> Any:
        operation, tensors = context.operation, context.saved_tensors
        return None, *[
            compute_gradient(apply_operation, operation, tensors, gradient, index)
            if is_needed and gradient is not None
            else None
            for index, is_needed in enumerate(context.needs_input_grad[1:])
        ]


class DifferentiableOp(DifferentiableCall):
    """The Autograd kernel of the custom ops, which adds forward mode.

    Like the kernel of a built-in op, it handles one level of `torch.func` and
    redispatches to the next. An `autograd.Function` would reject `functionalize`.
    """

    @staticmethod
    def forward(context: Any, call: Any, *tensors: Tensor) -> Any:
        context.set_materialize_grads(False)
        context.save_for_forward(*tensors)
        return DifferentiableCall.forward(context, call, *tensors)

    @staticmethod
    def jvp(context: Any, _: None, *tangents: Tensor | None) -> Tensor:
        # Autograd disables forward mode here, which would drop the tangents of
        # enclosing `jvp` transforms. The primals exclude only this level's.
        with forward_ad._set_fwd_grad_enabled(True):
            primals = [torch._unpack_dual(x, 0)[0] for x in context.saved_tensors]
            operation = context.operation
            return compute_tangent(apply_operation, operation, primals, tangents)


class Redispatch(NamedTuple):
    """A call of a custom op below its Autograd kernel."""

    operation: Operation
    keys: Any
    # Autograd disables both modes in `forward`, but enclosing transforms need them.
    is_grad_enabled: bool
    is_forward_grad_enabled: bool

    def run(self, tensors: Tensors) -> Any:
        op, arguments = get_op_and_arguments(self.operation, tensors)
        with (
            torch.set_grad_enabled(self.is_grad_enabled),
            forward_ad._set_fwd_grad_enabled(self.is_forward_grad_enabled),
            torch._C._AutoDispatchBelowAutograd(),
        ):
            return op.redispatch(self.keys, *arguments)


def is_plain_constant(tensor: Tensor) -> bool:
    """Whether `tensor` is an ordinary tensor that needs no derivative."""
    if type(tensor) not in PLAIN_TYPES or not _has_storage(tensor):
        return False
    if tensor.requires_grad and torch.is_grad_enabled():
        return False
    # A Dynamo graph enters a dual level without setting `forward_ad._current_level`.
    return torch._unpack_dual(tensor, 0)[1] is None


def define_op(name: str, kind: type[Operation], schema: str) -> Any:
    """Defines an op that takes its tensors, and then the fields of `kind`."""

    def split_arguments(arguments: Sequence[Any]) -> tuple[Operation, list[Tensor]]:
        count = len(arguments) - len(kind._fields)
        fields = [tuple(x) if isinstance(x, list) else x for x in arguments[count:]]
        return kind._make(fields), [x for x in arguments[:count] if x is not None]

    def run_kernel(*arguments: Any) -> Tensor:
        operation, tensors = split_arguments(arguments)
        return find_call(get_operation, tensors, (operation,)).run(tensors)

    def run_on_fakes(*arguments: Any) -> Tensor:
        return allocate_result(*split_arguments(arguments))

    @_disable_dynamo
    def run_with_autograd(keys: Any, *arguments: Any) -> Any:
        operation, tensors = split_arguments(arguments)
        if not is_dispatcher_required() and all(map(is_plain_constant, tensors)):
            return find_call(get_operation, tensors, (operation,)).run(tensors)
        keys &= torch._C._after_autograd_keyset
        modes = torch.is_grad_enabled(), torch._C._is_fwd_grad_enabled()
        call = Redispatch(operation, keys, *modes)
        if isinstance(operation, Pool) and operation.mode == "argmax":
            return call.run(tensors)
        with enable_single_level_autograd_function():
            return DifferentiableOp.apply(call, *tensors)

    def run_batched(info: Any, axes: Sequence[Any], *arguments: Any) -> Any:
        operation, tensors = split_arguments(arguments)
        axes, size = axes[: len(tensors)], info.batch_size
        return apply_batched(apply_operation, operation, tensors, axes, size), 0

    LIBRARY.define(name + schema, tags=(torch.Tag.pt2_compliant_tag,))
    op = getattr(torch.ops.convc, name).default
    torch.library.register_kernel(op, None, run_kernel, lib=LIBRARY)
    torch.library.register_fake(op, run_on_fakes, lib=LIBRARY)
    torch.library.register_vmap(op, run_batched, lib=LIBRARY)
    LIBRARY.impl(op, run_with_autograd, "Autograd", with_keyset=True)
    return op


CONVOLUTION = define_op(
    "convolution",
    Convolution,
    "(Tensor first, Tensor second, Tensor? bias, str direction, SymInt[] size, "
    "SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor",
)
POOL = define_op(
    "pool",
    Pool,
    "(Tensor input, Tensor? gradient, str mode, SymInt[] size, SymInt[] window, "
    "SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt divisor) -> Tensor",
)


def get_op_and_arguments(
    operation: Operation, tensors: Tensors
) -> tuple[Any, tuple[Any, ...]]:
    op, tensor_count = (POOL, 2) if isinstance(operation, Pool) else (CONVOLUTION, 3)
    return op, (*(*tensors, None)[:tensor_count], *operation)


def is_dispatcher_required() -> bool:
    """Whether a tracer, a mode, a transform or forward mode intercepts each op."""
    return bool(
        torch.compiler.is_compiling()
        or _len_torch_dispatch_stack()
        or _is_torch_function_mode_enabled()
        or _are_functorch_transforms_active()
        or _get_tracing_state()
        or forward_ad._current_level >= 0
    )


def dispatch_call(
    describe: Describe, tensors: Tensors, options: tuple[Any, ...]
) -> Any:
    # Dispatching a custom op takes longer than a whole cuDNN call.
    if not is_dispatcher_required():
        requires_grad = False
        for tensor in tensors:
            # Sparse and MKLDNN tensors and `torch.func`'s wrappers have no storage.
            if type(tensor) not in PLAIN_TYPES or not _has_storage(tensor):
                break
            requires_grad = requires_grad or tensor.requires_grad
        else:
            call = find_call(describe, tensors, options)
            if requires_grad and torch.is_grad_enabled():
                return DifferentiableCall.apply(call, *tensors)
            return call.run(tensors)
    check_tensors(tensors)
    operation = describe([tensor.shape for tensor in tensors], *options)
    op, arguments = get_op_and_arguments(operation, tensors)
    return op(*arguments)


def apply_operation(operation: Operation, *tensors: Tensor) -> Tensor:
    result: Tensor = dispatch_call(get_operation, tensors, (operation,))
    return result


def apply_autocast(
    describe: Describe, tensors: Tensors, options: tuple[Any, ...]
) -> Tensors:
    """Casts `tensors` as PyTorch's autocast lists do for the built-in op."""
    check_tensors(tensors)
    device = tensors[0].device.type
    if device not in ("cpu", "cuda") or not torch.is_autocast_enabled(device):
        return tensors
    operation = describe([tensor.shape for tensor in tensors], *options)
    if isinstance(operation, Convolution):
        dtype = torch.get_autocast_dtype(device)
    elif device == "cpu" and len(operation.size) == 3:
        dtype = torch.float32
    else:
        return tensors
    return [
        x.to(dtype) if x.is_floating_point() and x.dtype != torch.float64 else x
        for x in tensors
    ]


def apply_function(
    describe: Describe, tensors: Tensors, options: tuple[Any, ...]
) -> Any:
    if _is_any_autocast_enabled():
        tensors = apply_autocast(describe, tensors, options)
    return dispatch_call(describe, tensors, options)
