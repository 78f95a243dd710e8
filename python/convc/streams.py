"""Queries PyTorch's GPU state, without importing PyTorch.

Only launches on PyTorch's tensors are asynchronous or can be captured in a graph.
"""

import sys


def get_current_gpu() -> tuple[str, int] | None:
    """The API and ordinal of PyTorch's current GPU, if PyTorch has initialized one."""
    torch = sys.modules.get("torch")
    if not (torch and torch.cuda.is_initialized()):
        return None
    return "hip" if torch.version.hip else "cuda", torch.cuda.current_device()


def may_be_capturing(ordinal: int) -> bool:
    """Whether a graph may be capturing PyTorch's current stream of GPU `ordinal`."""
    native = sys.modules["torch"]._C
    # PyTorch answers only for its current device.
    return bool(
        native._cuda_isCurrentStreamCapturing() or native._cuda_getDevice() != ordinal
    )


def wait_for_launches(api: str, ordinal: int) -> None:
    current_gpu = get_current_gpu()
    if current_gpu and current_gpu[0] == api:
        sys.modules["torch"].cuda.synchronize(ordinal)
