name: Dead with six live neighbors
about: The center stays dead. Birth takes exactly three.
board: |
  OOO
  ..O
  .OO
expected: |
  .OO
  O..
  .OO
