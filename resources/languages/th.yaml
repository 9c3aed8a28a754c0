word_list:
  package: pypi:pythainlp==5.4.1
  sha256: dc3b1cbc1abb954f67cc3404806f4724fc6670211cb33374dcd69ec2f0f81f45
word_list_file: pythainlp/corpus/words_th.txt
