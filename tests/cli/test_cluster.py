import os
from itertools import islice

import pytest
from distributed import LocalCluster

from cgneg import CgnegError
from cgneg.batches import mapped
from cgneg.display.outputs import Job
from cgneg.formats import jsonl

LINES = [f"Op dag {i} ken ik de man die jij zag niet." for i in range(600)]


def test_a_cluster_gives_the_same_output_also_when_a_worker_is_killed(dutch, command, tmp_path):
    job = Job(dutch, jsonl.full)
    (path := tmp_path / "in.txt").write_text("\n".join(LINES))
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with LocalCluster(**options) as cluster:
        address = cluster.scheduler_address
        assert (
            command("hints", "-i", path, "--scheduler", address)[:2]
            == command("hints", "-i", path)[:2]
        )
        results = mapped(job, LINES, scheduler=address, size=20)
        first = list(islice(results, 30))
        os.kill(cluster.workers[0].pid, 9)
        assert [*first, *results] == job(LINES)


def die(batch):
    os._exit(1)


def test_a_dead_process_is_a_clear_error():
    with pytest.raises(CgnegError, match="worker process died"):
        list(mapped(die, LINES, jobs=2))


def test_input_is_not_read_far_ahead():
    source = iter(range(10**9))
    assert next(mapped(list, source, jobs=2)) == 0
    assert next(source) < 2000
