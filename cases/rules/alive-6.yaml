name: Alive with six live neighbors
about: The center dies of overcrowding.
board: |
  OOO
  .OO
  .OO
expected: |
  O.O
  ...
  .OO
