spaced_syllables: true
spelling:
  variants:
    # Either vowel may carry the tone, and a final i may be written y.
    - ['(o)([\u0300\u0301\u0303\u0309\u0323])([ae])\b', '\1\3\2']
    - ['(u)([\u0300\u0301\u0303\u0309\u0323])(y)\b', '\1\3\2']
    - ['\b([hklmst]|qu)y(\p{M}?)\b', '\1i\2']
