name: A blinker that must lose its ends
about: Two cells are born and two die. Without the deaths, it becomes a cross.
board: |
  ...
  OOO
  ...
expected: |
  .O.
  .O.
  .O.
exposes: [missing-else]
