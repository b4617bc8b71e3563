name: Boat against the walls
about: A still life needs no room. This one touches all four edges.
board: |
  OO.
  O.O
  .O.
expected: |
  OO.
  O.O
  .O.
generations: 4
