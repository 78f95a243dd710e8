#!/usr/bin/env python3
"""Merges result files of models.py into Markdown tables.

A later record replaces an earlier one for the same row and backend. Each GPU and
PyTorch version gets tables of its own.
"""

import argparse
import json
import statistics
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from report import format_table

Record = dict[str, Any]
# Records by row name, and then by backend name.
Table = dict[str, dict[str, Record]]

IDENTITY_KEYS = ("setup", "measurement", "row", "backend")
KERNEL_ORIGINS = ("convc", "inductor", "other")


def read_records(path: Path) -> list[Record]:
    records = []
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for line_number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            if not all(isinstance(record[key], str) for key in IDENTITY_KEYS):
                raise TypeError(f"{', '.join(IDENTITY_KEYS)} must be strings")
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(
                f"{path}:{line_number}: not a record of models.py: {error!r}"
            ) from None
        records.append(record)
    return records


def format_record(record: Record) -> str:
    """Returns a line of progress."""
    fields = []
    if "time_ms" in record:
        fields.append(f"{record['time_ms']:.3f} ms")
        fields.append(f"first call {record['first_call_s']:.1f} s")
    for group, errors in record.get("relative_errors", {}).items():
        fields.append(f"{group} {errors['actual']:.1e} (eager {errors['eager']:.1e})")
    if record.get("left"):
        fields.append(f"{len(record['left'])} ops left to PyTorch")
    if "kernels" in record:
        fields.append(f"profiled {len(record['kernels'])} kernels")
    if "error" in record:
        fields.append(f"FAILED: {record['error']}")
    return f"{record['row']} {record['backend']}: {', '.join(fields)}"


def format_value(record: Record, key: str, unit: float = 1, digits: int = 2) -> str:
    if "error" in record:
        return "failed"
    return f"{record[key] / unit:.{digits}f}" if key in record else ""


def format_times(table: Table) -> str:
    lines, speed_ups = [], []
    for row, records in table.items():
        convc = records.get("convc", {})
        peers = [
            record
            for backend, record in records.items()
            if record.get("verified") and not backend.startswith("convc")
        ]
        peer = min(peers, key=lambda record: record["time_ms"], default={})
        speed_up = ""
        if peer and convc.get("verified"):
            speed_ups.append(peer["time_ms"] / convc["time_ms"])
            speed_up = f"{speed_ups[-1]:.2f}"
        line = [row, peer.get("backend", "")]
        line += [format_value(record, "time_ms") for record in (peer, convc)]
        line += [speed_up]
        for key, unit in [("peak_memory_bytes", 2**30), ("first_call_s", 1)]:
            line += [format_value(record, key, unit, 1) for record in (peer, convc)]
        lines.append(line)
    if speed_ups:
        label = f"Geometric mean, {len(speed_ups)} of {len(table)} rows"
        mean = statistics.geometric_mean(speed_ups)
        lines.append([label, "", "", "", f"{mean:.2f}", "", "", "", ""])
    header = ["Row", "Peer", "Peer, ms", "convc, ms", "Speed-up"]
    header += ["Peer, GiB", "convc, GiB", "Peer's first call, s", "convc's, s"]
    return format_table(header, lines)


def format_backends(table: Table) -> str:
    names = list(dict.fromkeys(name for records in table.values() for name in records))
    lines = [
        [row, *(format_value(records.get(name, {}), "time_ms") for name in names)]
        for row, records in table.items()
    ]
    return format_table(["Row", *(f"{name}, ms" for name in names)], lines)


def format_profiles(table: Table) -> str:
    lines = []
    for row, records in table.items():
        for backend, record in records.items():
            if kernels := record.get("kernels"):
                times = [
                    sum(x["time_us"] for x in kernels if x["origin"] == origin) / 1e3
                    for origin in KERNEL_ORIGINS
                ]
                launch_count = sum(kernel["launches"] for kernel in kernels)
                cells = (f"{time:.2f}" for time in times)
                lines.append([row, backend, *cells, str(launch_count)])
    header = [f"{origin} kernels, ms" for origin in KERNEL_ORIGINS]
    return format_table(["Row", "Backend", *header, "Launches"], lines)


def format_warm_starts(table: Table) -> str:
    lines = []
    for row, records in table.items():
        inductor, convc = (records.get(name, {}) for name in ("inductor", "convc"))
        ratio = ""
        if inductor.get("verified") and convc.get("verified"):
            ratio = f"{convc['first_call_s'] / inductor['first_call_s']:.2f}"
        cells = (format_value(record, "first_call_s") for record in (inductor, convc))
        lines.append([row, *cells, ratio])
    return format_table(
        ["Row", "Inductor's warm start, s", "convc's, s", "Ratio"], lines
    )


FORMATTERS = {
    "time": [format_times, format_backends],
    "profile": [format_profiles],
    "warm-start": [format_warm_starts],
}


def format_diagnostics(tables: Iterable[Table]) -> str:
    text = ""
    for table in tables:
        for row, records in table.items():
            for backend, record in records.items():
                if "error" in record:
                    text += f"- {row}, {backend}: {' '.join(record['error'].split())}\n"
                if left := record.get("left"):
                    text += f"- {row}, {backend}: {len(left)} ops left to PyTorch\n"
    return text


def format_report(records: Sequence[Record]) -> str:
    setups: dict[str, dict[str, Table]] = {}
    for record in records:
        setup, measurement, row, backend = (record[key] for key in IDENTITY_KEYS)
        table = setups.setdefault(setup, {}).setdefault(measurement, {})
        table.setdefault(row, {})[backend] = record
    sections = []
    for setup, tables in setups.items():
        sections.append(f"## {setup}\n")
        for measurement, formatters in FORMATTERS.items():
            if measurement in tables:
                sections += [formatter(tables[measurement]) for formatter in formatters]
        sections.append(format_diagnostics(tables.values()))
    return "\n".join(filter(None, sections))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="oldest first")
    try:
        records = [x for path in parser.parse_args().files for x in read_records(path)]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(format_report(records), end="")


if __name__ == "__main__":
    main()
