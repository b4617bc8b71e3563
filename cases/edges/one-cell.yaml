name: One cell
about: Every neighbor is outside, so it dies.
board: |
  O
expected: |
  .
