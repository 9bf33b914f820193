"""A plug-in's teaching notes, and its reasons for asking its own steps."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from hexstead.engine.errors import InvalidInput, quoted
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.teaching import TARGETS, Lesson
from hexstead.engine.turns.wording import literal
from hexstead.engine.view.messages import catalogue
from hexstead.language.text import t
from hexstead.variant import _checks

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin


def declare(plugin: "Plugin") -> None:
    builder = plugin.joint.builder
    with plugin.declaring("step_reasons"), reading.within("step_reasons"):
        reasons = reading.entries(plugin.declared_as("step_reasons"), list(plugin.variant.steps))
        for step, text in reasons.items():
            builder.step_reasons[plugin.names["step", step]] = literal(plugin.text(text))
    if builder.teams and (goal := builder.lessons.get("base.goal")):
        points = builder.number("points_to_win")
        text = t(
            "Your team wins with {points} points. A settlement is worth 1, and a city 2.",
            points=points,
        )
        builder.lessons["base.goal"] = replace(goal, text=text)
    if hook := plugin.hook("first_game_lessons"):
        with plugin.blamed(hook):
            for name, lesson in hook(builder.options).items():
                with reading.within(f"the lesson {quoted(name)}"):
                    builder.teach({_checks.name(name): _checked(plugin, lesson)})


def _checked(plugin: "Plugin", lesson: object) -> Lesson:
    if not isinstance(lesson, Lesson):
        raise InvalidInput(f"{quoted(lesson)} is not a Lesson")
    builder, names = plugin.joint.builder, plugin.names
    known = {"step": [*builder.steps], "verb": [*builder.verbs], "message": [*catalogue(builder)]}
    (kind, moment), (target, thing) = _pair(lesson.when, known), _pair(lesson.points_at, TARGETS)
    moment = names.get(("step" if kind == "step" else "verb", moment), moment)
    thing = names.get(("verb", thing), thing) if target == "control" else thing
    when = f"{kind} {reading.word(moment, known[kind])}"
    return Lesson(plugin.text(lesson.text), when=when, points_at=f"{target} {thing}")


def _pair(text: object, kinds: Collection[str]) -> tuple[str, str]:
    words = str(text).split()
    if len(words) != 2:
        raise InvalidInput(f"{quoted(text)} must be one of {', '.join(kinds)}, and then a name")
    return reading.word(words[0], list(kinds)), words[1]
