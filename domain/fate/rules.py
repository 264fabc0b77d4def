"""What every Fate fight has: the commands that take no prefix, and the shared handlers."""

from warlog.domain.fate import harm, powers
from warlog.domain.fate.actions import advantages, special_powers, special_stunts, spells
from warlog.domain.fate.actions.advantages import any_defence
from warlog.domain.fate.actions.boost import Boost
from warlog.domain.fate.actions.defend import Defend
from warlog.domain.fate.actions.invokes import Invoke
from warlog.domain.fate.actions.mana import Mana
from warlog.domain.fate.actions.push import Push
from warlog.domain.fate.actions.redraw import Redraw
from warlog.domain.fate.actions.settle import Absorb, Backlash, Ok
from warlog.domain.fate.actions.use_stunt import Cast, UseStunt
from warlog.domain.fate.checks import backlash
from warlog.domain.fate.handlers import Handlers, OneOff, Passive, Reaction, Resolver, Rider
from warlog.domain.fate.mechanics import attacks, movement
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts import paying, triggers
from warlog.domain.fate.stunts.triggers import ABOUT_A_FOE, ABOUT_AN_ISSUE
from warlog.domain.fate.tasks import SequelKey

COMMANDS = (Ok, Absorb, Backlash, Invoke, Boost, Push, Redraw, Mana, Defend, UseStunt, Cast)

SHARED_HANDLERS = Handlers[Referee](
    resolvers={
        advantages.ADVANTAGE: Resolver(advantages.resolve_advantage, defences=any_defence),
        advantages.REMOVAL: Resolver(advantages.resolve_removal, defences=any_defence),
        attacks.ATTACK: Resolver(attacks.resolve_attack, defences=attacks.defences_against),
        special_powers.DOOM: Resolver(special_powers.resolve_doom, tie_costs=False),
        special_powers.VINES: Resolver(special_powers.resolve_vines),
        backlash.BACKLASH: Resolver(backlash.resolve_backlash, style_boost=False, tie_costs=False),
    },
    sequels={
        SequelKey.NEXT_TARGET: attacks.attack_next_target,
        SequelKey.FREE_ATTACK: attacks.make_free_attack,
        SequelKey.LEAVE: movement.leave_zone,
        SequelKey.STEP: movement.step_into_zone,
        SequelKey.BACKLASH: backlash.check_backlash,
        SequelKey.CARDS: harm.draw_stress_cards,
        harm.SEVERELY_HURT: special_powers.share_the_pain,
    },
    reactions={
        "step": Reaction(special_stunts.slip_away, targets=special_stunts.zones_next_door),
        "advantage": Reaction(triggers.gain_advantage),
        "attack": Reaction(triggers.attack_for_free, answers=ABOUT_A_FOE),
        "stress": Reaction(triggers.stress_one, answers=ABOUT_A_FOE),
        "stress-all": Reaction(triggers.stress_all, answers=ABOUT_AN_ISSUE),
        "wound": Reaction(triggers.remember_wound, answers=ABOUT_A_FOE),
    },
    specials={
        "quick": OneOff(special_stunts.quick_step, targets=special_stunts.enemies_next_door),
        "weak-point": OneOff(
            special_stunts.weak_point, targets=special_stunts.weak_points, while_busy=True
        ),
        "sacrifice": OneOff(
            special_stunts.hurt_the_ones_you_love,
            targets=special_stunts.someone_dear,
            while_busy=True,
        ),
        "savagery": Rider(special_stunts.savagery),
        "chaotic-reserves": Rider(special_stunts.chaotic_reserves),
        spells.THRALL: Passive(),
        spells.COLLECTIVE_WILL: Passive(),
        special_powers.DOOM: OneOff(
            special_powers.speak_doom, targets=special_powers.weakest_will_in_sight
        ),
        special_powers.VINES: OneOff(special_powers.grow_vines, targets=special_powers.own_zone),
        special_powers.SHARED_PAIN: Passive(),
        paying.INTERFERENCE: Passive(),
        powers.AFTER_SABOTAGE: Passive(),
    },
)
