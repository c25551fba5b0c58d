"""The base of the models that describe the API's replies, and fill them in."""

from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict

#: A card or a bare rank, which a reply gives by its code.
CardCode = Annotated[str, BeforeValidator(lambda card: getattr(card, "code", card))]


class Shape(BaseModel):
    """A JSON object. A field that is another shape takes any object with that one's attributes."""

    model_config = ConfigDict(from_attributes=True)

    @classmethod
    def of(cls, source: object, **others: object) -> Self:
        """Take each field from the attribute of `source` that has its name, or from `others`."""
        named = (name for name in cls.model_fields if name not in others)
        return cls.model_validate({name: getattr(source, name) for name in named} | others)
