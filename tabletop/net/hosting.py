"""What a save keeps so that its host can take the same guests back."""

from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from tabletop.core.errors import BadInput
from tabletop.net.invite import THIS_COMPUTER, new_key
from tabletop.storage.saves import Save


class Hosting(BaseModel):
    key: Annotated[str, Field(pattern="^[a-z]{14,64}$", default_factory=new_key)]
    address: str = THIS_COMPUTER
    port: Annotated[int, Field(ge=0, le=65535)] = 0
    tokens: dict[int, Annotated[str, Field(min_length=16)]] = {}
    started: bool = False
    hints: bool = False
    deal: Annotated[int, Field(ge=0)] = 0
    """How many matches this table had before."""
    jumps: Annotated[int, Field(ge=0)] = 0
    """How many undos and new deals there have been. Each starts a new series of ask ids."""


def hosting_of(save: Save) -> Hosting:
    try:
        hosting = Hosting.model_validate(save.hosting or {})
    except ValidationError:
        hosting = None
    if hosting is None or not hosting.tokens.keys() <= set(save.match.people):
        raise BadInput(f'{save.path.name} is damaged: "hosting" cannot be read.')
    return hosting
