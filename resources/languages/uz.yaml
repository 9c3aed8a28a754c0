spelling:
  standard: [["([oOgG])[‘`’']", '\1ʻ']]
