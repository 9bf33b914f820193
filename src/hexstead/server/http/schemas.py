"""The shapes of requests and commands, as pydantic's models."""

import operator
import secrets
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model, model_validator

from hexstead.host import limits
from hexstead.host.requests import commands, shapes
from hexstead.host.requests.fields import REQUIRED, Check, Shape, Terms, fields_of
from hexstead.table.refusal import Refusal


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Word the first of pydantic's complaints."""
    error = errors[0]
    if error["type"] == "json_invalid":
        return Refusal(422, "That is not valid JSON.")
    place = ".".join(str(part) for part in error["loc"] if part != "body")
    reason = error["msg"].removeprefix("Value error, ")
    return Refusal(422, f"{place or 'The request'}: {reason}.")


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def _for_pydantic(kind: Any) -> Any:
    """An annotation, with a model in place of each shape."""
    origin = get_origin(kind)
    if isinstance(kind, Terms):
        return Field(**kind.terms)
    if isinstance(kind, Check):
        return AfterValidator(kind.tidy)
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_for_pydantic, get_args(kind)))
    if origin in (Annotated, list, dict):
        return origin[tuple(map(_for_pydantic, get_args(kind)))]
    return _model(kind) if Shape in getattr(kind, "__mro__", ()) else kind


@cache
def _model(shape: Any) -> Any:
    def check(model: BaseModel) -> BaseModel:
        shape.check(model.model_dump(), model.model_fields_set)
        return model

    fields: dict[str, Any] = {}
    for name, kind, default in fields_of(shape):
        if isinstance(default, Shape):
            default = _for_pydantic(type(default))()
        fields[name] = _for_pydantic(kind), ... if default is REQUIRED else default
    validators: dict[str, Any] = {}
    if shape.expand is not Shape.expand:
        validators["expand"] = model_validator(mode="before")(staticmethod(shape.expand))
    if shape.check is not Shape.check:
        validators["check"] = model_validator(mode="after")(check)
    return create_model(
        shape.__name__, __base__=_Model, __doc__=shape.__doc__, __validators__=validators, **fields
    )


Choice: Any = _model(shapes.Choice)
Deal: Any = _model(shapes.Deal)
MapText: Any = _model(shapes.MapText)
DrawnMap: Any = _model(shapes.DrawnMap)
NewTable: Any = _model(shapes.NewTable)
Join: Any = _model(shapes.Join)
Claim: Any = _model(shapes.Claim)
Hello: Any = _model(shapes.Hello)
Act: Any = _model(commands.Act)
Command: Any = _for_pydantic(commands.Command)


class NewPlaytest(Choice):  # type: ignore[misc]
    games: int = Field(default=400, ge=20, le=limits.PLAYTEST_GAMES)
    # Without one, each playtest plays new games.
    seed: int = Field(default_factory=lambda: secrets.randbelow(999_999) + 1, ge=0, le=2**53)
