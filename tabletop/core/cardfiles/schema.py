"""The pydantic base and field types that turn a card file's text into values.

A validator reports a fault by raising `ValueError` with a sentence for the player.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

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

from tabletop.core.cardfiles.syntax import missing_space
from tabletop.core.cardfiles.tree import clean_key
from tabletop.core.errors import quoted, suggestion

_WHOLE = re.compile(r"([+-]?)0*(\d{1,20})(\.0*)?")
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def whole(least: int, most: int) -> Any:
    """For `Annotated[int, whole(0, 9)]`."""

    def read(written: object) -> int:
        number = _WHOLE.fullmatch(str(written).strip().replace("\u2212", "-"))
        if number and least <= (value := int(number[1] + number[2])) <= most:
            return value
        raise ValueError(f"{_found(written)} Write a whole number from {least} to {most}.")

    bounded = Annotated[int, Field(ge=least, le=most)]
    return BeforeValidator(read, json_schema_input_type=bounded)


def one_of(options: Iterable[str], what: str) -> BeforeValidator:
    """For `Annotated[Colour, one_of(Colour, "a colour")]`. Case, spaces and dashes are free."""
    spellings = {clean_key(option): option for option in options}

    def read(written: object) -> str:
        if isinstance(written, str) and clean_key(written) in spellings:
            return spellings[clean_key(written)]
        shown = quoted(written) if isinstance(written, str) else "This"
        raise ValueError(f"{shown} is not {what}. {suggestion(written, spellings.values())}")

    return BeforeValidator(read)


def _yes_or_no(written: object) -> bool:
    if (answer := _YES_NO.get(str(written).strip().lower())) is None:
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

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="wrap")
    @classmethod
    def _in_plain_words(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(data, Mapping):
            keys = cls.keys()
            data = {k: v for k, v in data.items() if v is not None or k not in keys}
        try:
            return validate(data)
        except ValidationError as error:
            reworded = [_reworded(details, cls.keys()) for details in error.errors()]
            raise ValidationError.from_exception_data(cls.__name__, reworded) from None


def unknown_key(key: str, keys: Iterable[str]) -> str:
    return missing_space(key) or f"{quoted(key)} is not a key here. {suggestion(key, keys)}"


def not_an_entry(written: object, keys: list[str]) -> str:
    mend = f'Write keys and values, such as "{keys[0]}: ...".' if keys else "Remove it."
    return missing_space(str(written)) or f"{_found(written)} {mend}"


def _reworded(error: ErrorDetails, keys: list[str]) -> InitErrorDetails:
    written, key = error["input"], str(error["loc"][-1]) if error["loc"] else ""
    match error["type"]:
        case "plain":
            message = error["msg"]
        case "value_error":
            message = str(error["ctx"]["error"])
        case "extra_forbidden":
            message = unknown_key(key, keys)
        case "missing":
            message = f'"{key}" is missing. Add "{key}:" with a value to this entry.'
        case "model_type" | "dict_type":
            message = not_an_entry(written, keys)
        case "list_type" | "tuple_type":
            message = f"{_found(written)} Write a list, such as [one, two]."
        case "string_type":
            message = f"{_found(written)} Write text, in quotes if it starts with {{ or [."
        case _:
            message = f"{_found(written)} {error['msg']}."
    plain = PydanticCustomError("plain", "{message}", {"message": message})
    return InitErrorDetails(type=plain, loc=error["loc"], input=written)


def _found(written: object) -> str:
    if written is None:
        return "Nothing is written here."
    if isinstance(written, Mapping):
        return "A set of keys is not allowed here."
    if isinstance(written, list | tuple):
        return "A list is not allowed here."
    return f"{quoted(written)} is not allowed here."
