- id: cgneg-check
  name: cgneg check
  description: Find Dutch and English translations that lose, add or change a negation.
  language: python
  entry: cgneg check
  # Whole folders are checked: a changed source concerns its translation, which is another file.
  args: [.]
  pass_filenames: false
  files: (?i)\.(po|xlf|xliff|sdlxliff|mxliff|mqxliff|tmx|ts|csv|tsv|tab|xlsx|xlsm|json|arb|xml|properties|srt|vtt|ass|ssa)$
  require_serial: true
