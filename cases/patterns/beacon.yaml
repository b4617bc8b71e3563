name: Beacon
about: Period 2. Its two inner cells blink off and on.
board: |
  OO..
  OO..
  ..OO
  ..OO
expected: |
  OO..
  O...
  ...O
  ..OO
generations: 5
