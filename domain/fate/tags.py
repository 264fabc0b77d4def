"""Facts about an effort that a stunt can ask for. Packs write them, so they never change."""

PHYSICAL = "physical"
MAGICAL = "magical"
"""On a defence: the attack that it meets was paid for with mana."""
MUNDANE = "mundane"
"""On a defence against any other attack."""
SPELL = "spell"
MINOR = "minor"
"""It makes a minor advantage."""
WOUNDED = "wounded"
"""The attacker has wounded this target before."""
SAVAGE = "savage"
"""Its target may mark a box on each track."""
BOOSTED = "boosted"
"""It is one roll against many, and has earned its one boost."""


def against(weapon: str) -> str:
    """On a defence: the skill that it meets."""
    return f"vs-{weapon}"
