name: A blinker that never turns
about: Two cells die and two are born, so both markers must be decoded.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [wrong-decode]
