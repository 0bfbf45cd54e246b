import assert from "node:assert/strict";
import { GO_ON } from "../../server/src/questions/chain";
import { assertReports } from "../support/rules";

const block = (last, type = "choice") =>
  `<!-- query\ntype: ${type}\nquestion: Which city?\noptions:\n  - label: Oslo\n    description: North\n  - label: ${last}\n    description: Else\n-->\n`;
const reports = (...parts) => assertReports("dangling-chain", parts.join("\n"));

describe("dangling-chain", () => {
  it("is silent where a choice follows, in the same section", () => {
    reports("# Travel\n", block("More…"), "Then ask.\n", block("Lima"));
  });

  it("reports the last question, and one that no choice follows", () => {
    assert.match(reports(block("«More…»"))[0].message, /no choice comes next/);
    reports(block("«More options»"), block("Lima", "multi-choice"));
  });

  it("reports a heading between the parts, of either kind", () => {
    assert.match(reports(block("«More…»"), "## Next\n", block("Lima"))[0].message, /a heading ends the chain/);
    reports(block("«More…»"), "Next\n----\n\nFor more options, read the docs.\n", block("Lima"));
  });

  it("is silent where the prose links the parts across a heading", () => {
    reports(block("More…"), "## Next\n", `${GO_ON}\n`, block("Lima"));
    reports(block("More…"), "On **More...**, go on.\n\n## Next\n", block("Lima"));
    reports(block("More options"), '## After "More options"\n', block("Lima"));
  });

  it("waits for a next part that is half typed", () => {
    reports(block("More…"), "<!-- query\ntype: choice\nquestion: Which?\n-->\n");
  });
});
