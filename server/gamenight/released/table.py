"""Where each name of an earlier release is now. All paths are below `gamenight`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

Renamed = Mapping[str, str]
"""The new name for each old one."""
_NONE: Mapping[str, Any] = MappingProxyType({})


class Row(NamedTuple):
    """What has become of one module."""

    moved_to: str = ""
    names: Renamed = _NONE
    """Those that went elsewhere than `moved_to`, or were renamed: each with its whole new path."""
    gone: tuple[str, ...] = ()
    """Only a function or class inside a game, and only if the manual never named it."""
    members: Mapping[str, Renamed] = _NONE
    """By today's name of a class in this module."""
    arguments: Mapping[str, Renamed] = _NONE
    """By today's name of a function, method or class in this module."""


TABLE: Mapping[str, Row] = {
    "boxes.edits": Row(
        names={"FAULTS_IN_A_MESSAGE": "boxes.faults.FAULTS_IN_A_MESSAGE"},
        members={"Edit": {"claim": "reserve", "announce": "expect_name"}},
    ),
    "boxes.sharing": Row(names={"take_in": "boxes.sharing.import_box"}),
    "engine": Row(names={"Misfit": "engine.entries.FieldError", "tidy": "engine.wording.slug"}),
    "engine.correcting": Row(
        names={
            "AT_HAND": "engine.correcting.KEPT_READY",
            "at_hand": "engine.correcting.ready_offers",
            "further": "engine.correcting.remaining_offers",
        }
    ),
    "engine.counting": Row(names={"initials": "engine.names.initials"}),
    "engine.game": Row(names={"Role": "engine.features.Role"}),
    "engine.linking": Row(names={"joined": "engine.linking.relinked"}),
    "engine.pack_files": Row(
        names={
            "by_id": "engine.correcting.by_id",
            "laid_over": "boxes.contents.merge",
            "merge": "boxes.contents.merge",
            "sift": "boxes.contents.sound_entries",
            "tidy": "engine.wording.slug",
        }
    ),
    "engine.packs": Row(
        names={
            "Entry": "engine.entries.Entry",
            "FieldError": "engine.entries.FieldError",
            "Misfit": "engine.entries.FieldError",
            "Name": "engine.entries.Name",
            "Note": "engine.entries.Note",
            "Origin": "engine.entries.Origin",
            "PHOTO_NAME": "engine.entries.PHOTO_NAME",
        }
    ),
    "engine.play": Row(members={"Play": {"premises": "preconditions"}}),
    "engine.referee": Row(
        names={"Saved": "engine.snapshots.Saved", "Snapshot": "engine.snapshots.Snapshot"},
        members={"Played": {"premises": "preconditions"}},
        arguments={"Played": {"premises": "preconditions"}},
    ),
    "engine.refusals": Row(names={"first_fault": "engine.validation.first_fault"}),
    "engine.wording": Row(names={"tidy": "engine.wording.slug"}),
    "games": Row(
        names={
            "DarkestDungeon": "games.darkest_dungeon.game.DarkestDungeon",
            "Descent": "games.descent.game.Descent",
            "DracoMagi": "games.draco_magi.game.DracoMagi",
            "MassiveDarkness": "games.massive_darkness.game.MassiveDarkness",
        }
    ),
    "games.darkest_dungeon": Row(names={"DarkestDungeon": "games.darkest_dungeon.game.DarkestDungeon"}),
    "games.darkest_dungeon.attacks": Row(
        "games.darkest_dungeon.rules.combat.attacks",
        names={
            "Blow": "games.darkest_dungeon.rules.combat.dodge.DodgeRoll",
            "FollowThrough": "games.darkest_dungeon.rules.combat.attacks.AfterHits",
            "Strike": "games.darkest_dungeon.rules.combat.attacks.AbilityRoll",
        },
    ),
    "games.darkest_dungeon.beats": Row(
        "games.darkest_dungeon.rules.table.beats",
        names={"tell": "games.darkest_dungeon.rules.table.beats.log_beat"},
    ),
    "games.darkest_dungeon.by_hand": Row("games.darkest_dungeon.rules.table.by_hand"),
    "games.darkest_dungeon.card_text": Row(
        "games.darkest_dungeon.pack.card_text",
        names={
            "signed": "games.darkest_dungeon.pack.phrases.signed",
            "span": "games.darkest_dungeon.pack.phrases.span",
            "words": "games.darkest_dungeon.pack.card_text.effect_text",
        },
    ),
    "games.darkest_dungeon.cards": Row(
        "games.darkest_dungeon.pack.entries", names={"Lasting": "games.darkest_dungeon.pack.entries.Passive"}
    ),
    "games.darkest_dungeon.choosing": Row("games.darkest_dungeon.rules.table.choosing"),
    "games.darkest_dungeon.corrections": Row("games.darkest_dungeon.rules.table.corrections"),
    "games.darkest_dungeon.deck": Row("games.darkest_dungeon.rules.dungeon_creation.deck"),
    "games.darkest_dungeon.dungeon": Row(
        "games.darkest_dungeon.rules.exploration.flipping",
        names={"Spring": "games.darkest_dungeon.rules.exploration.traps.TrapRoll"},
    ),
    "games.darkest_dungeon.effects": Row(
        "games.darkest_dungeon.rules.cards.effects",
        names={
            "Happens": "games.darkest_dungeon.rules.cards.effects.TakeEffect",
            "round_begins": "games.darkest_dungeon.rules.cards.durations.round_begins",
            "round_ends": "games.darkest_dungeon.rules.cards.durations.round_ends",
        },
    ),
    "games.darkest_dungeon.expeditions": Row(
        "games.darkest_dungeon.rules.end_of_expedition.campaign",
        names={"Homecoming": "games.darkest_dungeon.rules.end_of_expedition.campaign.EndOfExpedition"},
    ),
    "games.darkest_dungeon.fight": Row(
        "games.darkest_dungeon.rules.combat.fight",
        names={
            "HeroAction": "games.darkest_dungeon.rules.combat.actions.HeroAction",
            "Pass": "games.darkest_dungeon.rules.combat.actions.Pass",
            "Swap": "games.darkest_dungeon.rules.combat.actions.Swap",
            "UseAbility": "games.darkest_dungeon.rules.combat.actions.UseAbility",
            "acting": "games.darkest_dungeon.rules.combat.order_of_play.acting",
            "add_monster": "games.darkest_dungeon.rules.monsters.groups.add_monster",
            "group_value": "games.darkest_dungeon.rules.combat.actions.group_value",
            "is_over": "games.darkest_dungeon.rules.combat_resolution.end_of_fight.is_over",
            "order_of_play": "games.darkest_dungeon.rules.combat.order_of_play.order_of_play",
        },
    ),
    "games.darkest_dungeon.harm": Row(
        "games.darkest_dungeon.rules.combat.hit_points",
        names={
            "BreakingPoint": "games.darkest_dungeon.rules.exploration.afflictions_and_virtues.AfflictionOrVirtue",
            "DeathsDoor": "games.darkest_dungeon.rules.combat.deaths_door.DeathsDoor",
            "SURVIVES": "games.darkest_dungeon.rules.combat.deaths_door.SURVIVES",
            "change_torch": "games.darkest_dungeon.rules.exploration.torch.change_torch",
            "remove": "games.darkest_dungeon.rules.combat.death.remove",
            "stress": "games.darkest_dungeon.rules.exploration.stress.change_stress",
        },
    ),
    "games.darkest_dungeon.items": Row(
        "games.darkest_dungeon.rules.cards.items",
        names={"reached": "games.darkest_dungeon.rules.cards.effects.reached"},
    ),
    "games.darkest_dungeon.monsters": Row("games.darkest_dungeon.rules.monsters.behaviour"),
    "games.darkest_dungeon.own_cards": Row(
        "games.darkest_dungeon.rules.table.own_cards",
        names={
            "Later": "games.darkest_dungeon.rules.table.own_cards.UseStandIn",
            "NameTheCard": "games.darkest_dungeon.rules.table.drawing.NameTheCard",
            "NewCard": "games.darkest_dungeon.rules.table.drawing.NewCard",
        },
    ),
    "games.darkest_dungeon.pack": Row(
        "games.darkest_dungeon.pack.dungeon_pack", names={"SLOTS": "games.darkest_dungeon.pack.keys.SLOTS"}
    ),
    "games.darkest_dungeon.party": Row(
        "games.darkest_dungeon.rules.preparation.party",
        names={
            "ABILITIES": "games.darkest_dungeon.rules.preparation.abilities.ABILITIES",
            "ChooseAbilities": "games.darkest_dungeon.rules.preparation.abilities.ChooseAbilities",
            "ChooseDodge": "games.darkest_dungeon.rules.combat.dodge.ChooseDodge",
            "CorrectAbilities": "games.darkest_dungeon.rules.table.corrections.CorrectAbilities",
            "FIRST_COINS": "games.darkest_dungeon.rules.preparation.coins.FIRST_COINS",
            "fill": "games.darkest_dungeon.rules.end_of_expedition.replacements.fill_party",
        },
    ),
    "games.darkest_dungeon.ranks": Row(
        "games.darkest_dungeon.rules.combat.ranks",
        names={"moved": "games.darkest_dungeon.rules.combat.ranks.reordered"},
    ),
    "games.darkest_dungeon.rolls": Row(
        "games.darkest_dungeon.rules.table.dice",
        names={"Cast": "games.darkest_dungeon.rules.table.dice.RollRequest"},
    ),
    "games.darkest_dungeon.rules.table.dice": Row(
        members={"DieRoll": {"cast": "request", "shows": "rolled"}}
    ),
    "games.darkest_dungeon.shop": Row(
        "games.darkest_dungeon.rules.preparation.shop",
        names={
            "GiveCoins": "games.darkest_dungeon.rules.preparation.coins.GiveCoins",
            "MOST_GEAR": "games.darkest_dungeon.rules.preparation.equipment.MOST_GEAR",
            "TakeOff": "games.darkest_dungeon.rules.preparation.equipment.TakeOff",
            "Wear": "games.darkest_dungeon.rules.preparation.equipment.Wear",
            "can_wear": "games.darkest_dungeon.rules.preparation.equipment.can_wear",
        },
    ),
    "games.darkest_dungeon.state": Row(names={"BREAKING_POINT": "games.darkest_dungeon.state.AFFLICTED_AT"}),
    "games.darkest_dungeon.stats": Row(
        "games.darkest_dungeon.rules.combat.stats",
        names={
            "armour": "games.darkest_dungeon.rules.combat.damage.armour",
            "bonuses": "games.darkest_dungeon.rules.combat.damage.bonuses",
            "damage": "games.darkest_dungeon.rules.combat.damage.dealt",
            "dodge_numbers": "games.darkest_dungeon.rules.combat.dodge.dodge_numbers",
            "lasting": "games.darkest_dungeon.rules.combat.stats.passives",
            "marker": "games.darkest_dungeon.rules.exploration.torch.marker",
            "own_dodge": "games.darkest_dungeon.rules.combat.dodge.own_dodge",
            "working": "games.darkest_dungeon.rules.combat.damage.working",
        },
    ),
    "games.darkest_dungeon.view": Row(
        "games.darkest_dungeon.views.table_view",
        names={
            "AbilityView": "games.darkest_dungeon.views.card_view.AbilityView",
            "CardView": "games.darkest_dungeon.views.card_view.CardView",
            "Delve": "games.darkest_dungeon.views.table_view.DungeonView",
            "Mark": "games.darkest_dungeon.views.unit_view.StatusView",
            "UnitView": "games.darkest_dungeon.views.unit_view.UnitView",
            "card_view": "games.darkest_dungeon.views.card_view.view_of_card",
            "view": "games.darkest_dungeon.views.table_view.public_view",
        },
    ),
    "games.darkest_dungeon.vocabulary": Row(
        "games.darkest_dungeon.pack.vocabulary",
        names={
            "Picture": "games.darkest_dungeon.pack.pictures.Picture",
            "groups_in": "games.darkest_dungeon.pack.rank_marks.groups_in",
            "tidy_marks": "games.darkest_dungeon.pack.rank_marks.normalised_marks",
        },
    ),
    "games.descent": Row(names={"Descent": "games.descent.game.Descent"}),
    "games.descent.abilities": Row("games.descent.pack.abilities"),
    "games.descent.areas": Row(
        "games.descent.rules.quests.areas",
        names={
            "AddArea": "games.descent.rules.quests.preparing.AddArea",
            "EditArea": "games.descent.rules.quests.preparing.EditArea",
            "HideChest": "games.descent.rules.quests.preparing.HideChest",
            "Load": "games.descent.rules.quests.loading.LoadQuest",
            "RemoveArea": "games.descent.rules.quests.preparing.RemoveArea",
            "RemoveChest": "games.descent.rules.quests.preparing.RemoveChest",
            "Secret": "games.descent.rules.quests.preparing.AreaCommand",
            "StockArea": "games.descent.rules.quests.preparing.StockArea",
            "saved": "games.descent.rules.quests.loading.saved",
        },
        gone=("offers",),
    ),
    "games.descent.attack_view": Row(
        "games.descent.views.attack_view",
        names={
            "Shown": "games.descent.views.attack_view.FaceView",
            "shown": "games.descent.views.attack_view.face_view",
        },
    ),
    "games.descent.attacks": Row(
        "games.descent.rules.combat.attacks",
        names={
            "EnterDamage": "games.descent.rules.combat.entered_damage.EnterDamage",
            "Extra": "games.descent.rules.combat.attack_roll.AddBonus",
            "FirstRoll": "games.descent.rules.combat.attack_roll.FirstRoll",
            "Widen": "games.descent.rules.combat.attack_roll.AlsoHit",
            "guarding": "games.descent.rules.orders.guard_attack.against",
            "offers": "games.descent.rules.combat.attack_offers.offers",
        },
    ),
    "games.descent.breeds": Row(
        "games.descent.pack.monster_types", names={"Breeds": "games.descent.pack.monster_types.MonsterTypes"}
    ),
    "games.descent.cards": Row("games.descent.rules.overlord.cards"),
    "games.descent.catalogue": Row("games.descent.pack.catalogue"),
    "games.descent.chests": Row("games.descent.rules.items.chests"),
    "games.descent.combat": Row(
        "games.descent.rules.combat.sequence",
        names={
            "AttackRoll": "games.descent.rules.combat.attack_roll.AttackRoll",
            "BuyDie": "games.descent.rules.combat.spending.BuyDie",
            "Reroll": "games.descent.rules.combat.spending.Reroll",
            "SURGES_PER_THREAT": "games.descent.rules.combat.spending.SURGES_PER_THREAT",
            "SpendOtherwise": "games.descent.rules.combat.spending.SpendOtherwise",
            "Spending": "games.descent.rules.combat.spending.Spending",
            "TakeBest": "games.descent.rules.combat.spending.TakeBest",
            "aim": "games.descent.rules.orders.aim.improve",
            "finish": "games.descent.rules.combat.spending.finish",
            "reroller": "games.descent.rules.combat.rerolls.reroller",
            "take_card": "games.descent.rules.orders.aim.take_card",
        },
        gone=("AttackRoll.purpose",),
    ),
    "games.descent.conquest": Row(
        "games.descent.rules.quests.conquest",
        names={
            "Declare": "games.descent.rules.quests.conquest.DeclareResult",
            "activate_glyph": "games.descent.rules.movement.glyphs.activate_glyph",
        },
        gone=("offers",),
    ),
    "games.descent.counters": Row("games.descent.rules.components.counters", gone=("offers",)),
    "games.descent.deck": Row(
        "games.descent.rules.overlord.deck",
        names={
            "AdjustThreat": "games.descent.rules.overlord.threat.AdjustThreat",
            "change_threat": "games.descent.rules.overlord.threat.change",
            "cost": "games.descent.rules.overlord.threat.cost",
            "offers": "games.descent.rules.overlord.threat.offers",
        },
    ),
    "games.descent.deeds": Row(
        "games.descent.rules.movement.moves",
        names={
            "ActivateGlyph": "games.descent.rules.movement.glyphs.ActivateGlyph",
            "CloseDoor": "games.descent.rules.movement.doors.CloseDoor",
            "GoShopping": "games.descent.rules.town.visiting.GoShopping",
            "KEYS": "games.descent.rules.components.colours.KEYS",
            "OpenDoor": "games.descent.rules.movement.doors.OpenDoor",
            "Recover": "games.descent.rules.town.visiting.BeHealed",
            "Reequip": "games.descent.rules.items.equipping.Reequip",
            "Sprint": "games.descent.rules.movement.moves.BuyPoint",
            "TakeKey": "games.descent.rules.movement.doors.TakeKey",
            "TakeMoney": "games.descent.rules.items.money.TakeMoney",
            "Travel": "games.descent.rules.movement.glyphs.Travel",
            "offers": "games.descent.rules.movement.movement_offers.offers",
        },
    ),
    "games.descent.editor.canvas": Row(
        members={"Canvas": {"misfits": "misplaced", "drop_misfits": "drop_misplaced"}}
    ),
    "games.descent.faces": Row("games.descent.pack.faces"),
    "games.descent.figure_views": Row(
        "games.descent.views.figure_views",
        names={
            "HeldView": "games.descent.views.item_views.HeldView",
            "ItemView": "games.descent.views.item_views.ItemView",
            "Troop": "games.descent.views.figure_views.MonsterGroup",
            "WareView": "games.descent.views.item_views.WareView",
            "item_view": "games.descent.views.item_views.item_view",
            "shop_view": "games.descent.views.item_views.shop_view",
            "troops": "games.descent.views.figure_views.monster_groups",
        },
    ),
    "games.descent.figures": Row("games.descent.rules.components.figures"),
    "games.descent.finding": Row("games.descent.rules.components.searching"),
    "games.descent.gear": Row(
        "games.descent.rules.items.gear",
        names={
            "Drink": "games.descent.rules.items.potions.Drink",
            "Drop": "games.descent.rules.items.equipping.Drop",
            "Equip": "games.descent.rules.items.equipping.Equip",
            "Give": "games.descent.rules.items.equipping.Give",
            "Stow": "games.descent.rules.items.equipping.Stow",
            "Swap": "games.descent.rules.items.equipping.Swap",
            "offers": "games.descent.rules.items.equipping.offers",
        },
        gone=("receive",),
    ),
    "games.descent.labels": Row("games.descent.rules.components.labels"),
    "games.descent.lingering": Row("games.descent.rules.abilities.burn_and_web", gone=("ShakeOff.purpose",)),
    "games.descent.loot": Row("games.descent.rules.items.loot"),
    "games.descent.map": Row("games.descent.rules.map"),
    "games.descent.map.bot": Row(
        "games.descent.bot",
        names={
            "Outlook": "games.descent.bot.Tactics",
            "THREAT": "games.descent.bot.NEARBY",
            "fill": "games.descent.bot.fill_on_a_map",
            "weigh": "games.descent.bot.weigh_on_a_map",
        },
    ),
    "games.descent.map.drafting": Row(
        "games.descent.editor.map_editor",
        names={
            "Near": "games.descent.editor.strokes.Near",
            "Picture": "games.descent.editor.picture.Picture",
            "Sheet": "games.descent.editor.canvas.Canvas",
            "Stroke": "games.descent.editor.strokes.Stroke",
        },
    ),
    "games.descent.map.dungeon": Row("games.descent.rules.map.dungeon"),
    "games.descent.map.exploring": Row(
        "games.descent.rules.movement.doors",
        names={
            "ChooseStart": "games.descent.rules.movement.glyphs.ChooseStart",
            "CloseDoor": "games.descent.rules.movement.doors.CloseMapDoor",
            "Descend": "games.descent.rules.movement.stairs.TakeStairs",
            "OpenDoor": "games.descent.rules.movement.doors.OpenMapDoor",
            "Return": "games.descent.rules.movement.glyphs.ReturnToMap",
            "TakeMoney": "games.descent.rules.items.money.TakeMoney",
            "hero_offers": "games.descent.rules.movement.movement_offers.on_the_map",
        },
    ),
    "games.descent.map.grid": Row(
        "games.descent.rules.map.grid", names={"Kind": "games.descent.rules.map.grid.ThingKind"}
    ),
    "games.descent.map.look": Row("games.descent.views.look"),
    "games.descent.map.placing": Row(
        "games.descent.rules.map.placing",
        names={
            "KNOCKBACK": "games.descent.rules.abilities.knockback.KNOCKBACK",
            "Place": "games.descent.rules.map.placing.PlaceMonster",
            "Push": "games.descent.rules.abilities.knockback.Push",
            "Put": "games.descent.rules.map.placing.PutFigure",
            "Shove": "games.descent.rules.abilities.knockback.Shove",
            "Spare": "games.descent.rules.abilities.knockback.NoKnockback",
            "land": "games.descent.rules.movement.pits.land",
            "spawning_spaces": "games.descent.rules.overlord.spawning.spawning_spaces",
        },
    ),
    "games.descent.map.plan": Row("games.descent.rules.map.plan"),
    "games.descent.map.reach": Row("games.descent.rules.map.reach"),
    "games.descent.map.revealing": Row(
        "games.descent.rules.quests.revealing",
        names={"starter": "games.descent.rules.quests.starter.saved_quest"},
    ),
    "games.descent.map.review": Row(
        "games.descent.rules.quests.review",
        names={
            "misfits": "games.descent.rules.quests.review.misplaced",
            "warnings": "games.descent.editor.warnings.warnings",
        },
    ),
    "games.descent.map.scene": Row(
        "games.descent.rules.map.board",
        names={
            "COMMAND_SPACES": "games.descent.rules.abilities.command.COMMAND_SPACES",
            "Scene": "games.descent.rules.map.board.Board",
        },
        gone=("Scene.commanders", "Scene.is_grappled"),
    ),
    "games.descent.map.sight": Row(
        "games.descent.rules.map.sight",
        names={
            "blast": "games.descent.rules.abilities.blast.spaces_around",
            "breath": "games.descent.rules.abilities.breath.cone",
        },
    ),
    "games.descent.map.sites": Row("games.descent.rules.map.sites"),
    "games.descent.map.snares": Row("games.descent.rules.overlord.space_traps"),
    "games.descent.map.targeting": Row("games.descent.rules.combat.targeting"),
    "games.descent.map.view": Row("games.descent.views.map_view"),
    "games.descent.map.walking": Row(
        "games.descent.rules.movement.walking",
        names={
            "Go": "games.descent.rules.movement.walking.MoveOnMap",
            "Guarding": "games.descent.rules.orders.guard_attack.Guarding",
            "LetPass": "games.descent.rules.orders.guard_attack.LetPass",
            "Wait": "games.descent.rules.orders.guard_attack.Wait",
        },
    ),
    "games.descent.monsters": Row(
        "games.descent.rules.overlord.monsters",
        names={
            "Lift": "games.descent.rules.overlord.monsters.RemoveMonster",
            "Mark": "games.descent.rules.overlord.monsters.AdjustMonster",
            "enlist": "games.descent.rules.overlord.monsters.add",
            "ranks": "games.descent.rules.overlord.monsters.cards_for",
            "troop_fields": "games.descent.rules.overlord.monsters.group_fields",
        },
    ),
    "games.descent.movement": Row(
        "games.descent.rules.movement.movement_points",
        names={
            "Deed": "games.descent.rules.movement.movement_points.MovementAction",
            "break_aim": "games.descent.rules.orders.aim.disturb",
            "travelled": "games.descent.rules.movement.glyphs.why_not_again",
        },
    ),
    "games.descent.odds": Row("games.descent.rules.combat.odds"),
    "games.descent.overlord": Row(
        "games.descent.rules.turns.overlord_turn",
        names={
            "Activate": "games.descent.rules.turns.activation.Activate",
            "Commanding": "games.descent.rules.turns.overlord_turn.SpawnAndActivate",
            "Shed": "games.descent.rules.turns.overlord_turn.DiscardToLimit",
            "offers": "games.descent.rules.turns.activation.offers",
        },
    ),
    "games.descent.overlord_cards": Row(
        "games.descent.pack.overlord_cards", names={"Moment": "games.descent.pack.overlord_cards.Timing"}
    ),
    "games.descent.pack": Row(
        "games.descent.pack.contents",
        names={
            "Armed": "games.descent.pack.attack_dice.Armed",
            "Dice": "games.descent.pack.attack_dice.Dice",
            "Grade": "games.descent.pack.items.Grade",
            "HeroSheet": "games.descent.pack.hero_sheets.HeroSheet",
            "Item": "games.descent.pack.items.Item",
            "Knack": "games.descent.pack.hero_sheets.HeroAbility",
            "Life": "games.descent.pack.hero_sheets.Life",
            "MAIN_DIE": "games.descent.pack.attack_dice.MAIN_DIE",
            "MonsterCard": "games.descent.pack.monster_cards.MonsterCard",
            "Pair": "games.descent.pack.attack_dice.Pair",
            "Power": "games.descent.pack.attack_dice.Power",
            "Slot": "games.descent.pack.items.Slot",
            "Trait": "games.descent.pack.attack_dice.Trait",
            "Treasure": "games.descent.pack.items.Treasure",
            "Ware": "games.descent.pack.items.Ware",
        },
    ),
    "games.descent.pack.contents": Row(members={"DescentPack": {"breeds": "monster_types"}}),
    "games.descent.pack.hero_sheets": Row(arguments={"HeroSheet.has": {"knack": "ability"}}),
    "games.descent.quest": Row("games.descent.rules.quests.quest"),
    "games.descent.quest_file": Row("games.descent.rules.quests.quest_file"),
    "games.descent.reactions": Row("games.descent.rules.overlord.reactions"),
    "games.descent.reinforcements": Row(
        "games.descent.rules.overlord.powers",
        names={
            "Swell": "games.descent.rules.overlord.powers.AddHorde",
            "follow": "games.descent.rules.overlord.powers.strengthen",
        },
    ),
    "games.descent.reminders": Row(
        "games.descent.views.reminders",
        names={"for_spawning": "games.descent.rules.overlord.spawning.where_to_spawn"},
    ),
    "games.descent.rolls": Row("games.descent.rules.components.rolls", gone=("DiceRoll.purpose",)),
    "games.descent.rounds": Row(
        "games.descent.rules.turns.rounds",
        names={
            "Choose": "games.descent.rules.setup.heroes.Choose",
            "ChooseHero": "games.descent.rules.setup.heroes.ChooseHero",
            "GetReady": "games.descent.rules.setup.seats.GetReady",
            "Ready": "games.descent.rules.setup.seats.Ready",
            "STARTING_COINS": "games.descent.rules.setup.heroes.STARTING_COINS",
            "recruit": "games.descent.rules.setup.heroes.recruit",
            "setup": "games.descent.rules.setup.seats.setup",
        },
    ),
    "games.descent.rules.abilities.knockback": Row(arguments={"Shove.options": {"scene": "board"}}),
    "games.descent.rules.combat.targeting": Row(
        arguments={
            "at_figure": {"scene": "board"},
            "at_space": {"scene": "board"},
            "targets": {"scene": "board"},
            "spaces": {"scene": "board"},
        }
    ),
    "games.descent.rules.map.plan": Row(members={"Plan": {"heart_of": "label_space"}}),
    "games.descent.rules.movement.movement_points": Row(arguments={"offer": {"deed": "action"}}),
    "games.descent.rules.movement.walking": Row(arguments={"routes_of": {"scene": "board"}}),
    "games.descent.rules.overlord.holdings": Row(members={"Overlord": {"snares": "trap_spaces"}}),
    "games.descent.rules.overlord.monsters": Row(arguments={"cards_for": {"breed": "normal"}}),
    "games.descent.rules.overlord.space_traps": Row(arguments={"can_hold": {"scene": "board"}}),
    "games.descent.rulesets": Row("games.descent.rules.rulesets"),
    "games.descent.state": Row(
        names={
            "Action": "games.descent.rules.turns.allowances.HeroAction",
            "UNKNOWN": "games.descent.rules.overlord.holdings.UNKNOWN",
        }
    ),
    "games.descent.town": Row(
        "games.descent.rules.town.shop",
        names={
            "EnterTreasure": "games.descent.rules.items.treasures.EnterTreasure",
            "Errand": "games.descent.rules.town.shop.Purchase",
            "Forgo": "games.descent.rules.items.treasures.Forgo",
            "Learn": "games.descent.rules.town.skills.Learn",
            "MOST_SKILLS": "games.descent.rules.town.skills.MOST_SKILLS",
            "NameSkills": "games.descent.rules.town.skills.NameSkills",
            "SKILL_DECKS": "games.descent.pack.hero_sheets.SKILL_DECKS",
            "SwapSkill": "games.descent.rules.town.skills.SwapSkill",
            "TakeTreasure": "games.descent.rules.items.treasures.TakeTreasure",
            "Train": "games.descent.rules.town.training.Train",
        },
        gone=("offers",),
    ),
    "games.descent.traps": Row(
        "games.descent.rules.overlord.traps",
        names={
            "Ambush": "games.descent.rules.overlord.traps.TrapSpace",
            "EndActivation": "games.descent.rules.overlord.mimic.EndActivation",
            "MimicActs": "games.descent.rules.overlord.mimic.MimicActs",
            "Pinpoint": "games.descent.rules.overlord.traps.SpringTrap",
        },
        gone=("TrapRoll.purpose",),
    ),
    "games.descent.turns": Row(
        "games.descent.rules.turns.hero_turn",
        names={
            "Declare": "games.descent.rules.turns.hero_turn.DeclareAction",
            "MONKEY_SPEED": "games.descent.rules.turns.actions.MONKEY_SPEED",
            "PlaceOrder": "games.descent.rules.orders.placing_orders.PlaceOrder",
            "SetOrder": "games.descent.rules.orders.placing_orders.SetOrder",
            "allowance": "games.descent.rules.turns.actions.allowance",
            "in_words": "games.descent.rules.turns.actions.in_words",
            "speed_of": "games.descent.rules.turns.actions.speed_of",
        },
        gone=("offers",),
    ),
    "games.descent.view": Row(
        "games.descent.views.table_view",
        names={
            "AreaView": "games.descent.views.secrets_view.AreaView",
            "InHand": "games.descent.views.secrets_view.InHand",
            "secrets": "games.descent.views.secrets_view.secrets",
        },
    ),
    "games.descent.weapons": Row("games.descent.rules.combat.weapons"),
    "games.descent.wounds": Row(
        "games.descent.rules.combat.wounds",
        names={
            "Block": "games.descent.rules.combat.wounds.UseShield",
            "DodgeRoll": "games.descent.rules.orders.dodge.DodgeRoll",
            "OVERDRAFT": "games.descent.rules.components.fatigue.OVERDRAFT",
            "PIT_WOUNDS": "games.descent.rules.movement.pits.PIT_WOUNDS",
            "UndyingRoll": "games.descent.rules.abilities.undying.UndyingRoll",
            "dodge_dice": "games.descent.rules.orders.dodge.power_dice",
            "end_turn_of": "games.descent.state.end_turn_of",
            "for_fatigue": "games.descent.rules.components.fatigue.costing_one",
            "heal": "games.descent.rules.combat.wound_tokens.heal",
            "lift": "games.descent.rules.combat.death.remove_monster",
            "start_in_pit": "games.descent.rules.movement.pits.start_turn",
            "strike": "games.descent.rules.combat.damage.deal",
        },
        gone=("DodgeRoll.purpose", "UndyingRoll.purpose"),
    ),
    "games.draco_magi": Row(names={"DracoMagi": "games.draco_magi.game.DracoMagi"}),
    "games.draco_magi.abilities": Row(
        "games.draco_magi.rules.dragons.placement_abilities",
        names={
            "Decline": "games.draco_magi.rules.dragons.declining.Decline",
            "ShadowDraws": "games.draco_magi.rules.dragons.shadow.ShadowDraws",
        },
    ),
    "games.draco_magi.armies": Row(
        "games.draco_magi.rules.base_game.hands",
        names={
            "as_choices": "games.draco_magi.rules.components.dragons.as_choices",
            "muster": "games.draco_magi.rules.setup.deck_building.starting_army",
        },
        gone=("draw",),
    ),
    "games.draco_magi.battle": Row(
        "games.draco_magi.rules.components.battlefields",
        names={
            "Army": "games.draco_magi.state.Army",
            "Battle": "games.draco_magi.state.Battle",
            "Stage": "games.draco_magi.state.Stage",
        },
    ),
    "games.draco_magi.battle_view": Row("games.draco_magi.views.battle_view"),
    "games.draco_magi.battlefields": Row(
        "games.draco_magi.rules.base_game.stacks",
        names={
            "GEM_OF": "games.draco_magi.rules.dragons.citrine_forest_ice_ruby.GEM_OF",
            "SITE_RULINGS": "games.draco_magi.rules.base_game.placement.SITE_RULINGS",
            "remind": "games.draco_magi.rules.base_game.reminders.remind",
            "tell_switch": "games.draco_magi.rules.dragons.citrine_forest_ice_ruby.log_switch",
        },
    ),
    "games.draco_magi.card_actions": Row(
        "games.draco_magi.rules.card_actions.offers",
        names={
            "ChangeBattlefield": "games.draco_magi.rules.card_actions.board.ChangeBattlefield",
            "ChangeGems": "games.draco_magi.rules.card_actions.board.ChangeGems",
            "DISCARDS": "games.draco_magi.rules.card_actions.board.DISCARDS",
            "Defeat": "games.draco_magi.rules.card_actions.board.Defeat",
            "EnterDragon": "games.draco_magi.rules.card_actions.entering.EnterDragon",
            "Freeze": "games.draco_magi.rules.card_actions.board.Freeze",
            "HAND": "games.draco_magi.rules.card_actions.board.HAND",
            "HandAction": "games.draco_magi.rules.card_actions.hand.HandAction",
            "Look": "games.draco_magi.rules.battlefields.ruins_and_salt_flats.LookAtDeck",
            "MoveDragon": "games.draco_magi.rules.card_actions.board.MoveDragon",
            "Reorder": "games.draco_magi.rules.battlefields.ruins_and_salt_flats.Reorder",
            "Reordering": "games.draco_magi.rules.battlefields.ruins_and_salt_flats.Reordering",
        },
        gone=("offers",),
    ),
    "games.draco_magi.dragons": Row("games.draco_magi.rules.components.dragons"),
    "games.draco_magi.melee": Row(
        "games.draco_magi.rules.base_game.dragon_melee",
        names={"Resolve": "games.draco_magi.rules.base_game.dragon_melee.ResolveMelee"},
    ),
    "games.draco_magi.methods": Row("games.draco_magi.options"),
    "games.draco_magi.open_drafts": Row("games.draco_magi.rules.setup.open_and_asymmetrical"),
    "games.draco_magi.pack": Row("games.draco_magi.pack.entries"),
    "games.draco_magi.placing": Row(
        "games.draco_magi.rules.base_game.command_dragons",
        names={
            "BloodMayDraw": "games.draco_magi.rules.dragons.blood.BloodMayDraw",
            "DrawForBlood": "games.draco_magi.rules.dragons.blood.DrawForBlood",
            "Drop": "games.draco_magi.rules.dragons.blood.Drop",
            "DropOne": "games.draco_magi.rules.dragons.blood.DropOne",
            "PlaceTurtle": "games.draco_magi.rules.dragons.turtle.PlaceTurtle",
            "TurtleFollows": "games.draco_magi.rules.dragons.turtle.TurtleFollows",
        },
    ),
    "games.draco_magi.rounds": Row(
        "games.draco_magi.rules.base_game.rounds",
        names={
            "NO_GEM": "games.draco_magi.rules.base_game.battlefield_cards.NO_GEM",
            "SetBattlefield": "games.draco_magi.rules.base_game.battlefield_cards.SetBattlefield",
            "card_of": "games.draco_magi.rules.base_game.battlefield_cards.card_of",
        },
    ),
    "games.draco_magi.rules.base_game.battlefield_cards": Row(
        arguments={"card_of": {"field": "battlefield"}}
    ),
    "games.draco_magi.rules.base_game.dragon_melee": Row(
        arguments={"leader": {"field": "battlefield"}, "rulings": {"field": "battlefield"}}
    ),
    "games.draco_magi.rules.base_game.stacks": Row(
        arguments={
            "is_active": {"field": "battlefield"},
            "lift": {"field": "battlefield"},
            "discard": {"field": "battlefield"},
        }
    ),
    "games.draco_magi.rules.dragons.citrine_forest_ice_ruby": Row(
        arguments={"log_switch": {"field": "battlefield"}}
    ),
    "games.draco_magi.score": Row(
        "games.draco_magi.rules.series.score",
        names={"take_gem": "games.draco_magi.rules.base_game.victory.take_gem"},
        gone=("win",),
    ),
    "games.draco_magi.secret_drafts": Row(
        "games.draco_magi.rules.setup.closed_draft",
        names={
            "GrantWishes": "games.draco_magi.rules.setup.secret_wishes.GrantWishes",
            "MakeWishes": "games.draco_magi.rules.setup.secret_wishes.MakeWishes",
            "RankWishes": "games.draco_magi.rules.setup.secret_wishes.RankWishes",
        },
    ),
    "games.draco_magi.series": Row(
        "games.draco_magi.rules.series.matches",
        names={
            "SetWins": "games.draco_magi.rules.series.score.SetWins",
            "corrections": "games.draco_magi.rules.series.score.corrections",
        },
    ),
    "games.draco_magi.shots": Row(
        "games.draco_magi.rules.base_game.ranged_attacks",
        names={
            "ReturnShot": "games.draco_magi.rules.dragons.platinum.ReturnShot",
            "ShootBack": "games.draco_magi.rules.dragons.platinum.ShootBack",
        },
    ),
    "games.draco_magi.state": Row(
        names={"check": "games.draco_magi.invariants.check"}, members={"Battle": {"field": "battlefield"}}
    ),
    "games.draco_magi.view": Row(
        "games.draco_magi.views.table_view",
        names={
            "Card": "games.draco_magi.views.table_view.GridCard",
            "Dragon": "games.draco_magi.views.table_view.DragonView",
            "Recipe": "games.draco_magi.views.table_view.DeckContents",
        },
    ),
    "games.massive_darkness": Row(names={"MassiveDarkness": "games.massive_darkness.game.MassiveDarkness"}),
    "games.massive_darkness.bestiary": Row(
        "games.massive_darkness.rules.enemies.script",
        names={
            "BESTIARY": "games.massive_darkness.rules.darkbringer_enemies.cards.ENEMY_RULES",
            "Beast": "games.massive_darkness.rules.enemies.script.EnemyRules",
            "Deed": "games.massive_darkness.rules.enemies.script.EnemyAction",
            "amon": "games.massive_darkness.rules.darkbringer_enemies.amon.activate",
            "azmozeus": "games.massive_darkness.rules.darkbringer_enemies.azmozeus.activate",
            "buer": "games.massive_darkness.rules.darkbringer_enemies.buer.activate",
            "gryphon": "games.massive_darkness.rules.darkbringer_enemies.gryphon.activate",
            "text_of": "games.massive_darkness.rules.darkbringer_enemies.cards.text_of",
            "valkyrie": "games.massive_darkness.rules.darkbringer_enemies.valkyrie.activate",
            "vindicator": "games.massive_darkness.rules.darkbringer_enemies.vindicator.activate",
        },
        gone=("Beast.text",),
    ),
    "games.massive_darkness.boss": Row(
        "games.massive_darkness.rules.quests.boss_fight",
        names={"CheckBox": "games.massive_darkness.rules.quests.boss_fight.AskForNumbers"},
    ),
    "games.massive_darkness.campaign": Row(
        "games.massive_darkness.rules.quests.campaign",
        names={"Interlude": "games.massive_darkness.rules.quests.campaign.BetweenQuests"},
    ),
    "games.massive_darkness.checklists": Row("games.massive_darkness.rules.quests.checklists"),
    "games.massive_darkness.companions": Row("games.massive_darkness.rules.heroes.companions"),
    "games.massive_darkness.corrections": Row("games.massive_darkness.rules.pack_corrections"),
    "games.massive_darkness.counters": Row(
        "games.massive_darkness.rules.heroes.counters",
        names={
            "AdjustBag": "games.massive_darkness.rules.treasure.bag.AdjustBag",
            "AdjustLifebringers": "games.massive_darkness.rules.heroes.lifebringers.AdjustLifebringers",
            "MarkEveryone": "games.massive_darkness.rules.draconic.marks.MarkEveryone",
            "mark_everyone": "games.massive_darkness.rules.draconic.marks.mark_everyone",
        },
    ),
    "games.massive_darkness.darkbringer_pack": Row("games.massive_darkness.pack.darkbringer"),
    "games.massive_darkness.dice": Row(
        "games.massive_darkness.rules.combat.dice_tray",
        names={
            "ClawRoll": "games.massive_darkness.rules.combat.claw_rolls.ClawRoll",
            "EnterClaws": "games.massive_darkness.rules.combat.claw_rolls.EnterClaws",
            "Handful": "games.massive_darkness.rules.combat.claw_rolls.Handful",
        },
    ),
    "games.massive_darkness.dragon": Row(
        "games.massive_darkness.rules.nightmare.dragon_phase",
        names={
            "ChooseEdge": "games.massive_darkness.rules.nightmare.setup.ChooseEdge",
            "Destroy": "games.massive_darkness.rules.nightmare.stone_destruction.Destroy",
            "PlaceDragon": "games.massive_darkness.rules.nightmare.setup.PlaceDragon",
            "TurnDragon": "games.massive_darkness.rules.nightmare.corrections.TurnDragon",
            "corrections": "games.massive_darkness.rules.nightmare.corrections.dragon_corrections",
        },
    ),
    "games.massive_darkness.enemies": Row("games.massive_darkness.rules.combat.wounds", gone=("offers",)),
    "games.massive_darkness.faces": Row("games.massive_darkness.pack.faces"),
    "games.massive_darkness.figure_views": Row(
        "games.massive_darkness.views.figures",
        names={"OrdealView": "games.massive_darkness.views.figures.ManipulationView"},
    ),
    "games.massive_darkness.lair": Row(
        "games.massive_darkness.rules.nightmare.lair",
        names={"Raider": "games.massive_darkness.rules.nightmare.lair.LairHero"},
    ),
    "games.massive_darkness.lair_view": Row(
        "games.massive_darkness.views.lair",
        names={"RaiderView": "games.massive_darkness.views.lair.LairHeroView"},
    ),
    "games.massive_darkness.manipulation": Row(
        "games.massive_darkness.rules.draconic.manipulation",
        names={
            "MIND_CONTROL": "games.massive_darkness.rules.draconic.mind_control.MIND_CONTROL",
            "Release": "games.massive_darkness.rules.draconic.manipulation.EndManipulation",
            "ResolveDrawback": "games.massive_darkness.rules.draconic.drawbacks.ResolveDrawback",
            "ResolvePlain": "games.massive_darkness.rules.draconic.drawbacks.ResolvePlain",
            "is_plain": "games.massive_darkness.rules.draconic.drawbacks.is_plain",
            "pending": "games.massive_darkness.rules.draconic.drawbacks.pending",
        },
    ),
    "games.massive_darkness.monsters": Row(
        "games.massive_darkness.rules.enemies.questions",
        names={"SpawnKnown": "games.massive_darkness.rules.enemies.spawning.SpawnKnown"},
    ),
    "games.massive_darkness.naming": Row("games.massive_darkness.rules.heroes.naming"),
    "games.massive_darkness.nightmare": Row(
        "games.massive_darkness.rules.nightmare.encounter",
        names={"Return": "games.massive_darkness.rules.nightmare.loot.ReturnToDungeon"},
    ),
    "games.massive_darkness.objectives": Row("games.massive_darkness.rules.quests.objectives"),
    "games.massive_darkness.options": Row(names={"Keeper": "games.massive_darkness.options.KeptBy"}),
    "games.massive_darkness.pack": Row("games.massive_darkness.pack.entries"),
    "games.massive_darkness.pack.entries": Row(members={"DarknessPack": {"callings": "hero_classes"}}),
    "games.massive_darkness.party": Row(
        "games.massive_darkness.rules.heroes.party",
        names={
            "LevelUp": "games.massive_darkness.rules.heroes.levels.LevelUp",
            "TickTurn": "games.massive_darkness.rules.heroes.turns.TickTurn",
            "can_afford_a_level": "games.massive_darkness.rules.heroes.levels.can_afford_a_level",
            "end_turn": "games.massive_darkness.rules.heroes.turns.end_turn",
            "lifebringers": "games.massive_darkness.rules.heroes.lifebringers.starting_lifebringers",
            "next_level": "games.massive_darkness.rules.heroes.levels.next_level",
            "who_can_level_up": "games.massive_darkness.rules.heroes.levels.who_can_level_up",
        },
        gone=("offers",),
    ),
    "games.massive_darkness.pause": Row("games.massive_darkness.rules.rounds.pause"),
    "games.massive_darkness.quest_rules": Row("games.massive_darkness.rules.quests.quest_rules"),
    "games.massive_darkness.quests": Row("games.massive_darkness.rules.quests"),
    "games.massive_darkness.quests.dark_ride": Row(
        "games.massive_darkness.rules.quests.dark_ride.quest",
        names={
            "AdjustSouls": "games.massive_darkness.rules.quests.dark_ride.souls.AdjustSouls",
            "DeathRide": "games.massive_darkness.rules.quests.dark_ride.death_ride.DeathRide",
            "LONGEST_ROW": "games.massive_darkness.rules.quests.dark_ride.rowing.LONGEST_ROW",
            "LeaveRide": "games.massive_darkness.rules.quests.dark_ride.death_ride.LeaveRide",
            "PlaceCharon": "games.massive_darkness.rules.quests.dark_ride.rowing.PlaceCharon",
            "Row": "games.massive_darkness.rules.quests.dark_ride.rowing.Row",
            "SOUL_XP": "games.massive_darkness.rules.quests.dark_ride.souls.SOUL_XP",
            "StripSoul": "games.massive_darkness.rules.quests.dark_ride.souls.StripSoul",
            "ride": "games.massive_darkness.state.dark_ride_progress",
        },
    ),
    "games.massive_darkness.quests.darkbringer": Row(
        "games.massive_darkness.rules.quests.locked_door",
        names={
            "SwitchToken": "games.massive_darkness.rules.quests.enemy_tokens.SwitchToken",
            "pull_list": "games.massive_darkness.rules.quests.checklists.darkbringer_pull_list",
            "token_offer": "games.massive_darkness.rules.quests.enemy_tokens.token_offer",
        },
    ),
    "games.massive_darkness.quests.demon_dragon": Row("games.massive_darkness.rules.quests.demon_dragon"),
    "games.massive_darkness.quests.hades": Row(
        "games.massive_darkness.rules.quests.hades.quest",
        names={
            "Collect": "games.massive_darkness.rules.quests.hades.judgement_zones.Collect",
            "JUDGEMENT_XP": "games.massive_darkness.rules.quests.hades.judgement_zones.JUDGEMENT_XP",
            "PutBack": "games.massive_darkness.rules.quests.hades.judgement_zones.PutBack",
            "Reckoning": "games.massive_darkness.rules.quests.hades.judgement_roll.JudgementRoll",
            "SOUL_HEALTH": "games.massive_darkness.rules.quests.hades.final_judgement.SOUL_HEALTH",
            "Seize": "games.massive_darkness.rules.quests.hades.final_judgement.Seize",
            "Seizure": "games.massive_darkness.rules.quests.hades.final_judgement.Seizure",
            "judgement": "games.massive_darkness.state.hades_progress",
        },
    ),
    "games.massive_darkness.quests.scorpion_king": Row(
        "games.massive_darkness.rules.quests.scorpion_king.quest",
        names={
            "Oasis": "games.massive_darkness.rules.quests.scorpion_king.traps_and_oases.Oasis",
            "PoisonChamber": "games.massive_darkness.rules.quests.scorpion_king.poisonous_mobs.PoisonChamber",
            "Trap": "games.massive_darkness.rules.quests.scorpion_king.traps_and_oases.Trap",
            "chambers_left": "games.massive_darkness.rules.quests.scorpion_king.poisonous_mobs.chambers_left",
            "desert": "games.massive_darkness.state.scorpion_king_progress",
        },
    ),
    "games.massive_darkness.raid": Row(
        "games.massive_darkness.rules.nightmare.lair_actions",
        names={
            "Action": "games.massive_darkness.rules.nightmare.lair_actions.LairAction",
            "PlaceHero": "games.massive_darkness.rules.nightmare.corrections.PlaceHero",
            "corrections": "games.massive_darkness.rules.nightmare.corrections.hero_corrections",
        },
    ),
    "games.massive_darkness.rounds": Row("games.massive_darkness.rules.rounds.phases"),
    "games.massive_darkness.rules.enemies.script": Row(members={"Asker": {"awake": "standing"}}),
    "games.massive_darkness.rules.nightmare.lair": Row(
        members={"Lair": {"raiders": "heroes", "raider": "hero", "raiders_in": "heroes_in"}},
        arguments={"Lair.end_activation": {"raider": "in_lair"}, "Lair.knock_out": {"raider": "in_lair"}},
    ),
    "games.massive_darkness.rules.nightmare.lair_actions": Row(
        arguments={
            "step_onto": {"raider": "in_lair"},
            "LairAction.act": {"raider": "in_lair"},
            "Move.act": {"raider": "in_lair"},
            "PickUp.act": {"raider": "in_lair"},
            "Trade.act": {"raider": "in_lair"},
            "Drop.act": {"raider": "in_lair"},
            "Escape.act": {"raider": "in_lair"},
            "EndActivation.act": {"raider": "in_lair"},
        }
    ),
    "games.massive_darkness.rules.quests.progress": Row(
        members={
            "ScorpionKingProgress": {"tale": "quest"},
            "HadesProgress": {"tale": "quest"},
            "DarkRideProgress": {"tale": "quest"},
        }
    ),
    "games.massive_darkness.skills": Row(
        "games.massive_darkness.rules.draconic.skills",
        names={
            "EnterSkill": "games.massive_darkness.rules.draconic.gaining_skills.EnterSkill",
            "GrantSkill": "games.massive_darkness.rules.draconic.gaining_skills.GrantSkill",
            "PickSkill": "games.massive_darkness.rules.draconic.gaining_skills.PickSkill",
            "ReturnSkill": "games.massive_darkness.rules.draconic.gaining_skills.ReturnSkill",
            "TakeSkill": "games.massive_darkness.rules.draconic.gaining_skills.TakeSkill",
            "TookSkill": "games.massive_darkness.rules.draconic.gaining_skills.TookSkill",
            "add_campaign_cards": "games.massive_darkness.rules.draconic.campaign_skills.add_campaign_cards",
            "drawback_of": "games.massive_darkness.rules.draconic.drawbacks.drawback_of",
            "offers": "games.massive_darkness.rules.draconic.gaining_skills.offers",
            "pick_skills": "games.massive_darkness.rules.draconic.gaining_skills.pick_skills",
        },
    ),
    "games.massive_darkness.spawning": Row(
        "games.massive_darkness.rules.enemies.spawning",
        names={
            "MOST_ENEMIES": "games.massive_darkness.rules.enemies.board.MOST_ENEMIES",
            "SetCultistsOnTop": "games.massive_darkness.rules.draconic.cultists.SetCultistsOnTop",
            "SpawnCultists": "games.massive_darkness.rules.draconic.cultists.SpawnCultists",
            "corrections": "games.massive_darkness.rules.draconic.cultists.corrections",
            "cultist_card": "games.massive_darkness.rules.draconic.cultists.cultist_card",
        },
    ),
    "games.massive_darkness.state": Row(
        names={
            "Breed": "games.massive_darkness.state.EnemyKind",
            "MOST_HEROES": "games.massive_darkness.about.MOST_HEROES",
            "NIGHTMARE_ROUND": "games.massive_darkness.rules.nightmare.encounter.NIGHTMARE_ROUND",
            "Ordeal": "games.massive_darkness.state.ManipulationRoll",
        },
        members={
            "Hero": {"ordeal": "manipulation_roll"},
            "Enemy": {"breed": "kind"},
            "Quest": {"tale": "progress"},
        },
    ),
    "games.massive_darkness.stones": Row(
        "games.massive_darkness.rules.nightmare.stones",
        names={
            "CorrectStone": "games.massive_darkness.rules.nightmare.corrections.CorrectStone",
            "tile_is_empty": "games.massive_darkness.rules.nightmare.stones.lose_if_tile_is_empty",
        },
    ),
    "games.massive_darkness.tales": Row(
        "games.massive_darkness.rules.quests.progress",
        names={
            "Desert": "games.massive_darkness.rules.quests.progress.ScorpionKingProgress",
            "Judgement": "games.massive_darkness.rules.quests.progress.HadesProgress",
            "Ride": "games.massive_darkness.rules.quests.progress.DarkRideProgress",
            "Tale": "games.massive_darkness.rules.quests.progress.Progress",
        },
    ),
    "games.massive_darkness.track": Row(
        "games.massive_darkness.rules.rounds.darkness_track",
        names={
            "GainMarks": "games.massive_darkness.rules.draconic.marks.GainMarks",
            "MoveMarker": "games.massive_darkness.rules.rounds.marker.MoveMarker",
            "advance_on_the_boss_track": "games.massive_darkness.rules.rounds.boss_track.advance",
            "boss_space": "games.massive_darkness.rules.rounds.boss_track.boss_space",
            "boss_spaces": "games.massive_darkness.rules.rounds.boss_track.boss_spaces",
            "corrections": "games.massive_darkness.rules.rounds.marker.corrections",
            "icons_due": "games.massive_darkness.rules.draconic.track_icons.icons_due",
            "resolve_icons": "games.massive_darkness.rules.draconic.track_icons.resolve_icons",
            "words": "games.massive_darkness.rules.draconic.track_icons.icon_names",
        },
    ),
    "games.massive_darkness.track_view": Row("games.massive_darkness.views.track"),
    "games.massive_darkness.trading": Row("games.massive_darkness.rules.nightmare.trading"),
    "games.massive_darkness.treasure": Row("games.massive_darkness.rules.treasure.bag"),
    "games.massive_darkness.view": Row(
        "games.massive_darkness.views.table",
        names={
            "Face": "games.massive_darkness.views.dice.Face",
            "Objective": "games.massive_darkness.views.quest.Objective",
            "Scene": "games.massive_darkness.views.table.Situation",
        },
    ),
    "games.massive_darkness.zones": Row("games.massive_darkness.rules.nightmare.zones"),
    "hosting.backups": Row(
        names={
            "put_in_place": "hosting.restoring.put_in_place",
            "remove_restore_scratch": "hosting.restoring.remove_restore_scratch",
            "restore": "hosting.restoring.restore",
            "restore_scratch": "hosting.restoring.restore_scratch",
            "unpacked": "hosting.restoring.unpacked",
        }
    ),
    "store.files": Row(names={"patiently": "store.files.with_retries"}),
    "store.models": Row(
        names={"Moment": "store.models.SavedMoment", "Preparation": "store.models.SavedQuest"}
    ),
    "store.queries": Row(
        names={
            "PreparationRow": "store.queries.SavedQuestRow",
            "preparation": "store.queries.saved_quest",
            "preparations": "store.queries.saved_quests",
            "shelf": "store.queries.saved_quest_names",
            "shelve": "store.queries.save_quest",
            "unshelve": "store.queries.delete_quest",
        }
    ),
    "store.worker": Row(members={"Store": {"owe": "retry_later"}}),
    "tables.admin": Row(arguments={"offers": {"sitting": "info"}}),
    "tables.bot_seats": Row("tables.seats.bots"),
    "tables.box": Row(
        "boxes.box",
        names={"VERSIONS_KEPT": "boxes.versions.VERSIONS_KEPT", "as_toml": "boxes.file_text.as_toml"},
    ),
    "tables.box_keeping": Row("tables.packs.corrections"),
    "tables.box_text": Row("boxes.file_text"),
    "tables.box_writes": Row("boxes.writes"),
    "tables.change": Row(
        members={"Change": {"sitting": "info", "work_out": "compute", "shelved": "saved_quest"}}
    ),
    "tables.demos": Row(arguments={"start": {"hall": "registry"}}),
    "tables.evening": Row("tables.admin"),
    "tables.export_pieces": Row("tables.transfer.pieces"),
    "tables.file_kinds": Row("store.file_kinds"),
    "tables.hall": Row("tables.registry", names={"Hall": "tables.registry.TableRegistry"}),
    "tables.history": Row("tables.history.going_back"),
    "tables.history.going_back": Row(arguments={"offers": {"sitting": "info"}}),
    "tables.history.timeline": Row(members={"Move": {"mark": "id", "premises": "preconditions"}}),
    "tables.info": Row(
        members={
            "Rewound": {"mark": "id"},
            "TableInfo": {"marks": "move_counts", "next_mark": "next_move_id"},
        }
    ),
    "tables.listings": Row(
        members={"Listing": {"sitting": "info"}}, arguments={"Listing": {"sitting": "info"}}
    ),
    "tables.lobby": Row("tables.seats.lobby"),
    "tables.logbook": Row("tables.history.logbook"),
    "tables.newcomers": Row("tables.seats.newcomers"),
    "tables.packs.pinning": Row(arguments={"pin": {"sitting": "info"}}),
    "tables.pinning": Row("tables.packs.pinning"),
    "tables.recap": Row("tables.reports.recap", names={"Fortune": "tables.reports.recap.Luck"}),
    "tables.registry": Row(
        members={
            "TableRegistry": {"keep_tidy": "run_maintenance", "shelve": "save_quest"},
        },
        arguments={
            "TableRegistry.import_table": {"rehearse": "check_rendering"},
        },
    ),
    "tables.reports": Row("tables.reports.viewers", names={"OfferReport": "engine.offers.OfferReport"}),
    "tables.reports.recap": Row(
        members={"Recap": {"fortunes": "luck"}}, arguments={"Recap": {"fortunes": "luck"}}
    ),
    "tables.reports.viewers": Row(
        members={"Reports": {"sitting": "info"}},
        arguments={"Reports": {"sitting": "info", "shelf": "quest_names"}},
    ),
    "tables.saved_quests": Row(arguments={"offers": {"shelf": "quest_names"}}),
    "tables.seating": Row("tables.seats.seating"),
    "tables.seats.lobby": Row(
        names={"SetOption": "tables.seats.options.SetOption"},
        arguments={"offers": {"sitting": "info"}, "why_nobody_can_join": {"sitting": "info"}},
    ),
    "tables.seats.seating": Row(arguments={"offers": {"sitting": "info"}}),
    "tables.shelf": Row(
        "tables.saved_quests",
        names={"Shelve": "tables.saved_quests.SaveQuest", "TakeDown": "tables.saved_quests.OpenQuest"},
    ),
    "tables.sitting": Row("tables.info", names={"Sitting": "tables.info.TableInfo"}),
    "tables.table": Row(
        members={"Table": {"sitting": "info", "shelf": "saved_quests", "restock": "list_saved_quests"}},
        arguments={"Table.list_saved_quests": {"shelf": "names"}},
    ),
    "tables.timeline": Row("tables.history.timeline"),
    "tables.tokens": Row(names={"tidy_code": "tables.tokens.normalised_code"}),
    "tables.transfer": Row(
        names={
            "Export": "tables.transfer.file_format.Export",
            "ExportedGame": "tables.transfer.file_format.ExportedGame",
            "ExportedLine": "tables.transfer.file_format.ExportedLine",
            "ExportedSeat": "tables.transfer.file_format.ExportedSeat",
            "Header": "tables.transfer.file_format.Header",
            "Piece": "tables.transfer.file_format.Piece",
            "Rehearsal": "tables.transfer.importing.RenderCheck",
            "SeatNumber": "tables.transfer.file_format.SeatNumber",
            "T": "tables.transfer.pieces.T",
            "VERSION": "tables.transfer.file_format.VERSION",
            "export": "tables.transfer.exporting.export",
            "imported": "tables.transfer.importing.imported",
        }
    ),
    "tables.transfer.exporting": Row(arguments={"export": {"sitting": "info"}}),
    "tables.transfer.importing": Row(arguments={"imported": {"rehearse": "check_rendering"}}),
    "tables.updating": Row("tables.packs.update"),
    "web.api": Row("web.api.tables"),
    "web.audience": Row(
        "web.live.audience",
        names={
            "Asking": "web.presenters.context.Asking",
            "Outlook": "web.presenters.context.ScreenKey",
            "Scene": "web.presenters.context.RenderContext",
            "rehearse": "web.live.audience.check_rendering",
        },
    ),
    "web.box_api": Row("web.api.box", names={"take_sheet": "boxes.sheets.take_sheet"}),
    "web.box_pages": Row(
        "web.pages.box",
        names={
            "PAGE": "web.presenters.box.entries.PAGE",
            "import_box": "web.api.box.import_box_by_form",
            "shelf": "web.pages.box.entries",
        },
    ),
    "web.direction": Row("web.rendering.direction"),
    "web.editing": Row("web.pages.editor"),
    "web.home": Row("web.pages.home"),
    "web.laptop": Row("web.pages.laptop"),
    "web.live.audience": Row(
        members={"Watcher": {"outlook": "screen_key", "sheet": "dialog"}, "Audience": {"paint": "render"}},
        arguments={
            "Audience.push": {"outlook": "screen_key"},
            "Audience.render": {"outlook": "screen_key"},
            "Watcher": {"outlook": "screen_key", "sheet": "dialog"},
        },
    ),
    "web.live.screen_keys": Row(arguments={"path_of": {"outlook": "screen_key"}}),
    "web.outlooks": Row("web.live.screen_keys", names={"outlook_of": "web.live.screen_keys.screen_key_of"}),
    "web.pages": Row(
        "web.pages.table", names={"join": "web.pages.door.join", "claim": "web.pages.door.claim"}
    ),
    "web.poll": Row("web.live.poll"),
    "web.polling": Row("web.live.polling"),
    "web.presenters.context": Row(
        members={"RenderContext": {"outlook": "screen_key"}, "ScreenKey": {"sheet": "dialog"}},
        arguments={"RenderContext": {"outlook": "screen_key"}, "ScreenKey": {"sheet": "dialog"}},
    ),
    "web.regions": Row("web.rendering.regions", names={"Painter": "web.rendering.regions.Renderer"}),
    "web.rendering.markup": Row(arguments={"icon": {"sheet": "game"}}),
    "web.rendering.regions": Row(
        members={
            "Renderer": {"paint": "render", "paint_if_new": "render_if_new"},
            "Region": {"painter": "renderer"},
        },
        arguments={"Region": {"painter": "renderer"}},
    ),
    "web.schemas": Row("web.api.schemas"),
    "web.site": Row(members={"Site": {"hall": "registry"}}, arguments={"Site": {"hall": "registry"}}),
    "web.sockets": Row("web.live.sockets", names={"SHEETS": "web.presenters.context.DIALOGS"}),
    "web.story": Row("web.pages.log"),
    "web.templates": Row(
        "web.rendering.templates",
        names={
            "note_for": "web.rendering.game_screens.note_for",
            "screen_macro": "web.presenters.screens.screen_macro",
            "when": "web.rendering.times.when",
        },
    ),
    "web.watching": Row("web.live.watching"),
}
