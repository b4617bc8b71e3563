name: Alive with five live neighbors
about: The center dies of overcrowding.
board: |
  OOO
  .OO
  ..O
expected: |
  O.O
  O..
  .OO
