"""Sharing fights out in batches: to this process, to a pool, or to a cluster."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from dataclasses import dataclass

from turnwright.lab.fights.batches import Job, play_packed, warm_up
from turnwright.lab.fights.cluster import Cluster
from turnwright.lab.fights.counts import Totals
from turnwright.lab.fights.pool import Pool
from turnwright.table.errors import Refused

# Compiled code cannot be interrupted, so a batch's length is also the wait after Ctrl-C.
OWN_BATCH_SECONDS = 0.05
SENT_BATCH_SECONDS = 0.25
LARGEST_BATCH = 20_000  # Each fight of a batch leaves two numbers in memory.
WORTH_A_POOL_SECONDS = 1.0  # A worker takes about half of this to start.
BATCHES_IN_HAND = 4  # For each worker, so that none waits for a slower one.
MOST_RESTARTS = 3  # In a row, with no fight finished between them.


@dataclass(frozen=True)
class Order:
    job: Job
    first: int
    count: int


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Plays here until a job proves long enough for workers, and they have started."""

    def __init__(self, count: int, cluster: str | None) -> None:
        self.count = count
        self.clustered = cluster is not None
        self.helpers: Pool | Cluster | None = None if cluster is None else Cluster(cluster)
        self.starting: list[Future[None]] = []
        self.restarts = 0
        self.pace = 0.0  # Seconds a fight, lately.
        self.most = 1  # Batches grow by steps, as a few fights say little about the rest.
        self.warm_seconds = 0.0  # Of play, but for the first fight, which also fills caches.

    def close(self) -> None:
        if self.helpers is not None:
            self.helpers.close()
        self.helpers = None

    def play(self, orders: list[Order]) -> Iterator[tuple[Job, Totals]]:
        """Each batch's totals, in order, so that a run that is cut short has no gaps."""
        waiting = deque(orders)
        while waiting:
            if self._helpers_ready(waiting):
                yield from self._send(waiting)
            else:
                batch = self._cut(waiting, OWN_BATCH_SECONDS, 1)
                yield batch.job, self._timed(batch.job.play(batch.first, batch.count))

    def _helpers_ready(self, waiting: deque[Order]) -> bool:
        if self.helpers is None and self._worth_a_pool(waiting):
            self.helpers = pool = Pool(self.count)
            package = waiting[0].job.package
            try:
                self.starting = [pool.executor.submit(warm_up, package) for _ in range(pool.size)]
            except BrokenExecutor:
                self._lose_pool()
        return self.helpers is not None and not self._still_starting()

    def _still_starting(self) -> bool:
        # The short wait also lets the pool's own threads run.
        if self.starting and wait(self.starting, 0.002, "FIRST_COMPLETED").done:
            self.starting = []
        return bool(self.starting)

    def _worth_a_pool(self, waiting: deque[Order]) -> bool:
        if self.count == 1 or self.warm_seconds < OWN_BATCH_SECONDS:
            return False
        return self.pace * sum(order.count for order in waiting) > WORTH_A_POOL_SECONDS

    def _send(self, waiting: deque[Order]) -> Iterator[tuple[Job, Totals]]:
        assert self.helpers is not None
        batches, futures = deque[Order](), deque[Future[Totals]]()
        try:
            while waiting or batches:
                slots = self.helpers.slots()
                while waiting and len(batches) < slots * BATCHES_IN_HAND:
                    batches.append(self._cut(waiting, SENT_BATCH_SECONDS, slots * 2))
                    job, first, count = batches[-1].job, batches[-1].first, batches[-1].count
                    arguments = job.package, job.manner, first, count
                    futures.append(self.helpers.executor.submit(play_packed, *arguments))
                while not wait([futures[0]], 0.2).done and not futures[0].cancelled():
                    pass  # On Windows, Ctrl-C cannot break an endless wait.
                totals = self._timed(futures.popleft().result())
                self.restarts = 0
                yield batches.popleft().job, totals
        except Refused:
            raise
        except (BrokenExecutor, CancelledError) as error:
            if self.clustered:
                raise _cluster_failed(error) from None
            waiting.extendleft(reversed(batches))
            self._lose_pool()
        except Exception as error:
            if not self.clustered:
                raise
            raise _cluster_failed(error) from error

    def _lose_pool(self) -> None:
        """One dead worker breaks a whole pool. Start another, or in the end do without."""
        self.close()
        self.restarts += 1
        if self.restarts >= MOST_RESTARTS:
            self.count = 1

    def _cut(self, waiting: deque[Order], seconds: float, shares: int) -> Order:
        """Take the next batch. The last ones are smaller, so that all workers finish together."""
        size = min(self.most, LARGEST_BATCH)
        if self.pace:
            share = sum(order.count for order in waiting) / shares * self.pace
            size = min(size, int(max(min(seconds, share), OWN_BATCH_SECONDS / 2) / self.pace) + 1)
        order = waiting.popleft()
        if size >= order.count:
            return order
        waiting.appendleft(Order(order.job, order.first + size, order.count - size))
        return Order(order.job, order.first, size)

    def _timed(self, totals: Totals) -> Totals:
        self.warm_seconds += totals.seconds if self.pace else 0
        self.pace = totals.seconds / totals.fights
        self.most = max(self.most, totals.fights * 8)
        return totals


def _cluster_failed(error: BaseException) -> Refused:
    return Refused("not-allowed", f"The cluster failed: {type(error).__name__}: {error}")
