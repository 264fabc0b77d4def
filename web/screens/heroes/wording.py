"""What the parts of a sheet are for, for someone who has never filled one in."""

from warlog.domain.model.characters.hero import Pull, Trait
from warlog.domain.model.fate.terms import Skill

SKILLS = {
    Skill.ATHLETICS: "run, climb and dodge",
    Skill.CHANNELING: "draw on mana for spells",
    Skill.COMMAND: "lead and rally troops",
    Skill.DISGUISE: "pass as someone else",
    Skill.ENGINEERING: "work engines and walls",
    Skill.FIGHTING: "strike and parry",
    Skill.LORE: "know old and arcane things",
    Skill.MARKSMANSHIP: "shoot from afar",
    Skill.PHYSIQUE: "be strong, bear wounds",
    Skill.RAPPORT: "win people over",
    Skill.SOCIETY: "know courts and customs",
    Skill.STEALTH: "go unseen",
    Skill.SURVIVAL: "cross the wilds",
    Skill.TACTICS: "outwit an army",
    Skill.THIEVERY: "pick locks, break prisons",
    Skill.WILL: "keep your nerve",
    Skill.WITS: "notice things, think fast",
}
TRAITS = {
    Trait.CONCEPT: "Who are they, in a phrase?",
    Trait.TROUBLE: "What keeps making life hard for them?",
    Trait.LEGACY: "What ties them to the Stronghold?",
    Trait.FOURTH: "Anything else, if you like",
    Trait.FIFTH: "Anything else, if you like",
}
PULLS = {
    Pull.HELPFUL: "Who brings out their best?",
    Pull.HINDERING: "Who puts them off their stride?",
}
