# Attacks. Each game says how to `strike`.

events:
  attacking: {say: "{self} is attacking {target} with {weapon}", timing: before}
  hit: {say: "{self} has hit {target}"}
  missed: {say: "{self} has missed {target}"}

formulas:
  first-weapon: first weapon where it is not spell
  ready-weapon: first weapon where it is in-hand
  melee-weapon(foe): >
    (first weapon where it is in-hand and it is melee and distance(self, foe) <= it.reach)
    or first weapon where it is in-hand and it is melee
  shooting: weapon.range > 0 and not (weapon is melee and distance(self, target) <= weapon.reach)
  # An item that is no weapon does 1d4 as an improvised one.
  weapon-dice: (item.damage if item is plain else altered-dice) if item has damage else 1d4
  altered-dice: item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp else item.damage

procedures:
  strike:
    - ask: Does {self} hit {target}?
    - {do: take-effect, if: success}

  # What a hit does.
  take-effect:
    - {do: wound, if: item has damage or item is item}
    - {do: follow-up, if: item is not plain}

  # The item's damage, on the target. Games with critical hits replace this.
  wound:
    - damage: weapon-dice

  follow-up:
    - do: afflict
    - {do: follow-on, item: item.then, if: item.then and target is standing}
    - set: {success: true}
