import { columnsOf } from "../../questions/width";
import type { Key, Line } from "../dialog";
import { controlled, gap, hang, mark, run } from "../screen/runs";
import { fit } from "../screen/text";
import { answersOf } from "./answers";
import { pointer } from "./rows";
import type { State } from "./state";
import { FOCUS, QUIET } from "./theme";
import { paragraph } from "./wrap";

/** The answers beside their headers, or under them where there is no room, and the choice to send them. */
export function reviewLines(state: State, columns: number): Line[] {
  const names = state.questions.map(({ header }, index) => `${header || `Q${index + 1}`}:`);
  const indent = Math.max(...names.map(columnsOf)) + 2;
  const answers = answersOf(state).flatMap(({ text, note }, index) => {
    const name = names[index] ?? "";
    const texts = [text ? run(text) : run("Not answered", QUIET), ...(note ? [run(`Note: ${note}`, QUIET)] : [])];
    const needed = Math.max(ANSWER_COLUMNS.least, ...texts.map((each) => columnsOf(each.text)));
    const beside = columns - indent >= Math.min(needed, ANSWER_COLUMNS.most);
    const lines = texts.flatMap((each) => paragraph([each], beside ? columns - indent : columns));
    if (beside) return hang([run(name, QUIET), gap(indent - columnsOf(name))], lines);
    return [[run(fit(name, columns + 2), QUIET)], ...lines];
  });
  return [...answers, [], ...["Submit answers", "Cancel"].flatMap((name, row) => choice(state, name, row, columns))];
}

/** The room that an answer asks for beside its header. */
const ANSWER_COLUMNS = { least: 12, most: 20 };

function choice(state: State, name: string, row: number, columns: number): Line[] {
  const focused = row === state.row;
  const keys: Key[] = [`type:${row + 1}`];
  const lead = [pointer(focused), mark(`${row + 1}. `, QUIET)];
  const lines = hang(lead, paragraph([run(name, focused ? FOCUS : undefined)], columns - 5));
  return controlled({ id: `review-${row}`, role: "button", name, focused, keys }, lines);
}
