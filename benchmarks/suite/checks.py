"""Two parts that are not rows: the host overhead of a call, and a trained model."""

import time
from collections.abc import Callable
from functools import partial

import convc
import torch
from convc.pytorch import backend, report
from torch import Tensor, nn

from suite.networks import make_timm_model
from suite.verification import GROUP_ERROR_FACTOR

# Too few to fill the GPU's launch queue, so no call blocks.
CALL_COUNT = 200


def time_host_call(function: Callable[[], object]) -> float:
    """Returns microseconds per call."""
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(CALL_COUNT):
        function()
    return (time.perf_counter() - start) / CALL_COUNT * 1e6


def measure_overhead() -> None:
    torch.backends.cudnn.benchmark = True
    x = torch.randn(1, 64, 28, 28, device="cuda").half()
    weight = torch.randn(64, 64, 3, 3, device="cuda").half()
    functions: list[Callable[..., Tensor]] = [convc.conv2d, nn.functional.conv2d]
    for layout in (torch.contiguous_format, torch.channels_last):
        for needs_gradient in (False, True):
            w = nn.Parameter(weight.to(memory_format=layout), needs_gradient)
            operands = (x.to(memory_format=layout), w)
            calls = [partial(function, *operands, padding=1) for function in functions]
            torch.testing.assert_close(calls[0](), calls[1](), rtol=0.01, atol=0.1)
            samples = [[time_host_call(call) for call in calls] for _ in range(15)]
            convc_us, torch_us = torch.tensor(samples).median(0).values.tolist()
            print(
                f"{layout}, requires_grad={needs_gradient}: convc {convc_us:.1f} us, "
                f"PyTorch {torch_us:.1f} us, difference {convc_us - torch_us:+.1f} us"
            )


@torch.no_grad()
def classify_photograph(path: str | None, device: str) -> bool:
    """Returns whether convc runs every convolution, and is as accurate as eager."""
    import timm
    from matplotlib.cbook import get_sample_data
    from PIL import Image

    torch.backends.cudnn.allow_tf32 = False
    model = make_timm_model("resnet50.a1_in1k", pretrained=True).to(device).eval()
    prepare = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
    image = Image.open(path or str(get_sample_data("grace_hopper.jpg", False)))
    x = prepare(image.convert("RGB"))[None].to(device)
    scores = {"eager f32": model(x)}
    scores["eager f16"] = model.half()(x.half())
    report.clear()
    scores["convc f16"] = torch.compile(model, backend=backend)(x.half())
    print(report)
    top_classes, errors = {}, {}
    for name, logits in scores.items():
        top_classes[name] = logits[0].topk(5).indices.tolist()
        errors[name] = float((logits - scores["eager f32"]).abs().max())
        print(f"{name}: top five {top_classes[name]}, logit error {errors[name]:.4f}")
    return (
        top_classes["convc f16"] == top_classes["eager f16"]
        and errors["convc f16"] <= GROUP_ERROR_FACTOR * errors["eager f16"]
        and not report.left
    )
