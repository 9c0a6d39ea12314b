"""Writing out a Foundry item as the prose of a printed stat block.

Foundry's descriptions hold commands such as `[[/attack extended]]` in place of numbers.
"""

import html
import re
from contextlib import suppress

from turnwright.importers.statblocks.block import Unreadable
from turnwright.importers.statblocks.formats.foundry_effects import SKILL_KEYS, enchanted
from turnwright.importers.statblocks.formats.foundry_scores import (
    Scores,
    identifier,
    is_revised,
    spelt,
    system_of,
)
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.values import as_text
from turnwright.importers.statblocks.words import (
    ABILITIES,
    COUNTS,
    DAMAGE_TYPES,
    PHYSICAL,
    SKILLS,
    ability,
    slug,
    tidy,
)

_COMMAND = re.compile(r"\[\[/?(\w+) ?([^][]{0,300})\]\](?:\{([^{}]{0,200})\})?")
_SECRET = re.compile(r'<section [^>]{0,80}?class="secret".{0,5000}?</section>', re.S)
_FALSE_STOP = (
    r"(?:(?<=\d.feet)|(?<=\d.foot))\.(?= (?:[a-z]|Cone|Cube|Emanation|Line))"  # After "ft".
)
_REFERENCE = re.compile(r"[@&]\w{1,20}\[([^][{}]{0,300})[]}](?:\{([^{}]{0,200})\})?")
_TARGETS = {
    "willing": "willing creature",
    "creatureOrObject": "creature or object",
    "any": "target",
}
_SUMMARY = 300


class Actor:
    """What an item needs to know of its owner."""

    def __init__(self, record: Record, system: Record, scores: Scores) -> None:
        self.record, self.system, self.scores = record, system, scores
        self.is_character = record.text("type") == "character"
        rating = system.child("details").text("cr")
        stated = system.child("attributes", "spell").number("level") or system.child(
            "details"
        ).number("spell_level")
        self.caster_level = stated or (int(rating) if rating.isdecimal() else 1)
        self.items = [Item(item, self) for item in record.children("items")]

    def skill(self, key: str) -> int:
        skill, scores = self.system.child("skills", key), self.scores
        half = skill.text("value") == "0.5"
        trained = scores.proficiency // 2 if half else scores.proficiency * skill.number("value")
        extra = scores.total(skill.child("bonuses").get("check"))
        return scores.modifier(skill.text("ability") or SKILLS[SKILL_KEYS[key]]) + trained + extra


