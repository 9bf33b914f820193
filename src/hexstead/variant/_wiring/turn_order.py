"""A plug-in's steps, and its changes to the turn and the opening."""

from typing import TYPE_CHECKING, Any

from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.state import core
from hexstead.engine.turns.steps import Fill, Step
from hexstead.language.text import t
from hexstead.variant import _checks, _class_mistakes, _declarations
from hexstead.variant._wiring.calls import Call, Hook, Task

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin

_RULES = ("distance_rule", "victory_point", "longest_road", "largest_army")
_LONGEST = 200  # steps in a turn or an opening


def declare_steps(plugin: "Plugin") -> None:
    builder = plugin.joint.builder
    with plugin.declaring("steps"):
        for own, given in _checks.mapping(plugin.variant.steps).items():
            with reading.within(quoted(own)):
                name = plugin.name_for("step", _checks.name(own), own in builder.steps)
                is_plain = not isinstance(given, _declarations.Step)
                plugin.joint.step(
                    Step(name, plugin.text(given)) if is_plain else _step(plugin, own, given)
                )
                plugin.own_steps[name] = own


def _step(plugin: "Plugin", own: str, given: _declarations.Step) -> Step:
    lookups, name = plugin.joint.lookups, plugin.names["step", own]
    kind, things = None, None
    if given.about is not None:
        axis = _checks.axis(lookups, given.about)
        kind = axis.kind if lookups.builder.places.get(axis.kind) == axis else f"step {name}"
        lookups.builder.places[kind], things = axis, lookups.index(axis).given
    if given.prompt:
        return Step(
            name,
            plugin.text(given.prompt),
            place=kind,
            skippable=bool(given.skippable),
            passable=bool(given.optional),
            simultaneous=bool(given.simultaneous),
            automatic=bool(given.automatic),
        )
    arguments = ["self", "state", "seat", *["place"] * bool(things)]
    if hasattr(_declarations.Variant, own):
        raise InvalidInput("a step without a prompt cannot have the name of a hook")
    if not callable(getattr(plugin.variant, own, None)):
        raise InvalidInput(f"give it a prompt, or write the method {own}({', '.join(arguments)})")
    with plugin.declaring(own):
        _class_mistakes.check_arguments(plugin.declared, own, arguments)
    method = getattr(plugin.variant, own)
    call = Call(plugin, method, lambda seat, place: (seat, things[place]) if things else (seat,))
    effect = Task(plugin.joint, Hook(call))
    return Step(name, effect=effect, place=kind)


def check_steps(plugin: "Plugin") -> None:
    """A released plug-in may have a step that it no longer uses, and must still load."""
    builder = plugin.joint.builder
    for name, own in plugin.own_steps.items() if plugin.usage.is_newer else ():
        is_answered = builder.offered_at(name) or name in plugin.joint.passes
        if builder.steps[name].effect is None and not is_answered:
            with plugin.declaring("steps"):
                raise InvalidInput(f"no action answers {own!r}; give one `steps = [{own!r}]`")


def withdraw(plugin: "Plugin") -> None:
    builder = plugin.joint.builder
    with plugin.declaring("withdraws"):
        for name in _checks.listed(plugin.declared_as("withdraws")):
            if name == "distance_rule":
                if not builder.claimant("where settlements may stand"):
                    builder.claim(t("where settlements may stand"))
            elif name == "victory_point":
                builder.card_points = 0
            elif name == "longest_road":
                builder.kit.awards_road = False
            elif name == "largest_army":
                builder.kit.awards_army = False
            elif name == "pass" or not builder.ever_had(name):
                known = dict.fromkeys([*builder.steps, *builder.verbs])
                choices = [*_RULES, *(n for n in known if n != "pass")]
                raise InvalidInput(f"{quoted(name)} cannot be withdrawn; {nearest(name, choices)}")
            elif builder.has(name):
                _take_out(plugin, name)


def _take_out(plugin: "Plugin", name: str) -> None:
    builder = plugin.joint.builder
    if (step := "plenty" if name == "take" else name) in builder.steps:
        builder.silence(step)
    if name in builder.verbs and name not in ("discard", "take"):  # State still has those
        builder.drop_verb(name)
    if name == "robber":
        builder.listen("game_started", Fill(core.ROBBER, 1, core.NONE))


def rearrange(plugin: "Plugin") -> None:
    builder, own = plugin.joint.builder, plugin.own_steps
    with plugin.declaring("prompts"):
        for name, prompt in _checks.mapping(plugin.declared_as("prompts")).items():
            builder.steps[reading.word(name, list(builder.steps))].reword(plugin.text(prompt))
    if hook := plugin.hook("change_turn"):
        names = [own.get(step.name, step.name) for step in builder.turn]
        with plugin.blamed(hook):
            _changed_in_place(hook, names)
            builder.turn = [_known(plugin, name) for name in reading.items(names, 1, _LONGEST)]
        plugin.joint.make_room()
    if hook := plugin.hook("change_opening"):
        pairs = [(own.get(step.name, step.name), seat) for step, seat in builder.opening]
        with plugin.blamed(hook):
            _changed_in_place(hook, pairs)
            given = (reading.items(pair, 2, 2) for pair in reading.items(pairs, 0, _LONGEST))
            seats = plugin.joint.lookups.seat
            builder.opening = [(_known(plugin, name), seats[seat]) for name, seat in given]
            if any(step.trading for step, _ in builder.opening):
                raise InvalidInput("'main' belongs in a turn")
        plugin.joint.make_room()


def _changed_in_place(hook: Any, steps: list[Any]) -> None:
    if (returned := hook(steps)) is not None:
        steps[:] = returned


def _known(plugin: "Plugin", name: str) -> Step:
    builder = plugin.joint.builder
    known_as = plugin.names.get(("step", name), name)
    if known_as not in builder.steps:
        raise InvalidInput(f"there is no step {quoted(name)}; {nearest(name, builder.steps)}")
    if builder.is_withdrawn(known_as):
        raise plugin.conflict_over(known_as)
    if builder.steps[known_as].place:
        raise InvalidInput(f"the step {name!r} is about something, so only state.ask can begin it")
    return builder.steps[known_as]
