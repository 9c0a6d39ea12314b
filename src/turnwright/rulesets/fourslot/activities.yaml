# Long activities.

clauses:
  fourslot.activity.continuous:
    text: The actions of a continuous activity must come in unbroken succession.
    house: A turn that ends without one resets it.
  fourslot.activity.cumulative:
    text: >
      A cumulative activity keeps its progress while you do other things, as long as those are not
      significant activities themselves.
    house: Working on another activity resets it, unless that one is tagged minor.

actions:
  work:
    clause: fourslot.activity
    text: >
      An activity takes the action every turn for its length, which can be minutes, hours or days.
      Outside encounters most things are activities, and you can say how long you work.
    form: ACTIVITY [for TIME]
    readiable: false
    cost:
      - {pay: action, if: fighting}
      - {pay: free, if: not fighting}
    requires:
      self affords activity: {say: "{self} cannot pay for {activity}, or it has been done.", code: no-budget}
      not fighting or amount <= 1 round: {say: "In a fight, work goes one action at a time.", code: not-now}
      distance-to(self, square-of(activity)) <= 5 ft:
        {say: "{self} must be within 5 ft of {square-of(activity)} for {activity}.", code: out-of-range}
    do:
      - {clear: accruing, except: activity, if: activity is not minor, clause: fourslot.activity.cumulative}
      - {clear: working, except: activity, clause: fourslot.activity.continuous}
      - do: put-in-work
      - {do: finish-activity, square: square-of(activity), if: success}

tags:
  minor: An activity too slight to undo the progress of another.

properties:
  kind: {type: word, default: continuous, text: "An activity's kind: continuous or cumulative."}
  unlocks: {type: flag, text: Finishing the activity unlocks the door that it is `at`.}

conditions:
  working:
    clause: fourslot.activity.continuous
    progress: true
    ends when: self is down or self is incapacitated
  accruing: {clause: fourslot.activity.cumulative, progress: true}

procedures:
  finish-activity:
    text: A finished activity unlocks its door, and does to self whatever its other keys or its `do` say.
    do:
      - {unlock: square, if: activity is unlocks}
      - {do: pay-and-work, target: self}

  put-in-work:
    text: Self puts an action into the activity. Outside a fight, each is a round on the clock.
    also: work-on
    do:
      - if: activity.kind == "cumulative"
        then:
          - {work: accruing, if: fighting}
          - {work: accruing, for: amount, if: not fighting}
        else:
          - {work: working, until: end of own next turn, if: fighting}
          - {work: working, until: end of own next turn, for: amount, if: not fighting}
