name: A hole that stays open
about: The center of a tub has four live neighbors, and must stay dead.
board: |
  .O.
  O.O
  .O.
expected: |
  .O.
  O.O
  .O.
exposes: [birth-three-or-more]
