# RUN: env PYTHONPATH=%S/Inputs:%root/test/Inputs %python %s 1 25
"""Mutated IR of the lower levels compiles or gets a diagnostic; it never crashes.

The arguments are a seed, and the number of mutants of each sample and stage.
"""

import re
import subprocess
import sys
from collections import Counter
from random import Random

from samples import lower_samples

STAGES = [
    "igemm-simplify",
    "igemm-choose-config",
    "igemm-select-instruction",
    "convert-igemm-to-tile",
    "tile-allocate-shared",
]
SEPARATOR = "\n// -----\n"
NUMBERS = [0, 1, 2, 3, 7, 64, -1, 2**20, 2**31 - 1, 2**32, 2**63 - 1]
# A token is replaced by another of its own class.
TOKENS = {
    r"%[\w#]+": None,
    r"#[a-z]+\d*\b(?!\.)": None,
    r"![a-z]+[\d.]?\w*": None,
    r"\bd\d+\b": None,
    r"\b(?:f16|f32|i32|i64|i1)\b": ["f16", "bf16", "f32", "f64", "i8", "i32", "index"],
    r'(?<=["BMNKS])[BMNKS](?=[BMNKS]*")': list("BMNKS"),
    r'(?<=contraction ")\w+': ["none", "product", "mean", "argmax", "match"],
    r"(?<=tile.iterator<)\w+": ["registers", "async", "bulk"],
    r"(?m)(?<=tile\.)\w+$": ["cluster_barrier", "proxy_fence", "ping_pong_wait"],
    r"gfx\d+|sm_\d+": ["gfx900", "gfx950", "sm_80", "sm_90"],
    r'(?<=mma<")\w+': ["wgmma", "mma_sync", "mfma_32x32x8", "mfma_16x16x16", "fma"],
    r"\w+ = [^,{}<>\[\]]+, |, \w+ = [^,{}<>\[\]]+(?=})": [""],
}


def mutate(text, random):
    mutant = apply_random_edit(text, random)
    return mutate(text, random) if mutant.split() == text.split() else mutant


def apply_random_edit(text, random):
    lines = text.splitlines()
    kind = random.random()
    if kind < 0.15:
        ops = [i for i, line in enumerate(lines) if re.match(r"    .*[^{]$", line)]
        moved = lines.pop(random.choice(ops))
        if kind < 0.08:
            lines.insert(random.choice(ops), moved)
        return "\n".join(lines)
    pattern = r"(?<![\w%#.])\d+" if kind < 0.6 else random.choice(list(TOKENS))
    found = list(re.finditer(pattern, text))
    if not found:
        return text
    choices = NUMBERS if kind < 0.6 else TOKENS[pattern] or [m[0] for m in found]
    start, end = random.choice(found).span()
    return text[:start] + str(random.choice(choices)) + text[end:]


def compile_mutants(mutants):
    """Returns how many give a binary, and those that crash or hang the compiler."""
    try:
        done = subprocess.run(
            ["conv-opt", "--split-input-file", "--conv-compile"],
            input=SEPARATOR.join(mutants).encode(),
            capture_output=True,
            timeout=60 + 2 * len(mutants),
        )
        if done.returncode == 0 or (
            done.returncode in (1, 2)
            and b"error: " in done.stderr
            and b"LLVM ERROR" not in done.stderr
        ):
            return done.stdout.count(b"gpu.binary @"), []
    except subprocess.TimeoutExpired:
        pass
    if len(mutants) == 1:
        return 0, mutants
    outcomes = [compile_mutants([mutant]) for mutant in mutants]
    return 0, [crash for _, crashes in outcomes for crash in crashes]


seed, count = map(int, sys.argv[1:])
random = Random(seed)
crashes = []
mutant_counts, binary_counts = Counter(), Counter()
for target, stages in lower_samples():
    for stage in STAGES:
        text = re.sub(r'source = "[^"]*"', 'source = ""', stages[stage])
        if "igemm.target" not in text:
            text = text.replace(
                'source = ""', f'source = "", igemm.target = "{target}"'
            )
        mutants = [mutate(text, random) for _ in range(count)]
        binary_count, new_crashes = compile_mutants(mutants)
        crashes += new_crashes
        mutant_counts[stage] += len(mutants)
        binary_counts[stage] += binary_count
print(*crashes, sep=SEPARATOR)
assert not crashes, f"{len(crashes)} mutants crash"
# Mutants that the parser rejects do not test the passes.
for stage in STAGES:
    fraction = binary_counts[stage] / mutant_counts[stage]
    print(f"{stage}: {fraction:.0%} compile")
    assert 0.05 < fraction < 0.95, stage