class Item:
    def __init__(self, record: Record, actor: Actor) -> None:
        self.record = record = enchanted(record)
        self.name, self.kind, self.id = record.text("name"), record.text("type"), identifier(record)
        self.system = system = system_of(record)
        self.actor, self.scores = actor, actor.scores
        self.revised = is_revised(system, actor.scores.revised)
        self.is_equipped = self.kind == "equipment" and bool(system.get("equipped"))
        self.armor_kind = system.child("type").text("value") or system.child("armor").text("type")
        flags = system.child("properties").raw | system.child("components").raw
        self.properties = [key for key in flags if flags[key]] or system.values("properties")
        riders = record.child("flags", "dnd5e", "riders").values("activity")
        activities = system.child("activities").raw.items()
        self.activities = {str(key): Record(x) for key, x in activities if key not in riders}
        if not self.activities:
            self.activities = {"": _as_activity(system)}
        self._first = next(iter(self.activities.values()))
        self.activation = self._first.child("activation").text("type")
        self.attack = self._activity("attack")

    def answers_to(self, reference: str) -> bool:
        """Whether this is its id, its name, or the compendium's entry that it came from."""
        flags = self.record.child("flags")
        origins = [self.record.child("_stats").text("compendium_source"), self.record.text("_id")]
        origins += [flags.child(scope).text("source_id") for scope in ("dnd5e", "core")]
        last = re.split(r"[.:]", reference)[-1]
        known = (self.id, slug(self.name))
        return bool(last) and (
            slug(last) in known or last in (x.rpartition(".")[2] for x in origins)
        )

    def cached_for(self) -> str:
        """Of a spell that another item casts: that item's id and the activity's."""
        return self.record.child("flags", "dnd5e").text("cached_for")

    def spell_of(self, key: str) -> "Item | None":
        """The spell that one of its activities casts."""
        spells = [item for item in self.actor.items if item.kind == "spell"]
        ending = f"{self.record.text('_id')}.Activity.{key}"
        wanted = self.activities[key].child("spell").text("uuid")
        copies = (spell for spell in spells if spell.cached_for().endswith(ending))
        return next(copies, None) or next((x for x in spells if x.answers_to(wanted)), None)

    def casting_method(self) -> str:
        return self.system.text("method") or self.system.child("preparation").text("mode")

    def source_class(self) -> str:
        given = self.system.text("source_class", "source_item")
        return slug(given.removeprefix("class:")) if ":" not in given.removeprefix("class:") else ""

    def casting_ability(self) -> str:
        classes = (x for x in self.actor.items if x.kind == "class" and x.id == self.source_class())
        own = next((x.system.child("spellcasting").text("ability") for x in classes), "")
        return self.system.text("ability") or own or self.scores.casting

    def caster_level(self) -> int:
        return sum(self.scores.levels.values()) or self.actor.caster_level

    def favoured_types(self) -> list[object]:
        resisted = self.actor.system.child("traits", "dr").values("value")
        return [*resisted, *PHYSICAL] if self.kind == "feat" else ["radiant", *PHYSICAL]

    def local(self, activity: Record, up: int = 0) -> dict[str, object]:
        """What its formulas refer to, when it is used so many levels above its own."""
        return {
            "mod": self._modifier(activity),
            "item.level": self.system.number("level") + up,
            "scaling": up + 1,
            "item.uses.max": self.system.child("uses").text("max") or 0,
            "scaling.increase": up,
            "item.uses.spent": self.system.child("uses").number("spent"),
        }

    def total(self, formula: object, up: int = 0) -> int:
        return self.scores.total(formula, self.local(self._first, up))

    def mark(self, activity: Record) -> int:
        given = activity.child("save", "dc")
        basis, stated = given.text("calculation"), given.get("formula")
        if stated and not basis:
            return self.total(stated)
        by_spell = basis in ("", "spellcasting")
        bonus = self.total(self.actor.system.child("bonuses", "spell").get("dc"))
        modifier = self.scores.modifier(self.casting_ability() if by_spell else basis)
        return 8 + self.scores.proficiency + modifier + bonus

    def text(self) -> str:
        """Its description, with numbers in place of Foundry's commands."""
        text = html.unescape(str(self.system.child("description").get("value") or ""))
        # An older monster keeps its rules in a secret, where others keep advice about Foundry.
        text = _SECRET.sub(
            lambda x: "" if self.actor.is_character or "Foundry Note" in x[0] else x[0], text
        )
        text = re.sub(r"\[\[ ?(?=[\d@(])", "[[/r ", _REFERENCE.sub(_referred, text))
        text = _COMMAND.sub(self._expanded, re.sub(r"(?<=\})(?=[a-z]{2,} )", " ", text))
        # What a command has looked up can hold references too.
        text = tidy(re.sub(r" +", " ", _REFERENCE.sub(_referred, text)))
        text = re.sub(_FALSE_STOP, "", text).removeprefix(f"{self.name}.\n")
        return re.sub(r"(?m)(?<=\.)>$", "", text)  # What is left of a broken tag.

    def summary(self) -> str:
        """As many of its first sentences as make a short paragraph."""
        text = " ".join(self.text().split())
        return (
            text if len(text) <= _SUMMARY else text[: text.rfind(". ", 0, _SUMMARY) + 1 or _SUMMARY]
        )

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
        text = self.text()
        # Older items end with a line for the chat.
        text = re.sub(r"\nThe [\w' -]{1,60} attacks with its [\w' -]{1,60}\.$", "", text)
        aside = ""
        if self.attack and self.scores.revised and re.match(r"[+-]\d+ to hit", text):
            text = f"{'Ranged' if self.is_ranged(self.attack) else 'Melee'} Attack Roll: {text}"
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
        return next((one for one in self.activities.values() if one.text("type") in kinds), None)

    def _expanded(self, command: re.Match[str]) -> str:
        try:
            text = self._expand(command)
        except Unreadable:
            if command[1].lower() == "attack":
                raise
            text = ""
        return command[3] or "?" if "@" in text or not text else text

    def _look_up(self, path: str, activity: Record) -> str:
        """What `[[lookup @path]]` shows."""
        target = activity.child("target", "affects")
        kind, count = target.text("type") or "creature", target.text("count")
        kind = _TARGETS.get(kind, kind)
        words = {str(n): word for word, n in COUNTS.items()}
        many = (
            f"{words.get(count, count)} {kind}{'s' * (count != '1')}" if count else f"each {kind}"
        )
        shape = activity.child("target", "template")
        form = shape.text("type").replace("radius", "emanation")
        labels = {
            "name": self.scores.name,
            "item.name": self.name,
            "target.affects.type": kind,
            "target.affects.labels.statblock": many,
            "target.template.type": form,
            "target.template.units": "foot",
            "target.template.labels.statblock": f"{shape.text('size')}-foot {form.title()}",
            "labels.description.template": f"{shape.text('size')}-foot {form.title()}",
            "labels.description.affects": many,
            "labels.description.range": f"{activity.child('range').text('value')} feet",
            "range.units": "feet",
        }
        if path in labels:
            return labels[path]
        if path == "save.dc.value":
            return str(self.mark(activity))
        if path == "healing.formula":
            return spelt(
                self.scores.sum_of(part_formula(activity.child("healing")), self.local(activity))
            )
        if (skill := re.fullmatch(r"skills\.(\w+)\.(passive|total)", path)) and skill[
            1
        ] in SKILL_KEYS:
            return str(self.actor.skill(skill[1]) + 10 * (skill[2] == "passive"))
        if path in self.scores.known:
            return str(self.scores.known[path])
        *parents, last = path.removeprefix("item.").split(".")
        places = (
            (self.system,)
            if path.startswith("item.")
            else (activity, self.system, self.actor.system)
        )
        found = next(filter(None, (x.child(*parents).text(last) for x in places)), "")
        return spelt(self.scores.sum_of(found, self.local(activity))) if "@" in found else found

    def _named(self, reference: str) -> str:
        """What `[[/item .ID]]` shows: an item, or the spell or activity in one."""
        which, _, key = reference.partition(".Activity.")
        item = next((each for each in self.actor.items if each.answers_to(which)), None)
        if item is None:
            return " ".join(re.findall(r"[A-Z][a-z]+", which)) if which[:1] == "." else which
        if key in item.activities:
            spell = item.spell_of(key)
            return spell.name if spell else item.activities[key].text("name") or item.name
        return item.name

    def _number(self, text: str) -> str:
        if found := re.fullmatch(r"@([\w.]+)", text):
            return self._look_up(found[1], self._activity("save") or self._first)
        return text and str(self.total(text))

    def _expand(self, command: re.Match[str]) -> str:
        verb, words, label = command[1].lower(), command[2].split(), command[3]
        options = dict(word.split("=", 1) for word in words if "=" in word)
        words = [word for word in words if "=" not in word] + [options.get("format", "")]
        chosen = self.activities.get(options.get("activity", "?"))
        if verb == "lookup":
            path = next((word[1:] for word in words if word.startswith("@")), "")
            usual = self._activity("save") if path.startswith("save") else None
            text = self._look_up(path, chosen or usual or self._first)
            if "lowercase" in words or path == "name":
                return text.lower()
            return text[:1].upper() + text[1:] if "capitalize" in words else text
        if label:
            return label
        if verb in ("r", "roll", "gmr", "br"):
            formula = command[2].split("#")[0].strip()
            return (
                spelt(self.scores.sum_of(formula, self.local(self._first)))
                if "@" in formula
                else formula
            )
        if verb == "item":
            return self._named(re.sub(r" ?activity=.*", "", command[2]).strip())
        if verb in ("check", "skill"):
            return self._check(chosen or self._activity("check") or Record(None), words, options)
        if verb == "attack" and (attack := chosen or self.attack):
            stated = next((int(word) for word in words if re.fullmatch(r"[+-]?\d\d?", word)), None)
            if "extended" in words:
                return self._attack_line(attack, stated)
            return f"{self.to_hit(attack) if stated is None else stated:+} to hit"
        if verb == "save":
            return self._save(chosen or self._activity("save") or Record(None), words, options)
        if verb in ("damage", "heal", "healing"):
            kinds = ("attack", "save", "damage") if verb == "damage" else ("heal",)
            fitting = [x for x in self.activities.values() if x.text("type") in kinds]
            fitting = [x for x in fitting if self._damage(x, two_handed=False)]
            activity = chosen or next(iter(fitting), None) or self._activity("heal") or self._first
            amounts = self._stated_damage(activity, words, options) or self._damage(
                activity, two_handed="twoHanded" in (*words, options.get("attackMode"))
            )
            if verb != "damage" and self.scores.revised:
                return (
                    amounts.removesuffix(" Temphp")
                    + " Temporary" * ("Temphp" in amounts)
                    + " Hit Points"
                )
            if "extended" in words:
                return f"Hit: {amounts} damage"
            return amounts + " damage" * ("twoHanded" in words)
        return command[2]

    def _modifier(self, activity: Record) -> int:
        key = activity.child("attack").get("ability")
        key = key or activity.child("save", "dc").text("calculation")
        if key and key != "spellcasting":
            return self.scores.modifier(str(key))
        by_spell = activity.child("attack", "type").text("classification") == "spell"
        if key or by_spell or self.kind == "spell":
            return self.scores.modifier(self.casting_ability())
        strength, dexterity = self.scores.modifier("str"), self.scores.modifier("dex")
        if "fin" in self.properties:
            return max(strength, dexterity)
        return dexterity if self.is_ranged(activity) else strength

    def is_ranged(self, activity: Record) -> bool:
        how = activity.child("attack", "type").text("value")
        distance = self.system.child("range")
        only_far = distance.text("value") not in ("", "5", "10") and not distance.text("reach")
        is_natural = self.armor_kind == "natural" or self.kind == "spell"
        return (
            how == "ranged" if how else self.armor_kind.endswith("R") or (is_natural and only_far)
        )

    def to_hit(self, activity: Record) -> int:
        attack = activity.child("attack")
        bonus = self.scores.total(str(attack.get("bonus") or ""))
        if attack.get("flat"):
            return bonus
        bonus += self._modifier(activity) + self.magic()
        return bonus + self.scores.proficiency * self._is_trained()

    def magic(self) -> int:
        unattuned = self.system.text("attunement") == "required" and not self.system.get("attuned")
        return (
            0
            if unattuned and self.actor.is_character
            else self.scores.total(self.system.get("magical_bonus"))
        )

    def _is_trained(self) -> bool:
        stated, group = self.system.get("proficient"), self.armor_kind[:3]
        if stated is not None or not self.actor.is_character or self.kind != "weapon":
            return stated not in (0, False)
        known = self.actor.system.child("traits", "weapon_prof").values("value")
        return (
            group == "nat" or group in known or self.system.child("type").text("base_item") in known
        )

    def _attack_line(self, activity: Record, bonus: int | None = None) -> str:
        overridden = activity.child("range").get("override") or "range" not in self.system
        distance = (activity if overridden else self.system).child("range")
        near, far = distance.text("value"), distance.text("long")
        ranges = f"range {near}{far and '/'}{far} ft."
        both = (
            self.scores.revised
            and self.armor_kind == "natural"
            and distance.text("reach") not in ("", near)
        )
        thrown = near and (far or both or "thr" in self.properties)
        usual = "10" if "rch" in self.properties else "5"
        reach = f"reach {distance.text('reach') or (not thrown and near) or usual} ft."
        if self.is_ranged(activity):
            how, where = "Ranged", ranges
        else:
            how, where = ("Melee or Ranged", f"{reach} or {ranges}") if thrown else ("Melee", reach)
        spell = activity.child("attack", "type").text("classification") == "spell"
        bonus = self.to_hit(activity) if bonus is None else bonus
        if self.scores.revised:
            return f"{how} Attack Roll: {bonus:+}, {where.removesuffix('.')}"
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
        text = f"DC {self._number(mark) or self.mark(activity)} {ABILITIES.get(key, '').title()}"
        return text + " saving throw" * ("long" in words)

    def _check(self, activity: Record, words: list[str], options: dict[str, str]) -> str:
        check = activity.child("check")
        named = [
            *words,
            *options.values(),
            *map(str, check.values("associated")),
            check.text("ability"),
        ]
        skill = next((SKILL_KEYS.get(x, x) for x in named if x in SKILL_KEYS or x in SKILLS), "")
        key = next(filter(None, map(ability, named)), SKILLS.get(skill, ""))
        stated = options.get("dc") or next((word for word in words if word.isdigit()), "")
        mark = self._number(stated) or (check.raw and self.mark(Record({"save": check.raw})))
        text = f"DC {mark} " * bool(mark) + ABILITIES.get(key, "").title()
        return (
            text
            + f" ({skill.replace('-', ' ').title()})" * bool(skill)
            + " check" * ("long" in words)
        )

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
            versatile = part_formula(own.child("versatile")) if "ver" in self.properties else ""
            if formula := (two_handed and versatile) or part_formula(base):
                # Foundry adds the modifier to a weapon's dice, but not to a flat 1.
                if "@mod" not in formula and re.search(r"d\d", formula):
                    formula += "+@mod"
                parts.append((f"{formula}+{self.magic()}", base))
        others = activity.child("damage").children("parts") + activity.children("healing")
        parts += [(formula, part) for part in others if (formula := part_formula(part))]
        return " damage plus ".join(
            self._amount(formula, as_text(part.get("types"), " or "), activity)
            for formula, part in parts
        )

    def _amount(self, formula: str, kind: str, activity: Record) -> str:
        kind = kind.removeprefix("healing")
        with suppress(Unreadable):
            total = self.scores.sum_of(formula, self.local(activity))
            if not self.scores.revised:
                return f"{spelt(total, ' ')} {kind}".strip()
            average = sum(n * (faces + 1 if faces else 2) for faces, n in total.items()) // 2
            dice = f" ({spelt(total, ' ')})" * any(total)
            return f"{average}{dice} {kind.title().replace(' Or ', ' or ')}".strip()
        # The reader of prose will hand this to the narrator.
        return f"[{formula.replace('@', '')}] {kind}"


