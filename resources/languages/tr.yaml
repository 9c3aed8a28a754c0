spelling:
  capitals: [[I, ı], [İ, i]]
  loose: [["\u0302", ""]]
