spelling:
  capitals: [[I, ı], [İ, i]]
