"""Signals, forks and resource use around calls and the conv-runner child."""

# REQUIRES: numpy
# RUN: %fresh && %host %python %s

import os
import signal
import subprocess
import sys
import threading
import time
import unittest
from pathlib import Path
from unittest import mock

import convc
import numpy as np
from convc import compiler
from convc.library import load_library
from convc.runtime import open_simulator

x, w = np.ones((1, 4, 8), np.float16), np.ones((4, 4, 3), np.float16)
source = convc.trace(convc.conv1d, x, w)


def wait_until(predicate):
    deadline = time.monotonic() + 120
    while not predicate():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def mock_runner(script):
    """Returns an environment in which conv-runner is the shell `script`."""
    program = Path("mock/bin/conv-runner")
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return os.environ | {"CONV_BUILD_DIR": "mock"}


def is_running(process_id):
    try:
        return ") Z " not in Path(f"/proc/{process_id}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


class ChildProcess(unittest.TestCase):
    def test_ignored_sigchld(self):
        previous = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        self.addCleanup(signal.signal, signal.SIGCHLD, previous)
        with self.assertRaisesRegex(convc.InputError, "junk"):
            convc.lower("junk", device="sim")
        self.assertIn("s_endpgm", convc.lower(source, "asm", device="sim"))

    def test_crash(self):
        for script, message in [("exit 9", "status 9"), ("kill -KILL 0", "killed")]:
            with (
                mock.patch.dict(os.environ, mock_runner(script)),
                self.assertRaisesRegex(convc.Error, message),
            ):
                convc.compile(source, target="gfx942")

    def test_child_ends_with_python(self):
        Path("temporary").mkdir()
        script = "sleep 600 & echo $! >pid.tmp; mv pid.tmp pid; wait"
        environment = mock_runner(script) | {"TMPDIR": "temporary"}
        program = "import convc; convc.compile('', target='gfx942')"
        with subprocess.Popen(
            [sys.executable, "-c", program], env=environment
        ) as parent:
            wait_until(Path("pid").exists)
            # Python blocks in `poll` once it has set up the child.
            wait_until(lambda: ") S " in Path(f"/proc/{parent.pid}/stat").read_text())
            parent.kill()
        wait_until(lambda: not is_running(int(Path("pid").read_text())))
        self.assertEqual(os.listdir("temporary"), [])

    def test_warnings(self):
        Path("not-a-directory").touch()
        with (
            mock.patch.dict(os.environ, CONV_CACHE_DIR="not-a-directory"),
            self.assertWarnsRegex(RuntimeWarning, "tuning result is not saved"),
        ):
            self.assertTrue(convc.tune(source, device="sim", candidates=1)["verified"])


class Simulator(unittest.TestCase):
    def test_fork_during_call(self):
        convc.conv1d(x, w)
        stop_event = threading.Event()

        def convolve_until_stopped():
            while not stop_event.is_set():
                convc.conv1d(x, w)

        threading.Thread(target=convolve_until_stopped).start()
        self.addCleanup(stop_event.set)
        for _ in range(10):
            time.sleep(0.01)
            if (process_id := os.fork()) == 0:
                signal.alarm(120)
                try:
                    os._exit(int((convc.conv1d(x, w) != 12).any()))
                finally:
                    os._exit(2)
            self.assertEqual(os.waitpid(process_id, 0)[1], 0)

    def test_signal_handler_interrupts_a_launch(self):
        # This would take hours.
        shapes = (1, 64, 512, 512), (64, 64, 101, 101)
        operands = [np.zeros(shape, np.float32) for shape in shapes]
        module = convc.compile(convc.trace(convc.conv2d, *operands), target="gfx900")
        signal.signal(signal.SIGVTALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
        with self.assertRaises(KeyboardInterrupt):
            module(*operands)
        np.testing.assert_array_equal(convc.conv1d(x, w), np.full((1, 4, 6), 12))

    def test_call_at_exit(self):
        program = (
            "import atexit, convc, numpy as np; x = np.ones((1, 1, 2), 'f');"
            "atexit.register(lambda: print(convc.conv1d(x, x).item()))"
        )
        self.assertEqual(
            subprocess.check_output([sys.executable, "-c", program]), b"2.0\n"
        )


class Unloading(unittest.TestCase):
    def test_evicted_modules_are_unloaded(self):
        compiler.memo.clear()
        convc.conv1d(x, w)
        library = load_library("runtime")
        with (
            mock.patch.object(compiler.memo, "capacity", 2),
            mock.patch.object(
                library, "convUnloadModule", wraps=library.convUnloadModule
            ) as unload,
        ):
            for size in (7, 6, 5, 8):
                actual = convc.conv1d(x[..., :size], w)
                np.testing.assert_array_equal(actual, np.full((1, 4, size - 2), 12))
        self.assertEqual(unload.call_count, 3)
        self.assertEqual(len(open_simulator().executables), 2)


unittest.main()
