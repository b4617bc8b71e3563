name: A blinker read while it is written
about: (0,1) is born first, and the cells after it count it as if it had always been alive.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [same-board]
