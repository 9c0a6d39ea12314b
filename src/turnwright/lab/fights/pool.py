"""Worker processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any

MOST_ON_WINDOWS = 61  # ProcessPoolExecutor's own limit.


class Pool:
    """Spawned on every system, so that a program with threads can use it."""

    def __init__(self, workers: int) -> None:
        self.size = min(workers, MOST_ON_WINDOWS) if sys.platform == "win32" else workers
        self.context = _Context()
        self.executor: Executor = ProcessPoolExecutor(self.size, self.context, _settle_in)

    def slots(self) -> int:
        return self.size

    def close(self) -> None:
        """Stop at once: what the workers still have in hand is not wanted."""
        for process in self.context.made:
            if process.pid is not None:
                process.terminate()
        self.executor.shutdown(cancel_futures=True)


class _Worker(SpawnProcess):
    def start(self) -> None:
        # A spawned process runs its parent's script again, unless it sees none. A worker needs
        # nothing from it, and a script with no `__main__` guard would simulate for ever.
        script = sys.modules["__main__"]
        with _interrupts_held():
            sys.modules["__main__"] = ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = script


class _Context(SpawnContext):
    def __init__(self) -> None:
        self.made: list[_Worker] = []

    def Process(self, *arguments: Any, **keywords: Any) -> _Worker:  # type: ignore[override]
        self.made.append(_Worker(*arguments, **keywords))
        return self.made[-1]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot make it print a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
