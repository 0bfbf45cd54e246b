// The block reader takes a body out of its comment and mends its slips. The `yaml` package alone is the judge of that.
import assert from "node:assert/strict";
import { isAlias, isMap, isSeq, parseDocument } from "yaml";
import { FIELDS } from "../../server/src/questions/fields";
import { readQuestions } from "../../server/src/read/read-questions";

/** Faults that we report in valid YAML, since it says something other than what was meant. */
const MISREADINGS = new Set([
  ...["hash", "dropped-word", "cutting-comma", "path-escape", "misplaced", "merged-items", "extra-dash"],
  ...["odd-space", "curly-quote"],
]);

/** A comment's marks, a no-break space at the edge of a line, which we take for a plain one, and a line of only spaces
 * under a stated indent such as `|2`, which the library drops at the text's end. */
const LEFT_OUT = /<!--|-->|\u00a0[ \t]*$|\u00a0 +#|^[ \t]*\u00a0|[|>][-+]?\d[^]*^ +$/m;

/** An anchor or a tag on a key, or a tag on a line of its own, which we report. */
const NOT_READ = /^[ \t-]*(?:&\S+|!) .*:|^!$/m;

/** Too many spaces on the blank line under a `|`, or a tab on a blank line. */
const WE_LET_PASS = /[|>][-+]?(?:[ \t]+#.*|[ \t]*)\n+ +\n|\n *\t[ \t]*\n/;

/** A colon that starts a line or a value, a dash that starts a value, or a text left open by `\"` or `''`. */
const LIBRARY_LETS_PASS = /^[ \t]*:|: +- |:\s+:|(?:\\"|'')[ \t]*$/m;

/**
 * Where we find no fault, the library finds none either and reads the same values. Where it finds none, we report
 * only a misreading, or YAML that is not a block's fields anyway. Says whether the two were compared.
 */
export function assertAgreesWithLibrary(marker, body) {
  const text = `<!-- ${marker}\n${body}\n-->`;
  const document = readQuestions(text);
  const [set] = document.sets;
  if (!set?.block?.closed || LEFT_OUT.test(body) || NOT_READ.test(body)) return false;
  const theirs = libraryValue(`${body}\n`);
  const faults = set.block.faults.filter(({ cause }) => cause !== "wrong-marker");
  if (faults.length === 0) {
    if (theirs.error && WE_LET_PASS.test(body)) return false;
    assert.ok(!theirs.error, `only the library finds a fault: ${theirs.error}`);
    assert.deepEqual(valueOf(set.node), withoutKeys(theirs.value), "the library reads other values");
  } else if (!theirs.error && isWellFormed(theirs.value, marker) && !LIBRARY_LETS_PASS.test(body)) {
    const causes = faults.map(({ cause }) => cause);
    assert.ok(
      causes.some((cause) => MISREADINGS.has(cause)),
      `only we find a fault: ${causes[0]}`,
    );
  }
  return true;
}

export function libraryValue(source) {
  const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  if (document.errors.length > 0) return { error: document.errors[0].code };
  const convert = (node, depth) => {
    if (node === undefined || depth > 40) throw new Error("BAD_ALIAS");
    if (isAlias(node)) return convert(node.resolve(document), depth + 1);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    if (isMap(node))
      return {
        values: node.items.map(({ value }) => convert(value, depth + 1)),
        keys: node.items.map(({ key }) => key?.source),
      };
    return node?.source ?? "";
  };
  try {
    return { value: convert(document.contents, 0) };
  } catch (error) {
    return { error: error.message };
  }
}

/** Keys are left out of the comparison, since we give a misspelt one the name meant. */
function valueOf(node) {
  if (node.kind === "list") return node.items.map(valueOf);
  return node.kind === "mapping" ? { values: node.entries.map(({ value }) => valueOf(value)) } : node.text;
}

function withoutKeys(value) {
  if (Array.isArray(value)) return value.map(withoutKeys);
  return typeof value === "string" ? value : { values: value.values.map(withoutKeys) };
}

/** It has the required fields of its scope and no others, each of the right kind. */
export function isWellFormed(value, scope) {
  if (!Array.isArray(value.keys) || new Set(value.keys).size < value.keys.length) return false;
  const fits = (key, inner) => {
    const field = FIELDS[scope].find(({ name }) => name === key);
    if (field?.kind === "list") return Array.isArray(inner) && inner.every((item) => isWellFormed(item, field.items));
    if (field?.kind === "word") return field.values.some(({ name }) => name === inner);
    if (field?.kind === "numbers") return [inner].flat().every((number) => /^\d+$/.test(number));
    return field !== undefined && typeof inner === "string" && inner !== "";
  };
  return (
    value.keys.every((key, index) => fits(key, value.values[index])) &&
    FIELDS[scope].every(({ name, need }) => need !== "required" || value.keys.includes(name))
  );
}
