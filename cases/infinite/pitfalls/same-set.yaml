name: A blinker counted while it is changed
about: (0,1) is born first, and the cells after it count it as if it had always been alive.
infinite: true
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [same-set]
