"""Whole blocks become one function, and are as accurate as eager PyTorch."""

# REQUIRES: torch
# RUN: %host %python %s

import copy
import re
import unittest
from functools import partial

import torch
import torch.nn.functional as F
from convc.pytorch import backend, report
from Inputs.comparing import DEVICE, TestCase, assert_same, find_gradients, make
from torch import nn


class Apply(nn.Module):
    """Calls `function` on the input and `modules`."""

    def __init__(self, function, *modules):
        super().__init__()
        self.function, self.parts = function, nn.ModuleList(modules)

    def forward(self, x):
        return self.function(x, *self.parts)


def run_step(model, x, dtype, compile=lambda model: model):
    """Returns the output, the input's gradient, the parameters' and the buffers."""
    uses_autocast = model.training and dtype.itemsize == 2
    storage_dtype = torch.float32 if uses_autocast else dtype
    model = copy.deepcopy(model).to(DEVICE, storage_dtype)
    x, forward = x.to(DEVICE, storage_dtype), compile(model)
    if not model.training:
        with torch.no_grad():
            return [[forward(x)]]

    def run_forward(x, *_):
        with torch.autocast(DEVICE, dtype, enabled=uses_autocast):
            return forward(x)

    y, dx, *gradients = find_gradients(
        run_forward, x.requires_grad_(), *model.parameters()
    )
    return [[y], [dx], gradients, [x for x in model.buffers() if x.numel() > 1]]


def compute_error(actual, expected):
    pairs = zip(actual, expected, strict=True)
    return sum(float((x.detach() - y.detach()).square().sum()) for x, y in pairs) ** 0.5


