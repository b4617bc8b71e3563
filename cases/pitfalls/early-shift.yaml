name: A blinker shifted too soon
about: (1,0) has lost its old state by the time (2,1) needs it.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [early-shift]
