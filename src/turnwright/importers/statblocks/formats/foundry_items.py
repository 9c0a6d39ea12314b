"""Writing out a Foundry item as the prose of a printed stat block.

Foundry's descriptions hold commands such as `[[/attack extended]]` in place of numbers.
"""

import html
import re
from dataclasses import dataclass

from turnwright.importers.statblocks.block import Unreadable
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.values import as_text
from turnwright.importers.statblocks.words import ABILITIES, DAMAGE_TYPES, ability, tidy

_COMMAND = re.compile(r"\[\[/?(\w+) ?([^][]{0,300})\]\](?:\{([^{}]{0,200})\})?")
_REFERENCE = re.compile(r"[@&]\w{1,20}\[([^][]{0,300})\](?:\{([^{}]{0,200})\})?")
_TERM = re.compile(r"([+-]?)(?:(\d{0,3}d\d{1,3})|(\d{1,4})|@([\w.]+))(?=[+-]|$)")


@dataclass
class Scores:
    """The numbers of an actor that formulas refer to."""

    name: str
    abilities: dict[str, int]
    proficiency: int
    casting: str

    def modifier(self, key: str) -> int:
        key = self.casting if key == "spellcasting" else key
        return (self.abilities.get(key, 10) - 10) // 2

    def formula(self, text: str, modifier: int = 0) -> tuple[list[str], int]:
        """The dice and the constant in a sum such as "1d6 + @mod + 1"."""
        known = {f"abilities.{key}.mod": self.modifier(key) for key in ABILITIES}
        known |= {"mod": modifier, "prof": self.proficiency, "attributes.prof": self.proficiency}
        compact = re.sub(r"\s|\[\w*\]", "", text).replace("+-", "-").strip("+")
        dice, constant, position = [], 0, 0
        while position < len(compact):
            term = _TERM.match(compact, position)
            if not term or (term[4] and term[4] not in known) or (term[2] and term[1] == "-"):
                raise Unreadable(f'the formula "{text[:60]}" is not a sum of dice and modifiers')
            if term[2]:
                dice.append(term[2] if term[2][0] != "d" else f"1{term[2]}")
            else:
                amount = int(term[3]) if term[3] else known[term[4]]
                constant += -amount if term[1] == "-" else amount
            position = term.end()
        return dice, constant

    def total(self, text: str) -> int:
        dice, constant = self.formula(text)
        if dice:
            raise Unreadable(f'the formula "{text[:60]}" should have no dice')
        return constant


