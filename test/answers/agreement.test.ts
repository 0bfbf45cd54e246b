import assert from "node:assert/strict";
import fc from "fast-check";
import { flowOf, isAsked } from "../../server/src/answers/flow";
import { graphOf, routeOf } from "../../server/src/answers/graph";
import { unreachable } from "../../server/src/answers/reach";
import { readReply } from "../../server/src/answers/reply";
import { scriptOf } from "../../server/src/answers/script";
import { NOBODY } from "../../server/src/cli/ask/asker";
import { openEvents } from "../../server/src/cli/ask/events";
import { interview } from "../../server/src/cli/ask/interview";
import { reply, waitingQuestion } from "../../server/src/platforms/session";
import { judgeSentence, NO_PROGRESS, record, walkOf } from "../../server/src/platforms/walk";
import { plainSet } from "../../server/src/questions/written";
import { readQuestions } from "../../server/src/read/read-questions";
import { interviews, repliesTo, SENTENCES } from "./interviews";

function scriptIn(text) {
  const { entries } = scriptOf(readQuestions(text));
  return { entries: entries.map((entry) => ({ ...entry, set: plainSet(entry.set) })) };
}

/** Someone who gives the same reply to a question wherever it is asked, and notes what they were shown. */
function person(script, picks, truths) {
  const questions = script.entries.flatMap(({ set }) => set.questions);
  const shown = [];
  return {
    shown,
    replyTo({ text }) {
      shown.push(text);
      const number = Number(/^Q(\d+)/.exec(text)[1]);
      const replies = repliesTo(questions[number]);
      return replies[picks[number % picks.length] % replies.length];
    },
    believes: (sentence) => truths.includes(sentence),
  };
}

async function byAsk(script, { replyTo, believes }) {
  const ask = async ({ set, question, key }) =>
    readReply(set, question, SENTENCES.includes(key) ? (believes(key) ? "yes" : "no") : replyTo(question));
  const events = openEvents(undefined, [], () => 0);
  return (await interview(flowOf(script), { ...NOBODY, ask }, events)).report;
}

function byWalk(script, { replyTo, believes }) {
  let walk = walkOf(script, NO_PROGRESS, "cursor");
  while (walk.at < walk.stages.length) {
    const { sentence, session } = walk.stages[walk.at];
    const progress = sentence
      ? judgeSentence(walk, believes(sentence))
      : record(walk, reply(session, replyTo(waitingQuestion(session))));
    walk = walkOf(script, JSON.parse(JSON.stringify(progress)), "cursor");
  }
  return walk;
}

/** The stops that some run of answers reaches, found by trying them all. */
function reachedByAnyPath(flow, from = 0, given = new Map(), reached = new Set()) {
  const stop = flow.slice(from).find((each) => isAsked(each, given));
  if (!stop) return reached;
  reached.add(stop);
  // A sentence may be false, which leaves the question with no answer.
  const answers = repliesTo(stop.question).map((text) => readReply(stop.set, stop.question, text)["answer"]);
  for (const answer of stop.sentences.length > 0 ? [...answers, null] : answers) {
    reachedByAnyPath(flow, stop.index + 1, new Map(given).set(stop, answer), reached);
  }
  return reached;
}

describe("on made-up interviews", function () {
  this.timeout(60_000);

  it("ask, the walk and the map put the same questions, and end in the same payload", async () => {
    const seen = { passedOver: 0, filled: 0, conditional: 0 };
    const picks = fc.array(fc.nat(11), { minLength: 8, maxLength: 8 });
    const agree = fc.asyncProperty(interviews(8), picks, fc.subarray(SENTENCES), async (text, picks, truths) => {
      const script = scriptIn(text);
      const [inTerminal, inPanel] = [person(script, picks, truths), person(script, picks, truths)];
      const report = await byAsk(script, inTerminal);
      const walk = byWalk(script, inPanel);
      assert.deepEqual(inPanel.shown, inTerminal.shown);
      assert.deepEqual(walk.report, report);
      assert.equal(report.status, "complete");
      const route = routeOf(graphOf([...walk.identities.keys()]), walk.given, new Map(walk.progress.verdicts));
      assert.deepEqual(
        route.flatMap(({ to }) => to.stop?.index ?? []),
        [...walk.given.keys()].map(({ index }) => index),
      );
      assert.equal(route.at(-1).to.kind, "end");

      seen.passedOver += flowOf(script).length - walk.given.size;
      seen.conditional += [...walk.given.keys()].filter(({ conditions }) => conditions.length > 0).length;
      seen.filled += inPanel.shown.filter((words) => /Red|Green|Blue/.test(words)).length;
    });
    await fc.assert(agree, { seed: 14, numRuns: 200 });
    for (const [what, count] of Object.entries(seen)) assert.ok(count > 40, `${what}: ${count}`);
  });

  it("the map marks the questions that the flow finds never asked, and leads to all the others", () => {
    const agree = fc.property(interviews(14), (text) => {
      const flow = flowOf(scriptIn(text));
      const { nodes, edges } = graphOf(flow);
      assert.deepEqual(
        nodes.flatMap(({ stop, isNeverAsked }) => (isNeverAsked ? stop : [])),
        [...unreachable(flow)],
      );
      assert.deepEqual(new Set(edges.map(({ to }) => to.id)), new Set(nodes.slice(1).map(({ id }) => id)));
      assert.equal(new Set(nodes.map(({ id }) => id)).size, nodes.length);
    });
    fc.assert(agree, { seed: 14, numRuns: 300 });
  });

  it("no path reaches a question that is said to be never asked", () => {
    let found = 0;
    const isSound = fc.property(interviews(4), (text) => {
      const flow = flowOf(scriptIn(text));
      fc.pre(flow.length <= 6);
      const reached = reachedByAnyPath(flow);
      for (const stop of unreachable(flow)) assert.ok(!reached.has(stop), stop.question.text);
      found += unreachable(flow).size;
    });
    fc.assert(isSound, { seed: 14, numRuns: 300 });
    assert.ok(found > 40, `${found}`);
  });
});
