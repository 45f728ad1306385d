"""Rate a folder of CSV and Parquet files on Dask, into one Parquet file for each partition.

After an interruption, run it again: the partitions that are written are skipped.
Every worker must see both folders under the same paths.
"""

import argparse
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import dask.dataframe as dd
import pandas as pd
from dask.delayed import delayed
from distributed import Client

import ninefold


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """A draft that becomes `target` once it is written. Parquet readers skip names that start with a dot."""
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    yield draft
    draft.replace(target)


def rate_partition(frame: pd.DataFrame, column: str, target: Path) -> None:
    # Dask owns the cores, and one bad row must not fail a run of days.
    ratings = ninefold.rate_many(frame[column], threads=1, errors="coerce")
    rated = frame.reset_index(drop=True).join(pd.DataFrame(ratings.to_dict()), lsuffix="_input")
    with whole_or_absent(target) as draft:
        rated.to_parquet(draft, index=False)


def read(file: Path, blocksize: str) -> Any:
    if file.suffix.lower() == ".csv":
        # As text, or a puzzle of digits alone would lose its leading zeros.
        return dd.read_csv(file, blocksize=blocksize, dtype=str, keep_default_na=False)
    return dd.read_parquet(file, split_row_groups=True, index=False)


def pin(note: Path, facts: str) -> None:
    """Refuse to resume on other partitions than the first run had, which would lose or double rows."""
    if not note.exists():
        with whole_or_absent(note) as draft:
            draft.write_text(facts)
    elif note.read_text() != facts:
        raise ValueError(f"the file or the options have changed since {note} was written; use a new folder")


def rate_folder(client: Client, source: Path, output: Path, column: str, blocksize: str) -> int:
    """Write the partitions that `output` lacks, and return how many they were."""
    source, output = source.resolve(), output.resolve()
    files = sorted(file for file in source.iterdir() if file.suffix.lower() in (".csv", ".parquet"))
    if not files or source == output:
        raise ValueError(f"{source} must hold .csv or .parquet files, and not be the output folder")
    output.mkdir(parents=True, exist_ok=True)
    tasks = []
    for file in files:
        frame, status = read(file, blocksize), file.stat()
        if column not in frame.columns:
            raise ValueError(f"{file} has no column {column!r}; name the puzzles' column with --column")
        pin(output / f"_{file.name}.txt", f"{status.st_size} {status.st_mtime_ns} {blocksize} {column}")
        for number, part in enumerate(frame.to_delayed()):
            target = output / f"{file.name}.{number:06}.parquet"
            if not target.exists():
                tasks.append(delayed(rate_partition)(part, column, target))
    client.gather(client.compute(tasks))
    return len(tasks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder of .csv and .parquet files")
    parser.add_argument("output", type=Path, help="the folder for the results")
    parser.add_argument("--column", default="puzzle", help="the puzzles' column (default: %(default)s)")
    parser.add_argument("--blocksize", default="1MB", help="the CSV in a partition (default: %(default)s)")
    parser.add_argument("--scheduler", help="a Dask scheduler's address (default: this machine's cores)")
    options = parser.parse_args()
    with Client(options.scheduler) as client:
        try:
            written = rate_folder(client, options.source, options.output, options.column, options.blocksize)
        except (OSError, ValueError) as error:
            parser.error(str(error))
    print(f"Wrote {written} partitions to {options.output}")


if __name__ == "__main__":
    main()
