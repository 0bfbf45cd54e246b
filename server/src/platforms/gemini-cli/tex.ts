/** Gemini CLI reads dollars and backslashes as TeX, outside code and addresses. So `$A_1 or $B` loses its dollars. */
export function withoutTex(text: string): string {
  if (!/[$\\]/.test(text)) return text;
  return text.replace(TOKEN, (all, display?: string, inline?: string) => {
    if (/^[`h]/.test(all)) return all;
    if (!all.startsWith("$")) return commands(all);
    const formula = display ?? inline ?? "";
    const isMath = display !== undefined || /[\\_^]/.test(formula) || /^[A-Za-z]$/.test(formula.trim());
    return isMath ? scripts(commands(formula.replaceAll("\\\\", "\n"))) : all;
  });
}

const TEX_COMMAND = /\\(?:([A-Za-z]+)(?:\{([^{}]*)\}(?:\{([^{}]*)\})?)?|([{}[\]_%&#$| ,;:!]))/g;

const TOKEN = new RegExp(/`[^`\n]+`|https?:\/\/\S+|\$\$([^$]+)\$\$|\$([^$\n]+)\$|/.source + TEX_COMMAND.source, "g");

function commands(text: string): string {
  return text.replace(TEX_COMMAND, (all, name?: string, first?: string, second?: string, sign = "") => {
    if (name === undefined) return sign === "!" ? "" : sign.replace(/[,;:]/, " ");
    if (name === "frac" && second !== undefined) return `(${commands(first ?? "")})/(${commands(second)})`;
    const around = TEX_WRAPPERS.find(([names]) => names.test(name));
    if (around && first !== undefined && second === undefined) return around[1] + commands(first) + around[2];
    return (symbolOf(name) ?? `\\${name}`) + commands(all.slice(name.length + 1));
  });
}

const TEX_WRAPPERS = [
  [/^(text|math)bf$/, "**", "**"],
  [/^(textit|mathit|emph)$/, "*", "*"],
  [/^(text|operatorname|math(rm|sf|tt|bb|cal|frak))$/, "", ""],
  [/^sqrt$/, "√(", ")"],
] as const;

const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega";

/** Each name, with its symbol as the last character. */
const SYMBOLS =
  "to→ rightarrow→ leftarrow← Rightarrow⇒ Leftarrow⇐ leftrightarrow↔ Leftrightarrow⇔ uparrow↑ downarrow↓ mapsto↦ " +
  "implies⟹ iff⟺ times× div÷ pm± cdot· ast∗ le≤ leq≤ ge≥ geq≥ ne≠ neq≠ ll≪ gg≫ approx≈ sim∼ equiv≡ infty∞ in∈ notin∉ " +
  "subset⊂ subseteq⊆ cup∪ cap∩ emptyset∅ forall∀ exists∃ neg¬ land∧ lor∨ sum∑ prod∏ int∫ partial∂ nabla∇ dots… ldots… " +
  "cdots⋯ bullet• star⋆ circ∘ square□ top⊤ bot⊥ dag†";

const FUNCTIONS =
  /^(log|ln|lg|exp|(arc)?(sin|cos|tan)|cot|sec|csc|max|min|sup|inf|lim|arg|det|dim|ker|gcd|deg|hom|mod)$/;

function symbolOf(name: string): string | undefined {
  if (FUNCTIONS.test(name)) return name;
  const letter = GREEK.split(" ").indexOf(name.charAt(0).toLowerCase() + name.slice(1));
  if (letter < 0)
    return SYMBOLS.split(" ")
      .find((entry) => entry.slice(0, -1) === name)
      ?.slice(-1);
  const small = String.fromCharCode("α".charCodeAt(0) + letter);
  return /^[A-Z]/.test(name) ? small.toUpperCase() : small;
}

const SCRIPTS = {
  _: ["0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"],
  "^": ["0123456789+-=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"],
} as const;

/** Raises and lowers what Unicode has small characters for, and leaves the rest as written. */
function scripts(formula: string): string {
  return formula.replace(/[_^]\{[^{}]+\}|(?<=[A-Za-z\d)\]])[_^]./g, (all) => {
    const [plain, small] = SCRIPTS[all.startsWith("_") ? "_" : "^"];
    const moved = [...all.slice(1).replace(/^\{(.+)\}$/, "$1")].map((each) => small[plain.indexOf(each)]);
    return moved.includes(undefined) ? all : moved.join("");
  });
}
