"""Putting conditions on creatures, and ending them at the right moment."""

from typing import Final

from turnwright.engine import benefits, tracks, zones
from turnwright.engine.fog import look
from turnwright.engine.roster import (
    count_sides,
    heed_terms,
    is_set_aside,
    is_up,
    set_present,
    set_up,
    take_stock,
)
from turnwright.engine.stats import set_resource, stat_of
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import (
    AT_DAY_END,
    AT_NEXT_TURN_END,
    AT_ROUND_END,
    AT_TURN_END,
    DAY,
    MAX_HP,
    NEVER,
    NOTHING,
    WHOLE_FIGHT,
    Duration,
    Expr,
    Terms,
    Trait,
)
from turnwright.model.state import ANYONE, Creature, Effect, Former, State

FROM_ZONE: Final = "\tfrom a zone"  # The text of such an effect, which no player could type.
FROM_TRACK: Final = "\tfrom a track"
HID_AT: Final = "hid at"  # Among an effect's values: where its bearer was seen to go into hiding.


def new_effect(s: State, name: str, bearer: int) -> Effect:
    e = Effect(name, bearer)
    trait = s.rules.condition_named.get(name)
    if trait is not None:
        e.name, e.trait = trait.name, trait.index
    return e


def set_duration(s: State, f: Frame, e: Effect, duration: Duration) -> None:
    if duration.moment == AT_DAY_END:
        e.ends_at = (s.seconds // DAY + 1) * DAY
    elif duration.moment == NEVER:
        e.ends_at = s.seconds + duration.seconds
    elif duration.moment == AT_TURN_END and duration.whose is NOTHING:
        # The turn under way. Between turns, or where there are none, the round stands for it.
        e.moment, e.anchor = AT_TURN_END if s.current else AT_ROUND_END, s.current
    else:
        e.moment, e.anchor = duration.moment, duration.whose.num(s, f)


def is_shown(s: State, e: Effect) -> bool:
    return not e.lent if e.trait < 0 else s.rules.conditions[e.trait].shown


def clause_of(s: State, e: Effect) -> str:
    return s.rules.conditions[e.trait].clause if e.trait >= 0 else "all.duration"


def add(s: State, e: Effect) -> None:
    """Start the effect. It replaces an earlier one of the same kind and origin."""
    piles_up = e.zone is not None and e.bearer == 0 and e.tie < 0
    valued = s.rules.valued != 0 and is_valued(s, e)
    e.number = max(1, e.number) if valued else e.number
    for index, old in enumerate([] if piles_up else s.effects):
        if old.bearer == e.bearer and old.source == e.source and old.item == e.item:
            if old.name == e.name and old.word == e.word:
                if valued:
                    e.number = combined(s.rules.conditions[e.trait], [old.number, e.number])
                del s.effects[index]
                break
    s.effects.append(e)
    e.began = s.seconds
    s.tied = s.tied or e.tie >= 0
    s.timed |= 0 if e.moment == NEVER else 1 << e.moment
    heed_terms(s, e)
    c = s.creatures[e.bearer]
    had = c.conditions
    recount(s, c)
    if c.conditions & ~had & s.rules.secret and s.round > 0:
        e.values = e.values | {HID_AT: c.at}
    if c.conditions & ~had & s.rules.announcing and c.index:
        break_news(s, c, c.conditions & ~had)


def is_valued(s: State, e: Effect) -> bool:
    return e.trait >= 0 and s.rules.valued >> e.trait & 1 != 0


def combined(trait: Trait, values: list[int]) -> int:
    return sum(values) if trait.adds_up else max([0, *values])


def value_of(s: State, c: Creature, trait: Trait) -> int:
    """Of a condition that has one. It is 1 where another only implies the condition."""
    if not c.conditions & trait.bit:
        return 0
    own = [e.number for e in s.effects if e.bearer == c.index and e.trait == trait.index]
    return max(1, combined(trait, own))


def title_of(s: State, e: Effect) -> str:
    """Its name, and the value that its bearer has for it."""
    if not is_valued(s, e):
        return e.name
    return f"{e.name} {value_of(s, s.creatures[e.bearer], s.rules.conditions[e.trait])}"


def break_news(s: State, c: Creature, gained: int) -> None:
    for trait in s.rules.announcers:
        event = trait.announces
        if event is not None and (s.listening | s.alerted) & event.bit:
            if trait.bit & gained:
                s.news, s.dirty = [*s.news, (event.index, c.index)], True


def end(s: State, e: Effect, rule: str) -> None:
    if (e.summons or e.former is not None) and e not in s.effects:
        return  # A form that ended with another must not be given back twice.
    if e.terms is not None and e in s.effects:
        wind_up(s, e, e.terms)
    s.effects = [other for other in s.effects if other is not e]
    c = s.creatures[e.bearer]
    recount(s, c)
    if e.trait >= 0 and s.rules.conditions[e.trait].resets:
        reset_counters(s, c, s.rules.conditions[e.trait])
    if e.summons:
        dismiss(s, c, rule or "all.duration")
    elif e.former is not None:
        revert(s, c, e.former)
    if s.talking and not c.gone:
        tell_end(s, e, rule)
    if e.tie >= 0 and s.rules.conditions[e.tie].lapses:
        lapse(s, e)


def lapse(s: State, last: Effect) -> None:
    """End what kept this effect going, unless it keeps another, or its thing is still at work."""
    if any(
        e.tie == last.tie and e.source == last.source and e.item == last.item for e in s.effects
    ):
        return
    if any(isinstance(f, Run) and f.me == last.source and f.item == last.item for f in s.stack):
        return
    for e in s.effects:
        if e.trait == last.tie and e.bearer == last.source and e.item == last.item:
            end(s, e, "")


def tell_end(s: State, e: Effect, rule: str) -> None:
    c = s.creatures[e.bearer]
    if e.zone is not None:
        tell_of_zone(s, e, f"The {zones.title_of(e)} ends.", rule)
    elif is_shown(s, e):
        if not any(other.bearer == e.bearer and other.name == e.name for other in s.effects):
            text = f"{c.sheet.name} is no longer {e.name}."
            s.tell(None, text, rule or clause_of(s, e), e.bearer)
    elif s.rules.conditions[e.trait].progress:
        text = f"{c.sheet.name} loses the progress on {s.things[e.item].spec.name}."
        s.tell(None, text, clause_of(s, e), e.bearer).keep_to_side()


def wind_up(s: State, e: Effect, terms: Terms) -> None:
    """Have the loop run its `on end`: once, as the last of what one step applied goes."""
    if terms.on_end is None or e.within:
        return
    for other in s.effects:
        if other is not e and other.terms is terms and not other.within:
            if other.bearer == e.bearer and other.item == e.item:
                return
    f = Run(terms.on_end, e.bearer or e.source)
    f.source, f.kept, f.values = e.source, e.item, e.values
    s.later = [f, *s.later]


def reset_counters(s: State, c: Creature, trait: Trait) -> None:
    for name in trait.resets:
        had = c.resources.get(name, 0)
        if had:
            set_resource(c, name, 0)
            if s.talking and s.rules.counters[name] and not c.gone:
                text = f"{c.sheet.name}'s count of {name} goes from {had} to 0."
                s.tell(None, text, trait.clause, c.index).keep_to_side()


def tell_of_zone(s: State, e: Effect, text: str, rule: str) -> None:
    """It is news to whoever knows of its creature. One of the narrator's just shows on the map."""
    line = s.tell(None, text, rule or "all.zone", e.bearer or e.source)
    if not (e.bearer or e.source):
        line.keep_to_narrator()


def dismiss(s: State, c: Creature, rule: str) -> None:
    if s.talking and not c.gone:
        s.tell(None, f"{c.sheet.name} is gone.", rule, c.index)
    c.gone = s.upheaval = True
    s.effects = [e for e in s.effects if e.bearer != c.index]
    take_stock(s)


def revert(s: State, c: Creature, former: Former) -> None:
    """The form's own things go with it. What it has picked up, it keeps."""
    picked_up = [item for item in c.things if s.things[item].spec.solid]
    for item in c.things:
        if item not in picked_up and item not in former.things:
            s.change(item).count = 0
    for item in former.things:
        s.change(item).owner = c.index
    c.sheet, c.things = former.sheet, sorted(former.things + picked_up)
    take_stock(s)
    set_hp(s, c, former.hp or c.hp)  # With none of its own, it has kept them in the form.


def form_of(s: State, c: Creature) -> Effect | None:
    for e in s.effects:
        if e.former is not None and e.bearer == c.index:
            return e
    return None


def recount(s: State, c: Creature) -> None:
    own = present = 0
    for e in s.effects:
        if e.trait >= 0:
            mask = s.rules.conditions[e.trait].mask
            present |= mask
            if e.bearer == c.index:
                own |= mask
    turned = (c.conditions | own) & (s.rules.serving | s.rules.suspending) != 0
    c.conditions, s.dirty = own, True
    if present != s.present:
        set_present(s, present)
    if turned or own & s.rules.giving or c.sheet.given:
        was_up = c.up
        take_stock(s)
        c.up = was_up
    stir(s, c)
    up = is_up(s, c)
    s.blinded = s.blinded or (up and own & s.rules.blind != 0)
    if up != c.up:
        set_up(s, c, up)


def stir(s: State, c: Creature) -> None:
    """The creature's conditions or hit points have changed."""
    if c.index and (s.stirred == 0 or s.stirred == c.index):
        s.stirred = c.index
    else:
        s.stirred = ANYONE


def find(s: State, who: int, trait: Trait, source: int) -> Effect | None:
    """The creature's effect of this kind: the one from `source` if there is one."""
    found: Effect | None = None
    for e in s.effects:
        if e.bearer == who and e.trait == trait.index and (found is None or e.source == source):
            found = e
    return found


def set_hp(s: State, c: Creature, hp: int) -> int:
    """Returns how far below 0 they would have gone. A form passes that on to the creature's own."""
    form = form_of(s, c) if hp <= 0 and s.effects else None
    if form is not None:
        shared = form.former is not None and form.former.hp == 0
        end(s, form, "")
        return set_hp(s, c, hp if shared else c.hp + hp)
    c.hp = max(0, hp)
    s.dirty = True
    stir(s, c)
    follow_hp(s, c)
    return max(0, -hp)


def follow_hp(s: State, c: Creature) -> None:
    """all.down: the rule set's condition for 0 hit points comes and goes with them."""
    trait = s.rules.at_zero
    due = c.hp == 0
    if s.rules.tracked:
        follow_tracks(s, c)
        due = due or (trait is not None and tracks.gives(s, c, trait) is not None)
    if trait is None or due == (c.conditions & trait.bit != 0):
        return
    if due:
        succumb(s, c, trait, "")
    else:
        for e in [e for e in s.effects if e.bearer == c.index and e.trait == trait.index]:
            end(s, e, "")


def follow_tracks(s: State, c: Creature) -> None:
    """The condition that a full track gives comes and goes with that."""
    if not s.rules.has_hp:
        c.hp = tracks.fight_left(s, c)
    for track in s.rules.tracks:
        trait = track.full
        if trait is None or trait is s.rules.at_zero:
            continue
        own = [e for e in s.effects if e.bearer == c.index and e.trait == trait.index]
        given = [e for e in own if e.text == FROM_TRACK]
        if tracks.gives(s, c, trait) is None:
            for e in given:
                end(s, e, "")
        elif not (given or c.sheet.immune & trait.bit):
            succumb(s, c, trait, FROM_TRACK)


def succumb(s: State, c: Creature, trait: Trait, text: str) -> None:
    e, was_up = Effect(trait.name, c.index), c.up
    e.trait, e.text = trait.index, text
    add(s, e)
    if c.sheet.is_object:
        return
    if trait is s.rules.at_zero or (was_up and not c.up):
        s.upheaval = True
        if s.tally.detailed:
            key = (c.index, s.round)
            s.tally.falls[key] = s.tally.falls.get(key, 0) + 1
    if s.talking:
        s.tell(None, f"{c.sheet.name} is {trait.name}.", trait.clause, c.index)


def expire(s: State, moment: int, anchor: int) -> None:
    """End what lasts until this moment of `anchor`'s turn; of anyone's, if that is -1."""
    if not s.timed >> moment & 1:
        return
    for e in s.effects:  # `end` makes a new list, so this one stays whole.
        if e.moment == moment and (anchor < 0 or e.anchor == anchor):
            end(s, e, "")


def arm(s: State, anchor: int) -> None:
    """The anchor's next turn has come, so what lasts until its end now ends with this one."""
    if not s.timed >> AT_NEXT_TURN_END & 1:
        return
    s.timed |= 1 << AT_TURN_END
    for index, e in enumerate(s.effects):
        if e.moment == AT_NEXT_TURN_END and (anchor < 0 or e.anchor == anchor):
            armed = e.copy()
            armed.moment = AT_TURN_END
            s.effects[index] = armed


def settle(s: State) -> None:
    """Update the fog, and end each effect whose `ends when` is true, or whose tie is broken."""
    while s.dirty:
        if s.zoned:
            zones.update(s)
            follow_zones(s)
        if s.outfitted:
            follow_benefits(s)
        if s.rules.tracked:  # Whatever has changed may have changed the size of a track.
            for c in s.creatures:
                if c.index and not c.gone and may_be_out_of_step(s, c):
                    follow_hp(s, c)
        s.dirty = False
        if not s.fog.clear or s.dark or s.murk or s.blinded:
            look(s)
        if s.tied or (s.stirred and s.present & s.rules.watched):
            end_those_due(s)


def may_be_out_of_step(s: State, c: Creature) -> bool:
    """With no box marked and nothing wrong with it, no size of a track can matter."""
    if c.conditions or (not s.rules.has_hp and c.hp != WHOLE_FIGHT):
        return True
    return any(c.resources.get(track.name, 0) for track in s.rules.tracks)


def follow_benefits(s: State) -> None:
    """Where a thing changes the maximum, one who was unhurt stays so, and none is left above it."""
    lapsed, new = benefits.changes(s)
    if not (lapsed or new):
        return
    bearers = [s.creatures[who] for who in sorted({e.bearer for e in lapsed + new})]
    before = [stat_of(s, s.blank, c, s.rules.stats[MAX_HP]) for c in bearers]
    s.effects = [e for e in s.effects if e not in lapsed] + new
    for e in new:
        heed_terms(s, e)
    for c, was in zip(bearers, before, strict=True):
        recount(s, c)
        most = stat_of(s, s.blank, c, s.rules.stats[MAX_HP])
        if most != was and c.hp >= min(was, most):
            set_hp(s, c, most)


def follow_zones(s: State) -> None:
    """The conditions that a zone gives come and go as creatures enter and leave it."""
    had = [e for e in s.effects if e.text == FROM_ZONE]
    due: list[tuple[int, int]] = []
    for stay in [e for e in s.effects if e.within]:
        c = s.creatures[stay.bearer]
        for trait in [] if stay.terms is None else stay.terms.inside:
            if c.sheet.immune & trait.bit or (c.index, trait.index) in due:
                continue
            due.append((c.index, trait.index))
            if not any(e.bearer == c.index and e.trait == trait.index for e in had):
                e = new_effect(s, trait.name, c.index)
                e.source, e.item, e.word, e.text = stay.source, stay.item, stay.name, FROM_ZONE
                add(s, e)
                if s.talking and trait.shown:
                    s.tell(None, f"{c.sheet.name} is {e.name}.", trait.clause, c.index)
    for e in had:
        if (e.bearer, e.trait) not in due:
            end(s, e, "")


def end_those_due(s: State) -> None:
    """While every test is inward, only those of a creature that has been stirred can change."""
    f, whose = Frame(0), s.stirred
    everyone = s.tied or s.termed or whose == ANYONE
    s.stirred = ANYONE if s.tied else 0
    for e in s.effects:
        if not everyone and e.bearer != whose:
            continue
        if (e.tie >= 0 and not holds_tie(s, e)) or (
            e.terms is not None and not e.within and has_ended(s, f, e, e.terms.ends_when)
        ):
            end(s, e, "")
        elif e.trait >= 0:
            trait = s.rules.conditions[e.trait]
            test = trait.ends_when
            if has_ended(s, f, e, test):
                end(s, e, trait.ends_clause)
            elif test is not None and s.stirred != ANYONE:
                if not (e.bearer and test.is_inward(s, s.creatures[e.bearer])):
                    s.stirred = ANYONE


def has_ended(s: State, f: Frame, e: Effect, test: Expr | None) -> bool:
    if test is None or is_set_aside(s, e):
        return False
    f.me = f.actor = e.bearer or e.source
    f.source, f.kept, f.values = e.source, e.item, e.values
    return test.num(s, f) != 0


def holds_tie(s: State, e: Effect) -> bool:
    return any(t.trait == e.tie and t.bearer == e.source and t.item == e.item for t in s.effects)


def reveal(s: State, c: Creature) -> None:
    c.hidden = False
    s.upheaval = s.dirty = True
    count_sides(s)
    if s.talking:
        s.tell(None, f"{c.sheet.name} is revealed.", "all.narrator", c.index)
