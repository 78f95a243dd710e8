#!/usr/bin/env python3
"""Turns a table of times into Markdown and a plot.

compare.py does this itself. Run it on results.tsv to regenerate them.
"""

import argparse
import csv
import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Any

CONFIGS = ("default", "tuned")


@dataclass
class Row:
    """One layer. Times are in microseconds, and NaN where there is none."""

    suite: str
    name: str
    # The roofline time. The fields' names are the table's column names.
    floor_us: float = math.nan
    peer_us: float = math.nan
    default_us: float = math.nan
    tuned_us: float = math.nan
    peer: str = ""
    default_config: str = ""
    tuned_config: str = ""
    error: str = ""

    def get_time(self, config: str) -> float:
        return self.default_us if config == "default" else self.tuned_us

    def get_speed_up(self, config: str) -> float:
        return self.peer_us / self.get_time(config)


def write_tsv(path: Path, title: str, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# {title}\n")
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(field.name for field in fields(Row))
        writer.writerows(
            [f"{value:.2f}" if isinstance(value, float) else value for value in row]
            for row in map(astuple, rows)
        )


def read_tsv(path: Path) -> tuple[str, list[Row]]:
    """Returns the title on the first line, and the rows below it."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        title = file.readline().lstrip("# ").strip()
        try:
            rows = list(map(read_row, csv.DictReader(file, delimiter="\t")))
        except (AttributeError, TypeError, ValueError) as error:
            raise RuntimeError(f"{path} is not a table of times: {error}") from None
    if not rows:
        raise RuntimeError(f"{path} has no rows")
    return title, rows


def read_row(record: dict[str, str]) -> Row:
    values: dict[str, Any] = {
        key: float(text) if key.endswith("_us") else text
        for key, text in record.items()
    }
    return Row(**values)


def group_suites(rows: Iterable[Row]) -> dict[str, list[Row]]:
    suites: dict[str, list[Row]] = {}
    for row in rows:
        suites.setdefault(row.suite, []).append(row)
    return suites


def format_table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n"
        for line in [header, ["---"] * len(header), *lines]
    )


def format_number(value: float, unit: str = "") -> str:
    return "" if math.isnan(value) else f"{value:.2f}{unit}"


def format_summary(rows: Sequence[Row]) -> str:
    lines = []
    for suite, suite_rows in group_suites(rows).items():
        for config in CONFIGS:
            timed_rows = [row for row in suite_rows if row.get_speed_up(config) > 0]
            if not timed_rows:
                continue
            mean = statistics.geometric_mean(
                row.get_speed_up(config) for row in timed_rows
            )
            total = sum(row.peer_us for row in timed_rows) / sum(
                row.get_time(config) for row in timed_rows
            )
            roofline_ratio = statistics.geometric_mean(
                row.get_time(config) / row.floor_us for row in timed_rows
            )
            worst, name = min(
                (row.get_speed_up(config), row.name) for row in timed_rows
            )
            lines.append(
                [
                    suite,
                    config,
                    f"{len(timed_rows)} of {len(suite_rows)}",
                    f"{mean:.2f}x",
                    f"{total:.2f}x",
                    f"{worst:.2f}x ({name})",
                    format_number(roofline_ratio),
                ]
            )
    header = ["Suite", "Config", "Layers", "Geometric mean", "Total time", "Worst"]
    return format_table([*header, "Time / roofline"], lines)


def write_markdown(path: Path, title: str, rows: Sequence[Row]) -> None:
    text = f"# Speed-up over the peer\n\n{title}\n\n{format_summary(rows)}"
    header = ["Layer", "Roofline, us", "Peer, us"]
    for config in CONFIGS:
        header += [f"{config.capitalize()}, us", "Speed-up"]
    for suite, suite_rows in group_suites(rows).items():
        lines = []
        for row in suite_rows:
            line = [row.name + (" (failed)" if row.error else "")]
            line += map(format_number, (row.floor_us, row.peer_us))
            for config in CONFIGS:
                line.append(format_number(row.get_time(config)))
                line.append(format_number(row.get_speed_up(config), "x"))
            lines.append(line)
        text += f"\n## {suite}\n\n{format_table(header, lines)}"
    path.write_text(text, encoding="utf-8")


def write_plot(path: Path, title: str, rows: Sequence[Row]) -> None:
    # Importing this takes a second, which only a run with plots needs.
    from matplotlib.figure import Figure

    suites = group_suites(rows)
    heights = [len(suite_rows) + 4 for suite_rows in suites.values()]
    figure = Figure(figsize=(10, 0.6 + 0.19 * sum(heights)), layout="constrained")
    figure.suptitle(title, fontsize=9, wrap=True, parse_math=False)
    panels = figure.subplots(len(suites), height_ratios=heights, squeeze=False)[:, 0]
    for axes, (suite, suite_rows) in zip(panels, suites.items(), strict=True):
        row_indices = range(len(suite_rows))
        roofline_speed_ups = [row.peer_us / row.floor_us for row in suite_rows]
        axes.plot(roofline_speed_ups, row_indices, "|", color="grey", label="roofline")
        for config, marker in zip(CONFIGS, "xo", strict=True):
            speed_ups = [row.get_speed_up(config) for row in suite_rows]
            if any(value > 0 for value in speed_ups):
                axes.plot(speed_ups, row_indices, marker, markersize=4, label=config)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_formatter("{x:g}x")
        names = [row.name[:60] for row in suite_rows]
        axes.set_yticks(row_indices, names, fontsize=7, parse_math=False)
        axes.set_ylim(len(suite_rows), -1)
        axes.set_title(f"{suite}: speed-up over the peer", size=9, parse_math=False)
        axes.grid(alpha=0.25)
        axes.legend(fontsize=7)
    figure.savefig(path, dpi=110)


def write_documents(table: Path, title: str, rows: Sequence[Row]) -> None:
    write_markdown(table.with_suffix(".md"), title, rows)
    print(f"{title}\n\n{format_summary(rows)}", flush=True)
    write_plot(table.with_suffix(".png"), title, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="results.tsv from compare.py")
    table = parser.parse_args().table
    try:
        write_documents(table, *read_tsv(table))
    except (OSError, RuntimeError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
