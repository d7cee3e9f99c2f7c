"""The pydantic base and field types that turn a card file's text into values.

A validator reports a fault by raising `ValueError` with a sentence for the player.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from tabletop.cardfiles.syntax import missing_space
from tabletop.cardfiles.tree import clean_key, folded
from tabletop.core.errors import quoted, suggestion

Where = tuple[str | int, ...]
"""The keys and list indexes that lead from an entry to a part of it."""

_MOST_KEYS = 50
_WHOLE = re.compile(r"([+-]?)0*(\d{1,20})(\.0*)?")
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def whole(least: int, most: int) -> Any:
    """For `Annotated[int, whole(0, 9)]`."""

    def read(written: object) -> int:
        number = _WHOLE.fullmatch(folded(str(written)).replace("\u2212", "-"))
        if number and least <= (value := int(number[1] + number[2])) <= most:
            return value
        raise ValueError(f"{_found(written)} Write a whole number from {least} to {most}.")

    bounded = Annotated[int, Field(ge=least, le=most)]
    return BeforeValidator(read, json_schema_input_type=bounded)


def one_of(options: Iterable[str], what: str) -> BeforeValidator:
    """For `Annotated[Colour, one_of(Colour, "a colour")]`. Ignores case, spaces and dashes."""
    spellings = {clean_key(option): option for option in options}

    def read(written: object) -> str:
        if isinstance(written, str) and clean_key(written) in spellings:
            return spellings[clean_key(written)]
        shown = quoted(written) if isinstance(written, str) else "This"
        raise ValueError(f"{shown} is not {what}. {suggestion(written, spellings.values())}")

    return BeforeValidator(read)


def at_most(most: int, things: str) -> BeforeValidator:
    """Limits a list's length. Write it before `LOOSE_LIST`: pydantic runs the last one first."""

    def read(written: object) -> object:
        if isinstance(written, list | tuple) and len(written) > most:
            raise ValueError(f"There are {len(written):,} {things} here. Keep to {most}.")
        return written

    return BeforeValidator(read)


def _yes_or_no(written: object) -> bool:
    if (answer := _YES_NO.get(folded(str(written)))) is None:
        raise ValueError(f"{_found(written)} Write true or false.")
    return answer


def _as_list(written: object) -> object:
    if isinstance(written, str):
        return [item for item in written.split(",") if item.strip()]
    return [written] if isinstance(written, dict) else written


YesNo = Annotated[bool, BeforeValidator(_yes_or_no)]
LOOSE_LIST = BeforeValidator(_as_list)
"""Lets a list be written without its brackets or, with one entry, without its dash."""


class Model(BaseModel):
    """An entry of a card file. A key with nothing after it counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    suggestions: ClassVar[Mapping[str, str]] = {}
    """Advice, by key, for keys that players often try and that do not exist."""

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="wrap")
    @classmethod
    def _in_plain_words(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(data, Mapping):
            if len(data) > _MOST_KEYS:
                raise refusal([((), f"This entry has over {_MOST_KEYS} keys. Split it up.")])
            keys = cls.keys()
            data = {k: v for k, v in data.items() if v is not None or k not in keys}
        try:
            return validate(data)
        except ValidationError as error:
            raise refusal(_reworded(error.errors(), cls)) from None


def refusal(faults: Iterable[tuple[Where, str]]) -> ValidationError:
    """An error for a validator to raise, to report several faults or one in a part of an entry."""
    errors = ((loc, PydanticCustomError("plain", "{text}", {"text": text})) for loc, text in faults)
    details = [InitErrorDetails(type=error, loc=loc, input=None) for loc, error in errors]
    return ValidationError.from_exception_data("entry", details)


def unknown_key(key: str, keys: Iterable[str], fix: str | None = None) -> str:
    fix = fix or suggestion(key, keys)
    return missing_space(key) or f"{quoted(key)} is not a key here. {fix}"


def not_an_entry(written: object, keys: list[str]) -> str:
    fix = f'Write keys and values, such as "{keys[0]}: ...".' if keys else "Remove it."
    return missing_space(str(written)) or f"{_found(written)} {fix}"


def _reworded(errors: list[ErrorDetails], model: type[Model]) -> list[tuple[Where, str]]:
    faults = [(error, _message(error, model)) for error in errors]
    on_unknown_keys = [message for error, message in faults if error["type"] == "extra_forbidden"]

    def follows_from_another(error: ErrorDetails) -> bool:
        if error["type"] == "missing":
            return any(quoted(error["loc"][-1]) in advice for advice in on_unknown_keys)
        # pydantic drops a list's faulty items, and may then find the list too short.
        return error["type"] == "too_short" and bool(error["input"]) and len(errors) > 1

    return [(error["loc"], message) for error, message in faults if not follows_from_another(error)]


def _message(error: ErrorDetails, model: type[Model]) -> str:
    written, key = error["input"], str(error["loc"][-1]) if error["loc"] else ""
    match error["type"]:
        case "plain":
            return error["msg"]
        case "value_error":
            return str(error["ctx"]["error"])
        case "extra_forbidden":
            return unknown_key(key, model.keys(), model.suggestions.get(key))
        case "missing":
            return f'"{key}" is missing. Add "{key}:" with a value to this entry.'
        case "model_type" | "dict_type":
            return not_an_entry(written, model.keys())
        case "list_type" | "tuple_type":
            return f"{_found(written)} Write a list, such as [one, two]."
        case "too_short":
            return f'This list is empty. Fill it in, or remove "{key}".'
        case "string_type":
            return f"{_found(written)} Write text, in quotes if it starts with {{ or [."
    return f"{_found(written)} {error['msg']}."


def _found(written: object) -> str:
    if written is None:
        return "Nothing is written here."
    if isinstance(written, Mapping):
        return "A set of keys is not allowed here."
    if isinstance(written, list | tuple):
        return "A list is not allowed here."
    return f"{quoted(written)} is not allowed here."
