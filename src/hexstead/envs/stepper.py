"""The compiled loop of the batched environment."""

from collections.abc import Callable

from hexstead.envs import buffers
from hexstead.envs.episode import Episode
from hexstead.envs.observer import Observer


class Stepper:
    """`renew(n)` is called when game n is over, and returns the episode that follows it."""

    def __init__(
        self, observer: Observer, games: int, size: int, width: int, renew: Callable[[int], Episode]
    ) -> None:
        self.observer = observer
        self.games = games
        self.size = size  # of an observation
        self.width = width  # of a mask
        self.renew = renew
        self.episodes: list[Episode] = []
        self.observations = bytearray(2 * games * size)
        self.masks = bytearray(games * width)
        self.actors = bytearray(8 * games)
        self.actions = bytearray(8 * games)

    def begin(self, episodes: list[Episode]) -> None:
        self.episodes = episodes
        for n in range(self.games):
            episode: Episode = episodes[n]
            self.observer.write_island(episode.state, self.observations, n * self.size)
            self._show(n, episode)

    def first_masked(self) -> int:
        """The first game whose action its mask forbids, or -1."""
        actions = buffers.longs(self.actions)
        masks = buffers.flags(self.masks, 0)
        for n in range(self.games):
            if not 0 <= actions[n] < self.width or not masks[n * self.width + actions[n]]:
                return n
        return -1

    def step(self) -> None:
        actions = buffers.longs(self.actions)
        for n in range(self.games):
            episode: Episode = self.episodes[n]
            episode.play(actions[n])
            if episode.terminated() or episode.truncated():
                episode = self.renew(n)
                self.episodes[n] = episode
                self.observer.write_island(episode.state, self.observations, n * self.size)
            self._show(n, episode)

    def _show(self, n: int, episode: Episode) -> None:
        seat = episode.actor()
        buffers.longs(self.actors)[n] = seat
        self.observer.write(episode.state, seat, episode.haggle, self.observations, n * self.size)
        self.observer.write_mask(episode.state, episode.haggle, self.masks, n * self.width)
