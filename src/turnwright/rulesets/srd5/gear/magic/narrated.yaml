# Magic items that only a narrator can judge.

library:
  amulet-of-proof-against-detection-and-location: {kind: item, tags: [magical], attunement: true, text: "Divination cannot find its wearer."}
  amulet-of-the-planes: {kind: item, tags: [magical], attunement: true, text: "An Intelligence check against 15 casts Plane Shift. A failure sends all near to a random place."}
  apparatus-of-the-crab: {kind: item, tags: [magical], text: "An iron barrel for two that unfolds into a walking, swimming vehicle with claws."}
  bag-of-devouring: {kind: item, tags: [magical], text: "It seems a bag of holding, but eats what is put in, and may pull in an arm's owner."}
  bag-of-holding: {kind: item, tags: [magical], text: "It holds 500 pounds, and weighs 15."}
  candle-of-invocation: {kind: item, tags: [magical], attunement: true, text: "For 4 hours, those of its alignment in its light have advantage. Or it casts Gate."}
  chime-of-opening: {kind: item, tags: [magical], text: "Ten times, it opens a lock within 120 ft."}
  cube-of-force: {kind: item, tags: [magical], attunement: true, text: "Its 36 charges raise a barrier against gas, matter, the living, spells, or everything."}
  deck-of-illusions: {kind: item, tags: [magical], text: "Each card thrown down becomes the harmless image of a creature."}
  deck-of-many-things: {kind: item, tags: [magical], text: "Each card drawn changes a fate, for good or ill."}
  efficient-quiver: {kind: item, tags: [magical], text: "It holds sixty arrows, eighteen javelins and six bows, and weighs 2 pounds."}
  efreeti-bottle: {kind: item, tags: [magical], text: "It lets out an efreeti, which may attack, serve, or grant wishes."}
  feather-token: {kind: item, also: [feather-token-anchor, feather-token-bird, feather-token-fan, feather-token-swan-boat, feather-token-tree, feather-token-whip],
    tags: [magical], text: "Once, it becomes what it is named for."}
  figurine-of-wondrous-power-ivory-goats: {kind: item, tags: [magical], text: "Three goats come to life: one to travel, one to toil, and one to terrify."}
  folding-boat: {kind: item, tags: [magical], text: "A box that unfolds into a boat or a ship."}
  handy-haversack: {kind: item, tags: [magical], text: "It holds 120 pounds, weighs 5, and has what is wanted on top."}
  immovable-rod: {kind: item, tags: [magical], text: "At a press it stays where it is, under up to 8,000 pounds."}
  ioun-stone-of-sustenance: {kind: item, tags: [magical], attunement: true, text: "Its wearer needs no food or drink."}
  manual-of-golems: {kind: item, also: [manual-of-golems-clay, manual-of-golems-flesh, manual-of-golems-iron, manual-of-golems-stone],
    tags: [magical], text: "With months and a fortune, a great caster makes one golem from it."}
  marvelous-pigments: {kind: item, tags: [magical], text: "What is painted with them becomes real."}
  mirror-of-life-trapping: {kind: item, tags: [magical], text: "It traps up to twelve who look into it and fail a Charisma save against 15."}
  orb-of-dragonkind: {kind: item, tags: [magical], attunement: true, text: "It calls dragons and casts spells, and tries to master its owner."}
  portable-hole: {kind: item, tags: [magical], text: "A cloth that opens on a hole 10 ft deep."}
  ring-of-mind-shielding: {kind: item, tags: [magical], attunement: true, text: "No magic reads its wearer's thoughts or nature."}
  ring-of-water-walking: {kind: item, tags: [magical], text: "Its wearer walks on any liquid."}
  ring-of-x-ray-vision: {kind: item, tags: [magical], attunement: true, text: "For a minute its wearer sees through walls within 30 ft. Doing so again is exhausting."}
  robe-of-useful-items: {kind: item, tags: [magical], text: "Each patch, pulled off, becomes the thing that it shows."}
  rod-of-security: {kind: item, tags: [magical], text: "It takes up to 200 to a safe paradise, once in 10 days."}
  rope-of-climbing: {kind: item, tags: [magical], text: "Sixty feet of rope that moves, ties and knots itself on command."}
  sovereign-glue: {kind: item, tags: [magical], text: "It joins two things for ever."}
  sphere-of-annihilation: {kind: item, tags: [magical], text: "A hole in the world, 2 ft wide, that deals 4d10 force at a touch and can be steered by will."}
  talisman-of-the-sphere: {kind: item, tags: [magical], attunement: true, text: "It helps its holder to steer a sphere of annihilation."}
  universal-solvent: {kind: item, tags: [magical], text: "It undoes any glue."}
  well-of-many-worlds: {kind: item, tags: [magical], text: "A cloth that opens on another world."}
