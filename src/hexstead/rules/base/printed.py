"""The base game at a real table: what its box holds and lacks, and its part of the aid."""

from collections import Counter
from collections.abc import Iterator

from hexstead.board.tiles import Tiles
from hexstead.engine.ruleset.display import Look
from hexstead.engine.ruleset.printed_parts import (
    Card,
    Cards,
    Chips,
    Counters,
    FoldUps,
    Hexes,
    Kit,
    Part,
    Reminder,
)
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.turns.wording import counted, spoken
from hexstead.language.text import capitalised, t, tc, tn
from hexstead.rules.base.components import COMPONENTS, TILES
from hexstead.rules.base.sentences import sentences
from hexstead.rules.house.paired import seats_on


def kit(rules: Rules) -> Kit:
    box = _Box(rules)
    return Kit(
        from_box=box.taken(),
        parts=[*box.lacking()],
        set_up=[*_set_up(rules, box)],
        turn=[*_turn(rules)],
        aid=[*_aid(rules)],
    )


class _Box:
    """What the rules need, beside what the box has. Five or six players have the extension too."""

    def __init__(self, rules: Rules) -> None:
        self._rules, tiles = rules, rules.tiles
        self._box = _usual_tiles(rules)
        self.hexes = Counter(tiles.terrains) + Counter(tiles.fixed.values())
        self._chips, self._harbours = Counter(tiles.chips), Counter(tiles.harbours)
        if tiles.map is not None:
            self._chips.update(tiles.numbers.values())
            self._harbours.update(h.trades for h in tiles.map.harbours.values() if h.trades)
        for pool in tiles.pools.values():
            self.hexes.update(pool.terrains)
            self._chips.update(pool.numbers)
            self._harbours.update(pool.harbours)
        in_box = Counter(self._box.terrains)
        self._hexes_taken = self.hexes & in_box
        # Spare tiles, face down, make deserts.
        self.turned = min((self.hexes - in_box)["desert"], (in_box - self.hexes).total())
        self._cards = Counter({**rules.components.cards, **tiles.cards})
        self._cards_in_box = Counter({**COMPONENTS.cards, **self._box.cards})

    def taken(self) -> dict[str, int]:
        rules, box, tiles = self._rules, self._box, self._rules.tiles
        taken = {_hexes(name, count): count for name, count in self._hexes_taken.items()}
        taken[t("spare hexes, face down as deserts")] = self.turned
        taken[t("number chips")] = (self._chips & Counter(box.chips)).total()
        taken[t("harbours")] = (self._harbours & Counter(box.harbours)).total()
        taken[t("cards of each resource")] = min(tiles.resources, box.resources)
        taken[t("development cards")] = (self._cards & self._cards_in_box).total()
        pieces = (item for item in COMPONENTS.items if item.supply)
        taken |= {t("{pieces} for each player", pieces=spoken(i.plural)): i.supply for i in pieces}
        taken[t("spare colours, for neutral pieces")] = rules.components.neutral_seats
        taken |= {t("Longest Road card"): 1, t("Largest Army card"): 1}
        roll = rules.verbs.get("roll")
        has_dice = roll is not None and roll.module == "base" and rules.options["dice"] == "dice"
        return taken | {
            tc("part", "dice"): 2 * has_dice,
            spoken("robber"): int("robber" in rules.steps),
        }

    def lacking(self) -> Iterator[Part]:
        rules, box, tiles = self._rules, self._box, self._rules.tiles
        hexes = self.hexes - self._hexes_taken - Counter(desert=self.turned)
        for terrain in rules.components.terrains:
            name, count = terrain.name, hexes[terrain.name]
            look = rules.looks.get(terrain.name, Look())
            yield Hexes(
                _hexes(name, count),
                look.label or capitalised(spoken(name)),
                count=count,
                symbol=look.symbol,
                colour=look.colour or terrain.colour,
            )
        yield Chips(t("number chips"), self._chips - Counter(box.chips))
        harbours = self._harbours - Counter(box.harbours)
        yield Counters(t("3:1 harbours"), {"any": harbours.pop("any", 0)}, label="3:1", mm=25)
        yield Counters(t("2:1 harbours"), harbours, label="2:1", mm=25)
        for resource in rules.resources:
            count = max(
                tiles.cards_of(resource) - box.resources * (resource in COMPONENTS.resources), 0
            )
            card = Card(capitalised(spoken(resource)), count=count, symbol=resource)
            yield Cards(t("{resource} cards", resource=spoken(resource)), [card], note=_SLEEVES)
        cards = (self._cards - self._cards_in_box).items()
        faces = [Card(*rules.card_faces[kind], count=n, symbol=kind) for kind, n in cards]
        yield Cards(t("new development cards"), faces, note=_SLEEVES)
        for item in rules.components.items[len(COMPONENTS.items) :]:
            yield FoldUps(spoken(item.plural), item.name, count=item.supply, each_player=True)


