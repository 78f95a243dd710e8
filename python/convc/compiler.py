"""Compiles through conv-runner, and keeps the results.

That program owns the cache and the tuning results, and in a process of its own a
compiler that fails cannot take the user's with it.
"""

import json
from collections.abc import Hashable
from typing import Any, NamedTuple

from convc.process import run_conv_runner
from convc.runtime import Device, Executable

EMIT_MODULE = ("--emit=module", "--save=-")


class BoundedCache(dict[Hashable, Any]):
    """Evicts in insertion order, so that a lookup is as fast as a dict's."""

    def __init__(self, capacity: int) -> None:
        super().__init__()
        self.capacity = capacity

    def __setitem__(self, key: Hashable, value: Any) -> None:
        # Unloading waits for the device, so a quarter of the entries go at once.
        if len(self) >= self.capacity:
            for old_key in list(self)[: len(self) - self.capacity * 3 // 4]:
                self.pop(old_key, None)
        super().__setitem__(key, value)


# Whatever depends on the choice of configs, under keys of the callers' choosing.
# Tuning empties it. It keeps modules loaded; a call usually adds two entries.
memo = BoundedCache(8192)


def get_target_options(device: Device) -> list[str]:
    # Naming the device instead would start a driver for every compilation.
    return [f"--target={device.target}", f"--compute-units={device.compute_units}"]


def load(source: str, device: Device) -> Executable:
    executable: Executable | None = memo.get((source, device))
    if executable is None:
        code = run_conv_runner(source, *EMIT_MODULE, *get_target_options(device))
        executable = memo[source, device] = device.load(code)
    return executable


class Launch(NamedTuple):
    kernel: str
    # The names in the locations of the ops that it computes.
    ops: list[str]


def list_launches(source: str, device: Device) -> list[Launch]:
    launches: list[Launch] | None = memo.get((Launch, source, device))
    if launches is None:
        text = run_conv_runner(source, "--emit=launches", *get_target_options(device))
        launches = memo[Launch, source, device] = [
            Launch(entry["kernel"], list(dict.fromkeys(entry["sources"])))
            for entry in json.loads(text)
        ]
    return launches
