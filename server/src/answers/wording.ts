import type { When } from "../questions/model";

/** A condition in words for a person, to follow "only if". */
export function describeWhen(when: When): string {
  if (typeof when === "string") return `the agent judges that "${when.trim()}"`;
  return when.map(({ key, values }) => `${key} is ${values.map((value) => `"${value}"`).join(" or ")}`).join(", and ");
}
