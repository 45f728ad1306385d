"""The Dask example, on two worker processes on loopback."""

import os
import signal
import sys
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor

import pandas as pd
import pytest
from distributed import Client, KilledWorker, LocalCluster

import ninefold
from rate_folder import main, rate_folder
from samples import EASY, SEVERAL, VARIED

ROWS = 600
BLOCKSIZE = "2kB"


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        yield client


@pytest.fixture
def table():
    puzzles = [*VARIED[:4], EASY.replace(".", "0"), SEVERAL, "", "no puzzle"]
    return pd.DataFrame(
        {
            "id": [f"{row:04}" for row in range(ROWS)],
            "puzzle": [puzzles[row % len(puzzles)] for row in range(ROWS)],
            "difficulty": "as published",
        }
    )


@pytest.fixture
def source(tmp_path, table):
    folder = tmp_path / "source"
    folder.mkdir()
    table[: ROWS // 2].to_csv(folder / "a.csv", index=False)
    table[ROWS // 2 :].to_parquet(folder / "a.parquet", index=False, row_group_size=20)
    return folder


def parts(output):
    return {file.name: file.stat().st_mtime_ns for file in output.glob("*.parquet")}


def start_and_reach_half_way(pool, client, source, output):
    run = pool.submit(rate_folder, client, source, output, "puzzle", BLOCKSIZE)
    while len(parts(output)) < 12:
        assert not run.done(), run.result()
        time.sleep(0.002)
    return run


def assert_every_row_once(output, table):
    rated = pd.read_parquet(output).sort_values("id")
    expected = ninefold.rate_many(table.puzzle[:8], errors="coerce")
    assert rated.id.tolist() == table.id.tolist()
    assert rated.puzzle.tolist() == table.puzzle.tolist()
    assert set(rated.difficulty_input) == {"as published"}
    assert rated.verdict.tolist() == expected.verdict.tolist() * (ROWS // 8)
    assert rated.er.tolist() == pytest.approx(expected.er.tolist() * (ROWS // 8), nan_ok=True)


def test_no_row_is_lost_or_doubled_when_a_worker_is_killed(client, source, table, tmp_path):
    output, workers = tmp_path / "output", client.run(os.getpid)
    assert len(set(workers.values()) - {os.getpid()}) == 2
    with ThreadPoolExecutor() as pool:
        run = start_and_reach_half_way(pool, client, source, output)
        os.kill(min(workers.values()), signal.SIGKILL)
        at_the_kill = len(parts(output))
        assert at_the_kill < run.result(120) == len(parts(output))
    assert_every_row_once(output, table)


def test_a_second_run_writes_only_what_an_interrupted_one_left(client, source, table, tmp_path):
    output = tmp_path / "output"
    client.wait_for_workers(2, 120)
    with ThreadPoolExecutor() as pool:
        run = start_and_reach_half_way(pool, client, source, output)
        client.restart(timeout=120)
        with pytest.raises((CancelledError, KilledWorker)):
            run.result(120)
    (output / ".left-by-a-killed-worker.draft").write_bytes(b"PAR1")
    before = parts(output)
    written = rate_folder(client, source, output, "puzzle", BLOCKSIZE)
    assert 0 < written == len(parts(output)) - len(before)
    assert before.items() < parts(output).items()
    assert_every_row_once(output, table)
    assert rate_folder(client, source, output, "puzzle", BLOCKSIZE) == 0


def test_the_command_refuses_to_resume_on_other_partitions(client, source, tmp_path, monkeypatch, capsys):
    def run(*options):
        address = client.scheduler.address
        monkeypatch.setattr(
            sys, "argv", ["", str(source), str(tmp_path / "out"), "--scheduler", address, *options]
        )
        main()

    (source / "a.parquet").unlink()
    run()
    assert capsys.readouterr().out.startswith("Wrote 1 partitions")
    for options, message in (
        (["--blocksize", "1kB"], "have changed"),
        (["--column", "quiz"], "no column 'quiz'"),
    ):
        with pytest.raises(SystemExit):
            run(*options)
        assert message in capsys.readouterr().err
    with (source / "a.csv").open("a") as file:
        file.write(f"9999,{EASY},new\n")
    with pytest.raises(SystemExit):
        run()
    assert "have changed" in capsys.readouterr().err
