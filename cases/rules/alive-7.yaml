name: Alive with seven live neighbors
about: The center dies of overcrowding.
board: |
  OOO
  .OO
  OOO
expected: |
  O.O
  ...
  O.O
