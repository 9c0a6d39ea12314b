# What the shipped games have in common: moving, falling, using things, and readied actions.
# It leaves each game to say how to `strike` and how to `resist`.
title: Combat

chapters:
  - turns
  - movement
  - attacks
  - abilities
  - ready
  - falling
  - effects
  - powers
