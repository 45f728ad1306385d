"""Rebuilds `crates/photo/weights.bin`."""

import argparse
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
import torch

from .common import ROOT
from .network import learn, weights
from .tiles import Batch, Cutter, photographed, rendered

# How often each cell of a real photo is cut, each time a little differently.
ROUNDS = 4


def joined(batches: Iterable[Batch]) -> Batch:
    tiles, labels = zip(*batches, strict=True)
    return np.concatenate(tiles), np.concatenate(labels)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with `printed`, `worked` and `digits`")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--boards", type=int, default=6000, help="how many pictures to render")
    parser.add_argument("--steps", type=int, default=42000)
    options = parser.parse_args()
    # Threads would add their sums in another order.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)

    cutter = Cutter()
    real = joined(photographed(cutter, options.seed, options.photos, ROUNDS))
    made = joined(rendered(cutter, options.seed, options.boards))
    print(f"{len(real[0])} tiles from photos, and {len(made[0])} from rendered pictures", flush=True)
    model = learn(made, real, options.steps, options.seed)
    (ROOT / "crates" / "photo" / "weights.bin").write_bytes(weights(model))


if __name__ == "__main__":
    main()
