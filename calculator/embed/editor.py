"""The form of an editable widget, drawn from its page's controls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from calculator.questions.controls import Control
from calculator.questions.problems import Problem
from calculator.ui.fields import Field
from calculator.ui.forms import PageForm


@dataclass(frozen=True)
class Editor:
    form: PageForm
    controls: Sequence[Control]

    @property
    def main(self) -> list[tuple[Control, list[Field]]]:
        return self._with_fields(each for each in self.controls if not each.folded)

    @property
    def folded(self) -> list[tuple[Control, list[Field]]]:
        """What waits in the fold, but for the rows that say more about each player."""
        return self._with_fields(e for e in self.controls if e.folded and not e.param.follows)

    @property
    def has_cards(self) -> bool:
        return any(each.takes_cards for each in self.controls)

    @property
    def has_players(self) -> bool:
        return any(control.add for control in self.controls)

    @property
    def fold_open(self) -> bool:
        return self.form.has_errors_in([each.param for each in self.controls if each.folded])

    @property
    def hidden(self) -> list[Field]:
        """What stays as the author set it. Options keep their value, even one that was implied."""
        shown = {control.param.page_name for control in self.controls}
        return [each for each in self.form.fields.values() if each.value and each.name not in shown]

    @property
    def hidden_errors(self) -> list[Problem]:
        shown = {control.param.name for control in self.controls}
        return [each for each in self.form.errors if each.field not in shown]

    def _with_fields(self, controls: Iterable[Control]) -> list[tuple[Control, list[Field]]]:
        return [(each, self.form.fields_of(each.param)) for each in controls]
