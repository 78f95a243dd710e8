"""Tracing, compiling, saving and calling whole functions."""

# REQUIRES: numpy
# RUN: %fresh && %host %python %s

import os
import pickle
import resource
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import convc
import numpy as np
from Inputs.numpy_reference import convolve, make_array
from numpy.testing import assert_array_equal

CHANNELS_LAST = (0, 2, 3, 1)


def to_channels_last(array):
    return np.ascontiguousarray(array.transpose(CHANNELS_LAST)).transpose(0, 3, 1, 2)


class Modules(unittest.TestCase):
    x, w = make_array(1, 8, 6, 6), make_array(8, 8, 3, 3)

    def test_trace_compile_and_save(self):
        def block(x, w):
            y = convc.conv2d(x, w)
            return y, convc.max_pool2d(y, 4)

        module = convc.compile(convc.trace(block, self.x, self.w), target="gfx950")
        y, pooled = module(self.x, self.w)
        assert_array_equal(y, convolve(self.x, self.w))
        assert_array_equal(pooled, y.max((2, 3), keepdims=True))
        # The simulator goes back to the default target.
        assert_array_equal(convc.conv2d(self.x, self.w), y)
        with self.assertRaisesRegex(convc.InputError, r"takes \(float16\[1, 8, 6, 6"):
            module(self.w, self.x)
        with tempfile.TemporaryDirectory() as directory:
            module.save(Path(directory, "block"))
            self.assertEqual(Path(directory, "block").read_bytes(), module.code)

    def test_constant_arguments(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        source = source.replace("xf16>) ->", "xf16> {conv.constant}) ->")
        module = convc.compile(source, device="sim", config="pack=b")
        for w in (self.w, -self.w):
            assert_array_equal(module(self.x, w), convolve(self.x, w))

    def test_lower(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        self.assertIn("conv.conv2d", source)
        self.assertIn("s_endpgm", convc.lower(source, "asm", device="sim"))
        self.assertIn("nvptx64", convc.lower(source, "llvm", target="sm_90"))

    def test_tuning_reaches_later_compilations(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        with (
            tempfile.TemporaryDirectory() as directory,
            mock.patch.dict(os.environ, CONV_CACHE_DIR=directory),
        ):
            result = convc.tune(source, device="sim", candidates=3)
            self.assertEqual(result["time_kind"], "modelled")
            self.assertTrue(result["verified"])
            modules = sorted(Path(directory, "modules").iterdir())
            module = convc.compile(source, device="sim")
            self.assertIn(result["config"].encode(), module.code)
            convc.conv2d(self.x, self.w)
            # Both found the tuner's own module.
            self.assertEqual(sorted(Path(directory, "modules").iterdir()), modules)

    def test_bad_input(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        with self.assertRaisesRegex(convc.InputError, "^source.mlir:1:1: .*junk"):
            convc.compile("junk")
        with self.assertRaisesRegex(convc.InputError, "gfx1 --help"):
            convc.compile(source, target="gfx1 --help")
        with self.assertRaisesRegex(convc.InputError, "must be sim, cuda"):
            convc.compile(source, device="tpu")
        with self.assertRaisesRegex(convc.InputError, "^source.mlir:1:1: .*junk"):
            convc.tune("junk")
        with self.assertRaisesRegex(convc.InputError, "or a path, not Conv"):
            convc.compile(convc.conv2d)

    def test_host_arrays_run_in_the_simulator_whatever_the_target(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        module = pickle.loads(pickle.dumps(convc.compile(source, target="sm_90")))
        assert_array_equal(module(self.x, self.w), convolve(self.x, self.w))
        self.assertEqual(module.target, "sm_90")
        with self.assertRaisesRegex(convc.Error, "compiled for sm_90"):
            convc.Module(module.target, module.code)(self.x, self.w)

    def test_source_may_be_a_path(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        expected = convc.lower(source, "asm")
        for path in ("conv.mlir", "conv.txt", Path("a \\1.mlir")):
            Path(path).write_text(source, encoding="utf-8-sig", newline="\r\n")
            self.assertEqual(convc.lower(path, "asm"), expected)
        Path("junk.mlir").write_text("junk")
        with self.assertRaisesRegex(convc.InputError, "^junk.mlir:1:1: "):
            convc.compile("junk.mlir")
        with self.assertRaisesRegex(convc.InputError, "read 'missing.mlir': No such"):
            convc.tune("missing.mlir")

    def test_unsupported_traces(self):
        for message, function in [
            ("captured array", lambda x: convc.conv2d(x, self.w)),
            ("captured array", lambda w: convc.conv2d(self.x, w)),
            ("arithmetic", lambda x: convc.max_pool2d(x, 1) + x),
            ("arithmetic", lambda x: np.maximum(x, 0)),
            ("arithmetic", lambda x: x.relu()),
            (r"must return tensors .* not \(NoneType\)", lambda x: None),
            ("^stride must be", lambda x: convc.max_pool2d(x, 1, 0)),
        ]:
            with self.subTest(message), self.assertRaisesRegex(convc.Error, message):
                convc.trace(function, self.x)
        with self.assertRaisesRegex(TypeError, "has no len"):
            convc.trace(lambda x: len(1), self.x)


class MemoryOrder(unittest.TestCase):
    """With C = H = W, the shapes NCHW and NHWC are equal."""

    x, w = make_array(1, 3, 3, 3), make_array(4, 3, 2, 2)

    def test_channels_last_trace(self):
        x, w = to_channels_last(self.x), self.w
        expected = convolve(x, w).transpose(CHANNELS_LAST)
        source = convc.trace(convc.conv2d, x, w)
        # A plain str is what a file gives.
        for module in map(convc.compile, (source, str(source))):
            assert_array_equal(module(x.transpose(CHANNELS_LAST), w), expected)
            with self.assertRaisesRegex(convc.InputError, r"0, .* by \(0, 2, 3, 1\)"):
                module(x, w)
        strided_view = self.x.transpose(CHANNELS_LAST)
        assert_array_equal(convc.compile(source)(strided_view, w), expected)

    def test_transposed_weight_trace(self):
        w = self.w.swapaxes(2, 3)
        module = convc.compile(convc.trace(convc.conv2d, self.x, w))
        with self.assertRaisesRegex(convc.InputError, r"1, .* by \(0, 1, 3, 2\)"):
            module(self.x, w)

    def test_row_major_trace_takes_any_strides(self):
        module = convc.compile(convc.trace(convc.conv2d, self.x, self.w))
        actual = module(to_channels_last(self.x), self.w)
        assert_array_equal(actual, convolve(self.x, self.w))


class Saving(unittest.TestCase):
    module = convc.Module("gfx942", bytes(range(256)) * 16)

    def test_failure_changes_nothing(self):
        directory = Path("full")
        directory.mkdir()
        (directory / "old").write_bytes(b"old")
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_FSIZE, limits)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, limits[1]))
        for name in ("old", "new", "missing/new"):
            with self.assertRaisesRegex(OSError, f"'full/{name}'"):
                self.module.save(directory / name)
        self.assertEqual(os.listdir(directory), ["old"])
        self.assertEqual((directory / "old").read_bytes(), b"old")

    def test_keeps_links_and_modes(self):
        file, link = Path("n" * 255), Path("link")
        file.touch(0o600)
        link.symlink_to(file)
        self.module.save(link)
        self.assertTrue(link.is_symlink())
        self.assertEqual(file.read_bytes(), self.module.code)
        self.assertEqual(file.stat().st_mode & 0o777, 0o600)

    def test_writes_into_a_fifo(self):
        os.mkfifo("fifo")
        with ThreadPoolExecutor() as executor:
            received = executor.submit(Path("fifo").read_bytes)
            self.module.save("fifo")
            self.assertEqual(received.result(), self.module.code)


unittest.main()
