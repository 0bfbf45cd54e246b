export const SELF_TEST_PHRASE = "test asking questions";

/** Part 2 of the guide. Five questions are more than most tools take in one call, so batching is tried too. */
export function selfTest(): string {
  return `## 2. Self-test

Run this only when the user says "${SELF_TEST_PHRASE}", or asks whether asking works on this agent.

1. Ask these five questions by part 1.
2. Write the payload.
3. Report which tool you used, or that you used text, and how many calls it took. The test has passed if the user saw
   all five questions and the payload holds their five answers. If a call was rejected, quote the error.

\`\`\`js
QUESTIONS = [
  { key: "Drink", question: "Which drink would you like?", type: "single_select", options: ["Tea", "Coffee", "Water"] },
  { key: "Seat", question: "Where would you sit?", type: "single_select", options: ["Window", "Aisle"] },
  { key: "Season", question: "Which season do you like best?", type: "single_select", options: ["Spring", "Summer", "Autumn", "Winter"] },
  { key: "Time", question: "When do you work best?", type: "single_select", options: ["Morning", "Evening"] },
  { key: "Display", question: "How did these questions appear?", type: "single_select", options: ["In a dialog", "As text"] },
]
\`\`\``;
}
