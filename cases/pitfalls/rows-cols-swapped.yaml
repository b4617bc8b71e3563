name: A board wider than it is tall
about: Everything happens beyond the square at its left.
board: |
  ..OOO
  .....
expected: |
  ...O.
  ...O.
exposes: [rows-cols-swapped]
