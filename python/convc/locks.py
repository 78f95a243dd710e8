"""Locks that a forked process never inherits in the locked state."""

import os
import threading


def create_fork_safe_lock() -> "threading.RLock":
    """`os.fork` waits for the lock, so the child gets consistent state."""
    lock = threading.RLock()
    os.register_at_fork(
        before=lock.acquire,
        after_in_parent=lock.release,
        after_in_child=lock.release,
    )
    return lock
