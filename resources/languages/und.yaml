# For text whose language is not known, and for the indexes and blind samples of version 0.2.0.
spelling:
  variants: [["’", "'"], [œ, oe], ['(?<=[\u1100-\u1112].*)\s|\s(?=.*[\u1100-\u1112])', ""]]
