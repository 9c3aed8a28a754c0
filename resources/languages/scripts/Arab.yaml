spelling:
  standard: [["[\u0640\u064b-\u0652\u0670]", ""]] # tatweel and vowel marks
  variants: [["\u200c", ""]]
  loose: [["(?<=ا)[\u0653-\u0655]", ""], [ى, ي], [ة, ه]]
root_letters: 4
