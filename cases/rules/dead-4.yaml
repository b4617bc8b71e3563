name: Dead with four live neighbors
about: The center stays dead. Birth takes exactly three.
board: |
  OOO
  ..O
  ...
expected: |
  .OO
  ..O
  ...
exposes: [birth-three-or-more]
