import assert from "node:assert/strict";
import fc from "fast-check";
import { layOut, outlineOf, PART_SIZE, graphPart } from "../../client/src/webview/map/layout";
import { flowOf } from "../../server/src/answers/flow";
import { graphOf } from "../../server/src/answers/graph";
import { scriptOf } from "../../server/src/answers/script";
import { readQuestions } from "../../server/src/read/read-questions";
import { interviews } from "../answers/interviews";
import { GOOD } from "../support/samples";

const graphIn = (text) => graphOf(flowOf(scriptOf(readQuestions(text))));

describe("the map", function () {
  this.timeout(60_000);

  it("draws every edge, and puts no question or label over another", () => {
    const isClear = fc.property(interviews(20), (text) => {
      const graph = graphIn(text);
      const { boxes, paths } = layOut(outlineOf(graph));
      for (const { id } of graph.edges) assert.match(paths.get(id), /^M[\d. LQ]+$/);
      for (const [id, a] of boxes) {
        const meets = (b) =>
          2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
        assert.equal([...boxes.values()].filter(meets).length, 1, id);
      }
    });
    fc.assert(isClear, { seed: 14, numRuns: 20 });
  });

  it("joins a part of a long file to what is above and below it", () => {
    const { nodes, edges } = graphPart(graphIn(GOOD.repeat(3 * PART_SIZE)), PART_SIZE);
    assert.equal(nodes.length, PART_SIZE + 2);
    assert.equal(edges.length, PART_SIZE + 1);
    assert.deepEqual([edges[0].from.kind, edges[0].to.index, edges.at(-1).to.kind], ["start", PART_SIZE, "end"]);
  });
});
