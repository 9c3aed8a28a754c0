spelling:
  standard: [["[\u0300\u0301]", ""]] # stress marks
