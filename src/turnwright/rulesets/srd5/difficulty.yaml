# How hard a fight is meant to be. The lab sets this beside how hard it proves.

difficulty:
  text: >
    The experience budget of the SRD 5.2.1. Each character adds its level's row to the party's
    budget, and each foe costs the experience of its challenge rating.
  unit: XP
  grades: [low, moderate, high]
  level: character-level
  budgets:
    1: [50, 75, 100]
    2: [100, 150, 200]
    3: [150, 225, 400]
    4: [250, 375, 500]
    5: [500, 750, 1100]
    6: [600, 1000, 1400]
    7: [750, 1300, 1700]
    8: [1000, 1700, 2100]
    9: [1300, 2000, 2600]
    10: [1600, 2300, 3100]
    11: [1900, 2900, 4100]
    12: [2200, 3700, 4700]
    13: [2600, 4200, 5400]
    14: [2900, 4900, 6200]
    15: [3300, 5400, 7800]
    16: [3800, 6100, 9800]
    17: [4500, 7200, 11700]
    18: [5000, 8700, 14200]
    19: [5500, 10700, 17200]
    20: [6400, 13200, 22000]
  rated: knows(self, "rated")
  rating: self.cr-eighths
  parts: 8
  costs:
    0: 10
    1/8: 25
    1/4: 50
    1/2: 100
    1: 200
    2: 450
    3: 700
    4: 1100
    5: 1800
    6: 2300
    7: 2900
    8: 3900
    9: 5000
    10: 5900
    11: 7200
    12: 8400
    13: 10000
    14: 11500
    15: 13000
    16: 15000
    17: 18000
    18: 20000
    19: 22000
    20: 25000
    21: 33000
    22: 41000
    23: 50000
    24: 62000
    25: 75000
    26: 90000
    27: 105000
    28: 120000
    29: 135000
    30: 155000
