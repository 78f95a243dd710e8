# RUN: %python %s
"""AMD code loads on every supported ROCm, and avoids a hazard that LLVM misses."""

import re

from runner import AMD_TARGETS, LINE, emit

for target in AMD_TARGETS:
    assembly = emit("asm", f"{LINE} --target {target} --config kernel=matrix,split=1")
    # Version 5 loads on ROCm 5.6 to 7.
    assert ".amdhsa_code_object_version 5\n" in assembly
    # A bare name suits any xnack setting. Older barriers do not survive a page fault.
    features = ":xnack-" if target in ("gfx900", "gfx906", "gfx908") else ""
    assert f'"amdgcn-amd-amdhsa--{target}{features}"' in assembly
    # The hazard needs a wide store whose offset is in a scalar register.
    offsets = re.findall(
        r"buffer_store_(?:dwordx[34]|b96|b128) .*s\[\d+:\d+\], (\w+)", assembly
    )
    assert set(offsets) in ({"0"}, {"null"}), (target, offsets)
