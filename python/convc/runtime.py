"""Devices, their memory and loaded modules."""

import functools
import os
import threading
import weakref
from array import array
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from ctypes import byref, c_void_p
from typing import Any

from convc.errors import Error
from convc.library import BINDINGS, check_error, load_library
from convc.locks import create_fork_safe_lock
from convc.streams import may_be_capturing, wait_for_launches

# Every address that a module is given is a multiple of this.
ALIGNMENT = 16


class ForkedLibrary:
    """Replaces a GPU's library in a forked process, where a driver call may hang."""

    def __getattr__(self, name: str) -> Callable[..., bytes]:
        return lambda *_: (
            b"a forked process cannot use a GPU that its parent opened; "
            b"use multiprocessing's 'spawn' start method"
        )


def add_finalizer(owner: object, function: Callable[..., None], argument: Any) -> None:
    # At exit, the driver may be gone first.
    weakref.finalize(owner, function, argument).atexit = False


class Device:
    """A GPU. `api` is cuda or hip."""

    def __init__(self, api: str, ordinal: int) -> None:
        self.api, self.ordinal = api, ordinal
        self.library: Any = load_library("runtime")
        self.handle = c_void_p()
        self.open_handle()
        self.target: str = self.library.convGetTarget(self.handle).decode()
        self.compute_units: int = self.library.convGetComputeUnits(self.handle)
        self.executables = weakref.WeakValueDictionary[bytes, Executable]()
        # A graph may launch what it captured at any later time.
        self.pinned_executables: list[Executable] = []
        # Unloading waits for the device, which is illegal during a capture. So
        # collected executables are released at the next uncaptured launch.
        self.pending_releases: list[Callable[[], None]] = []

    def open_handle(self) -> None:
        api = self.api.encode()
        check_error(self.library.convOpenDevice(api, self.ordinal, byref(self.handle)))
        os.register_at_fork(
            after_in_child=lambda: setattr(self, "library", ForkedLibrary())
        )

    def load(self, code: bytes) -> "Executable":
        """The module stays loaded while the result is referenced."""
        executable = self.executables.get(code)
        if executable is None:
            executable = self.executables[code] = self.create_executable(code)
        return executable

    def create_executable(self, code: bytes) -> "Executable":
        return Executable(self, code)

    def defer_release(
        self, owner: object, release: Callable[[Any], None], handle: object
    ) -> None:
        """Calls `release` on `handle` at a safe point after `owner` is collected."""
        callback = functools.partial(release, handle)
        add_finalizer(owner, self.pending_releases.append, callback)

    def run_pending_releases(self) -> None:
        releases = []
        # Other threads may append and pop meanwhile.
        with suppress(IndexError):
            while True:
                releases.append(self.pending_releases.pop())
        wait_for_launches(self.api, self.ordinal)
        for release in releases:
            release()

    def unload(self, module_handle: c_void_p) -> None:
        self.library.convUnloadModule(module_handle)

    def allocate(self, size: int) -> int:
        address = c_void_p()
        check_error(self.library.convAllocate(self.handle, size, byref(address)))
        return address.value or 0

    def free(self, address: int) -> None:
        self.library.convFree(self.handle, address)

    def copy_to_device(self, to: int, source: int, size: int) -> None:
        check_error(self.library.convCopyToDevice(self.handle, to, source, size))

    def copy_to_host(self, to: int, source: int, size: int) -> None:
        """Waits for the default stream."""
        check_error(self.library.convCopyToHost(self.handle, to, source, size))


class Memory:
    """Device memory that lasts as long as this object."""

    def __init__(self, device: Device, size: int) -> None:
        self.address = device.allocate(size)
        add_finalizer(self, device.free, self.address)


