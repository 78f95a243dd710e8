"""The ways to run a model: convc's, and the peers'."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import convc.pytorch


@dataclass(frozen=True)
class Backend:
    name: str
    # Keyword arguments of torch.compile; None runs the model eagerly.
    compile_arguments: Mapping[str, Any] | None = field(default_factory=dict)
    freezing: bool = False
    channels_last: bool = False
    supports_training: bool = True

    @property
    def is_convc(self) -> bool:
        return self.name.startswith("convc")


CONVC = {"backend": convc.pytorch.backend}
CONSTANT_WEIGHTS = CONVC | {"options": {"constant_weights": True}}
# The benchmark captures the CUDA graphs itself.
MAX_AUTOTUNE = {"mode": "max-autotune-no-cudagraphs"}

BACKENDS = {
    variant.name: variant
    for backend in [
        Backend("eager", None),
        Backend("convc", CONVC),
        Backend("convc-constant", CONSTANT_WEIGHTS, supports_training=False),
        Backend("inductor"),
        Backend("freezing", freezing=True, supports_training=False),
        Backend("max-autotune", MAX_AUTOTUNE),
        Backend(
            "max-autotune-freezing",
            MAX_AUTOTUNE,
            freezing=True,
            supports_training=False,
        ),
    ]
    for variant in [
        backend,
        replace(backend, name=f"{backend.name}-channels-last", channels_last=True),
    ]
}
DEFAULT_BACKENDS = [
    "convc",
    "inductor-channels-last",
    "freezing-channels-last",
    "max-autotune-channels-last",
]
WARM_START_BACKENDS = ["convc", "inductor"]
