"""Teach a policy the two-player Rally with sb3-contrib's MaskablePPO, then use it as a bot.

pip install ".[rl]" sb3-contrib
python examples/train_rally.py        # writes rally-policy.zip
hexstead simulate rally --bots examples/train_rally.py:Trained,random
"""

import sys
import time
from functools import cache

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

from hexstead.envs import PolicyBot
from hexstead.lab import simulate

FILE = "rally-policy.zip"
torch.set_num_threads(1)


class Scaled(BaseFeaturesExtractor):
    """Observations are plain counts, and a network prefers small numbers."""

    def __init__(self, space):
        super().__init__(space, space.shape[0])
        self.scale = torch.tensor(space.high).float().sqrt()

    def forward(self, observations):
        return observations / self.scale


@cache
def saved():
    return MaskablePPO.load(FILE)


class Trained(PolicyBot):
    skip_forced = True

    def __init__(self, seed):
        super().__init__(seed)
        torch.manual_seed(seed)

    def act(self, observation, mask):
        return saved().predict(observation, action_masks=mask)[0].item()


def one_env():
    return gymnasium.make(
        "Hexstead-v0", rules="rally", bots=["random"], seat=None, skip_forced=True
    ).unwrapped


def report(model, label):
    model.save(FILE)
    bots = [f"{__file__}:Trained", "random"]
    rate = simulate("rally", bots, games=400, workers=2)["win_rates"][0]
    print(
        f"{label}: wins {rate['value']:.1%} ({rate['low']:.1%} to {rate['high']:.1%})", flush=True
    )


if __name__ == "__main__":
    minutes = float(sys.argv[1]) if len(sys.argv) > 1 else 2.5
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(one_env, 16, seed=1),
        n_steps=512,
        batch_size=512,
        n_epochs=3,
        gamma=0.998,
        learning_rate=1e-3,
        policy_kwargs={"features_extractor_class": Scaled},
        seed=1,
    )
    report(model, "Untrained")
    stop = time.monotonic() + 60 * minutes
    while time.monotonic() < stop:
        model.learn(16 * 512, reset_num_timesteps=False)
    report(model, f"After {model.num_timesteps:,} steps")