def _referred(found: re.Match[str]) -> str:
    if found[0].lower().startswith("@embed"):
        return ""
    first, *rest = found[1].split() or [""]
    name = " ".join([first.split("=")[-1].rpartition(".")[2], *(x for x in rest if "=" not in x)])
    return found[2] or (re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name) if found[0][0] == "&" else name)


def part_formula(part: Record) -> str:
    if part.child("custom").get("enabled"):
        return str(part.child("custom").get("formula") or "")
    faces = part.text("denomination").lstrip("0")
    dice = f"{part.text('number') or 1}d{faces}" if faces else ""
    return "+".join(filter(None, (dice, str(part.get("bonus") or ""))))


def _as_activity(system: Record) -> Record:
    """An item from before dnd5e 4.0, which had a single use, in the shape of an activity."""
    action, save = system.text("action_type"), system.child("save")
    scaling = save.text("scaling").replace("spell", "spellcasting").replace("flat", "")
    grows = system.child("scaling").text("mode") in ("level", "cantrip")
    more = system.child("scaling").get("formula")
    growth = {"mode": "whole", "formula": more, "number": 0 if more else 1} if grows else {}
    parts = [
        {"custom": {"enabled": True, "formula": part[0]}, "types": part[1], "scaling": growth}
        for part in system.child("damage").values("parts")
        if isinstance(part, list) and len(part) == 2
    ]
    return Record(
        {
            "type": "attack" if action in ("mwak", "rwak", "msak", "rsak") else action,
            "activation": system.get("activation"),
            "consumption": {"targets": [{"type": "itemUses"}]},
            "healing": parts[0] if action == "heal" and parts else None,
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
                "parts": [] if action == "heal" else parts,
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
