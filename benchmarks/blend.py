"""Fits the matcher's blend in the practice worlds, and prints its constants: python benchmarks/blend.py"""

import random

import numpy as np
import torch

from foresay.agent.building import build
from foresay.models.encoder import Encoder
from foresay.models.matcher_fit import FITTED_SIZES
from foresay.sim.talk import NONE
from foresay.study import worlds

WORLDS = 16


def signals(world: worlds.World, encoder: Encoder) -> tuple[torch.Tensor, torch.Tensor]:
    """Lines by classes by weights to fit, in the order printed; and each line's class."""
    knowledge, rng = build(world.common, world.own, encoder), random.Random(0)
    names = [*knowledge.scenario.topics, NONE]
    count = {name: 8 if name in world.own.topics else 2 for name in names[:-1]}
    count[NONE] = sum(count.values()) // 5
    asked = [
        (line, at)
        for at, name in enumerate(names)
        for line in pick(world.wording.topics.get(name, []), count[name], rng)
    ]
    matches = [knowledge.read(line).matches for line, _ in asked]
    plain = np.stack(
        [
            np.column_stack([each.scores, each.nearest, each.centre, each.odds, np.ones(len(names))])
            for each in matches
        ]
    )
    sizes = np.array([len(each) for each in knowledge.matcher.examples])
    usual = np.median([sizes[names.index(name)] for name in world.own.topics])
    grown = np.concatenate([plain, plain * np.log(np.clip(usual, *FITTED_SIZES) / 10)], axis=2)
    is_topic = (np.arange(len(names)) < len(names) - 1)[:, None]
    larger = np.broadcast_to(np.log(sizes / usual)[:, None] * is_topic, (*plain.shape[:2], 1))
    stacked = np.concatenate([grown * is_topic, grown * ~is_topic, larger / 10], axis=2)
    return torch.tensor(stacked, dtype=torch.float32), torch.tensor([at for _, at in asked])


def pick(lines: list[str], count: int, rng: random.Random) -> list[str]:
    return rng.sample(lines, min(count, len(lines)))


def main(encoder: Encoder) -> None:
    data = [signals(worlds.make_world(number, random.Random(number)), encoder) for number in range(WORLDS)]
    weights = torch.zeros(data[0][0].shape[-1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        value = sum(torch.nn.functional.cross_entropy(rows @ weights * 10, labels) for rows, labels in data)
        value = value / len(data) + 0.005 * weights @ weights
        value.backward()
        return value

    optimiser.step(loss)
    *rows, larger = (round(10 * each, 1) for each in weights.tolist())
    print(
        f"TOPIC_BLEND = {tuple(rows[:5]), tuple(rows[5:10])}\nNONE_BLEND = {tuple(rows[10:15]), tuple(rows[15:])}"
    )
    print(f"LARGER_TOPIC = {larger / 10:.1f}\nloss: {loss().item():.3f}")


if __name__ == "__main__":
    main(Encoder(remember=None))
