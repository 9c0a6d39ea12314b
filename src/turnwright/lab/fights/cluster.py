"""Workers on other machines, through a Dask scheduler."""

import time
from concurrent.futures import Executor

from turnwright.table.errors import Refused

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


class Cluster:
    """The scheduler itself gives a lost worker's fights to another."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            hint = 'pip install "turnwright[cluster]"'
            raise Refused("not-allowed", f"A cluster needs Dask: {hint}") from None
        try:
            self.client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError) as error:
            message = f"There is no Dask scheduler at {address}: {error}"
            raise Refused("not-allowed", message) from None
        try:
            self._check_workers(address)
        except BaseException:
            self.close()
            raise
        self.executor: Executor = self.client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        self.size, self.counted_at = 1, float("-inf")

    def _check_workers(self, address: str) -> None:
        from importlib.metadata import version

        try:
            self.client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise Refused("not-allowed", f"The scheduler at {address} has no workers.") from None
        ours = version("turnwright")
        for worker, theirs in self.client.run(version, "turnwright", on_error="return").items():
            # Another version may play the same seed differently. One that is lost is no matter.
            if theirs != ours and not isinstance(theirs, OSError):
                raise Refused("not-allowed", f"Install Turnwright {ours} on the worker {worker}.")

    def slots(self) -> int:
        """Workers come and go, so count them again now and then."""
        if time.monotonic() > self.counted_at + 2:
            self.size = max(1, len(self.client.nthreads()))  # type: ignore[no-untyped-call]
            self.counted_at = time.monotonic()
        return self.size

    def close(self) -> None:
        self.client.close()  # type: ignore[no-untyped-call]