class Item:
    def __init__(self, record: Record, scores: Scores) -> None:
        self.name, self.kind = record.text("name"), record.text("type")
        self.system = system = Record(record.get("system", "data"))
        self._scores = scores
        self.is_equipped = self.kind == "equipment" and bool(system.get("equipped"))
        self.armor_kind = system.child("type").text("value") or system.child("armor").text("type")
        properties = system.child("properties").raw
        self._properties = [key for key in properties if properties[key]] or system.values(
            "properties"
        )
        activities = system.child("activities").raw.items()
        self._activities = {str(key): Record(value) for key, value in activities}
        if not self._activities:
            self._activities = {"": _as_activity(system)}
        self._first = next(iter(self._activities.values()))
        self.activation = self._first.child("activation").text("type")
        self.attack = self._activity("attack")

    def limits(self) -> str:
        """What a printed name would have in brackets."""
        brackets = []
        for uses in (self.system.child("uses"), self._first.child("uses")):
            for recovery in uses.children("recovery") or [Record({"period": uses.get("per")})]:
                if recovery.text("period") == "recharge":
                    brackets.append(f"Recharge {recovery.text('formula') or 6}")
                elif recovery.text("period") in ("day", "lr", "sr", "dawn", "dusk"):
                    brackets.append(f"{uses.text('max') or 1}/Day")
        if lowest := self.system.child("recharge").text("value"):
            brackets.append(f"Recharge {lowest}")
        if self.activation == "legendary":
            cost = self._first.child("activation").text("value", "cost")
            brackets.append(f"Costs {cost or 1} Actions")
        return "".join(f" ({text})" for text in brackets)

    def prose(self) -> tuple[str, str]:
        """The item's paragraph, and any description that is not part of it."""
        text = html.unescape(str(self.system.child("description").get("value") or ""))
        text = _REFERENCE.sub(lambda found: found[2] or found[1].split(" ")[0].split("=")[-1], text)
        text = tidy(_COMMAND.sub(self._expand, text))
        # Older items end with a line for the chat.
        text = re.sub(r"\nThe [\w' -]{1,60} attacks with its [\w' -]{1,60}\.$", "", text)
        aside = ""
        if self.attack and not re.search(r"attack(?: roll)?:|to hit", text, re.I):
            text, aside = f"{self._attack_line(self.attack)}. Hit: {self._hit(self.attack)}.", text
        if self.attack and "critical" not in text.lower():
            critical = self.attack.child("damage", "critical")
            if extra := critical.text("bonus"):
                text += (
                    f" On a critical hit it deals an extra {extra} damage, which is not doubled."
                )
        return text, aside

    def _activity(self, *kinds: str) -> Record | None:
        return next((one for one in self._activities.values() if one.text("type") in kinds), None)

    def _expand(self, command: re.Match[str]) -> str:
        verb, words, label = command[1].lower(), command[2].split(), command[3]
        options = dict(word.split("=", 1) for word in words if "=" in word)
        words = [word for word in words if "=" not in word] + [options.get("format", "")]
        chosen = self._activities.get(options.get("activity", "?"))
        if label:
            return label
        if verb in ("r", "roll"):
            return command[2].split("#")[0].strip()
        if verb == "lookup" and "@name" in words:
            return self._scores.name.lower()
        if verb == "attack" and (attack := chosen or self.attack):
            stated = next((int(word) for word in words if re.fullmatch(r"[+-]?\d\d?", word)), None)
            if "extended" in words:
                return self._attack_line(attack, stated)
            return f"{self._to_hit(attack) if stated is None else stated:+} to hit"
        if verb == "save":
            return self._save(chosen or self._activity("save") or Record(None), words, options)
        if verb in ("damage", "heal", "healing"):
            activity = chosen or self._activity("attack", "save", "damage", "heal") or self._first
            amounts = self._stated_damage(activity, words, options) or self._damage(
                activity, two_handed="twoHanded" in (*words, options.get("attackMode"))
            )
            if "extended" in words:
                return f"Hit: {amounts} damage"
            return amounts + " damage" * ("twoHanded" in words)
        return command[2]

    def _modifier(self, activity: Record) -> int:
        key = activity.child("attack").get("ability")
        if key:
            return self._scores.modifier(str(key))
        if activity.child("attack", "type").text("classification") == "spell":
            return self._scores.modifier("spellcasting")
        strength, dexterity = self._scores.modifier("str"), self._scores.modifier("dex")
        if "fin" in self._properties:
            return max(strength, dexterity)
        return dexterity if self._is_ranged(activity) else strength

    def _is_ranged(self, activity: Record) -> bool:
        how = activity.child("attack", "type").text("value")
        return how == "ranged" if how else self.armor_kind.endswith("R")

    def _to_hit(self, activity: Record) -> int:
        attack = activity.child("attack")
        bonus = self._scores.total(str(attack.get("bonus") or ""))
        if attack.get("flat"):
            return bonus
        trained = self.system.get("proficient") not in (0, False)
        bonus += self._modifier(activity) + self.system.number("magical_bonus")
        return bonus + self._scores.proficiency * trained

    def _attack_line(self, activity: Record, bonus: int | None = None) -> str:
        overridden = activity.child("range").get("override") or "range" not in self.system
        distance = (activity if overridden else self.system).child("range")
        near, far = distance.text("value"), distance.text("long")
        ranges = f"range {near}{far and '/'}{far} ft."
        thrown = near and (far or "thr" in self._properties)
        usual = "10" if "rch" in self._properties else "5"
        reach = f"reach {distance.text('reach') or (not thrown and near) or usual} ft."
        if self._is_ranged(activity):
            how, where = "Ranged", ranges
        else:
            how, where = ("Melee or Ranged", f"{reach} or {ranges}") if thrown else ("Melee", reach)
        spell = activity.child("attack", "type").text("classification") == "spell"
        bonus = self._to_hit(activity) if bonus is None else bonus
        kind = "Spell" if spell else "Weapon"
        return f"{how} {kind} Attack: {bonus:+} to hit, {where}, one target"

    def _hit(self, activity: Record) -> str:
        usual, two_handed = (self._damage(activity, two_handed=both) for both in (False, True))
        other = f", or {two_handed} damage if used with two hands" if two_handed != usual else ""
        return f"{usual} damage{other}"

    def _save(self, activity: Record, words: list[str], options: dict[str, str]) -> str:
        save = activity.child("save")
        named = [*words, options.get("ability", ""), *map(str, save.values("ability"))]
        key = next(filter(None, map(ability, named)), "")
        mark = options.get("dc") or next((word for word in words if word.isdigit()), "")
        if not mark.isdigit():
            basis = save.child("dc").text("calculation")
            derived = 8 + self._scores.proficiency + self._scores.modifier(basis)
            stated = str(save.child("dc").get("formula") or "")
            mark = str(derived if basis or not stated else self._scores.total(stated))
        return f"DC {mark} {ABILITIES.get(key, '').title()}"

    def _stated_damage(self, activity: Record, words: list[str], options: dict[str, str]) -> str:
        """The damage that a command spells out, as in `[[/damage 1d6 piercing]]`."""
        formula = options.get("formula") or "".join(w for w in words if not w.isalpha())
        kind = options.get("type") or next((word for word in words if word in DAMAGE_TYPES), "")
        return formula and self._amount(formula, kind, activity)

    def _damage(self, activity: Record, *, two_handed: bool) -> str:
        own = self.system.child("damage")
        parts = []
        base = own.child("base")
        if activity.text("type") == "attack" and activity.child("damage").get("include_base"):
            versatile = _part_formula(own.child("versatile")) if "ver" in self._properties else ""
            if formula := (two_handed and versatile) or _part_formula(base):
                # Foundry adds the modifier to a weapon's dice, but not to a flat 1.
                if "@mod" not in formula and re.search(r"d\d", formula):
                    formula += "+@mod"
                parts.append((f"{formula}+{self.system.number('magical_bonus')}", base))
        others = activity.child("damage").children("parts") + activity.children("healing")
        parts += [(formula, part) for part in others if (formula := _part_formula(part))]
        return " damage plus ".join(
            self._amount(formula, as_text(part.get("types"), " or "), activity)
            for formula, part in parts
        )

    def _amount(self, formula: str, kind: str, activity: Record) -> str:
        basis = activity.child("save", "dc").text("calculation")
        modifier = self._scores.modifier(basis) if basis else self._modifier(activity)
        kind = kind.removeprefix("healing")
        try:
            dice, constant = self._scores.formula(formula, modifier)
        except Unreadable:
            return f"[{formula}] {kind}"  # The reader of prose will hand this to the narrator.
        ending = f" {'+' if constant > 0 else '-'} {abs(constant)}" if constant else ""
        return f"{' + '.join(dice) + ending if dice else constant} {kind}".strip()


