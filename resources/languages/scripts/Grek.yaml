spelling:
  loose: [["[\u0301\u0308]", ""]] # Capitals are written without accents.
