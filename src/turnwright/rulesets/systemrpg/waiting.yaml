# Ready and Delay.

clauses:
  systemrpg.ready:
    text: Ready or Delay states a trigger and an effect, and lasts only for that round.
    house: >
      Ready fires on its trigger, in the same beat too. A trigger in free text is put to the narrator
      before the round ends. Delay holds its action until a later beat, or until a named creature has
      acted. With that action it counts once against CAS, and the rest of the chain waits behind it.

actions:
  ready:
    clause: systemrpg.ready
    text: Name an action and a trigger. If that comes in this round, you may take the action at once.
    cost: null
    do:
      - {apply: readied, until: end of round, note: cue, keep: true, at once: true}
      - {apply: watching-for, until: end of round, note: text, if: text, at once: true}
      - do: roll-if-followed

  delay:
    clause: systemrpg.ready
    text: Hold an action until the next beat, a later one, or the beat after a creature has acted.
    form:
      - ACTION [until beat NUMBER]
      - ACTION until TARGET [acts] [has acted]
      - ACTION after TARGET
    otherwise: ready
    requires:
      fighting: {say: There are no beats outside a fight., code: not-now, firm: true}
      not target or (target is not self and target is not object): {say: "{self} must wait for another creature.", firm: true}
      amount == 0 or amount > 1: {say: Beat 1 is not a later beat., firm: true}
      readied.action is not attack or readied.target or target is enemy of self:
        {say: Say whom the attack is for., firm: true}
    do:
      - {say: "{self} delays."}
      - {postpone: , beat: amount, after: target}

conditions:
  readied: {clause: systemrpg.ready}
  watching-for: {clause: systemrpg.ready, shown: false, ends when: self is not readied}

reactions:
  readied:
    clause: systemrpg.ready
    cost: null
    do: [{clear: readied, at once: true}, perform]

narrator:
  trigger: {clause: systemrpg.ready}

procedures:
  put-triggers-to-narrator:
    clause: systemrpg.ready
    text: The narrator says whether each trigger in free text has come.
    do:
      - for each: creature where it is watching-for
        as: self
        do:
          - {stop: , if: self is not watching-for or self is not standing}
          - ask: '{self} is ready for "{note(self, watching-for)}". Has that come in this round?'
          - {announce: signal, if: success}
