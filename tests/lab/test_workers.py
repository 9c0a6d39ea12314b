"""Real worker processes, and a real Dask scheduler on loopback."""

import multiprocessing
import socket
import subprocess
import sys
from functools import reduce

import pytest
from lab.fights import duel

import turnwright
from turnwright import lab
from turnwright.encounters import bundled_examples
from turnwright.lab.fights import cluster, workers
from turnwright.lab.fights.batches import Job, play_packed
from turnwright.lab.fights.counts import Totals
from turnwright.lab.runs import Run
from turnwright.lab.variants import load


def simulate(**keywords):
    return lab.simulate("gatehouse", **{"fights": 20, "seed": 3} | keywords).as_data()


@pytest.fixture(scope="module")
def alone():
    return simulate(workers=1)


@pytest.fixture
def all_sent(monkeypatch):
    """However quick the job, every fight goes to a worker, in small batches."""
    monkeypatch.setattr(workers, "LARGEST_BATCH", 2)
    monkeypatch.setattr(workers.Workers, "_worth_a_pool", lambda self, _: self.count > 1)
    monkeypatch.setattr(workers.Workers, "_still_starting", lambda self: False)


@pytest.mark.parametrize("name", sorted(bundled_examples()))
def test_a_fight_does_not_depend_on_those_played_before_it(name):
    """A worker has other things in its caches, and has its encounter from a snapshot."""
    job = Run({"seed": 5}).job([load(name, ())])
    together = job.play(0, 3).counts
    apart = [play_packed(job.package, job.manner, number, 1) for number in (2, 1, 0)]
    assert reduce(Totals.then, reversed(apart)).counts == together


@pytest.fixture
def own_children():
    """A server that other tests share may have a worker of its own."""
    others = multiprocessing.active_children()
    return lambda: [child for child in multiprocessing.active_children() if child not in others]


def test_a_small_job_starts_no_process(own_children):
    started = []
    lab.simulate(duel(), fights=5, workers=4, progress=lambda *_: started.extend(own_children()))
    assert not started


def test_workers_give_the_same_numbers_even_when_one_is_killed(
    alone, all_sent, own_children, monkeypatch
):
    monkeypatch.delattr(Job, "play")
    seen = []

    def kill_one(done, goal):
        children = own_children()
        if not seen:
            children[0].kill()
            children[0].join()
        seen.extend(child.pid for child in children if child.pid not in seen)

    assert simulate(workers=2, progress=kill_one) == alone
    assert len(seen) == 4
    assert not own_children()


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from turnwright import lab\n"
        "from turnwright.lab.fights.workers import Workers\n"
        "Workers._worth_a_pool, Workers._still_starting = (lambda *_: True), (lambda _: False)\n"
        "print('started')\n"
        "print(lab.simulate('ambush', fights=2, workers=2).fights)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout.split(), done.stderr) == (["started", "2"], "")


@pytest.fixture
def dask(tmp_path):
    """A scheduler's address, and its two worker processes."""
    distributed = pytest.importorskip("distributed")
    scheduler = distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", local_directory=tmp_path
    )
    address = scheduler.scheduler_address
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--nthreads=2"]
    command += ["--no-nanny", "--no-dashboard", "--host=127.0.0.1", f"--local-directory={tmp_path}"]
    workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        scheduler.wait_for_workers(2, timeout=120)
        yield address, workers
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()
        scheduler.close()


def test_a_cluster_gives_the_same_numbers_even_when_a_worker_is_killed(
    alone, all_sent, dask, monkeypatch
):
    def day(**keywords):
        steps = ["gatehouse", "short-rest", "gatehouse"]
        return lab.day(steps, fights=3, seed=3, placings=True, **keywords).as_data()

    day_alone = day(workers=1)
    monkeypatch.delattr(Job, "play")
    address, workers = dask
    assert simulate(cluster=address) == alone
    assert day(cluster=address) == day_alone
    assert simulate(cluster=address, progress=lambda *_: workers[0].kill()) == alone
    assert workers[0].wait() != 0


def test_a_scheduler_that_is_not_there_is_a_clear_error(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # Held, but not listening.
        with pytest.raises(turnwright.Refused, match="no Dask scheduler"):
            simulate(cluster=f"tcp://127.0.0.1:{ours.getsockname()[1]}")
