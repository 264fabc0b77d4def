"""A form as it stands: its controls, its rolls, and what sending it would do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from warlog.application.history.undo import Goto, Redo, Undo
from warlog.domain.core.declarations import Declaration, Takes
from warlog.domain.core.english import listed
from warlog.domain.core.errors import WarlogError
from warlog.domain.model.campaign.options import Randomizer, Roller
from warlog.domain.rules.commands import Command, Founding, Rolling
from warlog.domain.stored import stored_rolls
from warlog.projections.narration import Sentence
from warlog.web.forms import rolls
from warlog.web.forms.choices import Choices
from warlog.web.forms.controls import Control, Entries
from warlog.web.forms.fields import control_for, kind_of
from warlog.web.posts import Post, Retyping
from warlog.web.view import View
from warlog.web.wording import deed_of

_MOST_TRIES = 40
"""Each roll that is filled in may call for another, and is tried again with it."""
_FEW_FIELDS = 6
"""A form with no more than this folds none away."""


@dataclass
class Form:
    """Its `post` is exactly what was previewed, and is what its button sends."""

    post: Post
    controls: list[Control]
    rows: list[rolls.Row] = field(default_factory=list)
    must_roll: bool = False
    """Whether the table makes every roll."""
    effect: Sequence[Sentence] = ()
    lacks: str = ""
    """What has still to be filled in."""
    refusal: str = ""
    has_odds: bool = False

    @property
    def declaration(self) -> type[Declaration]:
        return self.post.declaration

    @property
    def title(self) -> str:
        title = deed_of(self.declaration)
        if self.post.retyping:
            return f"Entry {self.post.retyping.entry}: {title}"
        if self.post.mends:
            return f"Mend entry {self.post.mends}: {title}"
        return f"After entry {self.post.at}: {title}" if self.post.within else title

    @property
    def verb(self) -> str:
        """What its button says."""
        if self.post.retyping:
            return "Try again with this"
        if self.post.within:
            return f"{'Mend it' if self.post.mends else 'Put it in'}, and play the rest again"
        return self.title

    @property
    def is_ready(self) -> bool:
        return not (self.lacks or self.refusal)

    @property
    def left_to_warlog(self) -> int:
        """How many of its rolls have not been filled in."""
        return len(self.rows) - len(list(rolls.dice_of(self.rows)))

    def leads(self, control: Control) -> bool:
        """Whether it is shown before the form is unfolded."""
        parameter = control.parameter
        return len(self.controls) <= _FEW_FIELDS or parameter.required or not parameter.flag

    @property
    def is_unfolded(self) -> bool:
        """Nothing that is filled in is hidden, nor what might mend a refusal, nor all there is."""
        if not (self.rows or any(map(self.leads, self.controls))):
            return True
        is_filled_in = any(each.value and not self.leads(each) for each in self.controls)
        return is_filled_in or bool(self.refusal)


def form_for(post: Post, view: View | None) -> Form:
    """With no campaign open there is no view, and only a task has a form."""
    declaration = post.declaration
    fillable = view.viewer.open_fields(declaration) or () if view else declaration.model_fields
    parameters = [
        each
        for each in declaration.parameters()
        if each.name in fillable and each.takes is not Takes.ROLLS
    ]
    if post.entries is None:
        given = {name: value for name, value in post.fields.items() if name != "dice"}
        written = [] if post.retyping else rolls.written_as(post.fields.get("dice", ()))
    else:
        entries = Entries(post.entries)
        given = {each.name: kind_of(each).read(each, entries) for each in parameters}
        written = rolls.written_in(entries)
    given = {name: value for name, value in given.items() if value not in (None, "", [])}
    choices = Choices(declaration, given, view)
    asked = [each for each in parameters if each.name in given or choices.applies(each)]
    # What a thing is about is a long list, which would push the rest off a phone.
    asked.sort(key=lambda each: each.takes is Takes.ABOUT and not each.required)
    controls = [control_for(post.words, each, given.get(each.name), choices) for each in asked]
    seen = view.history.head if view else None
    form = Form(post.but(fields=given, entries=None, seen=seen), controls)
    if empty := [each.label for each in controls if each.parameter.required and not each.values]:
        form.lacks = f"Still needed: {listed(empty).lower()}."
        return form
    try:
        _foresee(form, form.post.read(), written, view)
    except WarlogError as error:
        form.refusal = error.message
    return form


def _foresee(
    form: Form, command: Declaration, written: list[rolls.Written], view: View | None
) -> None:
    if view is None or command.is_question or isinstance(command, Founding):
        return
    view.viewer.require_allowed(command, view.game)
    if isinstance(command, Undo | Redo | Goto) and view.viewer.is_gm:
        form.effect = list(command.foretell(view.history))
    elif form.post.retyping and view.viewer.is_gm:
        _ask_for_its_dice(form, form.post.retyping, written, view)
    elif isinstance(command, Command):
        _try_with_its_dice(form, command, written if _may_roll(view) else [], view)
        if not _may_roll(view):
            form.rows = []


def _may_roll(view: View) -> bool:
    return view.viewer.seat is None or view.viewer.seat.may_type_dice


def _ask_for_its_dice(
    form: Form, retyping: Retyping, written: list[rolls.Written], view: View
) -> None:
    """It cannot be tried here, since the line that it will be played on is not made yet."""
    if not retyping.wanted:
        return
    uses_deck = view.game.campaign.options.randomizer is Randomizer.DECK
    form.rows = rolls.rows_for(retyping.wanted, written, uses_deck)
    form.must_roll = True
    dice = [*retyping.typed, *rolls.dice_of(form.rows)]
    form.post = form.post.but(fields=form.post.fields | {"dice": dice})
    if row := rolls.first_unfinished(form.rows, all_are_wanted=True):
        form.lacks = f"The change calls for a new roll, for {row.roll.reason}."


def _try_with_its_dice(
    form: Form, command: Command, written: list[rolls.Written], view: View
) -> None:
    options = view.game.campaign.options
    uses_deck = options.randomizer is Randomizer.DECK
    dice: tuple[str, ...] = ()
    for _ in range(_MOST_TRIES):
        preview = view.preview(command.but(dice=dice) if isinstance(command, Rolling) else command)
        if dice and preview.has_a_misfit:
            break
        form.rows = rolls.rows_for(preview.rolls, written, uses_deck)
        tried = dice
        dice = tuple(rolls.dice_of(form.rows))
        if dice == tried:
            break
    if form.post.mends and view.viewer.is_gm:
        dice = rolls.changed(dice, stored_rolls(view.history.header(form.post.mends).rolls))
    typed: dict[str, Any] = {"dice": list(dice)} if dice else {}
    form.post = form.post.but(fields=form.post.fields | typed)
    form.must_roll = options.dice is Roller.TABLE and _may_roll(view)
    form.effect = preview.sentences
    form.refusal = preview.refusal.message if preview.refusal else ""
    is_here = view.world.encounter is not None and not view.is_past
    form.has_odds = is_here and bool(form.rows) and not dice and not form.refusal
    if row := rolls.first_unfinished(form.rows, all_are_wanted=form.must_roll):
        form.lacks = f"Still needed: the roll for {row.roll.reason}."
