import type { Driver } from "../driver";
import codex from "./codex";

const { package: name, bin, api, launch, idle, skills } = codex;

const driver: Driver = {
  id: "codex-plan",
  package: name,
  bin,
  api,
  launch,
  idle,
  skills,
  async prepare(terminal) {
    await terminal.press("BTab");
    await terminal.until((screen) => screen.some((line) => line.includes("Plan mode")), "Plan mode");
  },
  dialog(screen) {
    const top = screen.findLastIndex((line) =>
      /^ {2}(Question \d+\/\d+( \(|$)|No questions|Submit with unanswered)/.test(line),
    );
    return top < 0 ? undefined : screen.slice(top, screen.findLastIndex((line) => line !== "") + 1);
  },
};

export default driver;
