"""The examples in the manual run as written."""

# REQUIRES: numpy
# RUN: %fresh && %host %python %s %root/docs/python.md

import re
import sys
from pathlib import Path

blocks = re.findall(r"```python\n(.*?)```", Path(sys.argv[1]).read_text(), re.S)
exec("".join(blocks), names := {})
assert names["y"].shape == (2, 32, 16, 16)
assert Path("conv.convc").read_bytes().startswith(b"CONVCMOD")
