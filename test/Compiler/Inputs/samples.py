"""Small functions that between them use every op of the lower dialects."""

from pathlib import Path

from stages import get_stages

SAMPLES = [
    ("layer", "gfx942", "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2,pack=ab,split=2"),
    ("layer", "sm_90", "mma=wgmma,m=6x8,n=32,k=1x1x32,prefetch=2,pack=b"),
    ("gradient", "gfx908", "mma=mfma_16x16x16,m=4x4,n=32,k=1x1x32,rounds=2"),
    ("gradient", "sm_80", "mma=mma_sync,m=4x4,n=32,k=1x1x32,stages=3"),
    ("gradient", "sm_90", "mma=wgmma,m=4x4,n=16,k=1x1x32,cluster=a"),
    (
        "pools",
        "gfx906",
        "kernel=direct,box=1x1x1x3x2/kernel=direct,box=1x1x1x3x1/"
        "kernel=direct,box=1x2x1x1x2x1x1/kernel=transpose,box=36x4",
    ),
]


def lower_samples():
    """Yields each sample's target, and its IR after each pass."""
    for name, target, config in SAMPLES:
        text = Path(__file__).with_name(name + ".mlir").read_text()
        yield target, get_stages(text, target, config)
