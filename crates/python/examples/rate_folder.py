"""Rate a folder of CSV and Parquet files on Dask, into one Parquet file for each partition.

After an interruption, run it again: the partitions that are written are skipped.
Every worker must see both folders under the same paths.
"""

import argparse
import csv
import io
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.dataset as ds
import pyarrow.parquet as pq
from dask.bytes.core import read_bytes
from dask.delayed import delayed
from distributed import Client

import ninefold

OURS = set(ninefold.rate_many([]).to_dict())


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """A draft that becomes `target` once it is written. Parquet readers skip names that start with a dot."""
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    yield draft
    draft.replace(target)


def parse(block: bytes, schema: pa.Schema, file: Path, has_header: bool) -> pa.Table:
    """pandas would shift the columns of rows that are longer than the header, or else cut them unseen."""
    rows = [row for row in csv.reader(io.StringIO(block.decode("utf-8-sig"), newline="")) if row][has_header:]
    for row in rows:
        if any(field.strip() for field in row[len(schema) :]):
            raise ValueError(f"{file} has a row with more fields than its header: {','.join(row)}")
    return pa.Table.from_pylist([dict(zip(schema.names, row, strict=False)) for row in rows], schema)


def read(file: Path, blocksize: str) -> tuple[pa.Schema, list[Any]]:
    """The file's columns, and a task that reads each of its partitions."""
    if file.suffix.lower() == ".csv":
        # As text, or a puzzle of digits alone would lose its leading zeros.
        schema = pa.schema((name, pa.string()) for name in pd.read_csv(file, nrows=0, index_col=False))
        _, [blocks] = read_bytes(file, delimiter=b"\n", blocksize=blocksize, sample=False)
        return schema, [delayed(parse)(block, schema, file, not at) for at, block in enumerate(blocks)]
    data = ds.dataset(file, partitioning="hive")
    groups = [group for piece in data.get_fragments() for group in piece.split_by_row_group()]
    return data.schema, [delayed(ds.Fragment.to_table)(group, data.schema) for group in groups]


def kept_names(names: list[str]) -> dict[str, str]:
    """What each input column is called in the output. Our own earlier columns are left out."""
    if OURS.issubset(names):
        return {name: name for name in names if name not in OURS}

    def aside(name: str) -> str:
        return aside(f"input_{name}") if name in names else name

    return {name: aside(name) if name in OURS else name for name in names}


def shared_schema(schemas: list[pa.Schema]) -> pa.Schema:
    """A folder is read by one schema. So it has every file's columns, as text where their types differ."""
    types: dict[str, pa.DataType] = {}
    for schema in schemas:
        for name, kept in kept_names(schema.names).items():
            if types.setdefault(kept, schema.field(name).type) != schema.field(name).type:
                types[kept] = pa.string()
    return pa.schema(types)


def rate_partition(table: pa.Table, column: str, schema: pa.Schema, target: Path) -> None:
    # Dask owns the cores, and one bad puzzle must not fail a run of days.
    ratings = ninefold.rate_many(table[column].to_pylist(), threads=1, errors="coerce")
    columns = {field.name: pa.nulls(len(table), field.type) for field in schema}
    for name, kept in kept_names(table.column_names).items():
        if table[name].type == columns[kept].type:
            columns[kept] = table[name]
        else:
            texts = [None if value is None else str(value) for value in table[name].to_pylist()]
            columns[kept] = pa.array(texts, pa.string())
    with whole_or_absent(target) as draft:
        pq.write_table(pa.table(columns | ratings.to_dict()), draft)


def pin(note: Path, facts: str) -> None:
    """Refuse to resume on other partitions or columns than the first run had: that would spoil the folder."""
    if not note.exists():
        with whole_or_absent(note) as draft:
            draft.write_text(facts)
    elif note.read_text() != facts:
        raise ValueError(f"the files or options have changed since {note} was written; use a new folder")


def rate_folder(client: Client, source: Path, output: Path, column: str, blocksize: str) -> int:
    """Write the partitions that `output` lacks, and return how many they were."""
    source, output = source.resolve(), output.resolve()
    files = sorted(file for file in source.iterdir() if file.suffix.lower() in (".csv", ".parquet"))
    if not files or source == output:
        raise ValueError(f"{source} must hold .csv or .parquet files, and not be the output folder")
    inputs = {file: read(file, blocksize) for file in files}
    for file, (columns, _) in inputs.items():
        if column not in columns.names:
            raise ValueError(f"{file} has no column {column!r}; name the puzzles' column with --column")
    schema = shared_schema([columns for columns, _ in inputs.values()])
    output.mkdir(parents=True, exist_ok=True)
    tasks = []
    for file, (_, parts) in inputs.items():
        status = file.stat()
        facts = [status.st_size, status.st_mtime_ns, blocksize, column, *sorted(map(str, schema))]
        pin(output / f"_{file.name}.txt", str(facts))
        for number, part in enumerate(parts):
            # Parquet readers would skip a name that starts with `_` or a dot.
            target = output / f"part-{file.name}.{number:06}.parquet"
            if not target.exists():
                tasks.append(delayed(rate_partition)(part, column, schema, target))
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