def _part_formula(part: Record) -> str:
    if part.child("custom").get("enabled"):
        return str(part.child("custom").get("formula") or "")
    faces = part.text("denomination")
    dice = f"{part.text('number') or 1}d{faces}" if faces else ""
    return "+".join(filter(None, (dice, str(part.get("bonus") or ""))))


def _as_activity(system: Record) -> Record:
    """An item from before dnd5e 4.0, which had a single use, in the shape of an activity."""
    action, save = system.text("action_type"), system.child("save")
    scaling = save.text("scaling").replace("spell", "spellcasting").replace("flat", "")
    parts = [
        {"custom": {"enabled": True, "formula": part[0]}, "types": part[1]}
        for part in system.child("damage").values("parts")
        if isinstance(part, list) and len(part) == 2
    ]
    return Record(
        {
            "type": "attack" if action in ("mwak", "rwak", "msak", "rsak") else action,
            "activation": system.get("activation"),
            "attack": {
                "ability": system.get("ability"),
                "bonus": system.get("attack_bonus") or system.child("attack").get("bonus"),
                "flat": system.child("attack").get("flat"),
                "type": {
                    "value": "ranged" if action.startswith("r") else "melee",
                    "classification": "spell" if action.endswith("sak") else "weapon",
                },
            },
            "damage": {
                "parts": parts,
                "critical": {"bonus": system.child("critical").get("damage")},
            },
            "save": {
                "ability": save.get("ability"),
                "dc": {
                    "formula": save.get("dc"),
                    "calculation": scaling if save.text("ability") else "",
                },
            },
        }
    )
