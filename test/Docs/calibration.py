# RUN: %fresh && %python %s %root
"""conv-calibrate reads the stored samples, and the manual's figures are its own."""

import json
import re
import subprocess
import sys
from pathlib import Path

from runner import LINE, simulate

root = Path(sys.argv[1])
STORED = root / "calibration/cdna.samples"


def calibrate(*words, input=None, status=0):
    done = subprocess.run(
        ["conv-calibrate", *words], input=input, capture_output=True, text=True
    )
    assert done.returncode == status, done.stderr
    return done.stdout, done.stderr


weights, report = calibrate(STORED, "--iterations=0")
assert weights == STORED.with_suffix(".inc").read_text()
assert "skipped" not in report, report
[row] = re.findall(r"^\| \[cdna\].*", (root / "docs/configs.md").read_text(), re.M)
for figure in re.findall(r"[\d.]+%?", report.splitlines()[0].replace("25%", "")):
    assert figure in row, (figure, row)

# JSON lines are saved as samples.
Path("list.txt").write_text(LINE)
words = "--problems list.txt --random-configs 3 --verify 0"
runs, _ = simulate(words)
text = "".join(json.dumps(run) + "\n" for run in runs)
calibrate("-", "--save-samples=saved", input=text)
header, *samples = Path("saved").read_text().splitlines()
assert header == f"gfx942 forward {LINE}"
assert samples == [f"{run['time_us']:.2f} {run['config']}" for run in runs]

# A fit follows times that are twice the simulator's.
slow = [f"{2 * run['time_us']} {run['config']}" for run in runs]
_, report = calibrate("-", "--iterations=1000", input="\n".join([header, *slow]))
before, after = map(float, re.findall(r"estimate / time is ([\d.]+)", report))
assert before < 0.7 and 0.9 < after < 1.1, report

for text, message in [
    ("", "the input has no timed configs"),
    ("1 box=1", "line 1: a time precedes the first problem"),
    (f"{header}\n-1 box=1", "line 2: a time must be positive"),
    (f"{header}\n1 unknown=1", "unknown config key"),
    ("gfx1 forward conv", "unknown target 'gfx1'"),
    ('{"time_us": 1}', "the run has no 'line'"),
]:
    assert message in calibrate("-", input=text, status=1)[1], text
