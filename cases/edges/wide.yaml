name: Wide board
about: More columns than rows, with life beyond the left square.
board: |
  ...OOO
  ......
expected: |
  ....O.
  ....O.
exposes: [rows-cols-swapped]
