"""The back end of torch.compile, against eager PyTorch."""

# REQUIRES: torch
# RUN: %host %python %s

import copy
import unittest
from unittest import mock

import convc
import torch
import torch.nn.functional as F
from convc.pytorch import backend, report
from Inputs.comparing import DEVICE, TestCase, assert_same, find_gradients, make
from torch import nn


def make_norm(channels):
    norm = nn.BatchNorm2d(channels)
    for tensor in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
        nn.init.uniform_(tensor, 0.5, 2)
    return norm


class Residual(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 8, 3), make_norm(8), nn.MaxPool2d(2))
        self.main = nn.Sequential(
            *(nn.Conv2d(8, 6, 3, padding=1), make_norm(6), nn.ReLU(inplace=True)),
            *(nn.Conv2d(6, 16, 1, bias=False), make_norm(16)),
        )
        self.shortcut = nn.Sequential(nn.Conv2d(8, 16, 1), make_norm(16))

    def forward(self, x):
        x = self.stem(x)
        return F.relu(self.main(x) + self.shortcut(x))


class Backend(TestCase):
    def setUp(self):
        super().setUp()
        torch.compiler.reset()
        report.clear()
        convc.compiler.memo.clear()

    def compile_function(self, function, **options):
        return torch.compile(function, backend=backend, fullgraph=True, **options)

    @torch.no_grad()
    def test_a_network_is_one_function_that_sees_updates(self):
        model, x = Residual().to(DEVICE).eval(), make(2, 3, 10, 10)
        compiled = self.compile_function(model)
        torch.testing.assert_close(compiled(x), model(x), check_stride=True)
        self.assertEqual(report.functions, [{"convolution": 4, "max_pool": 1}])
        # Writes through .data do not increment the version counter.
        model.main[0].weight.data.neg_()
        model.shortcut[1].running_mean.data.add_(1)
        torch.testing.assert_close(compiled(x), model(x))
        self.assertEqual(report.left, [])

    @torch.no_grad()
    def test_the_report_lists_launches(self):
        compiled = self.compile_function(
            lambda x, w: F.conv1d(F.conv1d(x, w).relu(), w)
        )
        compiled(make(1, 16, 8), make(16, 16, 1))
        (launches,) = report.launches
        ops = [op for launch in launches for op in launch.ops]
        self.assertEqual(ops, ["convolution", "relu", "convolution_1"])
        self.assertIn(f"{launches[0].kernel}: 1 convolution, 1 relu", str(report))

    @torch.no_grad()
    def test_activations(self):
        def apply_activations(x, w):
            functions = (F.silu, F.gelu, F.hardswish, F.leaky_relu, F.relu6, F.tanh)
            for function in functions:
                x = torch.sub(function(F.conv1d(x, w)), x, alpha=0.5)
            return x

        x, w = make(2, 4, 9) / 2, make(4, 4, 1) / 8
        torch.testing.assert_close(
            self.compile_function(apply_activations)(x, w), apply_activations(x, w)
        )
        self.assertEqual(report.functions, [{"convolution": 6}])

    @torch.no_grad()
    def test_other_ops_split_regions(self):
        def apply_gate(x, w):
            y = F.conv2d(x, w)
            z = F.conv2d(y, w) * y.flatten(1).cumsum(1).view(y.shape)
            return y, F.avg_pool2d(z, 2), F.max_pool2d(y, 2, return_indices=True)

        x, w = make(2, 4, 4, 4), make(4, 4, 1, 1)
        actual = self.compile_function(apply_gate)(x, w)
        torch.testing.assert_close(actual, apply_gate(x, w), check_stride=True)
        self.assertEqual(len(report.functions), 2)
        self.assertIn("max_pool([2, 4, 4, 4]): its indices are used", str(report))

    @torch.no_grad()
    def test_shapes_views_and_empty_batches(self):
        def run_layer(x, w):
            return F.relu(F.conv_transpose2d(x, w, stride=2))

        compiled, w = self.compile_function(run_layer), make(3, 4, 2, 2)
        for x in (
            make(2, 3, 4, 4),
            make(97)[1:].view(2, 3, 4, 4),
            make(3, 3, 5, 4),
            make(4, 3, 6, 4),
            make(2, 3, 4, 8)[..., ::2],
        ):
            assert_same(compiled(x, w), run_layer(x, w))
        self.assertEqual(report.left, [])
        x = make(0, 3, 4, 4)
        assert_same(compiled(x, w), run_layer(x, w))

    @torch.no_grad()
    def test_one_function_in_two_types(self):
        compiled = self.compile_function(lambda x, w: F.conv1d(x, w).relu())
        for dtype in (torch.float16, torch.float32):
            x, w = make(1, 2, 5, dtype=dtype), make(3, 2, 2, dtype=dtype)
            assert_same(compiled(x, w), F.conv1d(x, w).relu())

    def test_views_of_region_results(self):
        def flatten(x, w):
            return F.conv2d(x, w).view(8, 4) @ F.conv2d(x, w, stride=2).view(4, 2)

        def slice_twice(x, w):
            y = F.conv2d(x, w)
            return y.view(2, -1)[:, 3:], y[1]

        def restride(x, w):
            return F.conv2d(x, w).as_strided((4, 3), (5, 2)) + 1

        x, w = make(2, 3, 3, 3), make(4, 3, 2, 2, requires_grad=True)
        for function in (flatten, slice_twice, restride):
            assert_same(self.compile_function(function)(x, w), function(x, w))

    def test_training(self):
        model = nn.Sequential(
            *(nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8), nn.ReLU(), nn.AvgPool2d(2)),
            nn.ConvTranspose2d(8, 4, 2, stride=2),
        ).to(DEVICE)
        reference, x = copy.deepcopy(model), make(2, 3, 8, 8, requires_grad=True)
        compiled = self.compile_function(model)
        torch.testing.assert_close(
            find_gradients(lambda x, *_: compiled(x), x, *model.parameters()),
            find_gradients(lambda x, *_: reference(x), x, *reference.parameters()),
            atol=1e-4,
            rtol=1e-4,
        )
        torch.testing.assert_close(model.state_dict(), reference.state_dict())
        self.assertEqual(report.taken["convolution_backward"], 4)
        self.assertEqual(report.left, [])

    @torch.no_grad()
    def test_autocast(self):
        def run_layer(x, w):
            return F.max_pool3d(F.conv3d(x, w), 2)

        x, w = make(1, 2, 5, 5, 5), make(4, 2, 2, 2, 2)
        with torch.autocast(DEVICE, torch.bfloat16):
            assert_same(self.compile_function(run_layer)(x, w), run_layer(x, w))
        self.assertEqual(report.taken, {"convolution": 1, "max_pool": 1})

    @torch.no_grad()
    def test_emulated_casts(self):
        def run_layers(x, w):
            round_trip = F.conv1d(x, w).half().float()
            x, w = x.bfloat16(), w.bfloat16()
            residual = F.conv1d(x, w).relu()
            return (
                round_trip,
                F.conv1d(x, -w) - 1000,
                F.conv1d(x.float(), w.flip(0).float()) + residual,
            )

        # The sums are exact in float32, but not in 16 bits.
        x, w = make(2, 8, 6) * 13 + 1, make(4, 8, 3) * 11 + 1
        compiled = self.compile_function(
            run_layers, options={"emulate_precision_casts": True}
        )
        assert_same(compiled(x, w), run_layers(x, w))
        self.assertEqual(report.taken, {"convolution": 4})

    @torch.no_grad()
    def test_negated_views(self):
        def run_layer(x, w):
            return F.conv1d(x, w) + x[:, :1, 1:]

        x, w = make(1, 2, 5), make(3, 2, 2)
        compiled = self.compile_function(run_layer)
        assert_same(compiled(torch._neg_view(x), w), run_layer(-x, w))

    @torch.no_grad()
    def test_unsupported_ops_fall_back_to_pytorch(self):
        compiled = self.compile_function(lambda x, w: F.conv1d(x, w))
        x, w = make(1, 2, 5), make(3, 2, 2)
        assert_same(compiled(x.double(), w.double()), F.conv1d(x, w).double())
        self.assertIn("float64 is not supported", str(report))
        with (
            mock.patch(
                "convc.compiler.run_conv_runner",
                side_effect=convc.Error("injected failure"),
            ),
            self.assertWarnsRegex(
                UserWarning, "1 convolution to PyTorch: injected failure"
            ),
        ):
            assert_same(compiled(x, w), F.conv1d(x, w))
        self.assertIn("injected failure", str(report))

    @unittest.skipIf(DEVICE == "cpu", "needs a GPU")
    @torch.no_grad()
    def test_cuda_graphs_of_a_cached_graph(self):
        model = Residual().to(DEVICE).eval()
        for _ in range(2):
            torch.compiler.reset()
            compiled = self.compile_function(model, mode="reduce-overhead")
            for _ in range(3):
                x = make(2, 3, 10, 10)
                torch.testing.assert_close(compiled(x), model(x), atol=1e-4, rtol=1e-4)

    def test_bad_options(self):
        for message, options in [
            ("has the option 'fast'", {"fast": True}),
            ("cannot be combined", {"constant_weights": 1, "triton.cudagraphs": True}),
        ]:
            torch.compiler.reset()
            with self.assertRaisesRegex(RuntimeError, message):
                self.compile_function(lambda x: x + 1, options=options)(make(1))


unittest.main()
