# REQUIRES: torch
# RUN: %fresh && %host %python %s
# RUN: not %python %root/benchmarks/models_report.py %s 2>&1 | FileCheck %s
# CHECK: model-suite.py:1: not a record of models.py
"""Runs the model benchmark on the CPU, with a tiny model and injected faults."""

import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import models_report
import torch
from suite.backends import BACKENDS, Backend
from suite.jobs import Settings
from suite.rows import Row
from suite.scheduler import Scheduler, await_workers
from suite.timing import classify_kernel
from suite.verification import make_reference, verify_results
from suite.worker import Worker
from torch import nn


def compile_with_doubled_gradient(graph, inputs):
    return lambda *operands: [2 * y - y.detach() for y in graph(*operands)]


def compile_with_crash(graph, inputs):
    os._exit(3)


def raise_out_of_memory():
    raise torch.OutOfMemoryError("no memory left")
    yield


def test_scheduler():
    shape = (2, 4, 5, 5)
    make_model = partial(nn.Conv2d, 4, 8, 3, bias=False)
    row = Row("tiny", make_model, shape, shape, torch.bfloat16, is_training=True)
    backends = [
        Backend("crash", {"backend": compile_with_crash}),
        Backend("wrong", {"backend": compile_with_doubled_gradient}),
        BACKENDS["convc"],
        BACKENDS["eager-channels-last"],
    ]
    scheduler = Scheduler(Settings("cpu", Path.cwd(), profile=True), 3, timeout=900)
    records = list(scheduler.run_cases([(row, backend) for backend in backends]))
    times = {x["backend"]: x for x in records if x["measurement"] == "time"}
    assert times["crash"]["error"] == "the process exited with 3"
    assert times["wrong"]["error"].startswith("the gradients have relative error 1;")
    assert times["convc"]["verified"] and times["eager-channels-last"]["verified"]
    assert times["convc"]["taken"] and not times["convc"]["left"]
    origins = {
        record["backend"]: {kernel["origin"] for kernel in record["kernels"]}
        for record in records
        if record["measurement"] == "profile"
    }
    assert "convc" in origins["convc"] - origins["eager-channels-last"]

    report = models_report.format_report([x | {"setup": "CPU"} for x in records])
    assert "| tiny | eager-channels-last |" in report
    assert "- tiny, crash: the process exited with 3" in report


def test_worker_failures():
    # serve_job calls the job first, so this one never answers.
    hung = Worker(partial(time.sleep, 900), {}, timeout=0.1)
    failing = Worker(raise_out_of_memory, {}, timeout=900)
    records = dict(await_workers([failing, hung]))
    hung.stop()
    failing.stop()
    assert records[hung] == {"error": "exceeded the timeout of 0.1 s"}
    assert records[failing] == {"error": "OutOfMemoryError: no memory left"}


def test_verification():
    def make_results(large, small):
        tensors = {"large": torch.full([4], large), "small": torch.full([4], small)}
        return {"gradients": tensors}

    expected = make_results(100.0, 0.01)
    reference = make_reference(expected, make_results(101.0, 0.0101))
    assert verify_results(make_results(98.5, 0.0102), reference)["verified"]
    for values in [(103.0, 0.01), (100.0, 0.0), (100.0, torch.nan)]:
        assert not verify_results(make_results(*values), reference)["verified"], values

    zeros = make_results(0.0, 0.0)
    inexact_reference = make_reference(expected, make_results(170.0, 0.017))
    assert not verify_results(zeros, inexact_reference)["verified"]
    try:
        make_reference(zeros, zeros)
    except ValueError as error:
        assert str(error) == "the expected gradients have norm 0.0"
    else:
        raise AssertionError("a reference of zeros was accepted")


def test_report():
    def make_record(row, backend, time_ms, **overrides):
        record = {"setup": "H100", "measurement": "time", "verified": True}
        record |= {"row": row, "backend": backend, "time_ms": time_ms}
        return record | {"first_call_s": time_ms} | overrides

    files = {
        "old.jsonl": [
            make_record("a", "convc", 9),
            make_record("a", "inductor", 9),
            make_record("a", "freezing", 8),
            make_record("a", "max-autotune", 0.1, verified=False, error="wrong"),
            make_record("b", "inductor", 6),
            make_record("c", "inductor", 1),
        ],
        "new.jsonl": [
            make_record("a", "convc", 1),
            make_record("a", "inductor", 0.5, setup="H200"),
            make_record("b", "convc", 3),
            make_record("c", "convc", 1, verified=False, error="wrong"),
            make_record("a", "convc", 3, measurement="warm-start"),
            make_record("a", "inductor", 2, measurement="warm-start"),
        ],
    }
    for name, records in files.items():
        Path(name).write_text("".join(json.dumps(x) + "\n" for x in records))
    command = [sys.executable, models_report.__file__, *files]
    report = subprocess.check_output(command, text=True)
    for line in [
        "| a | freezing | 8.00 | 1.00 | 8.00 |",
        "| c | inductor | 1.00 | failed |  |",
        "| Geometric mean, 2 of 3 rows |  |  |  | 4.00 |",
        "| a | 2.00 | 3.00 | 1.50 |",
        "## H200",
    ]:
        assert line in report, (line, report)


if __name__ == "__main__":
    names = ["matrix_12", "triton_poi_fused_relu_0", "sm90_xmma_fprop_1"]
    assert list(map(classify_kernel, names)) == ["convc", "inductor", "other"]
    test_verification()
    test_report()
    test_worker_failures()
    test_scheduler()