class Regions(TestCase):
    def compile_function(self, function, **options):
        torch.compiler.reset()
        report.clear()
        return torch.compile(function, backend=backend, fullgraph=True, **options)

    def check_coverage(self, outside=()):
        self.assertEqual(report.left, [])
        self.assertEqual({op.partition("(")[0] for op, _ in report.outside}, {*outside})

    def check_exactly(self, function, *tensors):
        """Small integers make the result and its gradients exact."""
        tensors = [tensor.requires_grad_() for tensor in tensors]
        actual = find_gradients(self.compile_function(function), *tensors)
        expected = find_gradients(function, *tensors)
        assert_same(actual, expected)
        self.assertEqual(actual[0].stride(), expected[0].stride())
        self.check_coverage()

    def check_accuracy(self, model, x, dtype, outside=()):
        """Against float64, the error is at most 1.25 times eager's."""
        with torch.no_grad():
            for tensor in (x, *model.parameters()):
                # Initial scales of 1 and shifts of 0 would hide their ops.
                if tensor.min() == tensor.max():
                    tensor.add_(torch.randn_like(tensor), alpha=0.2)
                tensor.copy_(tensor.to(dtype))
        actual = run_step(model, x, dtype, self.compile_function)
        eager, exact = run_step(model, x, dtype), run_step(model, x, torch.float64)
        for index, expected in enumerate(exact):
            self.assertEqual(
                [x.dtype for x in actual[index]], [x.dtype for x in eager[index]]
            )
            # A few roundings of f32 are allowed even where eager is exact.
            minimum = compute_error([x * (1 + 2**-22) for x in expected], expected)
            self.assertLessEqual(
                compute_error(actual[index], expected),
                1.25 * max(compute_error(eager[index], expected), minimum),
                f"result group {index}",
            )
        self.check_coverage(outside)

    def test_padding(self):
        def apply_pads(x, w):
            x = F.pad(F.conv2d(x, w), (2, 1, 0, 2), "reflect")
            x = F.pad(F.pad(x, (1, 2, 2, 0), "replicate"), (2, 0, 1, 3), "circular")
            x = F.pad(F.pad(x, (1, -1, 2, 0)), (0, 1, -2, 1), value=2.0)
            return F.conv2d(x, w)

        self.check_exactly(apply_pads, make(2, 2, 4, 5), make(2, 2, 2, 2))

    def test_slices_and_concatenation(self):
        def rearrange(x, w):
            first, second = F.conv1d(x, w).split([3, 1], 1)
            y = torch.cat([second.flip(2), first * second, x[:, -1:, 1:]], 1)
            y[:, 1, 2:] = y[:, 0, :-2] * 2
            rows = torch.stack(y[:, :4, 1::2].unbind(1)[::-1], 1)
            return F.conv1d(rows.chunk(2, 1)[1].repeat(1, 1, 2), w)

        self.check_exactly(rearrange, make(2, 2, 9), make(4, 2, 2))

    def test_resampling(self):
        def resample(x, w):
            x = F.interpolate(F.conv2d(x, w), scale_factor=(2.0, 3.0))
            x = F.pixel_shuffle(F.conv2d(x, w), 2).repeat_interleave(2, 2)
            return F.max_pool2d(F.pixel_unshuffle(x, 2), 3, 2, 1)

        self.check_exactly(resample, make(2, 4, 3, 4), make(4, 4, 2, 2))

    def test_linear_layers_and_global_pools(self):
        def apply_gate(x, w, weight, bias):
            y = F.conv2d(x, w).relu()
            gate = F.linear(F.adaptive_avg_pool2d(y, 1).flatten(1), weight, bias)
            y = (y.permute(0, 2, 3, 1) @ weight).permute(0, 3, 1, 2)
            return F.conv2d(y + gate[:, :, None, None], w)

        x = make(2, 4, 2, 2).contiguous(memory_format=torch.channels_last)
        self.check_exactly(apply_gate, x, make(4, 4, 1, 1), make(4, 4), make(4))

    def test_dynamic_shapes(self):
        def run_layers(x, w):
            y = F.conv1d(x, w)
            y = F.interpolate(y - y.mean(2, keepdim=True), scale_factor=2)
            return F.conv1d(y.reshape(y.shape[0] * 2, 2, -1)[:, :, 1:], w[:, :2])

        compiled = self.compile_function(run_layers, dynamic=True)
        w = make(4, 3, 2, requires_grad=True)
        for shape in [(5, 3, 9), (6, 3, 17)]:
            x = make(*shape, requires_grad=True)
            assert_same(
                find_gradients(compiled, x, w), find_gradients(run_layers, x, w)
            )
        self.assertEqual(report.taken, {"convolution": 2, "convolution_backward": 4})
        self.check_coverage()

    @torch.no_grad()
    def test_elementwise_ops_and_reductions(self):
        functions = [
            *(F.elu, F.softplus, F.mish, F.hardsigmoid, F.logsigmoid, F.softsign),
            *(torch.sign, torch.trunc, torch.round, torch.floor, torch.exp2),
            *(torch.expm1, torch.log1p, torch.log2, torch.log10, torch.isnan),
            *(partial(torch.pow, exponent=x) for x in (-2, -0.5, 0, 1.5, 3)),
            partial(F.glu, dim=2),
            lambda x: torch.lerp(x, x * x, x.sigmoid()) + torch.addcdiv(x, x, x + 7),
            lambda x: x.masked_fill(~(x > 0) & (x != -1) | x.isinf(), 3),
            lambda x: torch.stack(
                [x.amax(2), x.amin(2), x.var(2), x.std(2), x.norm(dim=2)]
            ),
            lambda x: torch.stack([x.sum(), x.mean(), x.max(), x.min()]).softmax(0),
        ]

        def apply_functions(x, w):
            y = F.conv1d(x, w)
            return [function(y) for function in functions]

        values = [1e-6, -1e-4, 0.01, -0.3, 0.49, 0.51, -1, 0, 1.5, 2.5, -4.2, 9]
        x, w = torch.tensor([[values]]).to(DEVICE), torch.ones(1, 1, 1).to(DEVICE)
        torch.testing.assert_close(
            self.compile_function(apply_functions)(x, w),
            apply_functions(x, w),
            rtol=2e-6,
            atol=1e-9,
            equal_nan=True,
        )
        self.check_coverage()

    def test_residual_block_in_training(self):
        def make_layer(channels, stride=1):
            convolution = nn.Conv2d(channels, 8, 3, stride, 1, bias=False)
            return nn.Sequential(convolution, nn.BatchNorm2d(8))

        model = nn.Sequential(
            *(make_layer(3), nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1)),
            Apply(
                lambda x, f, g: F.relu(g(f(x).relu()) + x), make_layer(8), make_layer(8)
            ),
            *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(8, 16)),
        )
        x = torch.randn(4, 3, 8, 8)
        self.check_accuracy(model, x, torch.bfloat16, outside=("add", "copy_"))
        # A filter gradient that was cast last would keep its operands alive until then.
        text = "".join(source for source, _ in report.sources.values())
        ops = re.findall(r"conv2d_backward_weights|x3x3xf32> {", text)
        self.assertEqual(ops, ["conv2d_backward_weights", "x3x3xf32> {"] * 3)

    def make_norms(self, channels=8):
        return {
            "group": nn.GroupNorm(2, channels),
            "instance": nn.InstanceNorm1d(channels, affine=True),
            "layer": Apply(lambda x, norm: norm(x.mT).mT, nn.LayerNorm(channels)),
            "rms": Apply(lambda x, norm: norm(x.mT).mT, nn.RMSNorm(channels, 1e-6)),
            "vector": Apply(lambda x: F.normalize(x, dim=1)),
        }

    def test_norms_between_convolutions(self):
        for name, norm in self.make_norms().items():
            model = nn.Sequential(
                nn.Conv1d(4, 8, 3), norm, nn.SiLU(), nn.Conv1d(8, 8, 3)
            )
            with self.subTest(name):
                self.check_accuracy(model, torch.randn(3, 4, 40), torch.bfloat16)

    def test_norms_of_a_large_mean(self):
        # The errors of a few parameters' gradients would be too small a sample.
        for name, norm in self.make_norms(channels=64).items():
            model = nn.Sequential(norm, nn.AvgPool1d(2))
            x = torch.randn(8, 64, 64) + 1000
            with self.subTest(name):
                self.check_accuracy(model, x, torch.float32)

    @torch.no_grad()
    def test_constant_groups_and_nan(self):
        def normalize(x, w):
            y = F.conv1d(x, w, groups=4)
            return F.group_norm(y, 2), F.group_norm(y[:, :, :1], 4)

        x, w = torch.full((2, 4, 7), 1000.0).to(DEVICE), make(4, 1, 1).fill_(3)
        x[1, 2, 3] = torch.nan
        expected = torch.zeros_like(x)
        expected[1, 2:] = torch.nan
        actual = self.compile_function(normalize)(x, w)
        assert_same(actual, (expected, torch.zeros_like(x[:, :, :1])))

    def test_saved_tensors(self):
        """Only convolutions' results are saved, and channels-last."""
        model = nn.Sequential(
            *(
                nn.Conv1d(4, 8, 1),
                nn.GroupNorm(2, 8),
                nn.SiLU(),
                nn.Upsample(scale_factor=2),
            ),
            *(
                nn.Conv1d(8, 8, 1),
                nn.InstanceNorm1d(8),
                nn.LeakyReLU(),
                nn.Conv1d(8, 2, 1),
            ),
        ).to(DEVICE)
        x, saved = make(2, 4, 16), []
        compiled = self.compile_function(model)
        compiled(x)
        with torch.autograd.graph.saved_tensors_hooks(saved.append, lambda _: None):
            compiled(x)
        layouts = [(y.shape, y.stride()) for y in saved if y.numel() > x.numel()]
        self.assertEqual(
            layouts, [((2, 8, 16), (128, 1, 8)), ((2, 8, 32), (256, 1, 8))]
        )

    def test_updated_inputs_are_not_read_again(self):
        def shift_and_update(x, w, shift):
            y = F.conv1d(F.conv1d(x, w).abs() + shift[:, None], w)
            shift.add_(1)
            return y

        x, w = make(2, 2, 5, requires_grad=True), make(2, 2, 1, requires_grad=True)
        actual, expected = (
            find_gradients(partial(function, shift=torch.ones(2).to(DEVICE)), x, w)
            for function in (self.compile_function(shift_and_update), shift_and_update)
        )
        assert_same(actual, expected)

    def test_boundaries_with_inductor(self):
        def run_layers(x, w):
            y = F.conv2d(x, w)
            # Inductor computes the mask from the indices, and the whole interpolation.
            mask = torch.arange(4, device=x.device) % 2 == 0
            z = F.interpolate(y * mask, scale_factor=2, mode="bilinear")
            z = F.pad(z.long(), (1, 1, 0, 0), "replicate")[..., 1:-1] + z
            return F.conv2d(z, w) + y.amax((2, 3), keepdim=True)

        tensors = [
            make(1, 2, 4, 4, requires_grad=True),
            make(2, 2, 1, 1, requires_grad=True),
        ]
        torch.testing.assert_close(
            find_gradients(self.compile_function(run_layers), *tensors),
            find_gradients(run_layers, *tensors),
        )
        self.assertEqual(report.taken, {"convolution": 2, "convolution_backward": 4})
        self.assertIn("Inductor fuses it with an unsupported op", str(report))

    @torch.no_grad()
    def test_attention_and_graphs_without_convolutions(self):
        def attend(x, w):
            query, key, value = F.conv2d(x, w).chunk(3, 1)
            return F.conv2d(F.scaled_dot_product_attention(query, key, value), w)

        x, w = make(1, 2, 8, 8) / 4, make(6, 2, 1, 1) / 4
        torch.testing.assert_close(self.compile_function(attend)(x, w), attend(x, w))
        self.assertEqual(report.functions, [{"convolution": 1}] * 2)
        self.assertIn("attention stays with PyTorch", str(report))
        assert_same(self.compile_function(lambda x: x @ x)(x[0, 0]), x[0, 0] @ x[0, 0])
        self.assertEqual((report.functions, report.outside), ([], []))


unittest.main()
