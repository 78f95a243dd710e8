"""Runs conv-evaluate."""

import subprocess


def run(source, directory, *options):
    """Returns the lines of its checks."""
    command = ["conv-evaluate", str(source), str(directory), *options]
    return subprocess.check_output(command, text=True).splitlines()


def assert_all_pass(lines, count):
    failures = [line for line in lines if not line.startswith("passed")]
    assert not failures, "\n".join(failures)
    assert len(lines) == count
