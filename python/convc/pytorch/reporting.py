"""Reports which ops the back end compiles, and which fall back to PyTorch."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from convc.compiler import Launch, list_launches
from convc.runtime import Device


@dataclass
class Report:
    """Covers the graphs compiled or loaded from the cache since the last `clear`."""

    # For each compiled function, its convolutions and pools by name.
    functions: list[Counter[str]] = field(default_factory=list)
    # Convolutions and pools that PyTorch runs: the op, and the reason.
    left: list[tuple[str, str]] = field(default_factory=list)
    # Likewise, the other ops that PyTorch runs in graphs that have a function.
    outside: list[tuple[str, str]] = field(default_factory=list)
    # The source of each function, for each set of input shapes.
    sources: dict[Hashable, tuple[str, Device]] = field(
        default_factory=dict, repr=False
    )

    @property
    def launches(self) -> list[list[Launch]]:
        """The first use runs the compiler again."""
        return [list_launches(*entry) for entry in self.sources.values()]

    @property
    def taken(self) -> Counter[str]:
        return sum(self.functions, Counter())

    def clear(self) -> None:
        self.functions.clear()
        self.left.clear()
        self.outside.clear()
        self.sources.clear()

    def format_ops(self) -> str:
        lines = [
            f"convc compiled {len(self.functions)} function(s) of: "
            + (format_counts(self.taken) or "nothing")
        ]
        lines += [f"PyTorch keeps {op}: {reason}" for op, reason in self.left]
        names_by_reason: dict[str, Counter[str]] = defaultdict(Counter)
        for op, reason in self.outside:
            names_by_reason[reason][op.partition("(")[0]] += 1
        for reason, names in names_by_reason.items():
            lines.append(f"PyTorch keeps {format_counts(names)}: {reason}")
        return "\n".join(lines)

    def __str__(self) -> str:
        lines = []
        for index, launches in enumerate(self.launches):
            lines.append(f"Function {index} has {len(launches)} launch(es):")
            for kernel, ops in launches:
                names = Counter(get_op_kind(op) for op in ops)
                lines.append(f"  {kernel}: {format_counts(names)}")
        return "\n".join([*lines, self.format_ops()])


def get_op_kind(name: str) -> str:
    """Only the shuffles of arguments and results go by their line and column."""
    return "layout change" if ":" in name else re.sub(r"_\d+$", "", name)


def format_counts(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


report = Report()
