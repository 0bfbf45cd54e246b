import { h } from "preact";
import type { Markup } from "../../../../server/src/platforms/card";

/** Rendered Markdown. Links lead nowhere and images are not fetched: each names its address in a tooltip. */
export function Marked({ markup }: { markup: readonly Markup[] }) {
  return (
    <>
      {markup.map((each) => {
        if (typeof each === "string") return each;
        const { tag, children, address, start } = each;
        const inner = children.length > 0 ? <Marked markup={children} /> : null;
        if (tag !== "a" && tag !== "img") return h(tag, { start }, inner);
        return (
          <span class={tag === "a" ? "chat-link" : "chat-image"} title={address}>
            {inner ?? address}
          </span>
        );
      })}
    </>
  );
}
