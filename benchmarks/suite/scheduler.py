"""Compiles a batch of cases concurrently, and then times them one at a time."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.connection import wait

from suite.backends import Backend
from suite.jobs import Settings, run_case, save_reference
from suite.rows import Row
from suite.worker import Job, Record, Worker

Case = tuple[Row, Backend]


def await_workers(workers: Sequence[Worker]) -> Iterator[tuple[Worker, Record]]:
    """Yields each worker's first record, in order of arrival."""
    pending = {worker.connection: worker for worker in workers}
    while pending:
        earliest = min(pending, key=lambda connection: pending[connection].deadline)
        timeout = max(pending[earliest].deadline - time.monotonic(), 0)
        for connection in wait(pending, timeout) or [earliest]:
            worker = pending.pop(connection)  # type: ignore[call-overload]
            yield worker, worker.receive_record()


@dataclass
class Scheduler:
    settings: Settings
    batch_size: int
    # Seconds for one case to compile, and again for each of its measurements.
    timeout: float
    rows_with_reference: set[str] = field(default_factory=set)

    def run_cases(self, cases: Sequence[Case]) -> Iterator[Record]:
        """Yields each record as soon as it is known."""
        batches = [
            cases[start : start + self.batch_size]
            for start in range(0, len(cases), self.batch_size)
        ]
        if self.settings.warm_start:
            for batch in batches:
                yield from self.run_batch(batch, only_compiles=True)
        for batch in batches:
            yield from self.run_batch(batch)

    def run_batch(
        self, cases: Sequence[Case], only_compiles: bool = False
    ) -> Iterator[Record]:
        with ExitStack() as cleanup:

            def start_worker(job: Job, row: Row, backend_name: str) -> Worker:
                measurement = "warm-start" if self.settings.warm_start else "time"
                identity = {"row": row.name, "backend": backend_name}
                worker = Worker(
                    job, identity | {"measurement": measurement}, self.timeout
                )
                cleanup.callback(worker.stop)
                return worker

            rows = [row for row, _ in cases if row.name not in self.rows_with_reference]
            self.rows_with_reference |= {row.name for row in rows}
            references = [
                start_worker(
                    partial(save_reference, row, self.settings), row, "reference"
                )
                for row in dict.fromkeys(rows)
            ]
            workers = [
                start_worker(
                    partial(run_case, row, backend, self.settings), row, backend.name
                )
                for row, backend in cases
            ]
            for worker, record in await_workers(references + workers):
                if "error" in record:
                    yield record
                else:
                    print(f"{record['row']} {record['backend']}: ready", flush=True)
                if "error" in record or worker in references or only_compiles:
                    worker.stop()
                    workers = [other for other in workers if other is not worker]
            for worker in workers:
                yield from self.measure_case(worker)
                # This frees the graph's memory before the next case is captured.
                worker.stop()

    def measure_case(self, worker: Worker) -> Iterator[Record]:
        worker.request_record()
        record = worker.receive_record()
        yield record
        if self.settings.profile and "time_ms" in record:
            worker.request_record()
            yield worker.receive_record() | {"measurement": "profile"}
