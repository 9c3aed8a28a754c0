spelling:
  standard: [[ي, ی], [ك, ک]] # from an Arabic keyboard
