# What the game prints in English, by the names that config/game/screens.yaml uses.
# Each label lists its spellings. Case and punctuation do not matter.
version: 1
labels:
  bonus_chest: [BONUS CHEST!]
  bonus_unlocked: [BONUS PUZZLE UNLOCKED!]
  click_anywhere: [Click anywhere to continue, Tap anywhere to continue]
  click_to_collect: [Click to collect, Tap to collect]
  click_to_continue: [Click to continue, Tap to continue]
  congratulations: [CONGRATULATIONS!]
  end_puzzle: [End Puzzle]
  got_it: [Got it]
  map_complete: [Map Complete!, Map Completed!, Map Perfected!]
  new_game: [New Game]
  next: [Next]
  next_puzzle: [Next Puzzle]
  objectives: [Objectives]
  open_gate: [Click here to open it.]
  paused: [Game is paused]
  play: [Play]
  puzzle_complete: [Puzzle Complete!]
  quick_tip: [Quick Tip]
  skip: [Skip]
  well_done: [WELL DONE!]
