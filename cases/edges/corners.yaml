name: Four corners
about: Each corner cell is dead with all three of its neighbors alive, and is born.
board: |
  .O..O.
  OO..OO
  ......
  ......
  OO..OO
  .O..O.
expected: |
  OO..OO
  OO..OO
  ......
  ......
  OO..OO
  OO..OO
exposes: [skips-border, missing-direction]
