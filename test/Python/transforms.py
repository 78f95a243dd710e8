"""Single calls under the transforms of torch.func, against PyTorch's functions."""

# REQUIRES: torch
# RUN: %host %python %s

import itertools
import unittest
from functools import partial

import convc
import torch
import torch.nn.functional as F
from Inputs.comparing import DEVICE, TestCase, assert_same, make
from torch import func
from torch.autograd import forward_ad

# A missing batching rule raises instead of looping.
torch._C._functorch._set_vmap_fallback_enabled(False)

# Each function's name, operand shapes and options.
CONVOLUTION = (
    "conv2d",
    [(2, 4, 4, 3), (6, 2, 2, 2), (6,)],
    {"stride": (2, 1), "padding": 1, "groups": 2},
)
TRANSPOSED = (
    "conv_transpose1d",
    [(4, 3), (4, 3, 2), (6,)],
    {"stride": 2, "output_padding": 1, "groups": 2},
)
MAX_POOL = ("max_pool2d", [(2, 4, 3)], {"kernel_size": 2, "stride": 1})
AVERAGE_POOL = ("avg_pool3d", [(1, 2, 2, 3, 4)], {"kernel_size": 2})
CASES = [CONVOLUTION, TRANSPOSED, MAX_POOL, AVERAGE_POOL]


def get_loss(function):
    return lambda *operands: function(*operands).square().sum()


def get_gradient(function, operand_count):
    return func.grad(get_loss(function), tuple(range(operand_count)))


def stack_results(function, axes, size, *operands):
    """The definition of vmap."""
    results = [
        function(
            *(
                operand if axis is None else operand.select(axis, index)
                for operand, axis in zip(operands, axes, strict=True)
            )
        )
        for index in range(size)
    ]
    return [torch.stack(tensors) for tensors in zip(*results, strict=True)]


class Transforms(TestCase):
    def check_transform(self, transform, cases=CASES):
        """`transform` takes a function and its operands."""
        for name, shapes, options in cases:
            with self.subTest(name):
                operands = [make(*shape) for shape in shapes]
                actual, expected = (
                    transform(partial(getattr(module, name), **options), *operands)
                    for module in (convc, F)
                )
                torch.testing.assert_close(actual, expected)

    def test_grad(self):
        self.check_transform(lambda f, *x: get_gradient(f, len(x))(*x))

    def test_vjp(self):
        def compute_vjp(function, *operands):
            result, pullback = func.vjp(function, *operands)
            with torch.no_grad():
                return pullback(result), pullback(result + 1)

        self.check_transform(compute_vjp)

    def test_jvp_of_each_operand(self):
        def compute_jvps(function, *operands):
            return [
                func.jvp(
                    lambda x, i=i: function(*operands[:i], x, *operands[i + 1 :]),
                    (operand,),
                    (operand.flip(0),),
                )
                for i, operand in enumerate(operands)
            ]

        self.check_transform(compute_jvps)

    def test_dual_tensors(self):
        def run_on_duals(function, *operands):
            with forward_ad.dual_level():
                duals = [forward_ad.make_dual(x, x.flip(0)) for x in operands]
                return tuple(forward_ad.unpack_dual(function(*duals)))

        self.check_transform(run_on_duals)
        compiled = torch.compile(run_on_duals, backend="eager", fullgraph=True)
        self.check_transform(compiled, [CONVOLUTION])

    def test_linearize(self):
        def run_linearized(function, *operands):
            result, linearized = func.linearize(function, *operands)
            return result, linearized(*(x.flip(0) for x in operands))

        self.check_transform(run_linearized)

    def test_second_derivatives_in_both_modes(self):
        def compute_hessian(outer, inner, function, *operands):
            # Two variables keep the Jacobians small.
            def compute_loss(scales):
                pairs = zip(operands, itertools.cycle(scales))
                return get_loss(function)(*(x + s * x.flip(-1) for x, s in pairs))

            return outer(inner(compute_loss))(torch.tensor([2.0, 3.0], device=DEVICE))

        for outer, inner in itertools.product([func.jacfwd, func.jacrev], repeat=2):
            with self.subTest(outer=outer.__name__, inner=inner.__name__):
                self.check_transform(partial(compute_hessian, outer, inner))

    def test_functionalize(self):
        def compose(function, *operands):
            def mutate_result(*operands):
                result = function(*operands)
                result.view(-1)[::2].mul_(2)
                return result

            count = len(operands)
            return (
                func.functionalize(mutate_result)(*operands),
                func.functionalize(get_gradient(mutate_result, count))(*operands),
                get_gradient(func.functionalize(function), count)(*operands),
            )

        self.check_transform(compose)

    def test_vmap_of_each_subset_of_operands(self):
        size = 3
        for name, shapes, options in CASES:

            def differentiate(module, *operands, name=name, options=options):
                function = partial(getattr(module, name), **options)
                result, pullback = func.vjp(function, *operands)
                cotangent = torch.ones(result.shape, device=DEVICE).cumsum(-1)
                return result, *pullback(result), *pullback(cotangent)

            for axes in itertools.product([-1, None], repeat=len(shapes)):
                if set(axes) == {None}:
                    continue
                operands = [
                    make(*shape, size) if axis else make(*shape)
                    for shape, axis in zip(shapes, axes, strict=True)
                ]
                with self.subTest(name, axes=axes):
                    assert_same(
                        func.vmap(partial(differentiate, convc), axes)(*operands),
                        stack_results(partial(differentiate, F), axes, size, *operands),
                    )

    def test_nested_vmap_under_autograd(self):
        x, w = make(2, 2, 5, requires_grad=True), make(3, 4, 2, 2, requires_grad=True)

        def compute_gradients(function):
            mapped = func.vmap(func.vmap(function, (0, None)), (None, 0))
            return torch.autograd.grad(get_loss(mapped)(x, w), (x, w))

        assert_same(compute_gradients(convc.conv1d), compute_gradients(F.conv1d))

    def test_vmap_of_integer_results(self):
        x, w = make(3, 2, 5), make(3, 4, 2, 2)
        assert_same(
            func.vmap(convc.conv1d)(x.char(), w.char()), func.vmap(F.conv1d)(x, w).int()
        )
        assert_same(
            func.vmap(partial(convc.max_pool1d, kernel_size=2, return_indices=True))(x),
            F.max_pool1d(x, 2, return_indices=True),
        )

    def test_vmap_of_empty_tensors(self):
        for x in (make(0, 1, 2, 5), make(3, 0, 2, 5)):
            w = make(len(x), 4, 2, 2)
            self.assertEqual(func.vmap(convc.conv1d)(x, w).shape, (*x.shape[:2], 4, 4))
            pooled = func.vmap(partial(convc.max_pool1d, kernel_size=2))(x)
            self.assertEqual(pooled.shape, (*x.shape[:2], 2, 2))

    def test_compiled_transforms(self):
        def run_compiled(function, *operands):
            def transform(*operands):
                gradients = get_gradient(function, len(operands))(*operands)
                return gradients, func.jvp(function, operands, operands)

            torch.compiler.reset()
            compiled = torch.compile(transform, backend="aot_eager", fullgraph=True)
            return compiled(*operands)

        self.check_transform(run_compiled, [CONVOLUTION, MAX_POOL])


unittest.main()
