name: A blinker that reaches the border
about: Both births and both deaths are on the outer ring.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [skips-border]
