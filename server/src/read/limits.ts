/** Where reading stops and says so. Each is far above what authors write; sizes are in UTF-16 units. */
export const LIMITS = {
  /** One file. */
  fileSize: 8_000_000,
  /** One TOML command. Its parser cannot take a much longer string. */
  commandSize: 100_000,
  /** One block, call or array. */
  blockSize: 64_000,
  /** Lists and mappings inside one another. */
  nesting: 32,
  /** The columns before a block's opener, or before a line once it is mended. */
  indent: 200,
  /** The values that one block's YAML aliases may stand for, in all. */
  aliasedValues: 1_000,
  /** The keys and values in all of one file's blocks, a faulty one counting as several: over 10,000 ordinary blocks. */
  values: 300_000,
  /** The lines, comments, and lists and quotes around each line, in the Markdown outside a file's blocks. */
  markdown: 500_000,
} as const;
