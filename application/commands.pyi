# Made by scripts/generate.
# ruff: noqa
# fmt: off

from warlog.domain.fate.actions.settle import Absorb as Absorb
from warlog.application.history.amend import Amend as Amend
from warlog.domain.rules.campaign.aspects import AddAspect as AspectAdd
from warlog.domain.rules.campaign.aspects import RemoveAspect as AspectRemove
from warlog.domain.rules.stronghold.aspects import WordTheme as AspectStronghold
from warlog.domain.rules.campaign.aspects import WaiveAspect as AspectWaive
from warlog.application.auto import Auto as Auto
from warlog.domain.fate.actions.settle import Backlash as Backlash
from warlog.domain.encounters.battle.setup.sides import Add as BattleAdd
from warlog.domain.encounters.battle.actions.attack import Attack as BattleAttack
from warlog.domain.encounters.battle.setup.begin import Begin as BattleBegin
from warlog.domain.encounters.battle.actions.rounds import ChooseCard as BattleCard
from warlog.domain.encounters.battle.actions.attack import Charge as BattleCharge
from warlog.domain.encounters.battle.actions.pursue import Chase as BattleChase
from warlog.domain.encounters.battle.actions.unmapped import OneCheck as BattleCheck
from warlog.domain.encounters.battle.actions.unmapped import Concede as BattleConcede
from warlog.domain.encounters.battle.actions.defend import Counter as BattleCounter
from warlog.domain.encounters.battle.actions.snaps import Crouch as BattleCrouch
from warlog.domain.encounters.battle.actions.rounds import Deal as BattleDeal
from warlog.domain.encounters.battle.setup.hotspots import Decree as BattleDecree
from warlog.domain.encounters.battle.actions.reveal import Discard as BattleDiscard
from warlog.domain.encounters.battle.setup.sides import Dismiss as BattleDismiss
from warlog.domain.encounters.battle.actions.defend import Dodge as BattleDodge
from warlog.domain.encounters.battle.actions.end import EndBattle as BattleEnd
from warlog.domain.encounters.battle.actions.snaps import Face as BattleFace
from warlog.domain.encounters.battle.actions.snaps import Fend as BattleFend
from warlog.domain.encounters.battle.actions.end import Finish as BattleFinish
from warlog.domain.encounters.battle.actions.hide import Hide as BattleHide
from warlog.domain.encounters.battle.setup.hotspots import OpenHotspot as BattleHotspot
from warlog.domain.encounters.battle.actions.move import Hustle as BattleHustle
from warlog.domain.encounters.battle.actions.end import Kill as BattleKill
from warlog.domain.encounters.battle.actions.move import Leave as BattleLeave
from warlog.domain.encounters.battle.actions.move import Move as BattleMove
from warlog.domain.encounters.battle.actions.defend import Parry as BattleParry
from warlog.domain.encounters.battle.actions.rounds import Pass as BattlePass
from warlog.domain.encounters.battle.setup.placing import Place as BattlePlace
from warlog.domain.encounters.battle.actions.countered import Press as BattlePress
from warlog.domain.encounters.battle.setup.terms import Prop as BattleProp
from warlog.domain.encounters.battle.actions.pursue import Pursue as BattlePursue
from warlog.domain.encounters.battle.actions.pursue import Release as BattleRelease
from warlog.domain.encounters.battle.actions.countered import Relent as BattleRelent
from warlog.domain.encounters.battle.actions.reveal import Reveal as BattleReveal
from warlog.domain.encounters.battle.actions.pursue import Reverse as BattleReverse
from warlog.domain.encounters.battle.actions.rounds import Round as BattleRound
from warlog.domain.encounters.battle.actions.defend import Screen as BattleScreen
from warlog.domain.encounters.battle.setup.start import StartBattle as BattleStart
from warlog.domain.encounters.battle.actions.unmapped import Struggle as BattleStruggle
from warlog.domain.encounters.battle.actions.stunt import TriggerStunt as BattleStunt
from warlog.domain.encounters.battle.actions.end import Surrender as BattleSurrender
from warlog.domain.encounters.battle.actions.defend import Take as BattleTake
from warlog.domain.encounters.battle.setup.terms import SetTerms as BattleTerms
from warlog.domain.encounters.battle.setup.map import Terrain as BattleTerrain
from warlog.domain.encounters.battle.actions.watch import Watch as BattleWatch
from warlog.domain.fate.actions.boost import Boost as Boost
from warlog.application.queries.brief import Brief as Brief
from warlog.domain.rules.stronghold.build import Build as Build
from warlog.domain.fate.actions.use_stunt import Cast as Cast
from warlog.domain.encounters.challenge.actions.advantage import MakeAspect as ChallengeAdvantage
from warlog.domain.encounters.challenge.actions.complicate import Complicate as ChallengeComplicate
from warlog.domain.encounters.challenge.actions.end import Concede as ChallengeConcede
from warlog.domain.encounters.challenge.actions.shared import Dismiss as ChallengeDismiss
from warlog.domain.encounters.challenge.actions.end import EndChallenge as ChallengeEnd
from warlog.domain.encounters.challenge.actions.shared import Enter as ChallengeEnter
from warlog.domain.encounters.challenge.actions.scenes import Join as ChallengeJoin
from warlog.domain.encounters.challenge.actions.scenes import Leave as ChallengeLeave
from warlog.domain.encounters.challenge.actions.name import NameScene as ChallengeName
from warlog.domain.encounters.challenge.actions.shared import Pass as ChallengePass
from warlog.domain.encounters.challenge.actions.remove import RemoveAspect as ChallengeRemove
from warlog.domain.encounters.challenge.actions.resolve import Resolve as ChallengeResolve
from warlog.domain.encounters.challenge.actions.scenes import OpenScene as ChallengeScene
from warlog.domain.encounters.challenge.actions.setback import WordSetback as ChallengeSetback
from warlog.domain.encounters.challenge.setup.start import StartChallenge as ChallengeStart
from warlog.domain.fate.actions.defend import Defend as Defend
from warlog.application.queries.diff import Diff as Diff
from warlog.domain.encounters.diplomacy.actions.shared import Advantage as DiplomacyAdvantage
from warlog.domain.encounters.diplomacy.setup.burning import Burn as DiplomacyBurn
from warlog.domain.encounters.diplomacy.actions.end import Concede as DiplomacyConcede
from warlog.domain.encounters.diplomacy.setup.opposition import DismissSpeaker as DiplomacyDismiss
from warlog.domain.encounters.diplomacy.setup.djinn import DjinnSupport as DiplomacyDjinn
from warlog.domain.encounters.diplomacy.actions.end import EndDiplomacy as DiplomacyEnd
from warlog.domain.encounters.diplomacy.setup.opposition import EnterTalks as DiplomacyEnter
from warlog.domain.encounters.diplomacy.actions.shared import Focus as DiplomacyFocus
from warlog.domain.encounters.diplomacy.setup.opposition import AddSpeaker as DiplomacyFoe
from warlog.domain.encounters.diplomacy.actions.friends import Befriend as DiplomacyFriends
from warlog.domain.encounters.diplomacy.setup.issues import WordIssues as DiplomacyIssues
from warlog.domain.encounters.diplomacy.actions.manipulate import Manipulate as DiplomacyManipulate
from warlog.domain.encounters.diplomacy.actions.move import Move as DiplomacyMove
from warlog.domain.encounters.diplomacy.setup.opposition import Oppose as DiplomacyOppose
from warlog.domain.encounters.diplomacy.actions.shared import Pass as DiplomacyPass
from warlog.domain.encounters.diplomacy.actions.pick import SingleOut as DiplomacyPick
from warlog.domain.encounters.diplomacy.setup.placing import Place as DiplomacyPlace
from warlog.domain.encounters.diplomacy.setup.issues import NamePledgers as DiplomacyPledgers
from warlog.domain.encounters.diplomacy.actions.shared import Remove as DiplomacyRemove
from warlog.domain.encounters.diplomacy.setup.start import StartDiplomacy as DiplomacyStart
from warlog.domain.encounters.diplomacy.actions.support import GainSupport as DiplomacySupport
from warlog.domain.rules.stronghold.feeding import Feed as Feed
from warlog.domain.rules.stronghold.festival import Festival as Festival
from warlog.application.forecast.command import Forecast as Forecast
from warlog.domain.rules.seasons.gather import Gather as Gather
from warlog.application.history.undo import Goto as Goto
from warlog.domain.rules.missions.harm import Harm as Harm
from warlog.domain.rules.characters.creation import AddHero as HeroAdd
from warlog.domain.rules.characters.aspects import WordTrait as HeroAspect
from warlog.domain.rules.characters.assets import GainAsset as HeroAsset
from warlog.domain.rules.characters.bonds import Bind as HeroBind
from warlog.domain.rules.characters.consequences import Hurt as HeroHurt
from warlog.domain.rules.characters.importing.import_heroes import ImportHeroes as HeroImport
from warlog.domain.rules.characters.training import Raise as HeroRaise
from warlog.domain.rules.characters.consequences import Recover as HeroRecover
from warlog.domain.rules.characters.relationships import Relate as HeroRelate
from warlog.domain.rules.characters.prison import Rescue as HeroRescue
from warlog.domain.rules.characters.retirement import Retire as HeroRetire
from warlog.domain.rules.characters.retirement import Return as HeroReturn
from warlog.domain.rules.characters.creation import PlaceSkills as HeroSkills
from warlog.domain.rules.characters.stunts import Learn as HeroStunt
from warlog.domain.rules.characters.training import Train as HeroTrain
from warlog.application.history.hide import Hide as Hide
from warlog.domain.encounters.infiltration.actions.shared import Advantage as InfiltrationAdvantage
from warlog.domain.encounters.infiltration.setup.alarms import PlaceAlarm as InfiltrationAlarm
from warlog.domain.encounters.infiltration.actions.shared import Attack as InfiltrationAttack
from warlog.domain.encounters.infiltration.setup.burning import Burn as InfiltrationBurn
from warlog.domain.encounters.infiltration.actions.calm import Calm as InfiltrationCalm
from warlog.domain.encounters.infiltration.actions.confront import Capture as InfiltrationCapture
from warlog.domain.encounters.infiltration.actions.end import Concede as InfiltrationConcede
from warlog.domain.encounters.infiltration.actions.confront import Detect as InfiltrationDetect
from warlog.domain.encounters.infiltration.actions.disable import Disable as InfiltrationDisable
from warlog.domain.encounters.infiltration.actions.traps import Disarm as InfiltrationDisarm
from warlog.domain.encounters.infiltration.setup.opposition import DismissGuard as InfiltrationDismiss
from warlog.domain.encounters.infiltration.actions.end import EndInfiltration as InfiltrationEnd
from warlog.domain.encounters.infiltration.setup.opposition import EnterHouse as InfiltrationEnter
from warlog.domain.encounters.infiltration.actions.shared import Focus as InfiltrationFocus
from warlog.domain.encounters.infiltration.setup.opposition import AddGuard as InfiltrationFoe
from warlog.domain.encounters.infiltration.actions.guard import SetGuard as InfiltrationGuard
from warlog.domain.encounters.infiltration.setup.zones import Lay as InfiltrationLay
from warlog.domain.encounters.infiltration.actions.move import Move as InfiltrationMove
from warlog.domain.encounters.infiltration.setup.zones import NameZone as InfiltrationName
from warlog.domain.encounters.infiltration.actions.shared import Pass as InfiltrationPass
from warlog.domain.encounters.infiltration.actions.patrol import Patrol as InfiltrationPatrol
from warlog.domain.encounters.infiltration.setup.placing import Place as InfiltrationPlace
from warlog.domain.encounters.infiltration.actions.reinforce import Reinforce as InfiltrationReinforce
from warlog.domain.encounters.infiltration.actions.shared import Remove as InfiltrationRemove
from warlog.domain.encounters.infiltration.actions.resolve import Resolve as InfiltrationResolve
from warlog.domain.encounters.infiltration.setup.start import StartInfiltration as InfiltrationStart
from warlog.domain.encounters.infiltration.actions.traps import LayTrap as InfiltrationTrap
from warlog.domain.encounters.infiltration.actions.end import Withdraw as InfiltrationWithdraw
from warlog.domain.fate.actions.invokes import Invoke as Invoke
from warlog.application.queries.lines import Lines as Lines
from warlog.application.queries.list import List as List
from warlog.application.queries.log import Log as Log
from warlog.domain.fate.actions.mana import Mana as Mana
from warlog.application.history.marks import Mark as Mark
from warlog.application.history.merge import Merge as Merge
from warlog.domain.rules.missions.choosing import ChooseHero as MissionChoose
from warlog.domain.rules.missions.end_mission import EndMission as MissionEnd
from warlog.domain.rules.missions.party import PickParty as MissionParty
from warlog.domain.rules.missions.planning import PlanMission as MissionPlan
from warlog.domain.rules.missions.preparing import PrepareMission as MissionPrepare
from warlog.domain.rules.missions.party import StartMission as MissionStart
from warlog.domain.rules.stronghold.muster import Muster as Muster
from warlog.domain.rules.figures.founding import New as New
from warlog.application.queries.next import Next as Next
from warlog.domain.rules.story.notes import Note as Note
from warlog.domain.rules.story.people import AddPerson as NpcAdd
from warlog.domain.rules.story.people import EditPerson as NpcEdit
from warlog.application.queries.odds import OddsOfAction as Odds
from warlog.application.queries.odds import OddsOfCheck as OddsCheck
from warlog.application.queries.odds import OddsOfPlan as OddsPlan
from warlog.domain.fate.actions.settle import Ok as Ok
from warlog.domain.encounters.overworld.actions.advance import Advance as OverworldAdvance
from warlog.domain.encounters.overworld.setup.features import GrantAdvantage as OverworldAdvantage
from warlog.domain.encounters.overworld.setup.armies import PlaceArmy as OverworldArmy
from warlog.domain.encounters.overworld.setup.attaches import PlaceAttache as OverworldAttache
from warlog.domain.encounters.overworld.actions.attack import Attack as OverworldAttack
from warlog.domain.encounters.overworld.setup.begin import Begin as OverworldBegin
from warlog.domain.encounters.overworld.setup.features import PlaceCache as OverworldCache
from warlog.domain.encounters.overworld.setup.commanders import PlaceCommander as OverworldCommander
from warlog.domain.encounters.overworld.actions.end import Concede as OverworldConcede
from warlog.domain.encounters.overworld.actions.council import Council as OverworldCouncil
from warlog.domain.encounters.overworld.setup.dismiss import Dismiss as OverworldDismiss
from warlog.domain.encounters.overworld.actions.end import EndWar as OverworldEnd
from warlog.domain.encounters.overworld.actions.escape import Escape as OverworldEscape
from warlog.domain.encounters.overworld.actions.free import Free as OverworldFree
from warlog.domain.encounters.overworld.actions.move import Move as OverworldMove
from warlog.domain.encounters.overworld.setup.map import SetObjectives as OverworldObjective
from warlog.domain.encounters.overworld.actions.occupy import Occupy as OverworldOccupy
from warlog.domain.encounters.overworld.actions.pass_turn import Pass as OverworldPass
from warlog.domain.encounters.overworld.setup.features import PlacePeril as OverworldPeril
from warlog.domain.encounters.overworld.setup.map import LabelRegion as OverworldRegion
from warlog.domain.encounters.overworld.actions.restore import Restore as OverworldRestore
from warlog.domain.encounters.overworld.setup.start import StartWar as OverworldStart
from warlog.domain.encounters.overworld.actions.occupy import Stay as OverworldStay
from warlog.domain.encounters.overworld.actions.strategy import Strategy as OverworldStrategy
from warlog.domain.encounters.overworld.actions.escape import Submit as OverworldSubmit
from warlog.domain.encounters.overworld.actions.swap import Swap as OverworldSwap
from warlog.domain.encounters.overworld.setup.map import LayTerrain as OverworldTerrain
from warlog.domain.rules.campaign.packs import AddPack as PackAdd
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases as Plan
from warlog.domain.fate.actions.push import Push as Push
from warlog.application.history.undo import Redo as Redo
from warlog.domain.fate.actions.redraw import Redraw as Redraw
from warlog.application.queries.replay import Replay as Replay
from warlog.domain.rules.stronghold.reroll import Reroll as Reroll
from warlog.application.history.rerun import Rerun as Rerun
from warlog.domain.rules.story.secrets import Reveal as Reveal
from warlog.domain.rules.seasons.declare_scheme import DeclareScheme as SchemeDeclare
from warlog.domain.rules.seasons.end_season import EndSeason as SeasonEnd
from warlog.domain.rules.seasons.pass_season import PassSeason as SeasonPass
from warlog.domain.rules.seasons.start_season import StartSeason as SeasonStart
from warlog.application.history.sessions import EditSession as SessionEdit
from warlog.application.history.sessions import EndSession as SessionEnd
from warlog.application.history.sessions import StartSession as SessionStart
from warlog.domain.rules.figures.set_figure import SetFigures as Set
from warlog.application.queries.show import Show as Show
from warlog.domain.encounters.skirmish.actions.shared import Advantage as SkirmishAdvantage
from warlog.domain.encounters.skirmish.actions.shared import Attack as SkirmishAttack
from warlog.domain.encounters.skirmish.setup.burning import Burn as SkirmishBurn
from warlog.domain.encounters.skirmish.actions.end import Concede as SkirmishConcede
from warlog.domain.encounters.skirmish.actions.delay import Delay as SkirmishDelay
from warlog.domain.encounters.skirmish.setup.opposition import DismissSkirmisher as SkirmishDismiss
from warlog.domain.encounters.skirmish.actions.end import EndSkirmish as SkirmishEnd
from warlog.domain.encounters.skirmish.setup.opposition import EnterSkirmish as SkirmishEnter
from warlog.domain.encounters.skirmish.actions.shared import Focus as SkirmishFocus
from warlog.domain.encounters.skirmish.setup.opposition import AddSkirmisher as SkirmishFoe
from warlog.domain.encounters.skirmish.setup.zones import Lay as SkirmishLay
from warlog.domain.encounters.skirmish.actions.shared import Move as SkirmishMove
from warlog.domain.encounters.skirmish.setup.zones import DealObstacles as SkirmishObstacles
from warlog.domain.encounters.skirmish.setup.opposition import Oppose as SkirmishOppose
from warlog.domain.encounters.skirmish.actions.shared import Pass as SkirmishPass
from warlog.domain.encounters.skirmish.setup.placing import Place as SkirmishPlace
from warlog.domain.encounters.skirmish.actions.shared import Remove as SkirmishRemove
from warlog.domain.encounters.skirmish.setup.start import StartSkirmish as SkirmishStart
from warlog.application.queries.stats import ShowStats as Stats
from warlog.domain.fate.actions.use_stunt import UseStunt as Stunt
from warlog.domain.rules.story.threads import AddThread as ThreadAdd
from warlog.domain.rules.story.threads import CloseThread as ThreadClose
from warlog.domain.rules.threats.by_hand import AddThreat as ThreatAdd
from warlog.domain.rules.threats.cancel import CancelThreat as ThreatCancel
from warlog.domain.rules.threats.pick_conflict import PickConflict as ThreatPick
from warlog.domain.rules.threats.by_hand import RemoveThreat as ThreatRemove
from warlog.domain.rules.stronghold.trade import Trade as Trade
from warlog.application.history.undo import Undo as Undo
from warlog.domain.rules.stronghold.end_upkeep import EndUpkeep as UpkeepEnd
from warlog.domain.encounters.warfare.actions.advantage import Advantage as WarfareAdvantage
from warlog.domain.encounters.warfare.setup.forces import Assign as WarfareAssign
from warlog.domain.encounters.warfare.setup.forces import Attach as WarfareAttach
from warlog.domain.encounters.warfare.actions.attack import Attack as WarfareAttack
from warlog.domain.encounters.warfare.actions.breach import Breach as WarfareBreach
from warlog.domain.encounters.warfare.setup.burning import Burn as WarfareBurn
from warlog.domain.encounters.warfare.actions.assault import Clash as WarfareClash
from warlog.domain.encounters.warfare.actions.end import Concede as WarfareConcede
from warlog.domain.encounters.warfare.actions.decline import Continue as WarfareContinue
from warlog.domain.encounters.warfare.setup.cast import DismissCommander as WarfareDismiss
from warlog.domain.encounters.warfare.actions.end import EndWarfare as WarfareEnd
from warlog.domain.encounters.warfare.setup.cast import EnterWarfare as WarfareEnter
from warlog.domain.encounters.warfare.actions.shared import Focus as WarfareFocus
from warlog.domain.encounters.warfare.setup.cast import AddCommander as WarfareFoe
from warlog.domain.encounters.warfare.setup.zones import Lay as WarfareLay
from warlog.domain.encounters.warfare.actions.move import Move as WarfareMove
from warlog.domain.encounters.warfare.setup.zones import Obstruct as WarfareObstacle
from warlog.domain.encounters.warfare.actions.outflank import Outflank as WarfareOutflank
from warlog.domain.encounters.warfare.actions.overreach import Overreach as WarfareOverreach
from warlog.domain.encounters.warfare.actions.shared import Pass as WarfarePass
from warlog.domain.encounters.warfare.setup.placing import Place as WarfarePlace
from warlog.domain.encounters.warfare.actions.rally import Rally as WarfareRally
from warlog.domain.encounters.warfare.setup.cast import Reinforce as WarfareReinforce
from warlog.domain.encounters.warfare.actions.shared import Remove as WarfareRemove
from warlog.domain.encounters.warfare.setup.start import StartWarfare as WarfareStart
from warlog.domain.encounters.warfare.actions.assault import Volley as WarfareVolley
from warlog.domain.encounters.warfare.actions.move import Withdraw as WarfareWithdraw
from warlog.application.queries.why import Why as Why

