"""Runs a job in a process of its own, which isolates its faults and settings."""

import multiprocessing
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

Record = dict[str, Any]
Job = Callable[[], Iterator[Record]]


def serve_job(job: Job, connection: Connection) -> None:
    """Answers each request with the job's next record."""
    records = job()
    try:
        while True:
            connection.recv()
            connection.send(next(records))
    except EOFError:
        pass
    except Exception as error:
        traceback.print_exc(limit=-8)
        message = f"{type(error).__name__}: {error}".strip().partition("\n\n")[0]
        connection.send({"error": message[:500]})


class Worker:
    """Starts `job` at once. `identity` has the keys that its records share."""

    def __init__(self, job: Job, identity: Record, timeout: float) -> None:
        self.identity, self.timeout = identity, timeout
        context = multiprocessing.get_context("spawn")
        self.connection, child_connection = context.Pipe()
        self.process = context.Process(target=serve_job, args=(job, child_connection))
        self.process.start()
        child_connection.close()
        self.request_record()

    def request_record(self) -> None:
        self.deadline = time.monotonic() + self.timeout
        # If the process has died, receive_record reports that.
        with suppress(ConnectionError):
            self.connection.send(None)

    def receive_record(self) -> Record:
        """A crash or a timeout gives a record with an `error`."""
        try:
            if self.connection.poll(max(self.deadline - time.monotonic(), 0)):
                record: Record = self.connection.recv()
            else:
                record = {"error": f"exceeded the timeout of {self.timeout:g} s"}
        except (EOFError, ConnectionError):
            self.process.join()
            record = {"error": f"the process exited with {self.process.exitcode}"}
        return self.identity | record

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
