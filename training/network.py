"""The network of `crates/photo/src/network.rs`, how it learns, and its file."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .tiles import SIDE, UNIT, Batch

# The side of each layer's window, its outputs, and whether it pools.
LAYERS = [(3, 16, True), (3, 32, True), (3, 48, False), (3, 48, True), (3, 64, True), (2, 96, False)]
OUTPUTS = 16
DIGITS, PEN, UPRIGHT, CAGE, HEIGHT = slice(10), 10, 11, 12, 13
BATCH = 128
# Of each batch, these come from real photos, and the last few are turned or mirrored.
REAL, TURNED = 22, 10


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for window, outputs, pools in LAYERS:
        layers.append(nn.Conv2d(inputs, outputs, window, padding=int(window == 3), bias=False))
        # Pooling first leaves a quarter of the work for the rest.
        layers += [nn.MaxPool2d(2)] * pools + [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 1), nn.Flatten())


def learn(rendered: Batch, real: Batch, steps: int, seed: int) -> nn.Sequential:
    torch.manual_seed(seed)
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.1)
    sources = [(Source(real), REAL), (Source(rendered), BATCH - REAL)]
    recent = 0.0
    for step in range(1, steps + 1):
        tiles, labels = map(torch.cat, zip(*(source.draw(count) for source, count in sources), strict=True))
        order = torch.randperm(BATCH)
        losses = loss(model(varied(tiles[order])), labels[order])
        optimiser.zero_grad()
        losses.mean().backward()
        optimiser.step()
        schedule.step()
        recent += losses.mean().item() / 500
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent:.4f}", flush=True)
            recent = 0.0
    return model.eval()


class Source:
    def __init__(self, batch: Batch) -> None:
        self.tiles, self.labels = (torch.from_numpy(part) for part in batch)
        # An empty cell teaches little, and handwriting the most.
        marked = self.tiles[:, 5:-5, 5:-5].flatten(1).amax(1) > 0.4 * UNIT
        copies = 1 + 3 * marked.long() + 2 * (self.labels[:, 1] != 0) * (self.labels[:, 0] > 0)
        self.pool = torch.repeat_interleave(copies)

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        places = self.pool[torch.randint(len(self.pool), (count,))]
        return self.tiles[places, None].float() / UNIT, self.labels[places]


def varied(tiles: Tensor) -> Tensor:
    """Bent, blurred or sharpened, and noisy, each in its own measure."""

    def each(spread: float, share: float = 1) -> Tensor:
        return spread * torch.randn(BATCH, 1, 1, 1) * (torch.rand(BATCH, 1, 1, 1) < share)

    part = BATCH // 3
    places = functional.affine_grid(torch.eye(2, 3).expand(part, 2, 3), [part, 1, SIDE, SIDE], False)
    bend = functional.interpolate(
        0.035 * torch.randn(part, 2, 3, 3), SIDE, mode="bilinear", align_corners=True
    )
    tiles[:part] = functional.grid_sample(
        tiles[:part], places + bend.permute(0, 2, 3, 1), "bilinear", "border", False
    )
    padded = functional.pad(tiles, [1] * 4, "replicate")
    blurred = (
        padded[..., :-2, 1:-1] + padded[..., 2:, 1:-1] + padded[..., 1:-1, :-2] + padded[..., 1:-1, 2:]
    ) / 4
    tiles = torch.lerp(tiles, blurred, each(0.6, 0.4).clamp(-0.8, 1))
    tiles = tiles * (1 + each(0.08)) + each(0.03) + each(0.05, 0.3) * torch.randn(1, 1, SIDE, SIDE)
    for place in range(BATCH - TURNED, BATCH):
        turn = int(torch.randint(1, 8, ()))
        tiles[place] = torch.rot90(tiles[place].flip(2) if turn >= 4 else tiles[place], turn, (1, 2))
    return tiles.contiguous(memory_format=torch.channels_last)


def loss(outputs: Tensor, labels: Tensor) -> Tensor:
    digit, pen, cage, height = labels.T
    is_upright = torch.arange(BATCH) < BATCH - TURNED

    def yes_or_no(output: int, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(outputs[:, output], truth, reduction="none")

    # A little doubt is kept for every label: some are wrong, and nothing is ever certain.
    read = functional.cross_entropy(outputs[:, DIGITS], digit.long(), reduction="none", label_smoothing=2e-4)
    rest = (
        0.4 * yes_or_no(PEN, pen.clamp(0)) * (pen >= 0)
        + 0.3 * yes_or_no(CAGE, cage)
        + functional.smooth_l1_loss(outputs[:, HEIGHT], height, reduction="none", beta=0.05) * (height >= 0)
    )
    return (read + rest) * is_upright + 0.25 * yes_or_no(UPRIGHT, (is_upright & (digit > 0)).float())


def weights(model: nn.Sequential) -> bytes:
    """Each norm is folded into the layer before it, and each weight becomes a byte."""
    windows = [layer for layer in model if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in model if isinstance(layer, nn.BatchNorm2d)]
    # The fold moves a norm before its pooling, which is right only while it keeps the order of values.
    assert all(norm.weight.min() > 0 for norm, layer in zip(norms, LAYERS, strict=True) if layer[2])
    file = b""
    for layer in [*map(nn.utils.fuse_conv_bn_eval, windows, norms), windows[-1]]:
        assert layer.bias is not None
        values = layer.weight.detach().numpy().transpose(2, 3, 1, 0).reshape(-1, layer.out_channels)
        scales = np.abs(values).max(0) / 127
        file += np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4").tobytes()
        file += np.rint(values / scales).astype(np.int8).tobytes()
    return file
