spelling:
  variants: [["[\u200c\u200d]", ""], ["\u0901", "\u0902"]]
  loose: [["\u093c", ""]] # nukta
