"""Single calls on PyTorch's tensors, and their custom ops."""

# REQUIRES: torch
# RUN: %host %python %s

import unittest

import convc
import convc.pytorch
import torch
import torch.nn.functional as F
from convc.dlpack import DLTensor
from Inputs.comparing import DEVICE, TestCase, assert_same, find_gradients, make


class Eager(TestCase):
    def compare_results(self, name, *tensors, **options):
        actual = getattr(convc, name)(*tensors, **options)
        assert_same(actual, getattr(F, name)(*tensors, **options))
        return actual

    def compare_gradients(self, name, *tensors, **options):
        tensors = [tensor.requires_grad_() for tensor in tensors]
        torch.testing.assert_close(
            find_gradients(lambda *x: getattr(convc, name)(*x, **options), *tensors),
            find_gradients(lambda *x: getattr(F, name)(*x, **options), *tensors),
        )

    def test_views(self):
        w = make(4, 3, 3, 3)
        for x in (
            make(2, 3, 6, 7),
            make(4, 3, 6, 7)[2:],
            make(253)[1:].view(2, 3, 6, 7),
            make(2, 3, 6, 14)[..., ::2],
            make(1, 3, 6, 7).expand(2, -1, -1, -1),
            make(2, 3, 7, 6).transpose(2, 3),
        ):
            self.assertTrue(self.compare_results("conv2d", x, w).is_contiguous())

    def test_channels_last_is_preserved(self):
        x = make(2, 3, 6, 7).to(memory_format=torch.channels_last)
        y = self.compare_results("conv2d", x, make(4, 3, 3, 3), padding=[1, 0])
        self.assertTrue(y.is_contiguous(memory_format=torch.channels_last))

    def test_axes_of_size_one_have_any_stride(self):
        x = make(64).as_strided((1, 4, 1, 5), (7, 5, 999, 1))
        self.compare_results("conv2d", x, make(1, 4, 1, 1))

    def test_empty_batch(self):
        self.compare_gradients("conv2d", make(0, 3, 6, 7), make(4, 3, 3, 3), make(4))

    def test_weights_updated_in_place(self):
        x, w = make(2, 3, 6, 7), make(4, 3, 3, 3)
        self.compare_results("conv2d", x, w)
        w.data.neg_()
        self.compare_results("conv2d", x, w)

    def test_autocast(self):
        with torch.autocast(DEVICE, torch.bfloat16):
            self.compare_gradients("conv1d", make(2, 3, 7), make(4, 3, 2), make(4))
            self.compare_results(
                "max_pool3d", make(1, 2, 2, 2).bfloat16(), kernel_size=2
            )

    def test_gradients(self):
        x, w = make(2, 4, 7, 6), make(4, 2, 3, 2)
        self.compare_gradients("conv2d", x, w, make(4), stride=2, padding=1, groups=2)
        self.compare_gradients(
            "conv_transpose2d", make(4, 3, 4), w, make(2), stride=2, output_padding=1
        )
        self.compare_gradients("max_pool2d", x, kernel_size=3, stride=2, ceil_mode=True)
        self.compare_gradients(
            "avg_pool2d", x, kernel_size=3, stride=2, padding=1, ceil_mode=True
        )

    def test_second_gradients(self):
        x, w = make(1, 2, 9, requires_grad=True), make(2, 2, 2, requires_grad=True)

        def compute_penalty_gradients(module):
            y = module.avg_pool1d(module.max_pool1d(module.conv1d(x, w), 2), 2)
            first = torch.autograd.grad(y.square().sum(), (x, w), create_graph=True)
            return torch.autograd.grad(sum(g.square().sum() for g in first), (x, w))

        torch.testing.assert_close(
            compute_penalty_gradients(convc), compute_penalty_gradients(F)
        )

    def test_compiled_autograd(self):
        with torch._dynamo.compiled_autograd._enable(torch.compile(backend="eager")):
            self.compare_gradients("conv1d", make(2, 3, 7), make(4, 3, 2), make(4))

    def test_opcheck(self):
        x = make(2, 4, 6, 6, requires_grad=True)
        w, bias = make(4, 4, 3, 3, requires_grad=True), make(4, requires_grad=True)
        channels_last = x.detach().to(memory_format=torch.channels_last)
        pool_gradient = make(2, 4, 3, 3, requires_grad=True)
        windows = ([1, 1], [1, 1], [1, 1], 1)
        pooling = ([3, 3], [2, 2], [2, 2], [0, 0], [1, 1], 0)
        convolution, pool = torch.ops.convc.convolution, torch.ops.convc.pool
        for op, arguments in [
            (convolution, (x, w, bias, "forward", [6, 6], *windows)),
            (convolution, (channels_last, w, None, "backward_data", [6, 6], *windows)),
            (convolution, (x, x, None, "backward_weights", [3, 3], *windows)),
            (pool, (x, None, "max", *pooling)),
            (pool, (x, None, "argmax", *pooling)),
            (pool, (x, pool_gradient, "average", *pooling)),
        ]:
            with self.subTest(arguments[2:4]):
                torch.library.opcheck(op.default, arguments)

    def test_dynamo_traces_the_functions(self):
        def run_block(module, x, w):
            y = module.conv2d(x, w, padding="same")
            return module.avg_pool2d(y, 2, divisor_override=2)

        compiled = torch.compile(run_block, backend="aot_eager", fullgraph=True)
        w = make(4, 3, 3, 3)
        for x in (make(2, 3, 6, 7), make(3, 3, 8, 4)):
            assert_same(compiled(convc, x, w), run_block(F, x, w))

    def test_dynamo_traces_a_function_argument(self):
        compiled = torch.compile(
            lambda f, x, w: f(x, w), backend="eager", fullgraph=True, dynamic=True
        )
        x, w = make(2, 3, 7), make(4, 3, 5)
        assert_same(compiled(convc.conv1d, x, w), F.conv1d(x, w))

    def test_module(self):
        x, w = make(2, 3, 7, 6).transpose(2, 3), make(4, 3, 3, 3)
        source = convc.trace(convc.conv2d, x.contiguous(), w)
        device = "sim" if DEVICE == "cpu" else "hip" if torch.version.hip else "cuda"
        assert_same(convc.compile(source, device=device)(x, w), F.conv2d(x, w))

    def test_dlpack_capsules(self):
        x = make(3, 5, dtype=torch.bfloat16)[1:].t()
        for options in ({}, {"max_version": (1, 0)}):
            capsule = x.__dlpack__(**options)
            tensor = DLTensor.inside(capsule)
            self.assertEqual(tensor.data + tensor.byte_offset, x.data_ptr())
            self.assertEqual(tensor.shape[:2] + tensor.strides[:2], [5, 2, 1, 5])
            self.assertEqual(tensor.get_type_name(), "bfloat16")

    def test_bad_input(self):
        x, w = make(2, 3, 6, 7), make(4, 3, 3, 3)
        with self.assertRaisesRegex(convc.UnsupportedError, "float64"):
            convc.conv2d(x.double(), w.double())
        with self.assertRaisesRegex(convc.InputError, "a tensor, not ndarray"):
            convc.conv2d(x, w.cpu().numpy())
        with self.assertRaisesRegex(convc.InputError, "mode must be"):
            torch.ops.convc.pool(x, None, "max %x", *[[1, 1]] * 5, 0)

    def test_unsupported_layouts(self):
        x, w = make(2, 3, 7), make(4, 3, 3)
        convc.conv1d(x, w)
        for message, tensor in [
            ("sparse_coo", x.to_sparse()),
            ("sparse_csr", x[0].to_sparse_csr()),
            ("mkldnn", x.cpu().to_mkldnn()),
            ("nested", torch.nested.nested_tensor([x[0], x[1, :, :5]])),
        ]:
            with self.assertRaisesRegex(convc.UnsupportedError, message):
                convc.conv1d(tensor, w)

    def test_lazily_evaluated_tensors(self):
        x, w = make(2, 3, 7), make(4, 3, 3)
        zeros = torch._efficientzerotensor(x.shape, device=DEVICE)
        for tensor, values in [(x, x), (torch._neg_view(x), -x), (zeros, 0 * x)]:
            assert_same(convc.conv1d(tensor, w), F.conv1d(values, w))

    def test_meta_tensors(self):
        x, w = make(2, 3, 7).to("meta"), make(4, 3, 3).to("meta")
        y = convc.conv1d(x.requires_grad_(), w)
        self.assertEqual((y.shape, y.device), ((2, 4, 5), x.device))
        self.assertEqual(torch.autograd.grad(y, x, y)[0].shape, x.shape)

    @unittest.skipIf(DEVICE == "cpu", "needs a GPU")
    def test_streams_and_graphs(self):
        x, w = make(2, 3, 6, 7), make(4, 3, 3, 3)
        convc.conv2d(x, w)
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            y = convc.conv2d(x, w)
        w.neg_()
        graph.replay()
        assert_same(y, F.conv2d(x, w))

    @unittest.skipIf(DEVICE == "cpu", "needs a GPU")
    def test_dlpack_on_the_gpu(self):
        class DlpackArray:
            def __init__(self, tensor):
                self.__dlpack__ = tensor.__dlpack__
                self.__dlpack_device__ = tensor.__dlpack_device__

        x, w = make(2, 3, 6, 7), make(4, 3, 3, 3)
        y = convc.conv2d(DlpackArray(x), DlpackArray(w))
        assert_same(torch.from_dlpack(y), F.conv2d(x, w))


unittest.main()
