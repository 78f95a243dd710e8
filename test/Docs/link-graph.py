# RUN: %python %s %build/link-graph.txt %root/docs/architecture.md
"""CMake's link graph has no cycle, and the architecture page shows it."""

import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

cmake_text, page = (Path(path).read_text() for path in sys.argv[1:])
rows = [line.split(";") for line in cmake_text.splitlines()]
libraries = {row[0] for row in rows}
graph = {name: libraries.intersection(links) for name, *links in rows}
assert "ConvCompiler" in graph, graph

# The diagram leaves out the edges that others imply. A cycle raises CycleError.
reachable, expected = {}, set()
for name in TopologicalSorter(graph).static_order():
    indirect = set().union(*(reachable[link] for link in graph[name]))
    reachable[name] = graph[name] | indirect
    expected |= {(name, link) for link in graph[name] - indirect}

actual = {
    (name, link)
    for name, links in re.findall(r"^ +(\w+) --> (.+)$", page, re.M)
    for link in links.split(" & ")
}
assert actual == expected, f"missing {expected - actual}, extra {actual - expected}"