_SLEEVES = t("Put all such cards in sleeves, so that their backs look alike.")


def _hexes(terrain: str, count: int) -> str:
    """The usual terrains have names of their own, for languages that make one word of them."""
    usual = {
        "wood": tn("wood hex", "wood hexes", count),
        "brick": tn("brick hex", "brick hexes", count),
        "sheep": tn("sheep hex", "sheep hexes", count),
        "wheat": tn("wheat hex", "wheat hexes", count),
        "ore": tn("ore hex", "ore hexes", count),
        "desert": tn("desert hex", "desert hexes", count),
    }
    other = tn("{terrain} hex", "{terrain} hexes", count, terrain=spoken(terrain))
    return usual.get(terrain, other)


def _usual_tiles(rules: Rules) -> Tiles:
    boxes = (module.tiles(rules.options) for module in rules.modules if module.usual_tiles)
    return [TILES, *filter(None, boxes)][-1]


def _set_up(rules: Rules, box: _Box) -> Iterator[Reminder]:
    yield Reminder(
        t("Bank"), t("Sort the resource cards into piles, and shuffle the development cards.")
    )
    hexes, neutrals = counted(box.hexes), rules.components.neutral_seats
    island = t("Shuffle and lay out the hexes: {hexes}. Deal the harbours round it.", hexes=hexes)
    numbers = t("Deal a chip to each resource hex, so that no 6 or 8 lies beside a 6 or an 8.")
    robber = t("Put him on the desert.")
    if rules.tiles.map is not None:
        island = t("Lay out the hexes and harbours as the picture shows.")
        numbers, robber = (
            t("Lay the chips as the picture shows."),
            t("Put him where the picture has him."),
        )
    yield Reminder(t("Island"), island)
    yield Reminder(t("Numbers"), numbers)
    yield Reminder(t("Robber"), robber if "robber" in rules.steps else "")
    yield Reminder(
        tc("set-up", "Opening"),
        t(
            "In turn, place a settlement and a road that touches it. Do so again in reverse order, "
            "and take a card for each resource hex beside your second settlement."
        ),
        ruling=t("Two players follow the same rules.") if rules.players + neutrals == 2 else "",
    )


def _turn(rules: Rules) -> Iterator[Reminder]:
    yield Reminder(
        t("Produce"),
        t(
            "Roll two dice. Each hex with that number pays 1 card for a settlement and 2 for a "
            "city."
        ),
    )
    yield Reminder(t("Trade and build"), t("As often as you like, and in any order."))
    if "special_build" in rules.steps:
        yield Reminder(
            t("Special building"),
            t("Then the others, in order, may build and buy, but not trade or play a card."),
        )
    if "paired_turn" in rules.steps:
        yield Reminder(
            t("Paired turn"),
            t(
                "Then the player {seats} seats on takes a turn, with no roll and no trades with "
                "players.",
                seats=seats_on(rules.players),
            ),
        )


def round_limit(rules: Rules) -> str:
    return tn(
        "After {count} round the most points win.",
        "After {count} rounds the most points win.",
        int(rules.options["max_rounds"]),
    )


def _aid(rules: Rules) -> Iterator[Reminder]:
    options = rules.options
    yield Reminder(
        t("Winning"),
        t("Have {points} points on your own turn.", points=options["points_to_win"]),
        ruling=round_limit(rules),
    )
    yield Reminder(
        t("Awards"),
        t(
            "Longest Road (5 roads or more) and Largest Army (3 soldiers or more) are worth 2 "
            "points each. To take one, you must beat its holder."
        ),
    )
    if "robber" in rules.steps:
        yield Reminder(
            t("A seven"),
            sentences(
                tn(
                    "Whoever holds more than {count} card discards half, rounded down.",
                    "Whoever holds more than {count} cards discards half, rounded down.",
                    int(options["discard_limit"]),
                ),
                t(
                    "Move the robber to another hex, which then pays nothing, and take a random "
                    "card from an opponent who has built there."
                ),
            ),
        )
    yield Reminder(
        t("Placing"),
        t(
            "A road joins your road or building, and never passes an opponent's building. "
            "A settlement needs your road, and no building on the next corners."
        ),
    )
    yield Reminder(
        t("Bank trades"),
        t("4 of a kind for any card. At your harbour, 3 of a kind, or 2 of its resource."),
        ruling=t("Always at your best rate, and never for the same resource."),
    )
    yield Reminder(t("Player trades"), t("Only with the player whose turn it is, and no gifts."))
    yield Reminder(
        t("Shortage"),
        t(
            "If the bank cannot pay everyone a resource, nobody gets it. A sole claimant takes "
            "what is left."
        ),
    )
    yield Reminder(
        t("Playing a card"),
        t("One development card a turn, before or after the roll, and not one bought this turn."),
        ruling=t("Road Building and Year of Plenty cannot be played if they would do nothing."),
    )
