import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";

/** Names a failure instead of leaving a blank page, and tries again when any of `retryOn` changes. */
export function Guard({ retryOn, children }: { retryOn: unknown[]; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    if (error) retry();
  }, retryOn);
  return error ? <p role="alert">This cannot be previewed: {String(error)}</p> : <>{children}</>;
}
