# Mined by tools/mine_puzzles.py, and proved by benchmarks/puzzles.py. docs/solo.md gives the format.
puzzles:
  - name: Hold your breath
    grade: 1
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [1, 5, 4]
      hands:
      - [B7, B9, B11]
      - [R12, R15, Y11]
      - [R10, R13, B6, Y7]
      won:
      - [Y9, Y15, Y12, B3, B5, B4, Y4, R9, R7]
      - []
      - [Y6, Y13, Y5, Y10, B15, B10, R5, R4, B12, R11, R6, R3]
      trick: [B13, Y3]
      sizes:
      - [103, 97, 85]
      - [70, 129, 86]

  - name: On the nose
    grade: 1
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [5, 1, 4]
      hands:
      - [R12, Y13, Y15]
      - [B11, B12, B13]
      - [R10, R15, B15, Y10]
      won:
      - [B5, B6, B3, Y11, R4, Y7]
      - [B10, B4, R7, Y5, Y3, Y4]
      - [B9, B7, Y12, Y9, R13, Y6, R5, R9, R6]
      trick: [R3, R11]
      sizes:
      - [96, 103, 86]
      - [124, 80, 81]

  - name: One short
    grade: 1
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 2, 5]
      hands:
      - [R15, B4, B13, Y7]
      - [B6, B7, B12]
      - [B15, Y11, Y13]
      won:
      - [Y5, Y9, Y6, R10, R11, Y10, B5, B3, R12]
      - [R3, R4, Y12, Y4, R9, Y15]
      - [R5, B9, R6, R7, Y3, R13]
      trick: [B10, B11]
      sizes:
      - [93, 94, 98]
      - [88, 84, 113]

  - name: Light lunch
    grade: 1
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [5, 2, 4]
      hands:
      - [B15, Y6, Y7]
      - [R11, R13, B11]
      - [R7, R15, B7, B9]
      won:
      - [B4, B3, B12, B6, Y3, B10, R3, R4, Y12, Y9, Y13, Y11]
      - []
      - [Y5, B5, Y15, R9, R5, R6, Y4, Y10, B13]
      trick: [R10, R12]
      sizes:
      - [99, 97, 89]
      - [118, 70, 97]

  - name: Pop, pop
    grade: 1
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 2, 4]
      hands:
      - [R7, R15, B11, Y11]
      - [R12, R13, B15]
      - [B13, Y13, Y15]
      won:
      - [B10, Y12, Y7, B5, B3, B4]
      - [Y9, Y10, Y4, Y3, Y6, Y5, R6, R5, R4]
      - [B7, B6, B12, B9, R10, R9]
      trick: [R3, R11]
      sizes:
      - [50, 165, 70]
      - [76, 145, 64]

  - name: The comeback
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [1, 5, 8]
      hands:
      - [R15, Y10, Y11]
      - [R3, R4, B12, Y13]
      - [R6, R7, B11]
      won:
      - []
      - [B5, B4, B3, R9, R13, R11, Y6, Y5, R12]
      - [R5, Y3, R10, B7, B6, B15, Y9, Y12, Y7, Y15, Y4, B13]
      trick: [B10, B9]
      sizes:
      - [109, 88, 88]
      - [83, 118, 84]

  - name: Full already
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [2, 4, 5]
      hands:
      - [B10, B13, Y13]
      - [R3, R11, Y7, Y12]
      - [R13, R15, Y15]
      won:
      - [R9, R6, R7, B9, B4, B5]
      - [Y3, Y9, B12, B6, R4, B11, B3, B15, B7, Y6, Y11, Y10]
      - [Y4, Y5, R12]
      trick: [R5, R10]
      sizes:
      - [101, 63, 121]
      - [127, 65, 93]

  - name: Room for pudding
    grade: 1
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 5, 5]
      hands:
      - [R13, B13, Y11, Y13]
      - [B3, B6, B7]
      - [R3, R4, B4]
      won:
      - [R9, R11, R15, Y9, Y12, Y5, Y7, Y4, R6]
      - [R5, R10, R7, B10, R12, B15]
      - [B5, B12, B11, Y6, B9, Y3]
      trick: [Y10, Y15]
      sizes:
      - [53, 125, 107]
      - [87, 99, 99]

  - name: Neck and neck
    grade: 1
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [3, 4, 5]
      hands:
      - [R13, R15, B12]
      - [B7, B11, B15]
      - [B3, B4, B13, Y15]
      won:
      - [R5, Y5, R9, B10, R3, Y11, R11, R4, R10]
      - [Y4, Y9, R12]
      - [B5, B9, B6, Y12, Y6, Y13, Y3, Y10, R6]
      trick: [Y7, R7]
      sizes:
      - [121, 44, 120]
      - [96, 90, 99]

  - name: No, thank you
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [8, 5, 7]
      hands:
      - [R7, B3, B7]
      - [R3, R11, B4, B11]
      - [R12, R13, R15]
      won:
      - [R9, R5, R6]
      - [Y9, R4, Y12, B9, B13, B6, Y11, Y13, Y4]
      - [R10, Y10, Y7, Y6, Y5, B12, B5, Y3, B10]
      trick: [Y15, B15]
      sizes:
      - [92, 92, 101]
      - [43, 142, 100]

  - name: Photo finish
    grade: 1
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [5, 7, 4]
      hands:
      - [R9, R11, B7]
      - [Y12, Y13, Y15]
      - [R4, R7, R15, B13]
      won:
      - [B11, R12, B12, Y5, Y10, Y6, R5, R3, B3]
      - [B6, B15, B5]
      - [B10, Y4, Y11, R6, R13, R10, B9, Y3, B4]
      trick: [Y9, Y7]
      sizes:
      - [90, 119, 76]
      - [138, 100, 47]

  - name: Not another bite
    grade: 1
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [6, 8, 7]
      hands:
      - [B4, B11, B13]
      - [B15, Y13, Y15]
      - [R9, B10, Y7, Y11]
      won:
      - [Y5, Y4, R12]
      - [Y10, R10, Y12]
      - [Y6, Y9, Y3, R7, R6, B6, R3, R5, R4, B5, B3, R15, B9, B7, B12]
      trick: [R13, R11]
      sizes:
      - [100, 65, 120]
      - [91, 94, 100]

  - name: Twin peaks
    grade: 1
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [5, 4, 5]
      hands:
      - [B6, B7, Y7, Y13]
      - [B9, B12, B13]
      - [R13, B15, Y15]
      won:
      - [Y12, Y11, R12, Y9, Y4, Y5, R7, R10, R6]
      - [R4, R9, R5, B5, B4, B3]
      - [Y10, B10, B11, Y6, Y3, R11]
      trick: [R3, R15]
      sizes:
      - [107, 89, 89]
      - [96, 81, 108]

  - name: Pass the plate
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [5, 5, 1]
      hands:
      - [R12, R13, R15]
      - [R3, B13, Y11, Y13]
      - [B6, B7, B10]
      won:
      - [B5, B3, R6, Y6, Y15, Y12]
      - [B11, B12, R4, Y3, B4, Y4, R11, R5, R7, Y10, R10, R9]
      - [Y9, Y7, Y5]
      trick: [B15, B9]
      sizes:
      - [65, 104, 116]
      - [126, 83, 76]

  - name: Small portions
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 6, 5]
      hands:
      - [R4, B6, B11, Y15]
      - [B10, B13, B15]
      - [R3, B7, B12]
      won:
      - [Y12, Y13, B9, B5, B3, B4, Y11, Y6, Y7]
      - [R9, R5, R7]
      - [R6, R15, R12, Y5, Y4, Y3, R10, R13, R11]
      trick: [Y10, Y9]
      sizes:
      - [90, 100, 95]
      - [94, 0, 191]

  - name: Seventeen to go
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 2, 5]
      hands:
      - [R11, R12, B3, Y15]
      - [B11, B13, Y13]
      - [R4, R6, R13]
      won:
      - [Y11, B7, R10, Y12, B9, B10, B5, B4, B15]
      - [R5, R9, R7, Y6, Y5, Y9]
      - [Y10, Y4, Y7, B12, R15, B6]
      trick: [Y3, R3]
      sizes:
      - [21, 125, 139]
      - [70, 129, 86]

  - name: Out with a bang
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [6, 4, 1]
      hands:
      - [R15, B12, Y7, Y13]
      - [B6, B7, B10]
      - [R6, R11, R13]
      won:
      - [Y9, Y10, Y6, R9, R12, R7, B15, B11, B3]
      - [Y5, Y3, Y4, R5, R3, Y12]
      - [Y11, R4, B4, B5, B13, B9]
      trick: [R10, Y15]
      sizes:
      - [84, 76, 125]
      - [96, 99, 90]

  - name: Slow and steady
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 5, 7]
      hands:
      - [B4, B10, Y11, Y15]
      - [R15, B13, B15]
      - [Y4, Y6, Y7]
      won:
      - [R9, R7, R3, Y9, R4, Y12]
      - [Y5, B5, Y10, B9, B3, B6, B7, B12, Y13]
      - [R6, R5, R13, R10, R11, R12]
      trick: [B11, Y3]
      sizes:
      - [86, 99, 100]
      - [32, 121, 132]

  - name: Made to measure
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [2, 5, 4]
      hands:
      - [B12, B13, Y13]
      - [R7, R13, B9]
      - [R11, B10, B11, Y3]
      won:
      - [B7, Y12, Y11]
      - [Y5, Y4, R15, Y9, Y6, Y7, R3, R9, R5]
      - [Y10, B15, R10, B5, B6, B4, R6, R4, R12]
      trick: [Y15, B3]
      sizes:
      - [96, 99, 90]
      - [87, 101, 97]

  - name: On the brink
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 1
      points: [2, 4, 5]
      hands:
      - [R11, B6, B7, B9]
      - [B11, B15, Y7]
      - [R3, B4, B13, Y15]
      won:
      - [R4, R15, R12]
      - [Y5, Y4, Y10, R10, B10, R6]
      - [Y6, Y3, R9, R5, R13, R7, B3, B12, B5, Y11, Y13, Y12]
      trick: [Y9]
      sizes:
      - [144, 44, 97]
      - [108, 39, 138]

  - name: Top it up
    grade: 2
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [6, 8, 7]
      hands:
      - [B7, B13, B15]
      - [R3, R6, R12, R13]
      - [R7, R9, R11]
      won:
      - [B5, B4, Y9, Y5, Y3, Y4, Y15, Y7, Y10]
      - [B3, B11, B10, Y6, R4, Y12, Y11, B12, Y13]
      - [R5, R15, R10]
      trick: [B6, B9]
      sizes:
      - [100, 63, 122]
      - [91, 94, 100]

  - name: Growing pains
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 1, 5]
      hands:
      - [B3, B10, B15, Y13]
      - [B6, B7, Y12]
      - [R15, B11, B13]
      won:
      - [R11, R6, Y9, R9, R4, R7]
      - [R5, B4, R12, Y10, R3, Y15]
      - [Y5, Y3, Y4, Y11, Y7, Y6, B5, B12, B9]
      trick: [R13, R10]
      sizes:
      - [25, 128, 132]
      - [93, 93, 99]

  - name: The last crumb
    grade: 2
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [4, 4, 3]
      hands:
      - [R7, R11, Y4]
      - [R6, R15, B10, Y11]
      - [B13, B15, Y13]
      won:
      - [Y6, Y12, Y3, Y10, R10, R12]
      - [B9, Y15, R13, R5, R3, R4, R9, B7, B6]
      - [B5, B4, B3, Y9, Y7, Y5]
      trick: [B12, B11]
      sizes:
      - [96, 81, 108]
      - [89, 99, 97]

  - name: After you
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 4, 3]
      hands:
      - [B7, B10, B11, B12]
      - [R11, Y11, Y15]
      - [R13, B6, B13, Y13]
      won:
      - []
      - [B5, B4, B3, R7, Y7, R12, Y6, Y10, Y12, Y3, Y5, Y4]
      - [R5, R6, R3, B9, R4, B15, R9, Y9, R15]
      trick: [R10]
      sizes:
      - [85, 98, 102]
      - [99, 89, 97]

  - name: Ninety-nine
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [2, 4, 5]
      hands:
      - [B9, B11, B13]
      - [Y7, Y9, Y10]
      - [R7, R13, B6, B15]
      won:
      - [R6, R11, R5, Y6, Y3, R9]
      - [R10, B7, R15, Y5, Y4, R12]
      - [B5, B4, B3, Y11, Y13, Y12, Y15, R3, R4]
      trick: [B10, B12]
      sizes:
      - [138, 44, 103]
      - [124, 71, 90]

  - name: Exact change
    grade: 2
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [6, 5, 5]
      hands:
      - [B7, B12, B15]
      - [R12, R13, B4, B11]
      - [B5, B9, B13]
      won:
      - []
      - [R7, R4, R6, Y5, Y10, Y9, Y7, R9, Y15]
      - [R5, R3, B3, Y6, Y4, R15, Y11, Y3, Y12, R10, R11, Y13]
      trick: [B6, B10]
      sizes:
      - [71, 131, 83]
      - [100, 61, 124]

  - name: Keep still
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 3
      points: [3, 2, 4, 5]
      hands:
      - [B9, B10, B12]
      - [R9, R10, Y9]
      - [R13, B15, Y7, G7]
      - [R6, B6, G6]
      won:
      - [G3, Y4, Y12, R12]
      - []
      - [R15, Y6, G4, B7, B13, R3, G9, B3, R5, G11, Y13, B11]
      - [Y5, R4, B5, R7, Y15, R11, Y11, Y10, G13, G5, G12, Y3]
      trick: [G15, G10, B4]
      sizes:
      - [101, 101, 73, 105]
      - [95, 113, 75, 97]

  - name: Bull's-eye
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 0
      points: [4, 2, 5]
      hands:
      - [B9, B10, B11]
      - [R13, Y10, Y13]
      - [R15, B7, B15, Y4]
      won:
      - [R6, R3, Y12]
      - [R9, R10, Y3, B5, B13, B4, Y5, B3, Y9]
      - [Y11, Y7, Y6, R5, R4, Y15, R11, R7, R12]
      trick: [B12, B6]
      sizes:
      - [63, 128, 94]
      - [62, 103, 120]

  - name: Middle of the road
    grade: 2
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [4, 5, 7, 2]
      hands:
      - [R11, R12, R13]
      - [R3, G3, G4, G6]
      - [B7, G7, G13]
      - [R6, Y9, G5]
      won:
      - [G10, B3, Y4, R7]
      - [Y13, B5, G9, Y12]
      - [G15, G12, B10, B6, B13, B12, Y6, R5]
      - [Y3, R10, G11, R4, Y15, R9, Y7, Y10, R15, B4, B9, Y11]
      trick: [B15, Y5, B11]
      sizes:
      - [67, 103, 100, 110]
      - [40, 97, 132, 111]

  - name: Four to dinner
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [7, 8, 2, 1]
      hands:
      - [R12, B9, G9, G13]
      - [R5, R9, B5]
      - [B12, B13, B15]
      - [R10, Y11, G7]
      won:
      - [Y13, B4, G11, G10, G15, Y4, G6, Y6]
      - [R15, G4, Y10, R4, B3, G12, Y12, Y9]
      - [R3, B10, B11, G5]
      - [Y15, R6, R7, B7, R13, G3, B6, Y7]
      trick: [Y5, Y3, R11]
      sizes:
      - [105, 70, 103, 102]
      - [100, 74, 143, 63]

  - name: Hot potato
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 3
      points: [2, 4, 4, 3]
      hands:
      - [R5, R9, G10]
      - [R13, Y13, G13]
      - [R11, B9, Y9, G6]
      - [B3, G4, G5]
      won:
      - [Y15, Y3, R12, G9]
      - [B13, Y4, Y7, Y11, G15, G3, R7, G12]
      - [B12, R4, G11, B7, R15, B4, Y5, Y6, Y10, B5, R6, G7]
      - [R3, B11, Y12, R10]
      trick: [B15, B10, B6]
      sizes:
      - [102, 97, 66, 115]
      - [103, 91, 94, 92]

  - name: Last one standing
    grade: 2
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 3
      points: [1, 5, 3, 5]
      hands:
      - [R9, Y7, G11]
      - [B12, B13, B15]
      - [B4, Y5, Y10, G12]
      - [B5, B7, G7]
      won:
      - [R13, R3, B11, R4, G15, G13, R11, G4]
      - [Y15, G6, G3, R5]
      - [R6, G9, R12, Y12, Y11, Y6, Y13, R7]
      - [R15, G5, G10, Y9, Y4, Y3, B10, R10]
      trick: [B9, B6, B3]
      sizes:
      - [74, 98, 97, 111]
      - [105, 104, 101, 70]

  - name: Tightrope
    grade: 3
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 0
      points: [5, 5, 2]
      hands:
      - [R12, B10, Y12]
      - [R3, R13, B9, Y4]
      - [B7, B11, B13, B15]
      won:
      - [Y15, R15, Y13, Y5, R4, Y10]
      - [R7, B3, R10, Y7, Y3, Y6, R11, R5, R9, Y11, Y9, B12]
      - [B6, B4, B5]
      trick: [R6]
      sizes:
      - [118, 42, 125]
      - [22, 117, 146]

  - name: From the back
    grade: 3
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [3, 5, 5, 0]
      hands:
      - [B3, Y6, G12, G13]
      - [B9, Y10, G9]
      - [R10, R11, R13]
      - [R6, R7, B6]
      won:
      - [Y15, Y13, R3, Y5]
      - [G10, Y11, G11, R4, B15, B5, G3, R5]
      - [B12, Y4, Y12, Y9, G15, G6, B10, G5]
      - [R15, R9, Y3, B7, R12, G4, Y7, G7]
      trick: [B13, B11, B4]
      sizes:
      - [80, 145, 87, 68]
      - [117, 85, 108, 70]

  - name: Catch the leader
    grade: 3
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [2, 5, 1, 10]
      hands:
      - [B11, B12, B13]
      - [B7, G3, G6, G10]
      - [R7, R11, G11]
      - [R6, Y6, G7]
      won:
      - [Y15, Y5, R10, Y10]
      - [Y3, G4, G12, B15, R15, R9, B3, Y4]
      - [G13, R3, B9, B10, Y13, R4, Y9, G5, G15, Y7, B5, G9]
      - [R13, R5, R12, B4]
      trick: [Y11, Y12, B6]
      sizes:
      - [107, 132, 65, 76]
      - [101, 36, 143, 100]

  - name: Nobody special
    grade: 3
    rules: {}
    seat: 3
    goal: win
    position:
      game: 3
      dealer: 0
      points: [1, 2, 5, 5]
      hands:
      - [R7, B3, G6]
      - [G11, G13, G15]
      - [B6, B7, Y6]
      - [R9, Y5, Y13, G7]
      won:
      - [B13, R4, R10, B9, B15, B11, Y12, R5]
      - [Y15, G3, G4, B5, R15, G5, Y7, G9, R3, Y10, B12, R12]
      - [Y4, G12, Y9, Y3, R13, G10, B4, B10]
      - []
      trick: [R6, Y11, R11]
      sizes:
      - [72, 84, 126, 98]
      - [112, 68, 99, 101]

  - name: Empty stomach
    grade: 3
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [5, 2, 4, 3]
      hands:
      - [B11, B12, G5]
      - [R13, B7, Y13, G15]
      - [G6, G7, G11]
      - [R6, R7, B6]
      won:
      - [B15, B10, Y5, B9, B13, Y3, Y4, R4]
      - []
      - [Y15, G4, B5, R5, R15, B3, G9, R11, Y11, Y6, R12, R9]
      - [B4, Y10, R3, R10, G3, Y12, G12, Y9]
      trick: [G13, Y7, G10]
      sizes:
      - [98, 85, 65, 132]
      - [114, 75, 96, 95]

  - name: Three of a kind
    grade: 3
    rules: {}
    seat: 0
    goal: win
    position:
      game: 3
      dealer: 1
      points: [4, 2, 5, 1]
      hands:
      - [R3, B4, Y12, G6]
      - [B10, B11, B12]
      - [R7, G7, G10]
      - [B6, B7, B9]
      won:
      - [B15, B3, B13, Y5]
      - [Y15, R5, R9, Y10]
      - [G13, B5, G5, R6, R15, Y7, R10, G4, G15, G9, G11, G3]
      - [R11, Y4, Y11, R13, Y3, R4, G12, R12]
      trick: [Y13, Y6, Y9]
      sizes:
      - [71, 107, 96, 106]
      - [95, 107, 103, 75]

  - name: Head down
    grade: 3
    rules: {}
    seat: 3
    goal: win
    position:
      game: 3
      dealer: 0
      points: [2, 1, 5, 5]
      hands:
      - [R7, B7, Y4]
      - [R9, R10, R12]
      - [B11, G10, G11]
      - [R13, B3, B5, B15]
      won:
      - [Y12, R3, B12, Y10, Y13, Y11, G3, R4]
      - []
      - [B13, Y3, B10, R5, G15, R6, Y6, B4, R15, G7, Y7, G13]
      - [G6, Y9, G5, R11, Y15, G4, G12, Y5]
      trick: [B9, B6, G9]
      sizes:
      - [108, 112, 56, 104]
      - [132, 72, 101, 75]

  - name: Thread the needle
    grade: 3
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [4, 5, 2, 5]
      hands:
      - [B5, B6, Y6]
      - [R3, R5, B9, G9]
      - [R15, G13, G15]
      - [R6, R7, B4]
      won:
      - [G11, Y9, R13, Y11]
      - [G6, G12, R11, G10, Y13, G3, R4, G5]
      - [Y3, R12, B12, R9, B13, Y4, G7, Y7]
      - [B15, B3, R10, G4, B11, B7, Y10, B10]
      trick: [Y15, Y12, Y5]
      sizes:
      - [63, 76, 131, 110]
      - [67, 120, 126, 67]

  - name: Second is enough
    grade: 3
    rules: {}
    seat: 1
    goal: win
    position:
      game: 3
      dealer: 2
      points: [1, 5, 2, 5]
      hands:
      - [B3, G3, G5]
      - [R6, Y15, G11, G15]
      - [B12, B13, Y10]
      - [R7, B6, G6]
      won:
      - [G10, B4, R4, B7, Y11, Y6, G7, G12, R12, Y12, Y4, B9]
      - []
      - [Y13, Y9, R10, R5, R15, Y3, R13, R11]
      - [Y7, B10, R3, B11, B15, B5, R9, G9]
      trick: [G4, Y5, G13]
      sizes:
      - [114, 98, 63, 105]
      - [86, 108, 88, 98]

  - name: Take them with you
    grade: 3
    rules: {}
    seat: 2
    goal: win
    position:
      game: 3
      dealer: 3
      points: [6, 0, 7, 5]
      hands:
      - [R7, B7, Y7]
      - [R5, Y5, Y6]
      - [R4, R12, B13, Y12]
      - [G6, G10, G13]
      won:
      - [G15, Y9, G3, G9, B3, Y10, G12, R3]
      - [R10, B12, R13, Y4]
      - [G4, R6, B11, Y11, G11, B6, B10, R9]
      - [Y15, Y3, R11, Y13, R15, G5, G7, B9]
      trick: [B15, B5, B4]
      sizes:
      - [78, 75, 133, 94]
      - [97, 69, 100, 114]
