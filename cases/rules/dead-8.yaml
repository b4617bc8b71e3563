name: Dead with eight live neighbors
about: The center stays dead. Birth takes exactly three.
board: |
  OOO
  O.O
  OOO
expected: |
  O.O
  ...
  O.O
