/** A small skill that passes every check once the guide is linked. */
export function newSkillText(name: string): string {
  const title = name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  const isText = !/^(\d|(true|false|null|yes|no|on|off)$)/.test(name);
  return `---
name: ${isText ? name : `"${name}"`}
description: Summarise a document at the length that the user picks. Use when the user asks for a summary.
---

# ${title}

## 1. Choose a length

Ask whether the user wants a short or a detailed summary. Short is the default.

<!-- query
type: choice
header: Length
question: How long should the summary be?
options:
  - label: Short
    description: Three sentences
  - label: Detailed
    description: A paragraph for each section
default: 1
-->

## 2. Write it

Read the document, and write the summary at that length.
`;
}

/** What is wrong with a skill's name, by the Agent Skills format. */
export function skillNameFault(name: string): string | undefined {
  if (name.length > 64) return "A skill's name has at most 64 characters.";
  if (/^[a-z\d]+(-[a-z\d]+)*$/.test(name)) return undefined;
  return "Use lower-case letters and digits, with single hyphens between words, as in release-notes.";
}
