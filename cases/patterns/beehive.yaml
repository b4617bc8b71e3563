name: Beehive
about: A still life whose two inner cells stay dead with five neighbors.
board: |
  ......
  ..OO..
  .O..O.
  ..OO..
  ......
expected: |
  ......
  ..OO..
  .O..O.
  ..OO..
  ......
generations: 4
exposes: [birth-three-or-more]
