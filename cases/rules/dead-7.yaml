name: Dead with seven live neighbors
about: The center stays dead. Birth takes exactly three.
board: |
  OOO
  ..O
  OOO
expected: |
  .OO
  ...
  .OO
