name: Alive with four live neighbors
about: The center dies of overcrowding.
board: |
  OOO
  .OO
  ...
expected: |
  O.O
  O.O
  ...
exposes: [missing-else]