__all__ = [
    "Absorb",
    "Amend",
    "AspectAdd",
    "AspectRemove",
    "AspectStronghold",
    "AspectWaive",
    "Auto",
    "Backlash",
    "BattleAdd",
    "BattleAttack",
    "BattleBegin",
    "BattleCard",
    "BattleCharge",
    "BattleChase",
    "BattleCheck",
    "BattleConcede",
    "BattleCounter",
    "BattleCrouch",
    "BattleDeal",
    "BattleDecree",
    "BattleDiscard",
    "BattleDismiss",
    "BattleDodge",
    "BattleEnd",
    "BattleFace",
    "BattleFend",
    "BattleFinish",
    "BattleHide",
    "BattleHotspot",
    "BattleHustle",
    "BattleKill",
    "BattleLeave",
    "BattleMove",
    "BattleParry",
    "BattlePass",
    "BattlePlace",
    "BattlePress",
    "BattleProp",
    "BattlePursue",
    "BattleRelease",
    "BattleRelent",
    "BattleReveal",
    "BattleReverse",
    "BattleRound",
    "BattleScreen",
    "BattleStart",
    "BattleStruggle",
    "BattleStunt",
    "BattleSurrender",
    "BattleTake",
    "BattleTerms",
    "BattleTerrain",
    "BattleWatch",
    "Boost",
    "Brief",
    "Build",
    "Cast",
    "ChallengeAdvantage",
    "ChallengeComplicate",
    "ChallengeConcede",
    "ChallengeDismiss",
    "ChallengeEnd",
    "ChallengeEnter",
    "ChallengeJoin",
    "ChallengeLeave",
    "ChallengeName",
    "ChallengePass",
    "ChallengeRemove",
    "ChallengeResolve",
    "ChallengeScene",
    "ChallengeSetback",
    "ChallengeStart",
    "Defend",
    "Diff",
    "DiplomacyAdvantage",
    "DiplomacyBurn",
    "DiplomacyConcede",
    "DiplomacyDismiss",
    "DiplomacyDjinn",
    "DiplomacyEnd",
    "DiplomacyEnter",
    "DiplomacyFocus",
    "DiplomacyFoe",
    "DiplomacyFriends",
    "DiplomacyIssues",
    "DiplomacyManipulate",
    "DiplomacyMove",
    "DiplomacyOppose",
    "DiplomacyPass",
    "DiplomacyPick",
    "DiplomacyPlace",
    "DiplomacyPledgers",
    "DiplomacyRemove",
    "DiplomacyStart",
    "DiplomacySupport",
    "Feed",
    "Festival",
    "Forecast",
    "Gather",
    "Goto",
    "Harm",
    "HeroAdd",
    "HeroAspect",
    "HeroAsset",
    "HeroBind",
    "HeroHurt",
    "HeroImport",
    "HeroRaise",
    "HeroRecover",
    "HeroRelate",
    "HeroRescue",
    "HeroRetire",
    "HeroReturn",
    "HeroSkills",
    "HeroStunt",
    "HeroTrain",
    "Hide",
    "InfiltrationAdvantage",
    "InfiltrationAlarm",
    "InfiltrationAttack",
    "InfiltrationBurn",
    "InfiltrationCalm",
    "InfiltrationCapture",
    "InfiltrationConcede",
    "InfiltrationDetect",
    "InfiltrationDisable",
    "InfiltrationDisarm",
    "InfiltrationDismiss",
    "InfiltrationEnd",
    "InfiltrationEnter",
    "InfiltrationFocus",
    "InfiltrationFoe",
    "InfiltrationGuard",
    "InfiltrationLay",
    "InfiltrationMove",
    "InfiltrationName",
    "InfiltrationPass",
    "InfiltrationPatrol",
    "InfiltrationPlace",
    "InfiltrationReinforce",
    "InfiltrationRemove",
    "InfiltrationResolve",
    "InfiltrationStart",
    "InfiltrationTrap",
    "InfiltrationWithdraw",
    "Invoke",
    "Lines",
    "List",
    "Log",
    "Mana",
    "Mark",
    "Merge",
    "MissionChoose",
    "MissionEnd",
    "MissionParty",
    "MissionPlan",
    "MissionPrepare",
    "MissionStart",
    "Muster",
    "New",
    "Next",
    "Note",
    "NpcAdd",
    "NpcEdit",
    "Odds",
    "OddsCheck",
    "OddsPlan",
    "Ok",
    "OverworldAdvance",
    "OverworldAdvantage",
    "OverworldArmy",
    "OverworldAttache",
    "OverworldAttack",
    "OverworldBegin",
    "OverworldCache",
    "OverworldCommander",
    "OverworldConcede",
    "OverworldCouncil",
    "OverworldDismiss",
    "OverworldEnd",
    "OverworldEscape",
    "OverworldFree",
    "OverworldMove",
    "OverworldObjective",
    "OverworldOccupy",
    "OverworldPass",
    "OverworldPeril",
    "OverworldRegion",
    "OverworldRestore",
    "OverworldStart",
    "OverworldStay",
    "OverworldStrategy",
    "OverworldSubmit",
    "OverworldSwap",
    "OverworldTerrain",
    "PackAdd",
    "Plan",
    "Push",
    "Redo",
    "Redraw",
    "Replay",
    "Reroll",
    "Rerun",
    "Reveal",
    "SchemeDeclare",
    "SeasonEnd",
    "SeasonPass",
    "SeasonStart",
    "SessionEdit",
    "SessionEnd",
    "SessionStart",
    "Set",
    "Show",
    "SkirmishAdvantage",
    "SkirmishAttack",
    "SkirmishBurn",
    "SkirmishConcede",
    "SkirmishDelay",
    "SkirmishDismiss",
    "SkirmishEnd",
    "SkirmishEnter",
    "SkirmishFocus",
    "SkirmishFoe",
    "SkirmishLay",
    "SkirmishMove",
    "SkirmishObstacles",
    "SkirmishOppose",
    "SkirmishPass",
    "SkirmishPlace",
    "SkirmishRemove",
    "SkirmishStart",
    "Stats",
    "Stunt",
    "ThreadAdd",
    "ThreadClose",
    "ThreatAdd",
    "ThreatCancel",
    "ThreatPick",
    "ThreatRemove",
    "Trade",
    "Undo",
    "UpkeepEnd",
    "WarfareAdvantage",
    "WarfareAssign",
    "WarfareAttach",
    "WarfareAttack",
    "WarfareBreach",
    "WarfareBurn",
    "WarfareClash",
    "WarfareConcede",
    "WarfareContinue",
    "WarfareDismiss",
    "WarfareEnd",
    "WarfareEnter",
    "WarfareFocus",
    "WarfareFoe",
    "WarfareLay",
    "WarfareMove",
    "WarfareObstacle",
    "WarfareOutflank",
    "WarfareOverreach",
    "WarfarePass",
    "WarfarePlace",
    "WarfareRally",
    "WarfareReinforce",
    "WarfareRemove",
    "WarfareStart",
    "WarfareVolley",
    "WarfareWithdraw",
    "Why",
]
