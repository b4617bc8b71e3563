name: A block needs survival on three
about: Each of its cells has exactly three live neighbors.
board: |
  OO.
  OO.
  ...
expected: |
  OO.
  OO.
  ...
exposes: [wrong-rule]
