name: Tall board
about: More rows than columns, with life below the top square.
board: |
  ..
  ..
  ..
  O.
  O.
  O.
expected: |
  ..
  ..
  ..
  ..
  OO
  ..
exposes: [rows-cols-swapped]
