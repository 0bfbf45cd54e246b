- id: skill-questions
  name: skill-questions
  description: Check the questions that agent skills ask.
  language: node
  entry: skill-questions check
  files: (?i)\.(md|markdown|mdx|mdc)$|(^|/)commands/.*\.toml$
  require_serial: true
