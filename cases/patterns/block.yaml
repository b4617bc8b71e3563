name: Block
about: The smallest still life. It hides same-board, since no cell changes.
board: |
  ....
  .OO.
  .OO.
  ....
expected: |
  ....
  .OO.
  .OO.
  ....
generations: 4
exposes: [birth-two-or-more]
