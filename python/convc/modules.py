"""Shows, compiles, tunes and runs whole functions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from convc import arrays, compiler
from convc.devices import open_device
from convc.errors import Error, InputError, UnsupportedError
from convc.files import FilePath, read_source, write_atomically
from convc.functional import is_pytorch
from convc.ir import join
from convc.process import run_conv_runner
from convc.runtime import Device, Executable, open_simulator
from convc.tensors import TensorType
from convc.tracing import TracedSource


def check_no_gradients(tensors: Sequence[Any]) -> None:
    import torch
    from torch.autograd import forward_ad

    for index, tensor in enumerate(tensors):
        if (tensor.requires_grad and torch.is_grad_enabled()) or (
            forward_ad.unpack_dual(tensor).tangent is not None
        ):
            raise UnsupportedError(
                f"argument {index} requires a gradient, but a Module computes none; "
                "pass it with .detach(), or call convc's functions directly"
            )


@dataclass(frozen=True)
class Module:
    """A compiled function. Its tensors list their axes in memory order."""

    target: str
    code: bytes = field(repr=False)
    # The MLIR, for arguments on a device that cannot run `code`.
    source: str = field(default="", repr=False, compare=False)

    def save(self, path: FilePath) -> None:
        """Writes the file that the C interface loads."""
        write_atomically(path, self.code)

    def __call__(self, *tensors: Any) -> Any:
        """Runs on the arguments' device. Several results are returned as a tuple."""
        results: Sequence[Any]
        if tensors and is_pytorch(tensors[0]):
            from convc.pytorch import launch

            executable = self.load(launch.find_gpu(tensors))
            check_no_gradients(tensors)
            self.check_arguments(executable.inputs, launch.find_types(tensors))
            plan = launch.LaunchPlan(
                executable, tensors, executable.inputs, executable.outputs
            )
            results = plan.run(tensors)
        else:
            borrowed = [arrays.borrow(tensor) for tensor in tensors]
            executable = self.load(arrays.find_gpu(borrowed))
            self.check_arguments(executable.inputs, [x.type for x in borrowed])
            results = arrays.run(
                executable, borrowed, executable.inputs, executable.outputs
            )
        return results[0] if len(results) == 1 else tuple(results)

    def load(self, gpu: Device | None) -> Executable:
        is_amd = self.target.startswith("gfx")
        device = gpu or open_simulator(self.target if is_amd else None)
        key = (self.code, self.source, device)
        executable: Executable | None = compiler.memo.get(key)
        if executable is None:
            try:
                # Only the driver knows whether PTX for another target runs.
                executable = device.load(self.code)
            except Error:
                if device.target == self.target or not self.source:
                    raise
                executable = compiler.load(self.source, device)
            compiler.memo[key] = executable
        return executable

    def is_permuted(self, index: int, input: TensorType, argument: TensorType) -> bool:
        """Whether `argument` may be an `input` whose axes are not in memory order.

        If its permuted axes have equal sizes, the shape does not tell.
        """
        if argument.order == input.order or argument.memory_shape != input.shape:
            return False
        source = self.source
        return not isinstance(source, TracedSource) or (
            argument.order == source.orders[index]
        )

    def check_arguments(
        self, expected: Sequence[TensorType], actual: Sequence[TensorType]
    ) -> None:
        for index, (input, argument) in enumerate(zip(expected, actual, strict=False)):
            if self.is_permuted(index, input, argument):
                raise InputError(
                    f"a module takes axes in memory order, but argument {index}, "
                    f"{argument}, has the memory order {argument.order}; permute it "
                    f"by {argument.order}, or pass a contiguous copy if its axes "
                    "already are the module's"
                )
        if [(x.element, x.shape) for x in expected] != [
            (x.element, x.shape) for x in actual
        ]:
            raise InputError(
                f"the module takes ({join(expected)}), not ({join(actual)})"
            )


def choose_target(device: str | None, target: str | None) -> tuple[str, list[str]]:
    # Cross-compiling must not depend on this host's driver.
    if target and device in (None, "sim"):
        return target, [f"--target={target}"]
    opened = open_device(device)
    if target and target != opened.target:
        raise InputError(f"{device} is a {opened.target}, not a {target}")
    return opened.target, compiler.get_target_options(opened)


def compile(
    source: FilePath,
    *,
    device: str | None = None,
    target: str | None = None,
    config: str = "",
) -> Module:
    """Compiles MLIR for `device`, or for `target`, which need not be present.

    `source` is the text or a path. The default device is the GPU, if there is one.
    """
    text, name = read_source(source)
    target, options = choose_target(device, target)
    options += [*compiler.EMIT_MODULE, f"--config={config}"]
    return Module(target, run_conv_runner(text, *options, source_name=name), text)


def lower(
    source: FilePath,
    stage: Literal["mlir", "llvm", "asm"] = "mlir",
    *,
    device: str | None = None,
    target: str | None = None,
    config: str = "",
) -> str:
    """The kernels that `compile` would make, as text."""
    if stage not in ("mlir", "llvm", "asm"):
        raise InputError(f"the stage must be mlir, llvm or asm, not {stage!r}")
    text, name = read_source(source)
    _, options = choose_target(device, target)
    options += [f"--emit={stage}", f"--config={config}"]
    return run_conv_runner(text, *options, source_name=name).decode()


def tune(
    source: FilePath,
    *,
    device: str | None = None,
    candidates: int | None = None,
    seconds: float | None = None,
) -> dict[str, Any]:
    """Finds the fastest config, which every later use of `source` on `device` gets.

    Returns what `conv-runner --json` reports of it. A candidate that gives a wrong
    result is a miscompile, and raises `Error`.
    """
    text, name = read_source(source)
    opened = open_device(device)
    uses_gpu = opened.api != "sim"
    options = ["--tune", "--json", f"--device={opened.api}"]
    options.append(
        f"--gpu={opened.ordinal}" if uses_gpu else f"--target={opened.target}"
    )
    if candidates is not None:
        options.append(f"--tune-candidates={candidates}")
    if seconds is not None:
        options.append(f"--tune-seconds={seconds}")
    try:
        output = run_conv_runner(text, *options, source_name=name, uses_gpu=uses_gpu)
    finally:
        compiler.memo.clear()
    report: dict[str, Any] = json.loads(output)
    return report | {"name": name}
