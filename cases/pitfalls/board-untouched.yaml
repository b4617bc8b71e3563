name: A board that must change
about: The caller must see the blinker turn.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [board-untouched]
