# Moving, attacking, using things, readied actions and falling, in the words of no one game.
# It leaves each game to say how to `strike`, and how to save.
extends: downtime
title: The core of combat

chapters:
  - turns
  - movement
  - attacks
  - aiming
  - using
  - ready
  - falling
  - saves
  - effects
