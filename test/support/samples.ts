// Small files for the tests of the shells, each with the one fault that its name says.

export const GOOD = `Ask which database to use.

<!-- query
type: choice
question: Which database?
options:
  - label: Postgres
    description: For production
  - label: SQLite
    description: For a laptop
default: 1
-->
`;

/** An error on line 11, with no fix that is safe. */
export const BAD_DEFAULT = GOOD.replace("default: 1", "default: 7");

/** An error on line 11, which fix-all turns back into GOOD. */
export const LABEL_AS_DEFAULT = GOOD.replace("default: 1", "default: Postgres");

/** A warning. */
export const NO_DEFAULT = GOOD.replace("default: 1\n", "");

/** An info. */
export const SECOND_AS_DEFAULT = GOOD.replace("default: 1", "default: 2");

export const FRONT_MATTER = "---\nname: demo\ndescription: A demo.\n---\n\n# Demo\n\n";

export const codesOf = (diagnostics) => diagnostics.map(({ code, rule }) => code ?? rule);
