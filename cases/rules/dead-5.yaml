name: Dead with five live neighbors
about: The center stays dead. Birth takes exactly three.
board: |
  OOO
  ..O
  ..O
expected: |
  .OO
  ..O
  ...