class Executable:
    """A module on a device.

    `addresses` are those of its inputs and outputs, its workspace and its prepared
    buffer. The last two may be 0 if they have no bytes.
    """

    def __init__(self, device: Device, code: bytes) -> None:
        self.device, library = device, device.library
        self.handle = c_void_p()
        check_error(
            library.convLoadModule(device.handle, code, len(code), byref(self.handle))
        )
        device.defer_release(self, device.unload, self.handle)
        self.is_pinned = False
        info = library.convGetModuleInfo(self.handle).contents
        self.inputs = [x.get_type() for x in info.inputs[: info.num_inputs]]
        self.outputs = [x.get_type() for x in info.outputs[: info.num_outputs]]
        self.workspace_bytes: int = info.workspace_bytes
        self.prepared_bytes: int = info.prepared_bytes

    def enqueue(
        self, addresses: Sequence[int], stream: int, prepares: bool = False
    ) -> None:
        """Launches the module, or else the stage that fills its prepared buffer.

        `stream` is 0, which no graph can capture, or PyTorch's current stream.
        """
        device = self.device
        if not self.is_pinned:
            if stream and may_be_capturing(device.ordinal):
                self.is_pinned = True
                device.pinned_executables.append(self)
            elif device.pending_releases:
                device.run_pending_releases()
        table = array("Q", addresses)
        start, inputs = table.buffer_info()[0], len(self.inputs)
        bindings = BINDINGS.pack(
            inputs, start, len(self.outputs), start + 8 * inputs, *addresses[-2:]
        )
        stage = device.library.convPrepare if prepares else device.library.convLaunch
        if error := stage(self.handle, bindings, stream):
            check_error(error)


class Simulator(Device):
    """A simulated AMD GPU. Its executables work on host memory."""

    # The process has one simulated device, for all architectures. Every call into it
    # holds this lock, so a fork never inherits the device's own mutex locked either.
    lock = create_fork_safe_lock()

    def __init__(self, target: str) -> None:
        self.target = target
        super().__init__("sim", 0)

    @contextmanager
    def select_target(self) -> Iterator[None]:
        simulator = load_library("compiler")
        with self.lock:
            check_error(simulator.convConfigureSimulator(self.target.encode()))
            try:
                yield
            except Error as error:
                diagnostics = simulator.convGetSimulatorFindings() or b""
                raise Error(f"{error}\n{diagnostics.decode()}".strip()) from None

    def open_handle(self) -> None:
        find_symbol = load_library("compiler").convFindSimulatorSymbol
        with self.select_target():
            check_error(
                self.library.convOpenHipDeviceWith(find_symbol, byref(self.handle))
            )

    def create_executable(self, code: bytes) -> "Executable":
        with self.select_target():
            return SimulatedExecutable(self, code)


def run_interruptibly(simulate: Callable[[], None]) -> None:
    """Python runs signal handlers only in the main thread, and never during C calls."""
    thread = threading.current_thread()
    # In an atexit handler, the main thread counts as finished and can start no other.
    if thread is not threading.main_thread() or not thread.is_alive():
        return simulate()
    with ThreadPoolExecutor(1) as executor:
        future = None
        try:
            future = executor.submit(simulate)
            # A signal that another thread receives does not end the wait.
            while not wait([future], timeout=0.1).done:
                pass
            future.result()
        finally:
            if not (future and future.done()):
                # This lasts until the next `select_target`.
                load_library("compiler").convInterruptSimulator()


class SimulatedExecutable(Executable):
    device: Simulator

    def __init__(self, device: Simulator, code: bytes) -> None:
        super().__init__(device, code)
        # The runtime launches only on an address that it has prepared.
        self.prepared_address = device.allocate(self.prepared_bytes)
        device.defer_release(self, device.free, self.prepared_address)

    def enqueue(
        self, addresses: Sequence[int], stream: int, prepares: bool = False
    ) -> None:
        device = self.device
        sizes = [tensor.bytes for tensor in self.inputs + self.outputs]
        sizes += [self.workspace_bytes, self.prepared_bytes]
        last = len(sizes) - 1
        read, written = [*range(len(self.inputs))], [last]
        if not prepares:
            read, written = [*read, last], [*range(len(self.inputs), last - 1)]
        copies: list[int] = []
        with device.select_target():
            try:
                copies.extend(map(device.allocate, sizes[:last]))
                copies.append(self.prepared_address)
                for i in filter(sizes.__getitem__, read):
                    device.copy_to_device(copies[i], addresses[i], sizes[i])
                run_interruptibly(
                    functools.partial(super().enqueue, copies, 0, prepares)
                )
                for i in filter(sizes.__getitem__, written):
                    device.copy_to_host(addresses[i], copies[i], sizes[i])
            finally:
                for copy in copies[:last]:
                    device.free(copy)


open_gpu = functools.cache(Device)
open_simulated_target = functools.cache(Simulator)


def open_simulator(target: str | None = None) -> Simulator:
    return open_simulated_target(
        target or os.environ.get("CONV_SIM_TARGET") or "gfx942"
    )
