# RUN: %python %s %root/docs/configs.md
"""The manual has a row for each config key, and for no other."""

import re
import sys
from pathlib import Path

from runner import LINE, run

[result], _ = run(f"{LINE} --compile-only --config unknown=1", status=2)
keys = result["error"].split("the keys are ")[1].split(", ")
rows = re.findall(r"^\| (`[^|]*) \|", Path(sys.argv[1]).read_text(), re.M)
assert set(re.findall(r"\w+", " ".join(rows))) == set(keys), (rows, keys)
