name: A block a million rows down
about: A still life stays, wherever it lies.
infinite: true
board: &block
  (1000000,0): |
    OO
    OO
expected: *block
exposes: [fixed-grid]
