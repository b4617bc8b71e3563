name: Alive with eight live neighbors
about: The center dies of overcrowding.
board: |
  OOO
  OOO
  OOO
expected: |
  O.O
  ...
  O.O
