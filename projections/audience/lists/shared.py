"""What the players may see of the things that the campaign and its encounters both hold."""

from warlog.projections.audience.lists.listed import fields

AGGREGATE = fields(open="id version")
STAKES = fields(open="title conflict difficulty enemy region attacking")
ENCOUNTER = AGGREGATE | fields(open="in_mission exchange turns over won", nested={"stakes": STAKES})
LISTING = fields(open="id name aliases")

AMOUNTS = fields(open="food timber ore mana luxuries")
ASPECT = fields(open="id name scope side invokes on holder loot skill obstacle doom")
TIE = fields(open="pull skill text other")
TROOPS = fields(open="owner unit count")

CHARACTER = fields(
    open="""
        id name side tier skills flat stunts aspects physical mental numb slots marked
        consequences of_the_mind player purse fate_points boosts mana bound_to sheet block zone
        out enchantments penalties ruled one_track
    """,
    hidden="person as_read",
    nested={"ties": TIE, "form": fields(open="name skills stunts aspects boxes")},
)
