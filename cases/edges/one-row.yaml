name: One row
about: A cell has two neighbors at most. Only the inside of a run survives, and none is born.
board: |
  OOOO.O.OOO
expected: |
  .OO.....O.
exposes: [skips-border]
