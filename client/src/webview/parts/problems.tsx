import type { ShownProblem } from "../../../../server/src/lsp/protocol";
import { Icon } from "./icon";
import { SourceLink } from "./source-link";

const ORDER = ["error", "warning", "info"];
const MOST_LISTED = 50;

export function Problems({ problems }: { problems: readonly ShownProblem[] }) {
  if (problems.length === 0) return null;
  const worstFirst = [...problems].sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
  return (
    <ul class="problems" aria-label="Problems">
      {worstFirst.slice(0, MOST_LISTED).map(({ severity, message, rule, range }) => (
        <li>
          <SourceLink range={range}>
            <Icon name={severity} />
            <span>
              <span class="unseen">{severity}: </span>
              {message}{" "}
              <span class="place">
                {rule} · line {range.start.line + 1}
              </span>
            </span>
          </SourceLink>
        </li>
      ))}
      {problems.length > MOST_LISTED && (
        <li class="caption">…and {problems.length - MOST_LISTED} more in the Problems panel.</li>
      )}
    </ul>
  );
}
