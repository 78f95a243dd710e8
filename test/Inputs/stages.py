"""Takes an .mlir file through conv-opt, one pass at a time."""

import re
import subprocess


def opt(text, *flags):
    return subprocess.check_output(["conv-opt", *flags], input=text, text=True)


def get_lowering_passes():
    """Returns the passes below the graph level, in the order in which they run."""
    command = ["conv-opt", "--conv-compile=target=gfx942", "--dump-pass-pipeline"]
    pipeline = subprocess.run(command, input="", text=True, capture_output=True).stderr
    names = re.findall(r"\b(?:convert|igemm|tile)-[\w-]+", pipeline)
    return names[names.index("convert-conv-to-igemm") :]


def get_stages(text, target, config):
    """Returns the IR after each pass. Each gets the last one's printed output."""
    options = {"igemm-choose-config": f"=target={target} config={config}"}
    stages = {}
    for name in ["conv-graph", *get_lowering_passes()]:
        text = stages[name] = opt(text, f"--{name}{options.get(name, '')}")
    return stages
