// Question sets for the tests of replies, sessions and walks.
export function choice(text, labels, more = {}) {
  const options = labels.map((label) => (typeof label === "string" ? { label, description: `About ${label}` } : label));
  return { kind: "choice", text, options, required: true, ...more };
}

export function field(key, more = {}) {
  return { kind: "text", key, text: `Which ${key}?`, options: [], example: `a-${key}`, required: true, ...more };
}

export const query = (question) => ({ form: "query", questions: [question] });

export const gather = (questions, more = {}) => ({ form: "gather", prompt: "Say where.", questions, ...more });

export const ROLLOUT = query(
  choice("How should it roll out?", ["Canary", "Blue-green", "In place"], { header: "Rollout", defaults: [1] }),
);

export const CHECKS = query(
  choice("Which checks?", ["Unit tests", "Smoke tests", "Lint"], {
    kind: "multi-choice",
    header: "Checks",
    defaults: [0, 1],
  }),
);

export const TARGET = gather([field("service"), field("region"), field("ticket", { required: false })], {
  fallback: "Read deploy.yaml.",
});

export const CHAIN = [
  query(choice("Which store?", ["Redis", "Mongo", "MySQL", "More…"], { header: "Store", defaults: [3] })),
  query(choice("Which store? (2 of 2)", ["SQLite", "Postgres"], { header: "Store", defaults: [1] })),
];
